"""A pad as the network sees it: a few facts about each circle that still matters.

A fact is a row of the network's first layer, and row 0 stands for no fact. A family of facts is an
array that gives a row for each combination of its details. Changing any of this makes trained
weights useless, so it must raise `WEIGHTS.version`.
"""

import math

import numpy as np

from cairn.core.compiled import Fields, compiled, inlined, record_type
from cairn.games.trek12.bots.policy.prospects import can_fall, can_rise
from cairn.games.trek12.components.dice import FROWN, HIGHEST_NUMBER, OPERATION_COUNT
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.options import QUICK_START_USES
from cairn.games.trek12.rules.bits import lowest, size, without_lowest
from cairn.games.trek12.rules.legal import takes
from cairn.games.trek12.rules.scoring import grouped
from cairn.games.trek12.rules.state import rope_length

# Counts beyond these are treated alike.
_LONG = 10
_EXITS = 3
_ROOM = 6

# A circle's part in a rope, and in a zone. The longest rope and the largest zone are "leading".
_CLOSED, _SINGLE, _END, _LEADING_TOP, _LEADING_BOTTOM = range(5)
_ROPED, _STRAY, _ZONED, _LEADING_ZONE = range(4)
_ROLES = (5, 4)

_family_sizes = [1]


def _family(*details: int) -> Fields:
    first = sum(_family_sizes)
    _family_sizes.append(math.prod(details))
    return np.arange(first, sum(_family_sizes), dtype=np.int16).reshape(details)


_EMPTY = _family(MOST_CELLS, 2)  # circle, reachable
_POCKET = _family(_EXITS + 1, 2, 2)  # empty neighbours, reachable, safe
_NUMBER = _family(MOST_CELLS, FROWN, 2, 2)  # circle, number, can rise, can fall
_ROLE = _family(MOST_CELLS, *_ROLES)
_SPACE = _family(*_ROLES, _EXITS, _ROOM)  # roles, empty neighbours, empty circles beyond
_UNROPED = _family(FROWN, 2, _EXITS)  # number, zoned, empty neighbours
_ROPE_END = _family(FROWN, _LONG, 2, 2)  # number, length, is the top, leading
_ZONE = _family(FROWN, _LONG, _EXITS, 2)  # number, size, empty neighbours, leading
_ROPE_GAP = _family(FROWN, _LONG, 2)  # number, circles on both sides, numbers missing
_ZONE_GAP = _family(FROWN, _LONG)  # number, circles on both sides
_LONGEST_ROPE = _family(FROWN + 1)
_LARGEST_ZONE = _family(MOST_CELLS + 1)
_ROUNDS_LEFT = _family(MOST_CELLS + 1)
_BOXES = _family(OPERATION_COUNT, QUICK_START_USES + 1)
FACTS = sum(_family_sizes)

WHOLE_PAD = MOST_CELLS
"""A description has a line of `SLOTS` facts for each circle, and this one for the whole pad."""
SLOTS = 3 + OPERATION_COUNT
DESCRIPTION = (np.int16, (MOST_CELLS + 1, SLOTS))

SPACE = record_type(
    # For each filled circle; these do not depend on the numbers written.
    ("near", np.int32, MOST_CELLS),  # its empty neighbours
    ("far", np.int32, MOST_CELLS),  # their empty neighbours
    ("room", np.int32, MOST_CELLS),  # how many empty circles can be reached through them
    ("live", np.int32),  # the set of filled circles with an empty neighbour
)


@inlined
def _around(layout: Fields, cells: int) -> int:
    touching = 0
    while cells:
        touching |= layout.neighbours[lowest(cells)]
        cells = without_lowest(cells)
    return touching


@compiled
def measure_space(layout: Fields, pad: Fields, space: Fields) -> None:
    space.live = 0
    filled = layout.cells & ~pad.empty
    while filled:
        cell, filled = lowest(filled), without_lowest(filled)
        space.near[cell] = room = layout.neighbours[cell] & pad.empty
        space.far[cell] = edge = _around(layout, room) & pad.empty
        while edge & ~room and size(room) < _ROOM:
            room, edge = room | edge, _around(layout, edge & ~room) & pad.empty
        space.room[cell] = min(size(room), _ROOM)
        if room:
            space.live |= 1 << cell


@compiled
def describe(layout: Fields, pad: Fields, space: Fields, lines: int, facts: Fields) -> None:
    """Rewrites a set of the lines of a description."""
    while lines:
        line, lines = lowest(lines), without_lowest(lines)
        for slot in range(SLOTS):
            facts[line, slot] = 0
        if line == WHOLE_PAD:
            _describe_pad(pad, facts)
        elif pad.empty >> line & 1:
            _describe_empty(layout, pad, line, facts)
        elif space.near[line] and pad.number[line] != FROWN:
            _describe_number(layout, pad, space, line, facts)


@inlined
def lines_changed(pad: Fields, space: Fields, cell: int) -> int:
    """The lines that may differ from those of the same pad with a frown in the circle."""
    if grouped(pad) >> cell & 1:
        return int(space.live | 1 << WHOLE_PAD)
    if pad.number[cell] == FROWN or not space.near[cell]:
        return 0
    across_gaps = 1 << cell
    for number in range(max(pad.number[cell] - 3, 0), pad.number[cell] + 1):
        across_gaps |= pad.holding[number]
    return int(across_gaps & space.live)


@inlined
def _describe_pad(pad: Fields, facts: Fields) -> None:
    facts[WHOLE_PAD, 0] = _LONGEST_ROPE[pad.longest_rope]
    facts[WHOLE_PAD, 1] = _LARGEST_ZONE[pad.largest_zone]
    facts[WHOLE_PAD, 2] = _ROUNDS_LEFT[size(pad.empty)]
    for operation in range(OPERATION_COUNT):
        facts[WHOLE_PAD, 3 + operation] = _BOXES[operation, pad.boxes[operation]]


@inlined
def _describe_empty(layout: Fields, pad: Fields, cell: int, facts: Fields) -> None:
    reachable = pad.reachable >> cell & 1
    exits = min(size(layout.neighbours[cell] & pad.empty), _EXITS)
    facts[cell, 0] = _EMPTY[cell, reachable]
    facts[cell, 1] = _POCKET[exits, reachable, int(takes(layout, cell, HIGHEST_NUMBER))]


@inlined
def _describe_number(layout: Fields, pad: Fields, space: Fields, cell: int, facts: Fields) -> None:
    number, exits = pad.number[cell], min(size(space.near[cell]), _EXITS) - 1
    rises, falls = int(can_rise(layout, pad, cell)), int(can_fall(layout, pad, cell))
    rope, zone = _rope_role(pad, cell, rises, falls), _zone_role(pad, cell)
    facts[cell, 0] = _NUMBER[cell, number, rises, falls]
    facts[cell, 1] = _ROLE[cell, rope, zone]
    facts[cell, 2] = _SPACE[rope, zone, exits, space.room[cell] - 1]
    if rope == _SINGLE:
        facts[cell, 3] = _UNROPED[number, pad.zoned >> cell & 1, exits]
    elif rope != _CLOSED:
        length = min(rope_length(pad, cell), _LONG) - 1
        facts[cell, 3] = _ROPE_END[number, length, rises, int(rope != _END)]
    if zone >= _ZONED and cell == lowest(pad.equals[cell] & space.live):
        facts[cell, 4] = _zone(layout, pad, cell, zone)
    if rises:
        facts[cell, 5] = _rope_gap(layout, pad, space, cell)
    facts[cell, 6] = _zone_gap(layout, pad, space, cell)


@inlined
def _rope_role(pad: Fields, cell: int, rises: int, falls: int) -> int:
    if not rises and not falls:
        return _CLOSED
    if pad.far_end[cell] == cell:
        return _SINGLE
    if rope_length(pad, cell) < pad.longest_rope:
        return _END
    return _LEADING_TOP if rises else _LEADING_BOTTOM


@inlined
def _zone_role(pad: Fields, cell: int) -> int:
    if pad.zoned >> cell & 1:
        return _LEADING_ZONE if size(pad.equals[cell]) == pad.largest_zone else _ZONED
    return _ROPED if grouped(pad) >> cell & 1 else _STRAY


@inlined
def _zone(layout: Fields, pad: Fields, cell: int, role: int) -> int:
    zone, number = pad.equals[cell], pad.number[cell]
    exits = min(size(_around(layout, zone) & pad.empty & layout.takes[number]), _EXITS)
    circles = min(size(zone), _LONG) - 1
    return int(_ZONE[number, circles, exits - 1, int(role == _LEADING_ZONE)]) if exits else 0


@inlined
def _rope_gap(layout: Fields, pad: Fields, space: Fields, top: int) -> int:
    """Whether one or two more numbers could tie this end to the bottom of another rope."""
    number = pad.number[top]
    for missing in range(1, 3):
        gaps = (space.near[top] if missing == 1 else space.far[top]) & layout.takes[
            number + missing
        ]
        bottoms = pad.holding[number + missing + 1] & ~pad.tied_down & space.live
        longest = 0
        while bottoms:
            bottom, bottoms = lowest(bottoms), without_lowest(bottoms)
            if space.near[bottom] & gaps:
                longest = max(longest, rope_length(pad, top) + rope_length(pad, bottom))
        if longest:
            return int(_ROPE_GAP[number, min(longest, _LONG) - 1, missing - 1])
    return 0


@inlined
def _zone_gap(layout: Fields, pad: Fields, space: Fields, cell: int) -> int:
    """Whether one more number could join this one to equal ones beyond its zone."""
    number, zone = pad.number[cell], pad.equals[cell]
    joined, others = zone, pad.holding[number] & ~zone & space.live
    while others:
        other, others = lowest(others), without_lowest(others)
        if space.near[other] & space.near[cell] & layout.takes[number]:
            joined |= pad.equals[other]
    return int(_ZONE_GAP[number, min(size(joined), _LONG) - 1]) if joined != zone else 0
