"""A sheet: the circles of one mountain, and which of them touch."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field, StrictInt, ValidationInfo, field_validator
from rich.text import Text

from cairn.core.components import ComponentSet
from cairn.core.errors import OptionError
from cairn.core.faults import Fault, refuse
from cairn.core.io.text import counted
from cairn.core.io.words import say, say_name
from cairn.core.values import Value
from cairn.games.trek12.components.canvas import Canvas
from cairn.games.trek12.components.dice import HIGHEST_NUMBER, OPERATION_COUNT
from cairn.games.trek12.components.printing import blank_sheet

MOST_CELLS = 25
TOUCHING = 1.2
"""Without `edges`, circles touch if their middles are no further apart than this."""

_Coordinate = Annotated[float, Field(ge=-100, le=100, strict=True)]
_Stars = Annotated[StrictInt, Field(ge=0, le=100)]


class Cell(Value):
    """One circle. A unit is a circle's diameter, and y grows downwards."""

    x: _Coordinate
    y: _Coordinate
    limit: Annotated[StrictInt, Field(ge=0, le=HIGHEST_NUMBER)] = HIGHEST_NUMBER
    """The highest number that it takes. A circle with less than 12 is dangerous."""


def _distance(one: Cell, other: Cell) -> float:
    return math.dist((one.x, one.y), (other.x, other.y))


def _edge_faults(edges: Sequence[tuple[int, int]], cells: int | None) -> Iterator[Fault]:
    seen: set[frozenset[int]] = set()
    for index, edge in enumerate(edges):
        for cell in edge:
            if cells and not 0 <= cell < cells:
                yield (index,), f"there is no circle {cell}; circles are 0 to {cells - 1}"
        if edge[0] == edge[1]:
            yield (index,), f"circle {edge[0]} cannot touch itself"
        elif frozenset(edge) in seen:
            yield (index,), f"{edge[0]} and {edge[1]} are already joined"
        seen.add(frozenset(edge))


def _cut_off(edges: Sequence[tuple[int, int]], cells: int) -> list[int]:
    reached = {0}
    for _ in range(cells):
        reached = reached.union(*(edge for edge in edges if reached.intersection(edge)))
    return [cell for cell in range(cells) if cell not in reached]


class Sheet(ComponentSet):
    """A blank sheet."""

    folder: ClassVar[Path] = Path(__file__).parent / "data"
    synonyms: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(["circles", "spaces"], "cells"),
        **dict.fromkeys(["links", "connections", "neighbours"], "edges"),
        **dict.fromkeys(["max", "maximum", "cap", "dangerous"], "limit"),
        **dict.fromkeys(["goal", "target"], "summit"),
        "title": "name",
    }

    summit: Annotated[StrictInt, Field(ge=-1000, le=1000)] | None = None
    """The score that wins a solo game, and earns `summit_stars` in an Expedition."""
    summit_stars: _Stars = 0
    best_score_stars: _Stars = 0
    cells: tuple[Cell, ...]
    """The circles, which are numbered from 0 in this order."""
    edges: tuple[tuple[StrictInt, StrictInt], ...] = Field(default=(), validate_default=True)
    """The pairs of circles that touch."""

    @field_validator("cells")
    @classmethod
    def _check_cells(cls, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        if not 2 <= len(cells) <= MOST_CELLS:
            raise ValueError(f"a sheet has 2 to {MOST_CELLS} circles, not {len(cells)}")
        return cells

    @field_validator("edges")
    @classmethod
    def _settle_edges(
        cls, given: tuple[tuple[int, int], ...], info: ValidationInfo
    ) -> tuple[tuple[int, int], ...]:
        cells = info.data.get("cells", ())  # none if they have faults of their own
        refuse(_edge_faults(given, len(cells)))
        edges = given or tuple(
            (first, second)
            for (first, one), (second, other) in combinations(enumerate(cells), 2)
            if _distance(one, other) <= TOUCHING
        )
        if cut_off := _cut_off(edges, len(cells)):
            why = "" if given else f" (without edges, circles touch up to {TOUCHING} apart)"
            raise ValueError(
                f"the sheet is not connected; no path leads from circle 0 to {cut_off[0]}{why}"
            )
        return edges

    def check_uses(self, uses: int) -> None:
        if len(self.cells) > uses * OPERATION_COUNT:
            raise OptionError(
                say(
                    "option uses: {mountain} has {circles} circles, "
                    "but uses={uses} gives only {boxes} boxes",
                    mountain=say_name(self.name),
                    circles=len(self.cells),
                    uses=uses,
                    boxes=uses * OPERATION_COUNT,
                )
            )

    def neighbours(self, cell: int) -> list[int]:
        """The circles that touch one, in order."""
        return sorted(sum(edge) - cell for edge in self.edges if cell in edge)

    def warnings(self) -> list[str]:
        found = []
        for (first, one), (second, other) in combinations(enumerate(self.cells), 2):
            distance = _distance(one, other)
            touching = second in self.neighbours(first)
            if distance < 0.9:
                found.append(f"circles {first} and {second} overlap")
            elif distance < 1.02 and not touching:
                found.append(f"circles {first} and {second} seem to touch, but have no edge")
            elif distance > 1.5 and touching:
                found.append(f"circles {first} and {second} have an edge, but lie far apart")
        return found

    def draw(self) -> Text:
        facts = [counted(len(self.cells), "circle"), counted(len(self.edges), "edge")]
        if self.summit is not None:
            facts.append(f"summit at {self.summit}")
        canvas = self.canvas()
        for edge in self.edges:
            canvas.line(*edge, "dim")
        self.name_circles(canvas, set())
        heading = Text.assemble((self.name, "bold"), f": {', '.join(facts)}\n\n")
        return heading + canvas.text() + self.draw_limits()

    def svg(self) -> str:
        return blank_sheet(self.name, self.summit, self.circles(), self.edges)

    def circles(self) -> list[tuple[float, float, int]]:
        return [(cell.x, cell.y, cell.limit) for cell in self.cells]

    def canvas(self) -> Canvas:
        return Canvas([cell.x for cell in self.cells], [cell.y for cell in self.cells])

    def name_circles(self, canvas: Canvas, lit: set[int]) -> None:
        for index, cell in enumerate(self.cells):
            mark = "!" if cell.limit < HIGHEST_NUMBER else "#"
            canvas.label(index, f"{mark}{index}", "bold green" if index in lit else "dim")

    def draw_limits(self) -> Text:
        text = Text()
        for limit in sorted({cell.limit for cell in self.cells} - {HIGHEST_NUMBER}):
            cells = " ".join(f"!{i}" for i, cell in enumerate(self.cells) if cell.limit == limit)
            text.append(f"\nNothing over {limit} in {cells}", "dim")
        return text
