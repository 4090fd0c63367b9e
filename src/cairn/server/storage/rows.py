"""What the store reads and writes. Workers import this, and so need no database library."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Row(NamedTuple):
    id: str
    version: int
    data: str
    updated_at: float


class Finisher(NamedTuple):
    """A seat that takes part in rating a game: a player's, or a bot's."""

    place: int
    player: str | None
    bot_rating: int | None


class Ending(NamedTuple):
    game: str
    outcomes: Sequence[Mapping[str, Any]]
    rated: Sequence[Finisher]


@dataclass(frozen=True)
class Sequel:
    """What a write means for players."""

    joined: frozenset[str] = frozenset()
    left: frozenset[str] = frozenset()
    is_over: bool = False
    ending: Ending | None = None
    at: float | None = None
    """For a table that is handed over: the time of its last change, which it keeps."""
    league: str | None = None
    corrects: str | None = None
    """A paper game whose results, those of the `correctors`, give way."""
    correctors: tuple[str, ...] = ()

    @property
    def players(self) -> set[str]:
        finishers = self.ending.outcomes if self.ending else ()
        return {*self.joined, *(row["player_id"] for row in finishers)}


@dataclass(frozen=True)
class Write:
    """Takes a table from version `base`, which is 0 for a new one, to `version`."""

    table_id: str
    base: int
    entries: Sequence[str]
    data: str
    due_at: float | None
    is_played: bool = False
    """Whether the entries hold a person's move, after which the table is never removed unasked."""
    sequel: Sequel | None = None

    @property
    def version(self) -> int:
        return self.base + len(self.entries)
