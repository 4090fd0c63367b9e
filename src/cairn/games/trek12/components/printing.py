"""A mountain as SVG, and the blank sheet that is printed around it."""

from collections.abc import Iterable, Iterator, Sequence

from cairn.core.io import svg
from cairn.core.io.words import language, say, say_count, say_in, say_name
from cairn.games.trek12.components.dice import HIGHEST_NUMBER
from cairn.games.trek12.components.points import PENALTY, bonus

# In millimetres. Both A4 and Letter hold this inside margins of 10.
_WIDTH, _HEIGHT, _EDGE = 188, 254, 2
_RIGHT = _WIDTH - _EDGE
_LARGEST_CIRCLE = 26
_BOX, _STEP = 9, 10.5
_GROUPS = 7
_BONUS_SIZES = range(3, 13)
_RADIUS = 0.43  # of a unit, which leaves a gap in which an edge shows
_FONTS = "Helvetica, Arial, Apple SD Gothic Neo, Malgun Gothic, Noto Sans CJK KR, sans-serif"


class Mountain:
    """Circles, each an x, a y and a limit, fitted into the middle of a box."""

    def __init__(
        self,
        circles: Sequence[tuple[float, float, int]],
        edges: Sequence[tuple[int, int]],
        box: tuple[float, float],
        largest: float,
    ) -> None:
        xs, ys, self._limits = zip(*circles, strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        self.unit: float = min(largest, box[0] / (across + 1), box[1] / (down + 1))
        self.height: float = (down + 1) * self.unit
        left = (box[0] - across * self.unit) / 2
        self.places = [
            (left + (x - min(xs)) * self.unit, (y - min(ys) + 0.5) * self.unit)
            for x, y, _ in circles
        ]
        self._edges = edges

    def line(self, cells: Iterable[int], colour: str, width: float) -> str:
        points = " ".join("{:.2f},{:.2f}".format(*self.places[cell]) for cell in cells)
        style = {"stroke_linecap": "round", "stroke_linejoin": "round", "fill": "none"}
        return svg.tag(
            "polyline", points=points, stroke=colour, stroke_width=width * self.unit, **style
        )

    def disc(self, cell: int, radius: float = _RADIUS, **style: object) -> str:
        x, y = self.places[cell]
        return svg.tag("circle", cx=x, cy=y, r=radius * self.unit, **style)

    def blank(self, fills: dict[int, str] | None = None) -> Iterator[str]:
        """Each circle has its index, and a dangerous one a thick rim and its limit."""
        yield from (self.line(edge, "#b4bcc2", 0.05) for edge in self._edges)
        for cell, ((x, y), limit) in enumerate(zip(self.places, self._limits, strict=True)):
            is_dangerous, fill = limit < HIGHEST_NUMBER, (fills or {}).get(cell, svg.PAPER)
            rim = self.unit * (0.055 if is_dangerous else 0.018)
            yield self.disc(cell, fill=fill, stroke=svg.INK, stroke_width=rim)
            yield svg.centred(x, y - 0.31 * self.unit, cell, 0.14 * self.unit, fill=svg.FAINT)
            if is_dangerous:
                most = say("max {limit}", limit=limit)
                yield svg.centred(x, y + 0.28 * self.unit, most, 0.13 * self.unit, self.unit / 2)


def blank_sheet(
    name: str,
    summit: int | None,
    circles: Sequence[tuple[float, float, int]],
    edges: Sequence[tuple[int, int]],
) -> str:
    room, name, goal = 142, say_name(name), ""
    if summit is not None:
        goal = say_count("Summit: {count} point", "Summit: {count} points", summit)
    mountain = Mountain(circles, edges, (_RIGHT - _EDGE, room), _LARGEST_CIRCLE)
    page = svg.tag(
        "g",
        svg.words(_EDGE, 8, name, 10, room=108, font_weight="bold"),
        svg.words(_EDGE, 18, goal, 4.5),
        svg.words(132, 10, say("Climber"), 3.6, 20, fill=svg.FAINT, text_anchor="end"),
        svg.tag("path", d=f"M134 12H{_RIGHT}", stroke=svg.FAINT, stroke_width=0.3),
        svg.moved(_EDGE, 24 + (room - mountain.height) / 2, mountain.blank()),
        svg.moved(_EDGE, 172, _operations()),
        svg.moved(82, 172, _score_lines()),
        svg.moved(_EDGE, 238, _bonuses()),
        lang=language.get(),
        font_family=_FONTS,
    )
    title = say("{mountain}: a blank Trek 12 sheet", mountain=name)
    return svg.picture(title, _WIDTH, _HEIGHT, [page], unit="mm")


def _box(x: float, y: float, width: float = _BOX, **style: object) -> str:
    pen = {"fill": "none", "stroke": svg.INK, "stroke_width": 0.3} | style
    return svg.tag("rect", x=x, y=y, width=width, height=_BOX, rx=1.2, **pen)


def _operations() -> Iterator[str]:
    names = (
        say_in("operation", "Low"),
        say_in("operation", "High"),
        say_in("operation", "Diff"),
        say_in("operation", "Sum"),
        say_in("operation", "Product"),
    )
    for row, name in enumerate(names):
        yield svg.words(0, row * _STEP + _BOX / 2, name, 4.2, 18)
        yield from (_box(19 + column * _STEP, row * _STEP) for column in range(4))
        yield _box(19 + 4 * _STEP, row * _STEP, stroke_dasharray=1)
    note = say("The dotted boxes are for the quick start.")
    yield svg.words(0, 57, note, 3.2, 110, fill=svg.FAINT)


def _score_lines() -> Iterator[str]:
    last = _RIGHT - 82 - 15
    rules = (
        say("Ropes: highest number, +1 for each other circle"),
        say("Zones: its number, +1 for each other circle"),
    )
    for row, rule in enumerate(rules):
        top = row * 18
        yield from (_box(column * _STEP, top) for column in range(_GROUPS))
        yield _box(_GROUPS * _STEP + 2, top, stroke_width=0.6)
        yield _box(last, top, 15)
        yield svg.words(0, top + 12, rule, 3.2, 76)
        yield svg.centred(_GROUPS * _STEP + 2 + _BOX / 2, top + 12, say("bonus"), 3.2, 12)
    cost = f"\N{MINUS SIGN}{PENALTY}"
    penalty = say("Frowns and lone numbers: {points} each", points=cost)
    yield svg.words(last - 3, 36 + _BOX / 2, penalty, 3.6, last - 3, text_anchor="end")
    yield _box(last, 36, 15)
    total = say("Total")
    yield svg.words(last - 3, 50 + _BOX / 2, total, 5, 50, text_anchor="end", font_weight="bold")
    yield _box(last, 50, 15, stroke_width=0.8)


def _bonuses() -> Iterator[str]:
    yield svg.tag("path", d=f"M0 0H{_RIGHT - _EDGE}", stroke=svg.FAINT, stroke_width=0.3)
    yield svg.words(0, 5, say("Longest rope, largest zone"), 3.6, 52)
    yield svg.words(0, 11, say("Bonus for each"), 3.6, 52)
    for column, size in enumerate(_BONUS_SIZES):
        yield svg.centred(56 + 11 * column, 5, size, 3.8)
        yield svg.centred(56 + 11 * column, 11, f"+{bonus(size)}", 3.8, font_weight="bold")
    yield svg.centred(174, 5, say("each more"), 3.6, 22)
    yield svg.centred(174, 11, f"+{bonus(13) - bonus(12)}", 3.8, font_weight="bold")
