"""Caching a function of a game's state by the part of that state which it reads."""

from collections.abc import Hashable
from typing import Generic, TypeVar

WholeT = TypeVar("WholeT")


class Part(Generic[WholeT]):
    """An argument for `lru_cache` that carries a whole state, and is equal wherever its key is.

    A move changes little, and a server builds every seat's view after each.
    """

    __slots__ = ("_key", "whole")

    def __init__(self, whole: WholeT, *key: Hashable) -> None:
        self.whole, self._key = whole, key

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and self._key == other._key
