"""Moves as numbered actions. Any change here must raise `Trek12Encoding.version`."""

import numpy as np

from cairn.core.compiled import Fields, compiled, inlined
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.rules.bits import lowest, without_lowest
from cairn.games.trek12.rules.legal import is_open, move_at, ways_to_tie
from cairn.games.trek12.rules.state import NUMBERS, layout_now, pad_of


@inlined
def action_of(cells: int, operation: int, cell: int, way: int) -> int:
    return (way * OPERATION_COUNT + operation) * cells + cell


@inlined
def move_of(table: Fields, seat: int, cells: int, action: int) -> int:
    """The move that an action from 0 up stands for, or -1 if it is illegal."""
    rest, cell = divmod(action, cells)
    way, operation = divmod(rest, OPERATION_COUNT)
    layout, pad = layout_now(table), pad_of(table, seat)
    number = NUMBERS[table.roll, operation]
    if not is_open(pad, operation, cell) or way >= ways_to_tie(layout, pad, cell, number):
        return -1
    return move_at(layout, pad, operation, cell, number, way)


@compiled
def fill_mask(table: Fields, seat: int, cells: int, mask: Fields) -> None:
    _clear(mask, OPERATION_COUNT * cells)
    layout, pad = layout_now(table), pad_of(table, seat)
    for operation in range(OPERATION_COUNT if table.thinking >> seat & 1 else 0):
        circles = pad.reachable if pad.boxes[operation] else 0
        while circles:
            cell, circles = lowest(circles), without_lowest(circles)
            for way in range(ways_to_tie(layout, pad, cell, NUMBERS[table.roll, operation])):
                mask[action_of(cells, operation, cell, way)] = 1


@inlined
def _clear(mask: Fields, plain: int) -> None:
    """Few masks allow more than the `plain` actions. Not writing the rest leaves it in the cache of
    the core that reads it."""
    forked, is_set = mask[plain:], np.int8(0)
    for action in range(len(forked)):
        is_set |= forked[action]
    for action in range(len(mask) if is_set else plain):
        mask[action] = 0
