"""What the master's two ways of looking ahead start from, and what they give."""

from typing import NamedTuple, Self

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.apply import write
from cairn.games.trek12.rules.state import LAYOUT, PAD


class Position(NamedTuple):
    """One seat's decision, as arrays of one record."""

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
        return circles_left(self.pads)

    def after(self, move: int) -> Fields:
        """The pad after a legal move."""
        pads = self.pads.copy()
        _write(self.layouts, pads, self.roll, int(move))
        return pads


class Estimate(NamedTuple):
    """A move's code, and the total that it is expected to lead to."""

    move: int
    total: float
    noise: float
    """The standard error of the difference from the best move's total."""
    chance: float = 0.0
    """Of the goal, if the search had one."""


def circles_left(pads: Fields) -> int:
    return int(pads["empty"][0]).bit_count()


@compiled
def _write(layouts: Fields, pads: Fields, roll: int, move: int) -> None:
    write(layouts[0], pads[0], roll, move)
