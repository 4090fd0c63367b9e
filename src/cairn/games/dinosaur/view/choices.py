"""What the mover is offered, and the strikes that assist suggests."""

import math
from functools import lru_cache

from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import Entry, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore
from cairn.games.dinosaur.rules.physics.rock import Rock
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text.describe import describe_entry
from cairn.games.dinosaur.view.models import Choices, ExploreChoice, StrikeChoice, Suggestion
from cairn.games.dinosaur.view.odds import Odds, landing_bone_chance, odds

_GOOD_ENOUGH = 0.6  # as a share of the cleanest strike's chance
_DETOUR_COST = 0.03  # in chance of a bone, for each unit from the boulder that was tapped


def choices_of(state: State) -> Choices:
    excavating = state.phase == "excavate"
    strikes = _strikes(state.rock, state.tool) if excavating else {}
    suggested = suggestions(state) if excavating and state.assist else {}
    return Choices(
        roll=str(ROLL) if legal.can_roll(state) else None,
        renounce=str(RENOUNCE) if legal.can_renounce(state) else None,
        stop=str(STOP) if legal.can_stop(state) else None,
        explore=tuple(
            ExploreChoice(
                move=str(Explore(boulder)), boulder=boulder, chance=state.bone_chance(boulder)
            )
            for boulder in legal.explorable(state)
        ),
        strikes=tuple(strikes.values()),
        suggestions=tuple(
            Suggestion(tapped=tapped, strike=strikes[entry]) for tapped, entry in suggested.items()
        ),
    )


@lru_cache(maxsize=16)
def _strikes(rock: Rock, tool: Tool) -> dict[Entry, StrikeChoice]:
    return {entry: _strike(rock, entry) for entry in menu(rock, tool)}


def _strike(rock: Rock, entry: Entry) -> StrikeChoice:
    return StrikeChoice(
        move=str(entry.strike),
        text=describe_entry(rock, entry),
        boulder=entry.lane.boulder,
        heading=entry.lane.heading,
        strength=entry.strength,
        point=entry.strike.point,
        direction=entry.strike.direction,
        speed=entry.strike.speed,
    )


def suggestions(state: State) -> dict[int, Entry]:
    """For each boulder in the rock, the strike that a tap on it sets up.

    That drops the boulder itself if it is loose, and otherwise a promising one near it.
    """
    rock = state.rock
    judged = odds(rock, state.tool, state.tim_position)
    best = max(map(_cleanness, judged.values()))
    promise = {
        entry: _cleanness(chances) * landing_bone_chance(state, entry.lane)
        for entry, chances in judged.items()
        if _cleanness(chances) >= best - abs(best) * (1 - _GOOD_ENOUGH)
    }

    def preference(tapped: int, entry: Entry) -> tuple[bool, float, float]:
        falling = entry.lane.train[-1]
        detour = math.dist(rock.pose_of(tapped)[:3], rock.pose_of(falling)[:3])
        return falling == tapped, promise[entry] - _DETOUR_COST * detour, _cleanness(judged[entry])

    return {
        tapped: max(promise, key=lambda entry: preference(tapped, entry))
        for tapped in rock.boulders
    }


def _cleanness(chances: Odds) -> float:
    return chances.one - chances.toppled
