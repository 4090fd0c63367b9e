"""What ropes, zones and stray numbers are worth, and who earns stars."""

import numpy as np

from cairn.core.compiled import Fields, rule, small_rule
from cairn.games.trek12.components.points import PENALTY, bonus
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.rules.bits import size
from cairn.games.trek12.rules.state import is_playing, layout_now, pad_of

BONUSES = np.array([bonus(circles) for circles in range(MOST_CELLS + 1)], np.int64)


@rule
def group_points(number: int, circles: int) -> int:
    """A rope scores its highest number, and a zone its number, plus 1 for each other circle."""
    return number + circles - 1 if circles > 1 else 0


@rule
def grouped(pad: Fields) -> int:
    """The circles that are in a rope or a zone."""
    circles: int = pad.tied_up | pad.tied_down | pad.zoned
    return circles


@rule
def penalty(pad: Fields) -> int:
    """What frowns and numbers in neither a rope nor a zone cost."""
    strays: int = pad.written - size(grouped(pad))
    return PENALTY * strays


@rule
def total(pad: Fields) -> int:
    points: int = pad.group_points + BONUSES[pad.longest_rope] + BONUSES[pad.largest_zone]
    return points - penalty(pad)


@rule
def points_of(table: Fields, seat: int) -> int:
    """Over all sheets so far."""
    points = 0
    for stage in range(table.stage + 1):
        points += total(table.pads[stage, seat])
    return points


@small_rule
def stars_for(table: Fields, layout: Fields, summit: bool, best: bool) -> int:
    """What a full pad earns in an Expedition, if it reaches the summit or has the best score."""
    is_honoured = best and (summit or not table.best_needs_summit)
    return int(layout.summit_stars * summit + layout.best_score_stars * is_honoured)


@rule
def reward_ascent(table: Fields) -> None:
    layout, summits, best = layout_now(table), 0, -PENALTY * MOST_CELLS
    for seat in range(table.players):
        if is_playing(table, seat):
            best = max(best, total(pad_of(table, seat)))
    for seat in range(table.players):
        points, stars = total(pad_of(table, seat)), 0
        if is_playing(table, seat):
            summits |= int(points >= layout.summit) << seat
            if table.stages > 1:
                stars = stars_for(table, layout, points >= layout.summit, points == best)
        table.stars[table.stage, seat] = stars
    table.summits[table.stage] = summits
    table.ascents += 1


def stars_of(table: Fields, seat: int) -> int:
    return sum(table["stars"][: table["ascents"], seat].tolist())
