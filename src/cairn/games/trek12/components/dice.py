"""The two dice, and what each operation makes of them. A roll is one number below `ROLLS`."""

from typing import Literal, TypeAlias, get_args

Operation: TypeAlias = Literal["low", "high", "diff", "sum", "product"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
OPERATION_COUNT = len(OPERATIONS)

HIGHEST_NUMBER = 12
FACES = 6
ROLLS = FACES * FACES
FROWN = HIGHEST_NUMBER + 1
"""Stands for every result that no circle takes, and for the frown that is written instead."""


def roll_of(yellow: int, red: int) -> int:
    return yellow * FACES + red - 1


def faces(roll: int) -> tuple[int, int]:
    """The yellow die (0 to 5) and the red one (1 to 6)."""
    return roll // FACES, roll % FACES + 1


def result(operation: Operation, roll: int) -> int:
    low, high = sorted(faces(roll))
    results = {"low": low, "high": high, "diff": high - low, "sum": low + high}
    return low * high if operation == "product" else results[operation]
