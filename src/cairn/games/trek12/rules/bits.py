"""Sets of circles or seats, held as the bits of a whole number."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.core.cgutils import false_bit

from cairn.core.compiled import compiled, instruction

wide: Any = np.int64
"""Widens a small field or a literal, so that whatever it is passed to is compiled only once."""


def members(bits: int) -> tuple[int, ...]:
    """The members of a set in order, for Python."""
    whole = int(bits)
    return tuple(member for member in range(whole.bit_length()) if whole >> member & 1)


def _instruction(plain: Callable[[int], int], build: Callable[[Any, Any], Any]) -> Any:
    def typed(typing: Any, bits: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, given: build(builder, *given)

    return instruction(typed, lambda bits: plain(int(bits)))


size = _instruction(int.bit_count, lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(
    lambda bits: (bits & -bits).bit_length() - 1,
    lambda builder, bits: builder.cttz(bits, false_bit),
)
without_lowest = _instruction(
    lambda bits: bits & bits - 1,
    lambda builder, bits: builder.and_(bits, builder.sub(bits, bits.type(1))),
)


@compiled
def nth(bits: int, index: int) -> int:
    """The member that has `index` lower ones."""
    for _ in range(index):
        bits = without_lowest(bits)
    member: int = lowest(bits)
    return member
