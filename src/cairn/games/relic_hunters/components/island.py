"""The shape of a map: its hexagons, their names and their neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from cairn.core.io.text import quoted

MOST_SPACES = 96
CAMP, RELIC, VOLCANOES, LEVELS = "B", "R", "VW", "123"
_STEPS = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))


@dataclass(frozen=True)
class Hexagon:
    """One character of a map's rows."""

    name: str
    row: int
    column: int
    mark: str

    @property
    def is_volcano(self) -> bool:
        return self.mark in VOLCANOES

    @property
    def level(self) -> int:
        return int(self.mark) if self.mark in LEVELS else 3 if self.mark == RELIC else 0


class Island:
    """A checked map. Its hexagons are numbered from the last row, which is row a."""

    def __init__(self, rows: Sequence[str]) -> None:
        """Raises `ValueError` unless the rows draw one connected island with one camp."""
        self.hexagons = [
            Hexagon("camp" if mark == CAMP else f"{letter}{number}", row, column, mark)
            for letter, row in zip(ascii_lowercase, reversed(range(len(rows))), strict=False)
            for number, (column, mark) in enumerate(_marks(rows[row]), 1)
        ]
        self._check_marks()
        self.camp = [hexagon.mark for hexagon in self.hexagons].index(CAMP)
        self._check_grid()
        open_at = {(h.row, h.column): n for n, h in enumerate(self.hexagons) if not h.is_volcano}
        self.neighbours = [
            sorted(
                open_at[place]
                for down, across in _STEPS
                if (place := (hexagon.row + down, hexagon.column + across)) in open_at
            )
            for hexagon in self.hexagons
        ]
        if stranded := self.cut_off():
            raise ValueError(f"{_place(stranded[0])} cannot be reached from the camp")

    def count(self, mark: str) -> int:
        return sum(hexagon.mark == mark for hexagon in self.hexagons)

    def cut_off(self, blocked: int | None = None) -> list[Hexagon]:
        """The spaces that no walk from the camp reaches, if one space is `blocked`."""
        reached, frontier = {self.camp, blocked}, [self.camp]
        while frontier:
            found = set(self.neighbours[frontier.pop()]) - reached
            reached |= found
            frontier += found
        return [h for n, h in enumerate(self.hexagons) if n not in reached and not h.is_volcano]

    def _check_marks(self) -> None:
        for hexagon in self.hexagons:
            if hexagon.mark not in CAMP + RELIC + VOLCANOES + LEVELS:
                raise ValueError(f"{_place(hexagon)} is not one of B, 1, 2, 3, R, V and W")
        if len(self.hexagons) > MOST_SPACES:
            raise ValueError(f"has {len(self.hexagons)} spaces; the most is {MOST_SPACES}")
        if self.count(CAMP) != 1:
            raise ValueError(f"needs one camp (B), not {self.count(CAMP)}")

    def _check_grid(self) -> None:
        camp = self.hexagons[self.camp]
        for hexagon in self.hexagons:
            if (hexagon.row + hexagon.column - camp.row - camp.column) % 2:
                raise ValueError(
                    f"{_place(hexagon)} is off the camp's grid: leave one blank between spaces, "
                    "and shift each row by one"
                )


def _marks(row: str) -> list[tuple[int, str]]:
    return [(column, mark) for column, mark in enumerate(row) if mark != " "]


def _place(hexagon: Hexagon) -> str:
    return f"the {quoted(hexagon.mark)} in row {hexagon.row + 1}, column {hexagon.column + 1}"
