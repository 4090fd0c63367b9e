"""Where a number may go, and what it must be roped to.

A `number` is a value of `NUMBERS`, and a `move` is a `Move.code`.
"""

from cairn.core.compiled import Fields, compiled, inlined
from cairn.games.trek12.components.dice import OPERATION_COUNT
from cairn.games.trek12.rules.bits import lowest, nth, size, without_lowest
from cairn.games.trek12.rules.state import NO_CELL, NUMBERS, cell_of, operation_of, pack_move


@inlined
def takes(layout: Fields, cell: int, number: int) -> bool:
    """Whether a number is within a circle's limit."""
    return bool(layout.takes[number] >> cell & 1)


@inlined
def loose_ends(pad: Fields, number: int) -> tuple[int, int]:
    """The circles that a number could follow in a rope, and those that could follow it."""
    lower = pad.holding[number - 1] & ~pad.tied_up if number > 0 else 0
    return lower, pad.holding[number + 1] & ~pad.tied_down


@inlined
def ties(layout: Fields, pad: Fields, cell: int, number: int) -> tuple[int, int]:
    """The loose ends that a number touches in a circle. It must take one from each side."""
    touching = layout.neighbours[cell] if takes(layout, cell, number) else 0
    lower, higher = loose_ends(pad, number)
    return lower & touching, higher & touching


@inlined
def ways_to_tie(layout: Fields, pad: Fields, cell: int, number: int) -> int:
    lower, higher = ties(layout, pad, cell, number)
    ways: int = max(size(lower), 1) * max(size(higher), 1)
    return ways


@inlined
def move_at(layout: Fields, pad: Fields, operation: int, cell: int, number: int, way: int) -> int:
    """One of the `ways_to_tie` a number in a circle."""
    lower, higher = ties(layout, pad, cell, number)
    lower_index, higher_index = divmod(way, max(size(higher), 1)) if way else (0, 0)
    above = nth(higher, higher_index) if higher else NO_CELL
    first, second = (nth(lower, lower_index), above) if lower else (above, NO_CELL)
    return pack_move(operation, cell, first, second)


@compiled
def list_moves(layout: Fields, pad: Fields, roll: int, moves: Fields) -> int:
    """Puts the legal moves into `moves`, and returns their count."""
    count = 0
    for operation in range(OPERATION_COUNT):
        number = NUMBERS[roll, operation]
        cells = pad.reachable if pad.boxes[operation] else 0
        while cells:
            cell, cells = lowest(cells), without_lowest(cells)
            for way in range(ways_to_tie(layout, pad, cell, number)):
                moves[count] = move_at(layout, pad, operation, cell, number, way)
                count += 1
    return count


@inlined
def is_open(pad: Fields, operation: int, cell: int) -> bool:
    """Whether an operation has a free box, and a circle is one that may be filled now."""
    return bool(pad.boxes[operation] > 0 and pad.reachable >> cell & 1)


@compiled
def way_of(layout: Fields, pad: Fields, roll: int, move: int) -> int:
    """Which of the `ways_to_tie` a move is, or -1 if it is illegal."""
    operation, cell = operation_of(move), cell_of(move)
    if is_open(pad, operation, cell):
        number = NUMBERS[roll, operation]
        for way in range(ways_to_tie(layout, pad, cell, number)):
            if move == move_at(layout, pad, operation, cell, number, way):
                return way
    return -1
