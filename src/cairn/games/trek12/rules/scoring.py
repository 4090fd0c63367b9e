"""What ropes, zones and stray numbers are worth, and who earns stars."""

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.rules.bits import size
from cairn.games.trek12.rules.state import is_playing, layout_now, pad_of

PENALTY = 3
BONUSES = np.array([0, 0, 0, 1, 3, 6, 10, *range(15, 5 * MOST_CELLS - 15, 5)], np.int64)
"""For the longest rope and for the largest zone, by their number of circles."""


@compiled
def group_points(number: int, circles: int) -> int:
    """A rope scores its highest number, and a zone its number, plus 1 for each other circle."""
    return number + circles - 1 if circles > 1 else 0


@compiled
def grouped(pad: Fields) -> int:
    """The circles that are in a rope or a zone."""
    circles: int = pad.tied_up | pad.tied_down | pad.zoned
    return circles


@compiled
def penalty(pad: Fields) -> int:
    """What frowns and numbers in neither a rope nor a zone cost."""
    strays: int = pad.written - size(grouped(pad))
    return PENALTY * strays


@compiled
def total(pad: Fields) -> int:
    points: int = pad.group_points + BONUSES[pad.longest_rope] + BONUSES[pad.largest_zone]
    return points - penalty(pad)


@compiled
def points_of(table: Fields, seat: int) -> int:
    """Over all sheets so far."""
    points = 0
    for stage in range(table.stage + 1):
        points += total(table.pads[stage, seat])
    return points


@compiled
def reward_ascent(table: Fields) -> None:
    """All who reach the summit earn its stars in an Expedition, and the best of them more."""
    layout, summits = layout_now(table), 0
    best = layout.summit
    for seat in range(table.players):
        if is_playing(table, seat) and total(pad_of(table, seat)) >= layout.summit:
            summits |= 1 << seat
            best = max(best, total(pad_of(table, seat)))
    for seat in range(table.players):
        stars = 0
        if summits >> seat & 1 and table.stages > 1:
            stars = layout.summit_stars
            if total(pad_of(table, seat)) == best:
                stars += layout.best_score_stars
        table.stars[table.stage, seat] = stars
    table.summits[table.stage] = summits
    table.ascents += 1


def stars_of(table: Fields, seat: int) -> int:
    return sum(table["stars"][: table["ascents"], seat].tolist())
