"""Caching a function of a game's state by the part of that state which it reads."""

from collections.abc import Hashable
from typing import Generic, Self, TypeVar

WholeT = TypeVar("WholeT")

SEATS_KEPT = 6000
"""The size of a cache with an entry for each seat. Too small a one never hits on a full server."""


class Part(tuple[Hashable, ...], Generic[WholeT]):
    """An argument for `lru_cache` that carries a whole state, and is equal wherever its key is.

    A move changes little, and a server builds every seat's view after each.
    """

    whole: WholeT

    def __new__(cls, whole: WholeT, *key: Hashable) -> Self:
        part = tuple.__new__(cls, key)
        part.whole = whole
        return part

    def take(self) -> WholeT:
        """The whole, which a large cache then does not keep alive."""
        whole = self.whole
        del self.whole
        return whole
