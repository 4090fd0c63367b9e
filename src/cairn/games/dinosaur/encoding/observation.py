"""A position as numbers from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

from cairn.games.dinosaur.components.box import HIGHEST_ROLL
from cairn.games.dinosaur.components.scene import BOULDERS, FACES, PEDESTAL_TOP, SCENE, Vector
from cairn.games.dinosaur.options import FULL_ASSIST
from cairn.games.dinosaur.rules import apply, legal
from cairn.games.dinosaur.rules.moves import STOP
from cairn.games.dinosaur.rules.physics.rock import axes_of
from cairn.games.dinosaur.rules.state import State

_PHASES = ("roll", "excavate", "explore", "reroll")
_SQUARES = ("hammer", "chisel", "glass")

_BOULDER_SIZE = 2 + 3 + 6 + FACES
_TABLE_SIZE = 9 + 2 + HIGHEST_ROLL * len(_SQUARES) + len(_PHASES) + 6
_SEAT_SIZE = 5

# The box around the intact rock, which both observations and controls scale to -1 .. 1.
MIDDLE = np.array([0, PEDESTAL_TOP + 2, 0])
REACH = np.array([2.0, 2.0, 2.0])


def size(players: int) -> int:
    return BOULDERS * _BOULDER_SIZE + _TABLE_SIZE + players * _SEAT_SIZE


def observe(state: State, seat: int) -> NDArray[np.float32]:
    players = len(state.piles)
    numbers = [number for boulder in range(BOULDERS) for number in _boulder(state, boulder)]
    numbers += _table(state)
    numbers += (
        number for step in range(players) for number in _seat(state, (seat + step) % players)
    )
    return np.clip(np.array(numbers, dtype=np.float32), -1, 1)


def _placed(position: Vector) -> list[float]:
    scaled: list[float] = ((position - MIDDLE) / REACH).tolist()
    return scaled


def _boulder(state: State, boulder: int) -> list[float]:
    if boulder not in state.rock.boulders:
        return [0, boulder in state.deposit, *[0] * 9, *state.bones[boulder]]
    pose = state.rock.pose_of(boulder)
    own_x, own_y, _ = axes_of(pose)
    return [1, 0, *_placed(pose[:3]), *own_x, *own_y, *state.bones[boulder]]


def _table(state: State) -> list[float]:
    track = state.components.track
    ahead = (track[(state.tim + step) % len(track)] for step in range(1, HIGHEST_ROLL + 1))
    own_x, own_y, _ = axes_of(state.rock.dinosaur)
    tim_x, _, tim_z = state.tim_position
    return [
        *_placed(state.rock.dinosaur[:3]),
        *own_x,
        *own_y,
        tim_x / SCENE.track_radius,
        tim_z / SCENE.track_radius,
        *(square == kind for square in ahead for kind in _SQUARES),
        *(state.phase == phase for phase in _PHASES),
        state.phase == "excavate" and state.tool_name == "hammer",
        state.phase == "excavate" and state.tool_name == "chisel",
        state.strikes_left / HIGHEST_ROLL,
        legal.allows(state, STOP),
        state.is_expert,
        state.round / apply.ROUND_LIMIT,
    ]


def _seat(state: State, seat: int) -> list[float]:
    return [
        len(state.piles[seat]) / BOULDERS,
        seat == state.turn and not state.ending,
        state.options.assist_of(seat) / FULL_ASSIST,
        seat in state.renounced,
        seat in state.resigned,
    ]
