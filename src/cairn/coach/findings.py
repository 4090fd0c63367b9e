"""What a review finds. Values are expected results, in the review's unit."""

from typing import Literal, TypeAlias

from cairn.core.offers.advice import Unit
from cairn.core.values import Value

Verdict: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]


class Judgement(Value):
    """A move beside the best one."""

    step: int
    """How many moves came before it: `game.at(step)` is the position."""
    move: str
    move_text: str
    """The move in plain words."""
    fault: str
    """What was wrong with it; empty if nothing was."""
    marks: tuple[str, ...]
    """The places on the board that `fault` speaks of."""
    habit: str
    """How to avoid faults of this kind."""
    best: str
    """Empty if the seat resigned out of turn."""
    best_text: str
    reason: str
    """Why the best move is good."""
    before: float
    """With the best move."""
    loss: float
    """What the move put out of reach; 0 if that is within the estimate's noise."""
    after: float
    """`before` minus `loss`."""
    verdict: Verdict


class Decision(Judgement):
    """One choice of one seat. The previous one's `after` plus these three is its `before`."""

    luck: float
    rivals: float
    error: float


class Moment(Value):
    """A move that swung the game."""

    step: int
    """How many moves came before it."""
    cause: Literal["decision", "luck", "rivals"]
    change: float
    seat: int | None
    """Whose name `text` follows, or None if it is a sentence."""
    text: str


class SeatReview(Value):
    """One seat's game: `start` + `luck` + `rivals` - `lost` + `error` = `result`."""

    seat: int
    accuracy: float
    """0 to 100."""
    moments: tuple[Moment, ...]
    """The few that decided the game, in order."""
    habit: str
    """The one to change: that of the kind of fault which cost most. Empty if there was none."""
    start: float
    luck: float
    """At each roll, draw, flip or tremor: the value after it, minus the mean of what might be."""
    rivals: float
    """What the rivals' choices changed."""
    lost: float
    error: float
    """What the coach's estimates got wrong."""
    result: float
    """What happened; in an unfinished game, what is expected now."""
    decisions: tuple[Decision, ...]


class Review(Value):
    """A game's decisions, each judged only on what the player could know then."""

    unit: Unit
    """Expected final score, or chance of winning from 0 to 1."""
    is_calibrated: bool
    """False for components that the game has yet to learn: only the verdicts then hold."""
    seats: tuple[SeatReview, ...]
    """The seats asked about, but for any that never had a choice."""
