"""The scoring table that is printed on every sheet."""

PENALTY = 3
"""For a frown, and for a number in neither a rope nor a zone."""


def bonus(circles: int) -> int:
    """For the longest rope, and for the largest zone."""
    return (0, 0, 0, 1, 3, 6, 10)[circles] if circles < 7 else 5 * (circles - 4)
