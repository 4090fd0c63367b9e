"""The strategies of novice, skilled and master. Their hands tremble like anybody's."""

import random

from cairn.games.dinosaur.bots.trials import weigh
from cairn.games.dinosaur.estimates.judgement import Weighed, ranked, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import loose_strikes
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move
from cairn.games.dinosaur.rules.physics.rock import is_leaning

_THIN_ROCK = 8
# What skilled makes, in bones, of one boulder falling alone, and of having another strike.
_CLEAN_DROP, _SECOND_TRY = 0.5, 0.25


def novice(world: Dinosaur, seat: int, seed: int) -> Move:
    """Taps a boulder that lies on top, harder if nothing fell, and heeds neither bones nor Tim."""
    state, chooser = world.state, random.Random(seed)
    if state.phase == "explore":
        return Explore(chooser.choice(legal.explorable(state)))
    if state.phase == "excavate":
        strength = "firm" if state.strikes_made else "gentle"
        loose = loose_strikes(state.rock, state.tool)
        return chooser.choice([it.strike for it in loose if it.strength == strength])
    looks_shaky = is_leaning(state.rock.dinosaur) or len(state.rock.boulders) <= _THIN_ROCK
    would_win = len(state.piles[seat]) == max(len(state.piles[other]) for other in state.playing)
    return RENOUNCE if legal.allows(state, RENOUNCE) and looks_shaky and would_win else ROLL


def skilled(world: Dinosaur, seat: int, seed: int) -> Move:
    """Aims by eye for one boulder with many bones, away from Tim. Never topples on purpose."""
    state = world.state
    if legal.allows(state, ROLL) and not state.is_expert:
        return ROLL
    moves = ranked(state)
    if state.phase != "excavate":
        return moves[0].move
    fears_toppling = share_if_toppled(state) < moves[0].value

    def merit(strike: Weighed) -> float:
        assert strike.entry
        ends, bones = strike.ends, state.bone_chance(strike.entry.lane.train[-1])
        gain = (ends[End.BONE] + ends[End.NO_BONE]) * (_CLEAN_DROP + bones)
        second_try = ends[End.NOTHING] * _SECOND_TRY * (state.strikes_left > 1)
        return float(gain + second_try - ends[End.TOPPLED] * fears_toppling)

    cleanest = max((it for it in moves if it.entry), key=merit)
    return next(it.move for it in moves if it is cleanest or it.move == STOP)


def master(world: Dinosaur, seat: int, seed: int) -> Move:
    """Plays for the best chance of winning, which may lie in toppling the dinosaur."""
    moves = legal.moves(world.state)
    return moves[0] if len(moves) == 1 else weigh(world.state, seed)[0].move
