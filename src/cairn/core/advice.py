"""What a game's advisor tells the coach."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from cairn.core.values import Value

Unit = Literal["points", "chance"]


class Advice(Value):
    """One move, judged on what the seat knows."""

    move: str
    """Its notation."""
    value: float
    """The expected result after it, in the analysis's unit."""
    noise: float
    """The standard error of its difference from the best move's value; 0 if that is exact."""
    reason: str
    """One line on why, drawn from the position."""
    text: str = ""
    """The move in plain words. The coach fills it in."""


class Analysis(Value):
    """A decision as the advisor sees it."""

    unit: Unit
    """Expected final score, or chance of winning from 0 to 1."""
    moves: tuple[Advice, ...]
    """Best first. At least the best few, and the move that was asked about."""


Advisor: TypeAlias = Callable[[Any, int, int, Any], Analysis]
"""`advisor(world, seat, seed, asked)` judges the seat's decision in a resampled world of its own.

`asked` is a move that must be among those judged, or None. Asking about a move that would have been
judged anyway changes nothing, so the coach never faults its own recommendation.
"""


def shown(value: float, unit: Unit, signed: bool = False) -> str:
    """An expected result as "91.4" or "62%"."""
    return format(value, ("+z" if signed else "z") + (".1f" if unit == "points" else ".0%"))
