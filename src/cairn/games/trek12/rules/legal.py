"""Where a number may go, and what it must be roped to.

A `number` is a value of `NUMBERS`, and a `move` is a `Move.code`.
"""

from cairn.core.compiled import Fields, rule, small_rule
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.rules.bits import each, lowest, nth, size, wide
from cairn.games.trek12.rules.state import (
    NO_CELL,
    NUMBER_SLOTS,
    NUMBERS,
    cell_of,
    operation_of,
    pack_move,
)


@small_rule
def takes(layout: Fields, cell: int, number: int) -> bool:
    """Whether a number is within a circle's limit."""
    return bool(layout.takes[number] >> cell & 1)


@small_rule
def _preceding(number: int) -> int:
    """Before 0 comes the last slot, which holds nothing."""
    return (number - 1) % NUMBER_SLOTS


@small_rule
def loose_ends(pad: Fields, number: int) -> tuple[int, int]:
    """The circles that a number could follow in a rope, and those that could follow it."""
    return pad.holding[_preceding(number)] & ~pad.tied_up, pad.holding[number + 1] & ~pad.tied_down


@small_rule
def ties(layout: Fields, pad: Fields, cell: int, number: int) -> tuple[int, int]:
    """The loose ends that a number touches in a circle. It must take one from each side."""
    touching = layout.neighbours[cell] if takes(layout, cell, number) else 0
    lower, higher = loose_ends(pad, number)
    return lower & touching, higher & touching


@small_rule
def ways_to_tie(layout: Fields, pad: Fields, cell: int, number: int) -> int:
    lower, higher = ties(layout, pad, cell, number)
    ways: int = max(size(lower), 1) * max(size(higher), 1)
    return ways


@small_rule
def move_at(layout: Fields, pad: Fields, operation: int, cell: int, number: int, way: int) -> int:
    """One of the `ways_to_tie` a number in a circle."""
    lower, higher = ties(layout, pad, cell, number)
    if way:
        lower_index, higher_index = divmod(way, max(size(higher), 1))
        lower = 1 << nth(lower, lower_index) if lower else 0
        higher = 1 << nth(higher, higher_index) if higher else 0
    below, above = lowest(wide(lower) | 1 << NO_CELL), lowest(wide(higher) | 1 << NO_CELL)
    first, second = (below, above) if lower else (above, NO_CELL)
    return pack_move(operation, cell, first, second)


@small_rule
def open_cells(pad: Fields, operation: int) -> int:
    """The circles that an operation's number may go in."""
    cells: int = pad.reachable
    return cells if pad.boxes[operation] else 0


@small_rule
def forks(pad: Fields, operation: int, number: int) -> int:
    """The few open circles where there may be more than one way to tie a number."""
    crowded: int = pad.touching_two[_preceding(number)] | pad.touching_two[number + 1]
    return crowded & open_cells(pad, operation)


@rule
def list_moves(layout: Fields, pad: Fields, roll: int, moves: Fields) -> int:
    """Puts the legal moves into `moves`, and returns their count."""
    count = 0
    for operation in range(OPERATION_COUNT):
        number = NUMBERS[roll, operation]
        forked = forks(pad, operation, number)
        for cell in each(open_cells(pad, operation)):
            moves[count] = move_at(layout, pad, operation, cell, number, 0)
            count += 1
            if forked >> cell & 1:
                for way in range(1, ways_to_tie(layout, pad, cell, number)):
                    moves[count] = move_at(layout, pad, operation, cell, number, way)
                    count += 1
    return count


@small_rule
def is_open(pad: Fields, operation: int, cell: int) -> bool:
    """Whether an operation has a free box, and a circle is one that may be filled now."""
    return bool(open_cells(pad, operation) >> cell & 1)


@rule
def way_of(layout: Fields, pad: Fields, roll: int, move: int) -> int:
    """Which of the `ways_to_tie` a move is, or -1 if it is illegal."""
    operation, cell = operation_of(move), cell_of(move)
    if is_open(pad, operation, cell):
        number = NUMBERS[roll, operation]
        for way in range(ways_to_tie(layout, pad, cell, number)):
            if move == move_at(layout, pad, operation, cell, number, way):
                return way
    return -1
