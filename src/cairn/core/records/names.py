"""Telling apart players who have one name."""

import itertools
import unicodedata
from collections.abc import Iterable, Sequence

from cairn.core.values import LONGEST_NAME


def unused_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if it reads like one of the others."""
    taken = set(map(_as_read, others))
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1]} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if _as_read(each) not in taken)


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """The first to have a name keeps it: Ada, Ada 2."""
    distinct = list(names)
    for index, name in enumerate(names):
        if _as_read(name) in map(_as_read, names[:index]):
            distinct[index] = unused_name(name, distinct)
    return tuple(distinct)


def _as_read(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())
