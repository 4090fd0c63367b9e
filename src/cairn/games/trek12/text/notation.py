"""Moves and their notation.

A move is `OPERATION@CELL`, then `/CELL` for each neighbour that the number is roped to, the lower
number first: `sum@7`, `low@3/2`, `diff@10/6/11`. The operations are `low`, `high`, `diff`, `sum`
and `product`, and circles count from 0. Printed moves always list their links; a typed one may
leave out those that offer no choice.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import overload

from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.core.io.words import say
from cairn.games.trek12.components.dice import OPERATIONS, Operation
from cairn.games.trek12.rules.state import FIELD_BITS, NO_CELL

_NOTATION = re.compile(r"([a-z]+) ?@ ?([0-9]{1,6})((?: ?/ ?[0-9]{1,6}){0,2})")


@dataclass(frozen=True, slots=True)
class Move:
    """An operation, the circle that gets its result, and the neighbours that it is roped to."""

    operation: Operation
    cell: int
    links: tuple[int, ...] = ()
    code: int = field(init=False, repr=False, compare=False)
    _notation: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.operation not in OPERATIONS:
            raise MalformedMoveError(
                say(
                    "unknown operation {operation}; choose from {operations}",
                    operation=quoted(self.operation),
                    operations=", ".join(OPERATIONS),
                )
            )
        if not isinstance(self.links, tuple) or len(self.links) > 2:
            raise MalformedMoveError("a move's links are a tuple of at most two circles")
        for cell in (self.cell, *self.links):
            if type(cell) is not int or not 0 <= cell < NO_CELL:
                raise IllegalMoveError(say("there is no circle {cell}", cell=quoted(cell)))
        fields = (OPERATIONS.index(self.operation), self.cell, *self.links, NO_CELL, NO_CELL)[:4]
        code = sum(value << place * FIELD_BITS for place, value in enumerate(fields))
        object.__setattr__(self, "code", code)
        notation = "/".join([f"{self.operation}@{self.cell}", *map(str, self.links)])
        object.__setattr__(self, "_notation", notation)

    def __str__(self) -> str:
        return self._notation


def read_move(notation: str) -> Move:
    """The move just as it is typed, with whatever links it names."""
    match = _NOTATION.fullmatch(" ".join(notation.split()))
    if match is None:
        raise MalformedMoveError(
            say(
                "{text} is not a move; write OPERATION@CIRCLE, such as sum@7 or low@3/2",
                text=quoted(notation),
            )
        )
    links = tuple(map(int, match[3].split("/")[1:]))
    return Move(match[1], int(match[2]), links)  # type: ignore[arg-type]  # Move checks it


class _MovesByCode(dict[int, Move]):
    def __missing__(self, code: int) -> Move:
        code = int(code)
        operation, cell, *links = (code >> place * FIELD_BITS & NO_CELL for place in range(4))
        move = Move(OPERATIONS[operation], cell, tuple(link for link in links if link != NO_CELL))
        self[code] = move
        return move


MOVES = _MovesByCode()
"""The move of each code, made once."""


class MoveList(Sequence[Move]):
    """Legal moves, which become objects only when they are looked at."""

    __slots__ = ("_codes",)

    def __init__(self, codes: Sequence[int]) -> None:
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if type(index) is slice:
            return MoveList(self._codes[index])
        return MOVES[self._codes[index]]

    def __iter__(self) -> Iterator[Move]:
        return map(MOVES.__getitem__, self._codes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MoveList | list | tuple) and list(self) == list(other)

    def __reduce__(self) -> tuple[type["MoveList"], tuple[list[int]]]:
        return MoveList, (list(self._codes),)

    def __repr__(self) -> str:
        return f"<moves {' '.join(map(str, self))}>"
