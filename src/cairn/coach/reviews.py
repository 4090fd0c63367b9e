"""Going through a game to tell luck from decisions, after GNU Backgammon's luck analysis."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING, Literal

from cairn.coach.findings import Decision, Judgement, Moment, Review, SeatReview
from cairn.coach.hints import advisor_of, analyse, appraise
from cairn.coach.steps import Step, runs_of
from cairn.coach.verdicts import MISTAKE, Judged, judged, verdict_on, within_reach
from cairn.core.errors import OptionError
from cairn.core.io.text import quoted
from cairn.core.io.words import later, say
from cairn.core.offers.advice import Analysis, Unit, win_share
from cairn.core.values import RESIGN

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

_MOMENTS = 3
_RESIGNED = later("Giving up throws away all that was still to play for.")
_PLAY_ON = later("Play to the end: a game is open for longer than it feels.")


def review(
    game: AnyGame,
    seats: Iterable[int] | None = None,
    progress: Callable[[int, int], None] | None = None,
    on_decision: Callable[[int, Decision], None] | None = None,
) -> Review:
    """Reviews a game, finished or not.

    Calls `progress(done, total)` after each move, and `on_decision(seat, decision)` on the way.
    """
    advisor_of(game)
    if not isinstance(seats, Iterable | None):
        raise OptionError(f"seats must be a list such as [0], not {quoted(seats)}")
    wanted = range(game.players) if seats is None else map(game.known_seat, seats)
    start = game.at(0)
    opening = analyse(start, start.to_move[0])
    accounts = [_Account(game, seat, opening.unit, start) for seat in dict.fromkeys(wanted)]
    for run in runs_of(game):
        for step, *decisions in zip(run, *(each.follow(run) for each in accounts), strict=True):
            if on_decision and (decision := next(filter(None, decisions), None)):
                on_decision(step.mover, decision)
            if progress:
                progress(step.after.moves_played, game.moves_played)
    return Review(
        unit=opening.unit,
        is_calibrated=opening.is_calibrated,
        seats=tuple(account.summed_up() for account in accounts if account.decisions),
    )


class _Account:
    """One seat's expected result, and the cause of each change in it."""

    def __init__(self, game: AnyGame, seat: int, unit: Unit, opening: AnyGame) -> None:
        self.seat = seat
        self.decisions: list[Decision] = []
        self._history, self._unit = game.history, unit
        self._judged: list[Judged] = []
        self._swings: list[Moment] = []
        self._analyses: dict[int, Analysis] = {}
        # By cause, since the last decision.
        self._changes: defaultdict[str, float] = defaultdict(float)
        self._value = 0.0
        self._start = self._value = self._worth(opening)

    def follow(self, run: list[Step]) -> Iterator[Decision | None]:
        """Takes in the game's next moves. Gives the seat's decision for each that was one."""
        worth = cache(self._worth)
        for step, found in zip(run, self._verdicts(run, worth), strict=True):
            decision = self._decide(found) if found else None
            if self.seat not in step.before.resigned:
                self._book(step, worth(step.after), fmean(map(worth, step.outcomes)))
            yield decision

    def _verdicts(
        self, run: list[Step], worth: Callable[[AnyGame], float]
    ) -> Iterator[Judged | None]:
        if run[0].mover != self.seat:
            yield from [None] * len(run)
        elif run[0].move == RESIGN:
            yield self._resignation(run[0].before, worth(run[0].after))
        else:
            for step, reach in zip(run, within_reach(run, self._analysis, worth), strict=True):
                is_forced = list(step.before.legal_moves(self.seat)) == [step.move]
                yield None if is_forced else judged(step, self._analysis(step.before), reach)

    def _book(self, step: Step, actual: float, expected: float) -> None:
        # Without an appraiser, nothing tells a rival's doing from chance.
        if step.mover == self.seat or step.before.spec.appraiser is None:
            self._changes["error"] += expected - self._value
        else:
            self._swing("rivals", expected - self._value, step)
        self._swing("luck", actual - expected, step)
        self._value = actual

    def _worth(self, position: AnyGame) -> float:
        is_settled = position.is_over or self.seat in position.resigned
        if is_settled and self._unit == "chance":
            return win_share(position.winners, self.seat)
        if position.spec.appraiser:
            return appraise(position, self.seat)
        if self.seat in position.to_move:
            return self._analysis(position).moves[0].value
        return position.scores[self.seat] if is_settled else self._value

    def _analysis(self, position: AnyGame) -> Analysis:
        """Of a position in the game's history, with the move that the seat went on to play."""
        step = position.moves_played
        if step not in self._analyses:
            mover, move = self._history[step] if step < len(self._history) else (None, None)
            asked = move if mover == self.seat and move != RESIGN else None
            self._analyses[step] = analyse(position, self.seat, asked)
        return self._analyses[step]

    def _resignation(self, position: AnyGame, left: float) -> Judged:
        best = self._analysis(position).moves[0] if self.seat in position.to_move else None
        before = best.value if best else self._value
        loss = max(0.0, before - left)
        gravity = loss / MISTAKE[self._unit]
        verdict = verdict_on(gravity)
        judgement = Judgement(
            step=position.moves_played,
            move=str(RESIGN),
            move_text=say("resign"),
            fault="" if verdict == "good" else say(_RESIGNED),
            marks=(),
            habit="" if verdict == "good" else say(_PLAY_ON),
            best=best.move if best else "",
            best_text=position.describe(self.seat, best.move) if best else say("play on"),
            reason=best.reason if best else say("The game was not over."),
            before=before,
            loss=loss,
            after=before - loss,
            verdict=verdict,
        )
        return Judged(judgement, gravity, gravity)

    def _decide(self, found: Judged) -> Decision:
        made, changes = found.judgement, self._changes
        error = changes["error"] + made.before - self._value
        decision = Decision(
            **vars(made), luck=changes["luck"], rivals=changes["rivals"], error=error
        )
        self.decisions.append(decision)
        self._judged.append(found)
        self._value = made.after
        changes.clear()
        return decision

    def _swing(self, cause: Literal["luck", "rivals"], change: float, step: Step) -> None:
        self._changes[cause] += change
        if abs(change) >= MISTAKE[self._unit] / 2:
            told = [event for event in step.after.events_since(step.before) if event.text]
            if told:
                # A move's own event comes first, and what chance brought last.
                event = told[-1 if cause == "luck" else 0]
                number, seat, text = step.before.moves_played, event.seat, event.text
                if cause == "luck" and seat is not None:
                    text = _with_escape(text, step)
                self._swings.append(
                    Moment(step=number, cause=cause, change=change, seat=seat, text=text)
                )

    def summed_up(self) -> SeatReview:
        totals = {
            cause: self._changes[cause] + sum(getattr(made, cause) for made in self.decisions)
            for cause in ("luck", "rivals", "error")
        }
        habits: defaultdict[str, float] = defaultdict(float)
        for found in self._judged:
            if found.judgement.habit:
                habits[found.judgement.habit] += found.gravity
        return SeatReview(
            seat=self.seat,
            accuracy=_accuracy(self._judged),
            moments=self._moments(),
            habit=max(habits, key=habits.__getitem__, default=""),
            start=self._start,
            lost=sum(made.loss for made in self.decisions),
            result=self._value,
            decisions=tuple(self.decisions),
            **totals,
        )

    def _moments(self) -> tuple[Moment, ...]:
        """The gravest fault, as it is the one to learn from, and the largest other swings."""
        faults = [
            Moment(step=made.step, cause="decision", change=-made.loss, seat=None, text=made.fault)
            for made, _, _ in sorted(self._judged, key=lambda found: -found.gravity)
            if made.fault
        ]
        others = sorted([*faults[1:], *self._swings], key=lambda moment: -abs(moment.change))
        return tuple(sorted([*faults[:1], *others][:_MOMENTS], key=lambda moment: moment.step))


def _with_escape(text: str, step: Step) -> str:
    """Luck may lie in what did not happen."""
    endings = sum(outcome.is_over for outcome in step.outcomes)
    if step.after.is_over or not endings:
        return text
    # Translators: {sentence} is a whole sentence about a move, with no full stop.
    return say(
        "{sentence}; in {count} of {total} trials that move ended the game",
        sentence=text,
        count=endings,
        total=len(step.outcomes),
    )


def _accuracy(decisions: list[Judged]) -> float:
    """Each decision counts by its stake, so that neither easy moves nor a lost cause flatter."""
    stakes = sum(found.stake for found in decisions)
    kept = sum(found.stake * math.exp(-found.gravity) for found in decisions)
    return 100 * kept / stakes if stakes else 100.0
