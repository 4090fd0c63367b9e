"""What a game tells the balance lab about itself, beyond what the lab measures of every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias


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


class Trial(NamedTuple):
    """What an experiment showed. A row's figure is its sum of values over its sum of weights."""

    topic: str
    row: str
    value: float
    weight: float


class Figure(NamedTuple):
    mean: float
    margin: float | None
    """Half of its 95% interval; None after too few deals."""
    weight: float


class Verdict(NamedTuple):
    """What the lab leads with, and the table behind it."""

    title: str
    note: str
    faults: Sequence[str]
    """A sentence for each thing that is out of balance, the gravest first."""
    summary: str
    heads: Mapping[str, str]
    """The keys of the rows that are shown, each with its heading."""
    rows: Sequence[Mapping[str, Any]]


class Balancer(Protocol):
    """Experiments on a set-up, and what they call for. A class or a module."""

    BOT: str
    """The level that the lab seats by default. It must play any set sensibly, trained or not."""

    def trial(self, setup: Any, deal: int, seed: int) -> Iterable[Trial]:
        """The experiments of one deal."""

    def verdict(self, setup: Any, figures: Mapping[str, Mapping[str, Figure]]) -> Verdict:
        """From the figures by topic and row. One whose weights add up to nothing is missing."""
