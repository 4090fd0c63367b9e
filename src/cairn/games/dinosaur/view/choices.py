"""What the mover is offered, and the strikes that assist suggests."""

import math
from functools import lru_cache

from cairn.core.io.words import language
from cairn.games.dinosaur.components.box import Tool
from cairn.games.dinosaur.estimates.judgement import ranked, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import Entry, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore
from cairn.games.dinosaur.rules.physics.rock import Rock
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text.describe import describe_entry
from cairn.games.dinosaur.view.models import Choices, ExploreChoice, StrikeChoice, Suggestion

# In chance of winning, just under what the coach calls a mistake and an inaccuracy.
_NO_MISTAKE, _NO_INACCURACY = 0.075, 0.035
_MOST_EXTRA_RISK = 0.07  # of toppling the dinosaur and losing
_LOOSE = 0.4  # the chance of falling alone
_IDLE_COST = 0.1  # in chance of winning: whoever taps a boulder wants to see it fall
_DETOUR_COST = 0.01  # in chance of winning, for each unit from the boulder that was tapped


def choices_of(state: State) -> Choices:
    excavating = state.phase == "excavate"
    strikes = _strikes(state.rock, state.tool, language.get()) if excavating else ()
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
        strikes=strikes,
        suggestions=tuple(
            Suggestion(tapped=tapped, strike=strikes[menu(state.rock, state.tool).index(entry)])
            for tapped, entry in suggested.items()
        ),
    )


@lru_cache(maxsize=16)
def _strikes(rock: Rock, tool: Tool, _language: str) -> tuple[StrikeChoice, ...]:
    """The language only tells the cache's entries apart."""
    return tuple(
        StrikeChoice(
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
    )


def suggestions(state: State) -> dict[int, Entry]:
    """For each boulder in the rock, the strike that a tap on it sets up.

    That drops the boulder itself if it is loose and that is no mistake, and is otherwise a good
    strike near it.
    """
    rock, moves = state.rock, ranked(state)
    best, strikes = moves[0], {it.entry: it for it in moves if it.entry}
    first = next(iter(strikes))
    riskiest = 1 if share_if_toppled(state) else best.ends[End.TOPPLED] + _MOST_EXTRA_RISK

    def sound(most_lost: float, least_done: float, *aims: End) -> list[Entry]:
        return [
            entry
            for entry, it in strikes.items()
            if best.value - it.value < most_lost
            and it.ends[End.TOPPLED] <= riskiest
            and sum(it.ends[aim] for aim in aims) >= least_done
        ]

    dropping = sound(_NO_MISTAKE, _LOOSE, End.BONE, End.NO_BONE)
    dropping.sort(key=lambda it: strikes[it].value - _IDLE_COST * strikes[it].ends[End.NOTHING])
    own = {entry.lane.train[-1]: entry for entry in dropping}
    aims = [End.BONE, End.TOPPLED] if share_if_toppled(state) > best.value else [End.BONE]
    good = sound(_NO_INACCURACY, sum(strikes[first].ends[it] for it in aims) / 2, *aims) or [first]

    def preference(tapped: int, entry: Entry) -> float:
        detour = math.dist(rock.pose_of(tapped)[:3], rock.pose_of(entry.lane.train[-1])[:3])
        return strikes[entry].value - _DETOUR_COST * detour

    return {
        tapped: own.get(tapped) or max(good, key=lambda entry: preference(tapped, entry))
        for tapped in rock.boulders
    }
