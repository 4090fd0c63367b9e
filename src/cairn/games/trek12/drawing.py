"""Sheets as the terminal shows them."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from cairn.core.io.text import counted
from cairn.games.trek12.components import HIGHEST_NUMBER, Sheet
from cairn.games.trek12.view import Group, Pad, Trek12View

# Characters to a circle's diameter: enough to leave room for a line between two that touch.
_COLUMNS_PER_UNIT = 10
_ROWS_PER_UNIT = 3.4
_WIDEST = 68
_TALLEST = 30
_LABEL_WIDTH = 4
_ZONE_STYLES = ("cyan", "magenta", "green", "blue", "yellow")
_KEY = "#7 empty circle 7   !7 dangerous   ( 5) number   [ 5] in a zone   ⠒⠒ rope"
_NO_DOTS = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


class _Canvas:
    """Characters placed around a sheet's circles."""

    def __init__(self, sheet: Sheet) -> None:
        xs, ys = [cell.x for cell in sheet.cells], [cell.y for cell in sheet.cells]
        across = min(_COLUMNS_PER_UNIT, _WIDEST / max(max(xs) - min(xs), 1))
        down = min(_ROWS_PER_UNIT, _TALLEST / max(max(ys) - min(ys), 1))
        self._marks: dict[tuple[int, int], tuple[str, str]] = {}
        self._places: list[tuple[int, int]] = []
        for x, y in zip(xs, ys, strict=True):
            self._add_place(round((y - min(ys)) * down), round((x - min(xs)) * across))

    def _add_place(self, row: int, column: int) -> None:
        # Circles that overlap on a user's sheet are moved apart, so that none is lost.
        while any(row == r and abs(column - c) < _LABEL_WIDTH for r, c in self._places):
            row += 1
        self._places.append((row, column))

    def line(self, first: int, second: int, style: str, spacing: int = 1) -> None:
        """In Braille dots, which are finer than characters. It wipes out lines of other styles."""
        (top, left), (bottom, right) = (
            (4 * row + 1, 2 * column + _LABEL_WIDTH)
            for row, column in (self._places[first], self._places[second])
        )
        steps = max(abs(bottom - top), abs(right - left))
        for step in range(0, steps, spacing):
            row, dot_row = divmod(round(top + (bottom - top) * step / steps), 4)
            column, dot_column = divmod(round(left + (right - left) * step / steps), 2)
            mark, old_style = self._marks.get((row, column), ("", None))
            dots = ord(mark) if old_style == style else _NO_DOTS
            self._marks[row, column] = chr(dots | _DOTS[dot_row][dot_column]), style

    def label(self, cell: int, label: str, style: str) -> None:
        row, column = self._places[cell]
        for offset, character in enumerate(label.center(_LABEL_WIDTH)):
            self._marks[row, column + offset] = character, style

    def text(self) -> Text:
        text = Text()
        for row in range(max(row for row, _ in self._marks) + 1):
            used = [c for (r, c), (mark, _) in self._marks.items() if r == row and mark != " "]
            for column in range(max(used, default=-1) + 1):
                text.append(*self._marks.get((row, column), (" ", "")))
            text.append("\n")
        return text


def draw_blank(sheet: Sheet) -> Text:
    """A sheet with its circles' names, and what is at stake on it."""
    facts = [counted(len(sheet.cells), "circle"), counted(len(sheet.edges), "edge")]
    if sheet.summit is not None:
        facts.append(f"summit at {sheet.summit}")
    return Text.assemble(
        (sheet.name, "bold"),
        f": {', '.join(facts)}\n\n",
        _mountain(sheet, None, set()),
        _limits(sheet),
    )


def draw_view(view: Trek12View, seat: int | None, names: Sequence[str]) -> Text:
    """A seat's own sheet and the others' scores, or every sheet for a spectator."""
    text = Text(_heading(view), "")
    text.stylize("bold", 0, len(view.sheet.name))
    for shown in range(len(view.climbers)) if seat is None else [seat]:
        pad = view.pending.pad if view.pending else view.climbers[shown].pad
        if len(view.climbers) > 1:
            text.append(f"\n{names[shown]}\n", "bold")
        text.append("\n")
        text += _mountain(view.sheet, pad, {choice.cell for choice in view.choices})
        text.append("\n")
        text += _operations(view, pad) + _score(pad)
    if len(view.climbers) > 1 or view.mode == "expedition":
        text += _standings(view, names)
    return text + Text(f"\n{_KEY}", "dim") + _limits(view.sheet)


def _heading(view: Trek12View) -> str:
    parts = [view.sheet.name]
    if len(view.route) > 1:
        parts.append(f"sheet {view.stage + 1} of {len(view.route)}")
    if view.sheet.summit is not None:
        parts.append(f"summit at {view.sheet.summit}")
    parts.append(f"round {view.round} of {len(view.sheet.cells)}" if view.dice else "game over")
    return ", ".join(parts) + "\n"


def _limits(sheet: Sheet) -> Text:
    text = Text()
    for limit in sorted({cell.limit for cell in sheet.cells} - {HIGHEST_NUMBER}):
        cells = " ".join(f"!{i}" for i, cell in enumerate(sheet.cells) if cell.limit == limit)
        text.append(f"\nNothing over {limit} in {cells}", "dim")
    return text


def _mountain(sheet: Sheet, pad: Pad | None, reachable: set[int]) -> Text:
    canvas = _Canvas(sheet)
    for edge in sheet.edges:
        if not pad or any(pad.numbers[cell] is None and cell not in pad.frowns for cell in edge):
            canvas.line(*edge, "dim", spacing=3 if pad and any(pad.ticks) else 1)
    for rope in pad.ropes if pad else ():
        for link in pairwise(rope.cells):
            canvas.line(*link, "bold red")
    for index, cell in enumerate(sheet.cells):
        mark = "!" if cell.limit < HIGHEST_NUMBER else "#"
        canvas.label(index, f"{mark}{index}", "bold green" if index in reachable else "dim")
    if pad:
        _write_numbers(canvas, pad)
    return canvas.text()


def _write_numbers(canvas: _Canvas, pad: Pad) -> None:
    for cell, number in enumerate(pad.numbers):
        if number is not None:
            canvas.label(cell, f"({number:2})", "bold")
    for index, zone in enumerate(pad.zones):
        for cell in zone.cells:
            style = _ZONE_STYLES[index % len(_ZONE_STYLES)]
            canvas.label(cell, f"[{zone.number:2}]", f"bold {style}")
    for cell in pad.frowns:
        canvas.label(cell, ":-(", "red")


def _operations(view: Trek12View, pad: Pad) -> Text:
    if view.dice is None:
        return Text()
    text = Text.assemble(
        "Dice: ",
        (f"yellow {view.dice.yellow}", "bold yellow"),
        ", ",
        (f"red {view.dice.red}", "bold red"),
        "\n",
    )
    for result, ticks in zip(view.results, pad.ticks, strict=True):
        boxes = "[x]" * ticks + "[ ]" * (view.uses - ticks)
        style = "dim" if ticks == view.uses else ""
        text.append(f"  {result.operation:8}{result.number:2}  {boxes}\n", style)
    return text


def _score(pad: Pad) -> Text:
    def line(groups: tuple[Group, ...], bonus: int) -> str:
        points = " + ".join(str(group.points) for group in groups) or "none"
        return f"{points}, bonus {bonus}" if bonus else points

    return Text.assemble(
        f"Ropes: {line(pad.ropes, pad.rope_bonus)}   Zones: {line(pad.zones, pad.zone_bonus)}   ",
        f"Penalty: {pad.penalty}   ",
        (f"Total: {pad.total}\n", "bold"),
    )


def _standings(view: Trek12View, names: Sequence[str]) -> Text:
    text = Text("\n")
    for name, climber in zip(names, view.climbers, strict=True):
        parts = [counted(climber.pad.total, "point")]
        if view.mode == "expedition":
            parts += [f"{climber.points} in all", counted(climber.stars, "star")]
        if climber.resigned:
            parts.append("resigned")
        elif view.dice:
            parts.append("thinking" if climber.thinking else "has chosen")
        text.append(f"{name}: {', '.join(parts)}\n")
    return text
