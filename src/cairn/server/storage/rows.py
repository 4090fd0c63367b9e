"""What the store reads and writes. Workers import this, and so need no database library."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Row(NamedTuple):
    id: str
    version: int
    data: str
    updated_at: float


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

    @property
    def version(self) -> int:
        return self.base + len(self.entries)
