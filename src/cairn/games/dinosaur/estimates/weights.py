"""The two networks that have been learned for a component set."""

import hashlib
from functools import lru_cache
from pathlib import Path

import numpy as np

from cairn.core.offers.weights import Weights
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.estimates.network import Network, Numbers, size_of

ODDS_WIDTHS = (90, 128, 64, 35)
OUTLOOK_WIDTHS = (70, 96, 64, 5)
ENOUGH_ROCKS = 100


def _shape_of(box: Components) -> str:
    return hashlib.sha256(box.model_dump_json(exclude={"name", "format"}).encode()).hexdigest()[:16]


WEIGHTS = Weights(
    game="dinosaur",
    version=1,
    size=size_of(ODDS_WIDTHS) + size_of(OUTLOOK_WIDTHS) + 1,
    components=Components,
    shipped=Path(__file__).with_name("trained"),
    shape_of=_shape_of,
)
BUILT_IN = WEIGHTS.shipped / "valley.npz"


class Learned:
    """A file's row: the odds' network, the outlook's, and how many rocks they learned from."""

    def __init__(self, row: Numbers, is_own: bool = True) -> None:
        odds, outlook, (rocks,) = np.split(row, [size_of(ODDS_WIDTHS), -1])
        self.odds, self.outlook = Network(ODDS_WIDTHS, odds), Network(OUTLOOK_WIDTHS, outlook)
        self.is_calibrated = bool(is_own and rocks >= ENOUGH_ROCKS)

    def row(self, rocks: int) -> Numbers:
        return np.concatenate([self.odds.row, self.outlook.row, [rocks]], dtype=np.float32)


def learned_for(box: Components) -> Learned:
    """A set that has not been trained borrows the built-in set's."""
    own = WEIGHTS.file(box)
    path = own or BUILT_IN
    return _read(path, path.stat().st_mtime_ns, own is not None)


@lru_cache(maxsize=8)
def _read(path: Path, modified: int, is_own: bool) -> Learned:
    return Learned(WEIGHTS.read(path), is_own)
