"""Hints during a game and reviews after it, for any game that has an advisor."""

from cairn.coach.findings import Decision, Judgement, Moment, Review, SeatReview
from cairn.coach.futures import playout, value
from cairn.coach.hints import hint
from cairn.coach.reviews import review
from cairn.coach.verdicts import judge

__all__ = [
    "Decision",
    "Judgement",
    "Moment",
    "Review",
    "SeatReview",
    "hint",
    "judge",
    "playout",
    "review",
    "value",
]
