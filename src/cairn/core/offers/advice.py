"""What a game's advisor and appraiser tell the coach."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, Protocol, TypeAlias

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
    chance: float | None = None
    """Where values are points but the advice plays to win: the chance of that, for every move."""
    forfeit: float = 0.0
    """The chance that it loses the game on the spot, a fault even when the game is all but lost."""
    fault: str = ""
    """For the move asked about, unless it is the best: one line on what is wrong with it."""
    marks: tuple[str, ...] = ()
    """The places on the board that `fault` speaks of, as the game's notation names them."""
    habit: str = ""
    """What to do differently in general. Faults of one kind share the very same sentence."""


class Analysis(Value):
    """A decision as the advisor sees it."""

    unit: Unit
    """Expected final score, or chance of winning from 0 to 1."""
    moves: tuple[Advice, ...]
    """Best first. At least the best few, and the move that was asked about."""
    aim: str = ""
    """One line on what the figures count and the advice plays for."""
    is_calibrated: bool = True
    """False for components that the game has yet to learn: the values then only rank the moves."""


Advisor: TypeAlias = Callable[[Any, int, int, Any], Analysis]
"""`advisor(world, seat, seed, asked)` judges the seat's decision in a resampled world of its own.

`asked` is a move that must be among those judged, or None. Asking about a move that would have been
judged anyway changes nothing, so the coach never faults its own recommendation.
"""


class Appraiser(Protocol):
    """What any position is worth, and what else might have happened. A class or a module.

    If `value` searches ahead, its mean over a move's outcomes sees further than the advisor did. An
    attribute `SECOND_LOOK`, from 0 to 1, then gives that mean's weight in reducing a move's loss.
    """

    def value(self, world: Any, seat: int, seed: int) -> float:
        """The seat's expected result, whoever is to move, in a resampled world of its own.

        It is what the advisor's best move would be worth, only cheaper: a review asks for it after
        every move, and for every outcome. In points, it is exact once the seat has finished or
        resigned. A chance of winning is not asked for then.
        """

    def outcomes(self, game: Any, mover: int, move: Any, seed: int) -> Iterable[Any]:
        """Equally likely games after a move that draws, reveals or trembles: all, or a fair sample.

        They differ only in what nobody knew before the move. `game` is the real one, so leave it
        as it is.
        """


def win_share(winners: tuple[int, ...], seat: int) -> float:
    """What an ending is worth to a seat: winners share one win."""
    return 1 / len(winners) if seat in winners else 0.0


def shown(value: float, unit: Unit, signed: bool = False) -> str:
    """An expected result as "91.4" or "62%"."""
    return format(value, ("+z" if signed else "z") + (".1f" if unit == "points" else ".0%"))
