"""How each strike of the menu is likely to end, judged by eye: from geometry, without physics."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.components.terms import StrikeResult
from cairn.games.dinosaur.estimates.features import (
    CONDITION,
    LEAN,
    condition,
    features,
    is_at_back,
    landing_faces,
    without_last,
)
from cairn.games.dinosaur.estimates.network import Network, Numbers, softmax
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.menu import STRENGTHS, lanes
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import Rock, top_face
from cairn.games.dinosaur.rules.state import State


class End(IntEnum):
    """The ways that D3 lets a strike end."""

    NOTHING = 0
    BONE = 1
    NO_BONE = 2
    LANDSLIDE = 3
    TIM_HIT = 4
    TOPPLED = 5

    @classmethod
    def of(cls, result: StrikeResult) -> "End":
        return cls.NOTHING if result == "miss" else cls[result.upper().replace(" ", "_")]


# The network scores: nothing, a stray boulder alone, a landslide, Tim hit, toppled, and the lane's
# last boulder alone with each of its `landing_faces` up. Then, after nothing, one boulder and more,
# it gives how the rock's `condition` differs from the plain guess, times CHANGE_SCALE.
CLASSES = 5 + FACES
_STRAY = 1
CHANGE_SCALE = 4


class Odds(NamedTuple):
    """Each array has a row for each strike."""

    ends: Numbers
    """The chance of each `End`."""
    rocks: Numbers
    """The rock's expected `condition` after nothing, one boulder and more."""
    bones: Numbers
    """The share of the faces of the boulder to fall that have a bone."""


def odds(state: State, network: Network) -> Odds:
    """For the menu, with the mover's tool and tremor."""
    rock, found = state.rock, lanes(state.rock)
    outputs = network(features(state))
    nothing, stray, landslide, tim_hit, toppled, *faces = softmax(outputs[:, :CLASSES]).T
    all_bones = np.array(state.bones)
    bones = np.take_along_axis(all_bones[[it.train[-1] for it in found]], landing_faces(rock), 1)
    bones = bones.repeat(len(STRENGTHS), axis=0)
    bone = (bones.T * faces).sum(axis=0) + stray * all_bones[list(rock.boulders)].mean()
    no_bone = (stray + sum(faces) - bone).clip(min=0)
    changes = outputs[:, CLASSES:].reshape(len(outputs), -1, *CONDITION) / CHANGE_SCALE
    at_back = np.repeat([is_at_back(rock, lane) for lane in found], len(STRENGTHS))
    changes[at_back] = changes[at_back, :, ::-1]
    # Any error here would make idle strikes look useful.
    changes[:, 0, :, :LEAN] = 0
    return Odds(
        ends=np.column_stack([nothing, bone, no_bone, landslide, tim_hit, toppled]),
        rocks=(plain_guesses(rock) + changes).clip(min=0),
        bones=bones.mean(axis=1),
    )


def plain_guesses(rock: Rock) -> Numbers:
    """For each strike, the rock's `condition` after nothing, one boulder and more."""
    one = without_last(rock).repeat(len(STRENGTHS), axis=0)
    same = np.broadcast_to(condition(rock), one.shape)
    return np.stack([same, one, same], axis=1)


def class_of(state: State, place: int, outcome: Outcome) -> int:
    """What the network should have scored highest, for that strike of the menu."""
    end = End.of(apply.strike_result(state, outcome))
    if end not in (End.BONE, End.NO_BONE):
        return end - (end > End.NO_BONE)
    ((boulder, pose),) = outcome.fallen
    lane = place // len(STRENGTHS)
    faces = landing_faces(state.rock)[lane].tolist()
    is_meant = boulder == lanes(state.rock)[lane].train[-1] and top_face(pose) in faces
    return CLASSES - FACES + faces.index(top_face(pose)) if is_meant else _STRAY
