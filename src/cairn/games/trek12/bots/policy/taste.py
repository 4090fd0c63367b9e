"""A pad's appeal at a glance, by a few set values."""

from typing import NamedTuple

import numpy as np

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.bots.policy.prospects import can_fall, can_rise, can_spread
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT
from cairn.games.trek12.rules.apply import write
from cairn.games.trek12.rules.bits import lowest, size, without_lowest
from cairn.games.trek12.rules.legal import list_moves
from cairn.games.trek12.rules.scoring import grouped, total
from cairn.games.trek12.rules.state import MOST_MOVES, PAD, layout_now, pad_of


class Taste(NamedTuple):
    """How many points a player would give for things that do not score yet."""

    stray: float = 0.0
    """A stray number that may still be joined."""
    stray_height: float = 0.0
    """Each unit of such a number."""
    rope_end: float = 0.0
    """An open end of a rope or of a single number."""
    zone_size: float = 0.0
    """Each further circle of the largest zone, while it can grow."""
    reach: float = 0.0
    """Each circle that the next number may go in."""
    boxes: tuple[float, ...] = (0.0,) * OPERATION_COUNT
    """The first free box of each operation; further ones count for less."""
    whim: float = 0.0
    """The most by which the player misjudges a move."""


SKILLED = Taste(
    stray=1.9,
    stray_height=0.27,
    rope_end=0.8,
    zone_size=0.5,
    reach=0.7,
    boxes=(3.7, 5.2, 3.7, 4.1, 3.3),
)
# A novice takes the points in sight, and misjudges enough to average 55 on Dunai at either `uses`.
NOVICE = {4: Taste(whim=6.3), 5: Taste(whim=16.5)}

_WHIM_STEPS = 1024
# With fewer empty circles than this, hopes fade in proportion.
_AMPLE_ROOM = 5


@compiled
def seat_favourite(desks: Fields, seat: int, taste: Taste, chances: Fields) -> int:
    table = desks[0].table
    moves, trial = np.empty(MOST_MOVES, np.int32), np.empty(1, PAD)
    layout, pad = layout_now(table), pad_of(table, seat)
    return favourite(layout, pad, table.roll, taste, chances[0], moves, trial)


@compiled
def favourite(
    layout: Fields,
    pad: Fields,
    roll: int,
    taste: Taste,
    chance: Fields,
    moves: Fields,
    trial: Fields,
) -> int:
    """The move that looks best. `moves` and `trial`, an array of one pad, are room to work in."""
    best, best_value = 0, -np.inf
    for index in range(list_moves(layout, pad, roll, moves)):
        trial[0] = pad
        write(layout, trial[0], roll, moves[index])
        whim = max(taste.whim, 0.001) * playout_below(chance, _WHIM_STEPS) / _WHIM_STEPS
        value = appeal(layout, trial[0], taste) + whim
        if value > best_value:
            best, best_value = moves[index], value
    return best


@compiled
def appeal(layout: Fields, pad: Fields, taste: Taste) -> float:
    """A pad's total, plus the hopes that it holds."""
    hopes, zone_can_grow = taste.reach * size(pad.reachable), False
    filled = layout.cells & ~pad.empty
    while filled:
        cell, filled = lowest(filled), without_lowest(filled)
        if not layout.neighbours[cell] & pad.empty or pad.number[cell] == FROWN:
            continue
        ends = int(can_rise(layout, pad, cell)) + int(can_fall(layout, pad, cell))
        hopes += ends * taste.rope_end
        if ends and not grouped(pad) >> cell & 1:
            hopes += taste.stray + taste.stray_height * pad.number[cell]
        if can_spread(layout, pad, cell) and size(pad.equals[cell]) == pad.largest_zone:
            zone_can_grow = True
    if zone_can_grow:
        hopes += taste.zone_size * (pad.largest_zone - 1)
    for operation in range(OPERATION_COUNT):
        hopes += taste.boxes[operation] * np.sqrt(float(pad.boxes[operation]))
    value: float = total(pad) + hopes * min(size(pad.empty), _AMPLE_ROOM) / _AMPLE_ROOM
    return value
