"""What the master's two ways of looking ahead start from, and what they give."""

from typing import NamedTuple, Self

import numpy as np

from cairn.core.compiled import Fields
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.state import LAYOUT, PAD


class Position(NamedTuple):
    """One seat's decision. Rivals have no bearing on a pad's points."""

    layouts: Fields
    pads: Fields
    roll: int

    @classmethod
    def of(cls, game: Trek12, seat: int) -> Self:
        table = game.desk.table
        stage = table["stage"]
        layouts, pads = np.empty(1, LAYOUT), np.empty(1, PAD)
        layouts[0], pads[0] = table["layouts"][stage], table["pads"][stage, seat]
        return cls(layouts, pads, int(table["roll"]))

    @property
    def moves_left(self) -> int:
        return int(self.pads["empty"][0]).bit_count()


class Estimate(NamedTuple):
    """A move's code, the total that it is expected to lead to, and the doubt in that."""

    move: int
    total: float
    noise: float
    """The standard error of the difference from the best move's total."""
