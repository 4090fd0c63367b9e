"""Where trained networks are kept."""

import hashlib
from functools import lru_cache
from pathlib import Path

from cairn.core.offers.weights import Weights
from cairn.games.trek12.components import Sheet


@lru_cache(maxsize=64)
def shape_of(sheet: Sheet) -> str:
    """A name for all that good play depends on: the circles' limits, and which of them touch."""
    shape = [(cell.limit, sheet.neighbours(index)) for index, cell in enumerate(sheet.cells)]
    return hashlib.sha256(repr(shape).encode()).hexdigest()[:16]


WEIGHTS = Weights(
    game="trek12",
    version=1,
    size=1_065_600,
    components=Sheet,
    shipped=Path(__file__).parents[1] / "trained",
    shape_of=shape_of,
)
