"""Moves and their notation.

A move is `OPERATION@CELL`, then `/CELL` for each neighbour that the number is roped to, the lower
number first: `sum@7`, `low@3/2`, `diff@10/6/11`. The operations are `low`, `high`, `diff`, `sum`
and `product`, and circles count from 0. Printed moves always list their links; a typed one may
leave out those that offer no choice.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from cairn.core.compiled.shelves import Shelf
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


@lru_cache(maxsize=4096)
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


def _move_of(code: int) -> Move:
    operation, cell, *links = (code >> place * FIELD_BITS & NO_CELL for place in range(4))
    return Move(OPERATIONS[operation], cell, tuple(link for link in links if link != NO_CELL))


MOVES = Shelf(1 << 4 * FIELD_BITS, _move_of)
"""The move of each code, made once."""
