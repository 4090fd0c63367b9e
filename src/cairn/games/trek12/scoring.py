"""What ropes, zones and stray numbers are worth."""

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.bits import size
from cairn.games.trek12.components import MOST_CELLS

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
