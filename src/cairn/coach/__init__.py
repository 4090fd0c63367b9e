"""Hints during a game and reviews after it, for any game that has an advisor."""

from cairn.coach.hints import hint
from cairn.coach.reviews import Decision, Review, SeatReview, review

__all__ = ["Decision", "Review", "SeatReview", "hint", "review"]
