"""The rules of one player's pad: where a number may go, and what it joins.

A `number` is a value of `dice.NUMBERS`, and a `move` is a `Move.code`.
"""

from cairn.core.compiled import Fields, compiled, inlined
from cairn.games.trek12.bits import lowest, nth, size, without_lowest
from cairn.games.trek12.dice import FROWN, NUMBERS
from cairn.games.trek12.notation import FIELD_BITS, NO_CELL
from cairn.games.trek12.scoring import group_points
from cairn.games.trek12.state import OPERATION_COUNT


@inlined
def pack_move(operation: int, cell: int, first_link: int, second_link: int) -> int:
    links = first_link | second_link << FIELD_BITS
    return operation | cell << FIELD_BITS | links << 2 * FIELD_BITS


@inlined
def operation_of(move: int) -> int:
    return move & NO_CELL


@inlined
def with_operation(move: int, operation: int) -> int:
    return move & ~NO_CELL | operation


@inlined
def cell_of(move: int) -> int:
    return move >> FIELD_BITS & NO_CELL


@inlined
def links_of(move: int) -> tuple[int, int]:
    return move >> 2 * FIELD_BITS & NO_CELL, move >> 3 * FIELD_BITS


@compiled
def clear(layout: Fields, pad: Fields, uses: int) -> None:
    """Makes a pad blank. Its first number may go anywhere."""
    pad.empty = pad.reachable = layout.cells
    pad.tied_up = pad.tied_down = pad.zoned = 0
    pad.written = pad.longest_rope = pad.largest_zone = pad.group_points = 0
    for number in range(FROWN):
        pad.holding[number] = 0
    for operation in range(OPERATION_COUNT):
        pad.boxes[operation] = uses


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


@inlined
def write(layout: Fields, pad: Fields, roll: int, move: int) -> None:
    """Plays a legal move."""
    tick(pad, move)
    place(layout, pad, NUMBERS[roll, operation_of(move)], move)


@inlined
def tick(pad: Fields, move: int) -> None:
    pad.boxes[operation_of(move)] -= 1


@compiled
def place(layout: Fields, pad: Fields, number: int, move: int) -> None:
    """Writes a number, or a frown if it is over the limit, without ticking a box."""
    cell = cell_of(move)
    reachable = pad.reachable if pad.written else 0
    pad.empty &= ~(1 << cell)
    pad.reachable = (reachable | layout.neighbours[cell]) & pad.empty
    pad.written += 1
    pad.last_cell = cell
    if takes(layout, cell, number):
        pad.number[cell] = number
        pad.holding[number] |= 1 << cell
        pad.far_end[cell], pad.equals[cell] = cell, 1 << cell
        for link in links_of(move):
            if link != NO_CELL:
                lower, higher = (link, cell) if pad.number[link] < number else (cell, link)
                _tie(pad, lower, higher)
        _merge_zones(pad, cell, layout.neighbours[cell] & pad.holding[number])
    else:
        pad.number[cell] = FROWN


@inlined
def rope_length(pad: Fields, end: int) -> int:
    """The circles in the rope that ends here; 1 for an unroped number."""
    length: int = abs(pad.number[end] - pad.number[pad.far_end[end]]) + 1
    return length


@inlined
def _tie(pad: Fields, lower: int, higher: int) -> None:
    """Links the top of one rope to the bottom of another. Either may be a single number."""
    bottom, top = pad.far_end[lower], pad.far_end[higher]
    below, above = rope_length(pad, lower), rope_length(pad, higher)
    replaced = group_points(pad.number[lower], below) + group_points(pad.number[top], above)
    pad.group_points += group_points(pad.number[top], below + above) - replaced
    pad.longest_rope = max(pad.longest_rope, below + above)
    pad.tied_up |= 1 << lower
    pad.tied_down |= 1 << higher
    pad.above[lower] = higher
    pad.far_end[bottom], pad.far_end[top] = top, bottom


@inlined
def _merge_zones(pad: Fields, cell: int, touching_equals: int) -> None:
    if not touching_equals:
        return
    number, zone = pad.number[cell], 1 << cell
    while touching_equals & ~zone:
        part = pad.equals[lowest(touching_equals & ~zone)]
        pad.group_points -= group_points(number, size(part))
        zone |= part
    pad.group_points += group_points(number, size(zone))
    pad.largest_zone = max(pad.largest_zone, size(zone))
    pad.zoned |= zone
    rest = zone
    while rest:
        pad.equals[lowest(rest)] = zone
        rest = without_lowest(rest)
