"""The strategies of novice, skilled and master. Their hands tremble like anybody's."""

import random

from cairn.games.dinosaur.bots.search.judgement import best_plain_move, excavation
from cairn.games.dinosaur.bots.search.planning import Planner
from cairn.games.dinosaur.estimates.odds import odds
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import Entry, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move
from cairn.games.dinosaur.rules.physics.rock import is_leaning
from cairn.games.dinosaur.rules.state import State

_THIN_ROCK = 8
# What skilled makes, in bones, of one boulder falling alone, and of having another strike.
_CLEAN_DROP, _SECOND_TRY = 0.5, 0.25


def novice(world: Dinosaur, seat: int, seed: int) -> Move:
    """Hits a boulder that lies on top, with any strength, and looks at neither bones nor Tim."""
    state, chooser = world.state, random.Random(seed)
    if state.phase == "explore":
        return Explore(chooser.choice(legal.explorable(state)))
    if state.phase == "excavate":
        entries = menu(state.rock, state.tool)
        loose = [
            entry for entry in entries if not entry.lane.load and not entry.lane.meets_dinosaur
        ]
        return chooser.choice(loose or entries).strike
    looks_shaky = is_leaning(state.rock.dinosaur) or len(state.rock.boulders) <= _THIN_ROCK
    would_win = len(state.piles[seat]) == max(len(state.piles[other]) for other in state.playing)
    return RENOUNCE if legal.allows(state, RENOUNCE) and looks_shaky and would_win else ROLL


def skilled(world: Dinosaur, seat: int, seed: int) -> Move:
    """Aims by eye for one boulder with many bones, away from Tim. Never topples on purpose."""
    state = world.state
    if state.phase != "excavate":
        return best_plain_move(state)
    judged = excavation(state)
    entry = _cleanest_strike(state, fears_toppling=judged.stakes.toppled < judged.stakes.stopped)
    if legal.allows(state, STOP) and judged.strikes[entry] < judged.stakes.stopped:
        return STOP
    return entry.strike


def master(world: Dinosaur, seat: int, seed: int) -> Move:
    """Simulates strikes for the best chance of winning, which may lie in toppling the dinosaur."""
    state = world.state
    if state.phase != "excavate":
        return best_plain_move(state)
    planner = Planner(state, seed)
    best = planner.search()[0]
    if legal.allows(state, STOP) and best.value < planner.judged.stakes.stopped:
        return STOP
    return best.strike


def _cleanest_strike(state: State, fears_toppling: bool) -> Entry:
    judged = odds(state)

    def merit(entry: Entry) -> float:
        chances = judged[entry]
        gain = chances.one * (_CLEAN_DROP + state.bone_chance(entry.lane.train[-1]))
        second_try = chances.nothing * _SECOND_TRY * (state.strikes_left > 1)
        return gain + second_try - chances.toppled * fears_toppling

    return max(judged, key=merit)
