"""What the coach answers."""

from typing import Literal, TypeAlias

from cairn.coach import Decision, Judgement, Review
from cairn.core.offers.advice import Analysis
from cairn.core.values import Value
from cairn.server.schemas.messages import Refusal
from cairn.server.schemas.tables import Position


class Hint(Analysis):
    """The best few moves of the asking seat."""

    decision: int
    """The decision that it is about. Drop the hint if the seat has moved on."""


class AdvisedPosition(Position):
    """A position, with what the seat can do there."""

    legal_moves: tuple[str, ...]
    analysis: Analysis | None
    """Null if it was not asked for, or the seat has no move."""


class JudgedAttempt(Position):
    """The position that an attempt has reached, or the one before the move that settled it."""

    legal_moves: tuple[str, ...]
    judgement: Judgement | None
    """Of the last move, if it is faulted or cannot be undone. Until then the attempt goes on."""


class Par(Value):
    """What the strongest bot scores with a finished table's chance."""

    bot: str
    score: int


class ReviewProgress(Value):
    """How far a review is. Both numbers are 0 while it waits for its turn."""

    type: Literal["progress"] = "progress"
    done: int
    total: int
    found: tuple[Decision, ...] = ()
    """The latest few faults, and the decision that was judged last."""


class ReviewResult(Value):
    """The last message of a review."""

    type: Literal["review"] = "review"
    review: Review


ReviewMessage: TypeAlias = ReviewProgress | ReviewResult | Refusal
