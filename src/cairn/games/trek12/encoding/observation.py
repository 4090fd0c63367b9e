"""What an agent sees. Any change here must raise `Trek12Encoding.version`."""

from cairn.core.compiled import Fields, rule, small_rule
from cairn.games.trek12.components.dice import FROWN, HIGHEST_NUMBER, OPERATION_COUNT
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.options import QUICK_START_USES
from cairn.games.trek12.rules.bits import each, size, wide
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


@rule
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


@small_rule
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


@small_rule
def _fill_circles(layout: Fields, pad: Fields, seen: Fields, first: int) -> None:
    for cell in each(pad.reachable):
        seen[first + cell * CIRCLE_SIZE + _REACHABLE] = 1
    for cell in each(layout.cells & ~layout.takes[HIGHEST_NUMBER]):
        seen[first + cell * CIRCLE_SIZE + _DANGEROUS] = 1
    for cell in each(layout.cells & ~pad.empty):
        start = first + cell * CIRCLE_SIZE
        seen[start + wide(pad.number[cell])] = 1
        seen[start + _TIED_UP] = pad.tied_up >> cell & 1
        seen[start + _TIED_DOWN] = pad.tied_down >> cell & 1
    for cell in each(pad.tied_up ^ pad.tied_down):
        seen[first + cell * CIRCLE_SIZE + _ROPE_LENGTH] = rope_length(pad, cell) * (1 / FROWN)
    for cell in each(pad.zoned):
        seen[first + cell * CIRCLE_SIZE + _ZONE_SIZE] = size(pad.equals[cell]) * (1 / MOST_CELLS)
