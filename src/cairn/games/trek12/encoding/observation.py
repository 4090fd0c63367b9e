"""What an agent sees. Any change here must raise `Trek12Encoding.version`."""

from cairn.core.compiled import Fields, compiled, inlined
from cairn.games.trek12.components.dice import FROWN, HIGHEST_NUMBER, OPERATION_COUNT
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.options import QUICK_START_USES
from cairn.games.trek12.rules.bits import lowest, size, wide, without_lowest
from cairn.games.trek12.rules.legal import takes
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.state import (
    MOST_STAGES,
    NUMBERS,
    is_playing,
    layout_now,
    pad_of,
    rope_length,
)

# An observation is the table, then a pad for each seat from the observer's on.
_RESULTS = 0
_STAGE = _RESULTS + OPERATION_COUNT * (FROWN + 1)
TABLE_SIZE = _STAGE + MOST_STAGES

# A pad is these figures, then its circles.
_BOXES = 0
_TOTAL, _LONGEST_ROPE, _LARGEST_ZONE, _WRITTEN, _STARS, _PLAYING, FIGURES_SIZE = range(
    OPERATION_COUNT, OPERATION_COUNT + 7
)

# A circle is a place for each number and the frown, then these.
_REACHABLE, _DANGEROUS, _TIED_UP, _TIED_DOWN, _ROPE_LENGTH, _ZONE_SIZE, CIRCLE_SIZE = range(
    FROWN + 1, FROWN + 8
)

_POINTS_SCALE = 200
_STARS_SCALE = 15


@compiled
def fill_observation(table: Fields, seat: int, cells: int, seen: Fields) -> None:
    for index in range(len(seen)):
        seen[index] = 0
    for operation in range(OPERATION_COUNT if table.thinking else 0):
        seen[_RESULTS + operation * (FROWN + 1) + NUMBERS[table.roll, operation]] = 1
    seen[_STAGE + table.stage] = 1
    for place in range(table.players):
        start = TABLE_SIZE + place * (FIGURES_SIZE + cells * CIRCLE_SIZE)
        shown = seat + place - (table.players if seat + place >= table.players else 0)
        _fill_figures(table, shown, seen, start)
        _fill_circles(layout_now(table), pad_of(table, shown), seen, start + FIGURES_SIZE)


@inlined
def _fill_figures(table: Fields, seat: int, seen: Fields, start: int) -> None:
    pad, stars = pad_of(table, seat), 0
    for operation in range(OPERATION_COUNT):
        seen[start + _BOXES + operation] = pad.boxes[operation] / QUICK_START_USES
    for stage in range(table.ascents):
        stars += table.stars[stage, seat]
    seen[start + _TOTAL] = min(total(pad) / _POINTS_SCALE, 1)
    seen[start + _LONGEST_ROPE] = pad.longest_rope / FROWN
    seen[start + _LARGEST_ZONE] = pad.largest_zone / MOST_CELLS
    seen[start + _WRITTEN] = pad.written / size(layout_now(table).cells)
    seen[start + _STARS] = min(stars / _STARS_SCALE, 1)
    seen[start + _PLAYING] = is_playing(table, seat)


@inlined
def _fill_circles(layout: Fields, pad: Fields, seen: Fields, first: int) -> None:
    for cell in range(size(layout.cells)):
        start = first + cell * CIRCLE_SIZE
        seen[start + _REACHABLE] = pad.reachable >> cell & 1
        seen[start + _DANGEROUS] = not takes(layout, cell, wide(HIGHEST_NUMBER))
    filled = layout.cells & ~pad.empty
    while filled:
        cell, filled = lowest(filled), without_lowest(filled)
        start = first + cell * CIRCLE_SIZE
        up, down = pad.tied_up >> cell & 1, pad.tied_down >> cell & 1
        seen[start + pad.number[cell]] = 1
        seen[start + _TIED_UP], seen[start + _TIED_DOWN] = up, down
        seen[start + _ROPE_LENGTH] = (up ^ down) * rope_length(pad, cell) * (1 / FROWN)
        zone = size(pad.equals[cell]) * (pad.zoned >> cell & 1)
        seen[start + _ZONE_SIZE] = zone * (1 / MOST_CELLS)
