"""The strikes that assist suggests."""

import math

from cairn.games.dinosaur.menu import Entry
from cairn.games.dinosaur.odds import Odds, landing_bone_chance, odds
from cairn.games.dinosaur.state import State

_GOOD_ENOUGH = 0.6  # as a share of the cleanest strike's chance
_DETOUR_COST = 0.03  # in chance of a bone, for each unit from the boulder that was tapped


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
