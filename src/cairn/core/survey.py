"""What a game tells the balance lab about itself, beyond what the lab measures of every game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias


@dataclass(frozen=True)
class Topic:
    """One chart of the report: a mean, with its interval, for each row that has readings."""

    title: str
    note: str
    """A sentence on what is averaged over what, and how to read it."""
    unit: Literal["share", "number"] = "share"
    """Shares are readings of 0 or 1, and are shown as percentages."""
    places: tuple[tuple[str, float, float], ...] = ()
    """For a heat map instead of bars: each row with its x and y. Rows are one unit wide."""


Reading: TypeAlias = tuple[Topic, str, float]
"""A topic, a row of it (such as a card's name) and a value. A game may give a row many."""

Survey: TypeAlias = Callable[[Any], Iterable[Reading]]
"""`survey(game)` gives the readings of one finished game."""
