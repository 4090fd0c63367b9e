"""Going through a game to tell luck from decisions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal

from cairn.coach.hints import advisor_of, analyse
from cairn.core.advice import Advice, Analysis, Unit
from cairn.core.errors import OptionError
from cairn.core.io.text import quoted
from cairn.core.values import RESIGN, Value

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

Verdict = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

# The least loss that earns each verdict, gravest first.
THRESHOLDS: dict[Unit, dict[Verdict, float]] = {
    "points": {"blunder": 8.0, "mistake": 4.0, "inaccuracy": 2.0},
    "chance": {"blunder": 0.16, "mistake": 0.08, "inaccuracy": 0.04},
}
# A difference within this many standard errors is no loss.
NOISE_ALLOWANCE = 2.0


class Decision(Value):
    """One choice of one seat. Values are expected results, in the review's unit."""

    step: int
    """How many moves came before it: `game.at(step)` is the position."""
    move: str
    move_text: str
    """The move in plain words."""
    best: str
    best_text: str
    reason: str
    """Why the best move is good."""
    luck: float
    """What chance and rivals changed since the seat's previous decision."""
    before: float
    """With the best move."""
    loss: float
    """What the move gave away; 0 if that is within the estimate's noise."""
    after: float
    """`before` minus `loss`."""
    verdict: Verdict


class SeatReview(Value):
    """One seat's game: `start` + `luck` - `lost` = `result`."""

    seat: int
    start: float
    luck: float
    lost: float
    result: float
    decisions: tuple[Decision, ...]


class Review(Value):
    """A game's decisions, each judged only on what the player could know then."""

    unit: Unit
    """Expected final score, or chance of winning from 0 to 1."""
    seats: tuple[SeatReview, ...]
    """The seats asked about, but for any that never had a choice."""


def review(
    game: AnyGame,
    seats: Iterable[int] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Review:
    """Reviews a game, finished or not. Calls `progress(done, total)` after each move."""
    advisor_of(game)
    if not isinstance(seats, Iterable | None):
        raise OptionError(f"seats must be a list such as [0], not {quoted(seats)}")
    wanted = range(game.players) if seats is None else map(game.known_seat, seats)
    decisions: dict[int, list[Decision]] = {seat: [] for seat in wanted}
    unit: Unit = "chance"
    for step, ((seat, move), position) in enumerate(
        zip(game.history, game.positions(), strict=False)
    ):
        if seat in decisions and move != RESIGN and list(position.legal_moves(seat)) != [move]:
            analysis = analyse(position, seat, move)
            unit = analysis.unit
            decisions[seat].append(_judge(position, seat, move, analysis, decisions[seat]))
        if progress:
            progress(step + 1, game.moves_played)
    return Review(
        unit=unit,
        seats=tuple(_sum_up(game, seat, unit, made) for seat, made in decisions.items() if made),
    )


def _judge(
    position: AnyGame, seat: int, move: Any, analysis: Analysis, earlier: list[Decision]
) -> Decision:
    best = analysis.moves[0]
    played = _advice_on(move, analysis)
    loss, allowance = best.value - played.value, NOISE_ALLOWANCE * played.noise
    if loss > allowance and (following := _next_step(position, seat, move)):
        # What is still within reach is not lost yet.
        loss = min(loss, best.value - analyse(following, seat).moves[0].value)
    if loss <= allowance:
        loss = 0.0
    return Decision(
        step=position.moves_played,
        move=played.move,
        move_text=position.describe(seat, move),
        best=best.move,
        best_text=position.describe(seat, best.move),
        reason=best.reason,
        luck=best.value - earlier[-1].after if earlier else 0.0,
        before=best.value,
        loss=loss,
        after=best.value - loss,
        verdict="best" if played.value >= best.value else _verdict(analysis.unit, loss),
    )


def _next_step(position: AnyGame, seat: int, move: Any) -> AnyGame | None:
    """The position after the move, if the seat goes on from there knowing no more than before."""
    following = position.copy()
    following.play(seat, move)
    return following if following.to_move == (seat,) and following.can_undo(seat) else None


def _verdict(unit: Unit, loss: float) -> Verdict:
    return next((name for name, least in THRESHOLDS[unit].items() if loss >= least), "good")


def _sum_up(game: AnyGame, seat: int, unit: Unit, decisions: list[Decision]) -> SeatReview:
    start, result = decisions[0].before, decisions[-1].after
    if unit == "chance" and game.is_over:
        result = float(seat in game.winners)
    elif game.is_over and seat not in game.resigned:
        result = _final_points(game, seat)
    lost = sum(decision.loss for decision in decisions)
    return SeatReview(
        seat=seat,
        start=start,
        luck=result - start + lost,
        lost=lost,
        result=result,
        decisions=tuple(decisions),
    )


def _final_points(game: AnyGame, seat: int) -> float:
    """The value of the seat's last move, forced or not: `scores` may count something else."""
    history = game.history
    step = max(step for step, played in enumerate(history) if played.seat == seat)
    move = history[step].move
    return _advice_on(move, analyse(game.at(step), seat, move)).value


def _advice_on(move: Any, analysis: Analysis) -> Advice:
    return next(advice for advice in analysis.moves if advice.move == str(move))
