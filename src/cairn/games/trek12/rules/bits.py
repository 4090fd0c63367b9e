"""Sets of circles or seats, held as the bits of a whole number."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from cairn.core.compiled import compiled

wide: Any = np.int64
"""Widens a small field or a literal, so that whatever it is passed to is compiled only once."""


def members(bits: int) -> tuple[int, ...]:
    """The members of a set in order, for Python."""
    whole = int(bits)
    return tuple(member for member in range(whole.bit_length()) if whole >> member & 1)


def _size(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), generate


def _without_lowest(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        (whole,) = arguments
        return builder.and_(whole, builder.sub(whole, whole.type(1)))

    return types.int64(types.int64), generate


size = intrinsic(_size)
"""How many members a set has. One machine instruction, for compiled code only."""
lowest = intrinsic(_lowest)
"""The lowest member of a set that has one. Likewise."""
without_lowest = intrinsic(_without_lowest)
"""The rest of such a set. Likewise."""


@compiled
def nth(bits: int, index: int) -> int:
    """The member that has `index` lower ones."""
    for _ in range(index):
        bits = without_lowest(bits)
    member: int = lowest(bits)
    return member
