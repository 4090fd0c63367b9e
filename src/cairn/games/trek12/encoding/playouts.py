"""Whole games of uniformly random moves, in compiled code."""

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, compiled_with, rule, small_rule
from cairn.core.spec import Setup, whole_number
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules.apply import choose
from cairn.games.trek12.rules.bits import each, lowest, nth, size, wide
from cairn.games.trek12.rules.legal import forks, move_at, ways_to_tie
from cairn.games.trek12.rules.setup import laid_out, start
from cairn.games.trek12.rules.state import NUMBERS, layout_now, pad_of


def random_playouts(setup: Setup[Trek12Options], games: int, seed: int) -> int:
    """Plays games to their end, and returns how many decisions they took."""
    desk, chance = laid_out(setup).copy(), Chance.for_playouts(whole_number("seed", seed))
    return _play_games(desk.array, chance.array, whole_number("games", games))


@compiled_with(counts_back=False, nogil=True)
def _play_games(desks: Fields, chances: Fields, games: int) -> int:
    table, chance = desks[0].table, chances[0]
    decisions = 0
    for _ in range(games):
        start(table, chance)
        while table.thinking:
            seat = lowest(table.thinking)
            layout, pad = layout_now(table), pad_of(table, seat)
            choose(table, chance, seat, random_move(layout, pad, table.roll, chance))
            decisions += 1
    return decisions


@rule
def random_move(layout: Fields, pad: Fields, roll: int, chance: Fields) -> int:
    """Any legal move with equal odds, found by counting them rather than listing them."""
    circles, plain, forked = size(pad.reachable), 0, 0
    for operation in range(OPERATION_COUNT):
        plain |= int(pad.boxes[operation] > 0) << operation
        forked += _further_ways(layout, pad, roll, operation)
    index = playout_below(chance, size(plain) * circles + forked)
    if index >= forked:
        choice, circle = divmod(np.uint32(index - forked), np.uint32(circles))
        operation = nth(plain, wide(choice))
        cell = nth(wide(pad.reachable), wide(circle))
        return move_at(layout, pad, operation, cell, NUMBERS[roll, operation], 0)
    return _further_move(layout, pad, roll, index)


@small_rule
def _further_ways(layout: Fields, pad: Fields, roll: int, operation: int) -> int:
    """How many moves an operation has beyond one for each circle."""
    count, number = 0, NUMBERS[roll, operation]
    for cell in each(forks(pad, operation, number)):
        count += ways_to_tie(layout, pad, cell, number) - 1
    return count


@rule
def _further_move(layout: Fields, pad: Fields, roll: int, index: int) -> int:
    """One of the moves that `_further_ways` counts."""
    for operation in range(OPERATION_COUNT):
        number = NUMBERS[roll, operation]
        for cell in each(forks(pad, operation, number)):
            further = ways_to_tie(layout, pad, cell, number) - 1
            if index < further:
                return move_at(layout, pad, operation, cell, number, index + 1)
            index -= further
    raise AssertionError
