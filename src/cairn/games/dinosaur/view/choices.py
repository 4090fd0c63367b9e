"""What the mover is offered, and the strikes that assist suggests."""

import math
from functools import lru_cache

from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.estimates.odds import landing_bone_chance, odds
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import Entry, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore
from cairn.games.dinosaur.rules.physics.rock import Rock
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text.describe import describe_entry
from cairn.games.dinosaur.view.models import Choices, ExploreChoice, StrikeChoice, Suggestion

_GOOD_ENOUGH = 0.6  # as a share of the cleanest strike's chance
_DETOUR_COST = 0.03  # in chance of a bone, for each unit from the boulder that was tapped


def choices_of(state: State) -> Choices:
    excavating = state.phase == "excavate"
    strikes = _strikes(state.rock, state.tool) if excavating else {}
    suggested = suggestions(state) if excavating and state.assist else {}
    return Choices(
        roll=str(ROLL) if legal.allows(state, ROLL) else None,
        renounce=str(RENOUNCE) if legal.allows(state, RENOUNCE) else None,
        stop=str(STOP) if legal.allows(state, STOP) else None,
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
    return {
        entry: StrikeChoice(
            move=str(entry.strike),
            text=describe_entry(rock, entry),
            boulder=entry.lane.boulder,
            heading=entry.lane.heading,
            strength=entry.strength,
            point=entry.strike.point,
            direction=entry.strike.direction,
            speed=entry.strike.speed,
        )
        for entry in menu(rock, tool)
    }


def suggestions(state: State) -> dict[int, Entry]:
    """For each boulder in the rock, the strike that a tap on it sets up.

    That drops the boulder itself if it is loose, and otherwise a promising one near it.
    """
    rock = state.rock
    clean = {entry: it.one - it.toppled for entry, it in odds(state).items()}
    best = max(clean.values())
    promise = {
        entry: cleanness * landing_bone_chance(state, entry.lane)
        for entry, cleanness in clean.items()
        if cleanness >= best - abs(best) * (1 - _GOOD_ENOUGH)
    }

    def preference(tapped: int, entry: Entry) -> tuple[bool, float, float]:
        falling = entry.lane.train[-1]
        detour = math.dist(rock.pose_of(tapped)[:3], rock.pose_of(falling)[:3])
        return falling == tapped, promise[entry] - _DETOUR_COST * detour, clean[entry]

    return {
        tapped: max(promise, key=lambda entry: preference(tapped, entry))
        for tapped in rock.boulders
    }
