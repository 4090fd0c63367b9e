"""What moves of all games have in common."""

from dataclasses import dataclass
from typing import Any, Final, NamedTuple


@dataclass(frozen=True)
class Resignation:
    """Leaving the game. Never listed as a legal move, and accepted in or out of turn."""

    def __str__(self) -> str:
        return "resign"


RESIGN: Final = Resignation()


class Played(NamedTuple):
    """One entry of a game's history."""

    seat: int
    move: Any
