"""Moves in plain words."""

import math

from cairn.core.io.words import later, number, say, say_count
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.components.terms import Heading, Strength
from cairn.games.dinosaur.rules.menu import HEADINGS, Entry, menu
from cairn.games.dinosaur.rules.moves import Explore, Move, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.physics.rock import Rock, layer_at, unit
from cairn.games.dinosaur.rules.state import State

_LISTED: dict[tuple[Strength, Heading], str] = {
    # Translators: {boulder} is a letter, and {place} a label such as "layer 4, front left".
    ("gentle", "left"): later("strike {boulder} ({place}) gently to the left"),
    ("gentle", "right"): later("strike {boulder} ({place}) gently to the right"),
    ("gentle", "back"): later("strike {boulder} ({place}) gently to the back"),
    ("gentle", "front"): later("strike {boulder} ({place}) gently to the front"),
    ("firm", "left"): later("strike {boulder} ({place}) firmly to the left"),
    ("firm", "right"): later("strike {boulder} ({place}) firmly to the right"),
    ("firm", "back"): later("strike {boulder} ({place}) firmly to the back"),
    ("firm", "front"): later("strike {boulder} ({place}) firmly to the front"),
    ("hard", "left"): later("strike {boulder} ({place}) hard to the left"),
    ("hard", "right"): later("strike {boulder} ({place}) hard to the right"),
    ("hard", "back"): later("strike {boulder} ({place}) hard to the back"),
    ("hard", "front"): later("strike {boulder} ({place}) hard to the front"),
}
_FREE = {
    "left": later("strike {boulder} ({place}) to the left at speed {speed}"),
    "right": later("strike {boulder} ({place}) to the right at speed {speed}"),
    "back": later("strike {boulder} ({place}) to the back at speed {speed}"),
    "front": later("strike {boulder} ({place}) to the front at speed {speed}"),
    "down": later("strike {boulder} ({place}) from above at speed {speed}"),
}
_FRONT_ROW = (
    later("layer {layer}, front left"),
    later("layer {layer}, front middle"),
    later("layer {layer}, front right"),
)
_BACK_ROW = (
    later("layer {layer}, back left"),
    later("layer {layer}, back middle"),
    later("layer {layer}, back right"),
)


def describe(state: State, move: Move) -> str:
    """A legal move."""
    match move:
        case Roll():
            return say("roll the die again") if state.phase == "reroll" else say("roll the die")
        case Renounce():
            return say("renounce the turn")
        case Stop():
            return say("end the turn")
        case Explore(boulder):
            return say_count(
                "roll boulder {boulder} ({count} bone)",
                "roll boulder {boulder} ({count} bones)",
                sum(state.bones[boulder]),
                boulder=LETTERS[boulder],
            )
    assert isinstance(move, Strike)
    for entry in menu(state.rock, state.tool):
        if entry.strike == move:
            return describe_entry(state.rock, entry)
    met = state.rock.first_met(move.point, move.direction)
    assert met is not None
    place, speed = _place_of(state.rock, met), number(move.speed, 1)
    return say(_FREE[_way_of(move)], boulder=LETTERS[met], place=place, speed=speed)


def describe_entry(rock: Rock, entry: Entry) -> str:
    lane = entry.lane
    place = _place_of(rock, lane.boulder)
    move = say(_LISTED[entry.strength, lane.heading], boulder=LETTERS[lane.boulder], place=place)
    if lane.meets_dinosaur:
        # Translators: {move} is the whole description of a strike.
        return say("{move}, into the dinosaur", move=move)
    if len(lane.train) > 1:
        # Translators: {move} is the whole description of a strike.
        return say("{move}, pushing {boulder}", move=move, boulder=LETTERS[lane.train[-1]])
    return move


def _way_of(strike: Strike) -> str:
    x, y, z = unit(strike.direction)
    if y < -math.sqrt(0.5):
        return "down"
    return max(HEADINGS, key=lambda way: HEADINGS[way][0] * x + HEADINGS[way][2] * z)


def _place_of(rock: Rock, boulder: int) -> str:
    x, y, z = rock.pose_of(boulder)[:3]
    left, middle, right = _FRONT_ROW if z > 0 else _BACK_ROW
    return say(left if x < -0.5 else right if x > 0.5 else middle, layer=layer_at(y))
