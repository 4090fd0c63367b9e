"""Sets of circles or seats, held as the bits of a whole number."""

from typing import Any

import numpy as np

from cairn.core.compiled import small_rule
from cairn.core.compiled.bits import each, lowest, size, without_lowest

__all__ = ["each", "lowest", "members", "nth", "size", "wide", "without_lowest"]

wide: Any = np.int64
"""Widens a small field or a literal, so that whatever it is passed to is compiled only once."""


def members(bits: int) -> tuple[int, ...]:
    """The members of a set in order, for Python."""
    whole = int(bits)
    return tuple(member for member in range(whole.bit_length()) if whole >> member & 1)


_MEMBERS_OF_BYTE = np.array([(*members(byte), *[0] * 8)[:8] for byte in range(256)], np.int8)


@small_rule
def nth(bits: int, index: int) -> int:
    """The member below 32 that has `index` lower ones. A loop would end where nobody can guess."""
    start = 8 if index >= size(bits & 0xFF) else 0
    start += 8 if index >= size(bits & 0xFFFF) else 0
    start += 8 if index >= size(bits & 0xFFFFFF) else 0
    skipped = size(bits & (1 << start) - 1)
    member: int = start + wide(_MEMBERS_OF_BYTE[bits >> start & 0xFF, index - skipped])
    return member
