"""Moves as numbered actions. Any change here must raise `Trek12Encoding.version`."""

import numpy as np

from cairn.core.compiled import Fields, rule, small_rule
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.rules.bits import each
from cairn.games.trek12.rules.legal import forks, is_open, move_at, open_cells, ways_to_tie
from cairn.games.trek12.rules.state import NUMBERS, layout_now, pad_of


@small_rule
def action_of(cells: int, operation: int, cell: int, way: int) -> int:
    return (way * OPERATION_COUNT + operation) * cells + cell


@small_rule
def move_of(table: Fields, seat: int, cells: int, action: int) -> int:
    """The move that an action from 0 up stands for, or -1 if it is illegal."""
    rest, cell = divmod(action, cells)
    way, operation = divmod(rest, OPERATION_COUNT)
    layout, pad = layout_now(table), pad_of(table, seat)
    number = NUMBERS[table.roll, operation]
    if not is_open(pad, operation, cell) or way >= ways_to_tie(layout, pad, cell, number):
        return -1
    return move_at(layout, pad, operation, cell, number, way)


@rule
def fill_mask(table: Fields, seat: int, cells: int, mask: Fields) -> None:
    _clear(mask, OPERATION_COUNT * cells)
    layout, pad = layout_now(table), pad_of(table, seat)
    for operation in range(OPERATION_COUNT if table.thinking >> seat & 1 else 0):
        number = NUMBERS[table.roll, operation]
        for cell in each(open_cells(pad, operation)):
            mask[action_of(cells, operation, cell, 0)] = 1
        for cell in each(forks(pad, operation, number)):
            for way in range(1, ways_to_tie(layout, pad, cell, number)):
                mask[action_of(cells, operation, cell, way)] = 1


@small_rule
def _clear(mask: Fields, plain: int) -> None:
    """Few masks allow more than the `plain` actions. Not writing the rest leaves it in the cache of
    the core that reads it."""
    forked, is_set = mask[plain:], np.int8(0)
    for action in range(len(forked)):
        is_set = np.int8(is_set | forked[action])  # kept narrow, for 32 at a time
    for action in range(len(mask) if is_set else plain):
        mask[action] = 0
