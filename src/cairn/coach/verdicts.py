"""Judging one move against the best."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from cairn.coach.findings import Judgement, Verdict
from cairn.coach.futures import value
from cairn.coach.hints import analyse, second_look
from cairn.coach.steps import Step
from cairn.core.errors import IllegalMoveError
from cairn.core.io.words import say
from cairn.core.offers.advice import Advice, Analysis, Unit
from cairn.core.values import RESIGN

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

MISTAKE: dict[Unit, float] = {"points": 4.0, "chance": 0.08}
"""The least loss that is a mistake."""
# In mistakes, gravest first.
_GRADES: dict[Verdict, float] = {"blunder": 2.0, "mistake": 1.0, "inaccuracy": 0.5}
# A difference within this many standard errors is no loss.
_NOISE_ALLOWANCE = 2.0


class Judged(NamedTuple):
    """A judgement with its weight, in mistakes."""

    judgement: Judgement
    gravity: float
    stake: float
    """The most that a move which the advisor weighed would have lost."""


def judge(game: AnyGame, seat: int, move: Any) -> Judgement:
    """What a review would say right after a move or its notation, without playing it."""
    game.describe(seat, move)  # refuses what `play` would
    chosen = game.parse(seat, str(move))
    if chosen == RESIGN:
        raise IllegalMoveError("only a review judges a resignation")
    step, analysis = Step.tried(game, seat, chosen), analyse(game, seat, chosen)

    def worth(position: AnyGame) -> float:
        if position.spec.appraiser:
            return value(position, seat)
        return analyse(position, seat).moves[0].value

    (reach,) = within_reach([step], lambda _: analysis, worth)
    return judged(step, analysis, reach).judgement


def within_reach(
    run: Sequence[Step],
    analysis_of: Callable[[AnyGame], Analysis],
    worth: Callable[[AnyGame], float],
) -> list[float]:
    """After each move, the most that the rest of its run shows to be left. That is not lost yet."""
    reach, reaches = -math.inf, []
    for step in reversed(run):
        if step.goes_on:
            reach = max(reach, worth(step.after))
        elif weight := second_look(step.before):
            analysis, seen = analysis_of(step.before), fmean(map(worth, step.outcomes))
            rated = _advice_on(step, analysis).value
            reach = seen if _is_won(seen, analysis.unit) else rated + weight * (seen - rated)
        reaches.append(reach)
    return reaches[::-1]


def _is_won(worth: float, unit: Unit) -> bool:
    return unit == "chance" and worth > 1 - 1e-9


def _advice_on(step: Step, analysis: Analysis) -> Advice:
    return next(advice for advice in analysis.moves if advice.move == str(step.move))


def judged(step: Step, analysis: Analysis, reach: float) -> Judged:
    position, seat, unit = step.before, step.mover, analysis.unit
    best, played = analysis.moves[0], _advice_on(step, analysis)
    loss = best.value - max(played.value, reach)
    if loss <= _NOISE_ALLOWANCE * played.noise:
        loss = 0.0
    gravity = max(loss / MISTAKE[unit], _chance_given_up(best, played))
    if loss and played.forfeit > best.forfeit:
        # However little was left, throwing a share of it away weighs as in an even game.
        thrown = min(played.forfeit - best.forfeit, loss / best.value)
        gravity = max(gravity, thrown / 2 / MISTAKE["chance"])
    if _is_won(best.value, unit) and not _is_won(best.value - loss, unit):
        # Passing up a win on the spot is a fault, however likely a later one is.
        gravity = max(gravity, _GRADES["inaccuracy"])
    before = best.value
    if _chance_given_up(best, played) > 0:
        # A gamble costs points, which are no excuse for a move that does not take it.
        before = max(advice.value for advice in analysis.moves)
        loss = before - played.value
    is_best = played is best or (played.value >= best.value and not gravity)
    verdict = "best" if is_best else verdict_on(gravity)
    is_faulted = verdict in _GRADES
    best_text = position.describe(seat, best.move)
    plain_fault = say("It gives up what “{move}” would gain.", move=best_text)
    judgement = Judgement(
        step=position.moves_played,
        move=played.move,
        move_text=position.describe(seat, step.move),
        fault=(played.fault or plain_fault) if is_faulted else "",
        marks=played.marks if is_faulted else (),
        habit=played.habit if is_faulted else "",
        best=best.move,
        best_text=best_text,
        reason=best.reason,
        before=before,
        loss=loss,
        after=before - loss,
        verdict=verdict,
    )
    spread = (best.value - min(advice.value for advice in analysis.moves)) / MISTAKE[unit]
    return Judged(judgement, gravity, max(spread, gravity))


def verdict_on(gravity: float) -> Verdict:
    return next((name for name, least in _GRADES.items() if gravity >= least), "good")


def _chance_given_up(best: Advice, played: Advice) -> float:
    if best.chance is None or played.chance is None:
        return 0.0
    return (best.chance - played.chance) / MISTAKE["chance"]
