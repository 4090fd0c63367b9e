"""Going through a game to tell luck from decisions, after GNU Backgammon's luck analysis."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import TYPE_CHECKING, Any, Literal

from cairn.coach.findings import Decision, Judgement, Moment, Review, SeatReview
from cairn.coach.hints import advisor_of, analyse, appraise, outcomes_of
from cairn.coach.verdicts import MISTAKE, Judged, judged, verdict_on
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
    positions = game.positions()
    before = next(positions)
    opening = analyse(before, before.to_move[0])
    accounts = [_Account(game, seat, opening.unit, before) for seat in dict.fromkeys(wanted)]
    for (mover, move), after in zip(game.history, positions, strict=True):
        is_chance = move != RESIGN and after.was_surprise(-1)
        outcomes = outcomes_of(before, mover, move) if is_chance else []
        for account in accounts:
            decision = account.follow(before, mover, move, after, outcomes)
            if decision and on_decision:
                on_decision(account.seat, decision)
        if progress:
            progress(after.moves_played, game.moves_played)
        before = after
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

    def follow(
        self, before: AnyGame, mover: int, move: Any, after: AnyGame, outcomes: list[AnyGame]
    ) -> Decision | None:
        """Takes in the game's next move. Returns the seat's decision, if it was one."""
        if self.seat in before.resigned:
            return None
        is_own, decision = mover == self.seat, None
        if is_own and move == RESIGN:
            decision = self._decide(self._resignation(before, self._worth(after)))
        elif is_own and list(before.legal_moves(mover)) != [move]:
            decision = self._decide(
                judged(before, mover, move, self._analysis(before), self._analysis)
            )
        actual = self._worth(after)
        expected = fmean(map(self._worth, outcomes)) if outcomes else actual
        # Without an appraiser, nothing tells a rival's doing from chance.
        if is_own or before.spec.appraiser is None:
            self._changes["error"] += expected - self._value
        else:
            self._swing("rivals", expected - self._value, before, after)
        self._swing("luck", actual - expected, before, after)
        self._value = actual
        return decision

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

    def _swing(
        self, cause: Literal["luck", "rivals"], change: float, before: AnyGame, after: AnyGame
    ) -> None:
        self._changes[cause] += change
        if abs(change) >= MISTAKE[self._unit] / 2:
            told = [event for event in after.events_since(before) if event.text]
            if told:
                # A move's own event comes first, and what chance brought last.
                event = told[-1 if cause == "luck" else 0]
                step, seat, text = before.moves_played, event.seat, event.text
                self._swings.append(
                    Moment(step=step, cause=cause, change=change, seat=seat, text=text)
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


def _accuracy(decisions: list[Judged]) -> float:
    """Each decision counts by its stake, so that neither easy moves nor a lost cause flatter."""
    stakes = sum(found.stake for found in decisions)
    kept = sum(found.stake * math.exp(-found.gravity) for found in decisions)
    return 100 * kept / stakes if stakes else 100.0
