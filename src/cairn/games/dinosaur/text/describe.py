"""Moves in plain words."""

import math

from cairn.core.io.text import counted
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.components.terms import Strength
from cairn.games.dinosaur.rules.menu import HEADINGS, Entry, menu
from cairn.games.dinosaur.rules.moves import Explore, Move, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.physics.rock import Rock, layer_at, unit
from cairn.games.dinosaur.rules.state import State

_ADVERBS: dict[Strength, str] = {"gentle": "gently", "firm": "firmly", "hard": "hard"}


def describe(state: State, move: Move) -> str:
    """A legal move."""
    match move:
        case Roll():
            return "roll the die again" if state.phase == "reroll" else "roll the die"
        case Renounce():
            return "renounce the turn"
        case Stop():
            return "end the turn"
        case Explore(boulder):
            return f"roll boulder {LETTERS[boulder]} ({counted(sum(state.bones[boulder]), 'bone')})"
    assert isinstance(move, Strike)
    for entry in menu(state.rock, state.tool):
        if entry.strike == move:
            return describe_entry(state.rock, entry)
    met = state.rock.first_met(move.point, move.direction)
    assert met is not None
    place = _place_of(state.rock, met)
    return f"strike {LETTERS[met]} ({place}) {_way_of(move)} at speed {move.speed:.3g}"


def describe_entry(rock: Rock, entry: Entry) -> str:
    lane = entry.lane
    text = (
        f"strike {LETTERS[lane.boulder]} ({_place_of(rock, lane.boulder)}) "
        f"{_ADVERBS[entry.strength]} to the {lane.heading}"
    )
    if lane.meets_dinosaur:
        return f"{text}, into the dinosaur"
    return f"{text}, pushing {LETTERS[lane.train[-1]]}" if len(lane.train) > 1 else text


def _way_of(strike: Strike) -> str:
    x, y, z = unit(strike.direction)
    if y < -math.sqrt(0.5):
        return "from above"
    return "to the " + max(HEADINGS, key=lambda way: HEADINGS[way][0] * x + HEADINGS[way][2] * z)


def _place_of(rock: Rock, boulder: int) -> str:
    x, y, z = rock.pose_of(boulder)[:3]
    column = "left" if x < -0.5 else "right" if x > 0.5 else "middle"
    return f"layer {layer_at(y)}, {'front' if z > 0 else 'back'} {column}"
