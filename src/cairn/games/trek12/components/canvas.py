"""Drawing circles and lines in characters."""

from collections.abc import Sequence

from rich.text import Text

# Characters to a circle's diameter: enough to leave room for a line between two that touch.
_COLUMNS_PER_UNIT = 10
_ROWS_PER_UNIT = 3.4
_WIDEST = 68
_TALLEST = 30
_LABEL_WIDTH = 4
_NO_DOTS = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


class Canvas:
    """Characters placed around a sheet's circles."""

    def __init__(self, xs: Sequence[float], ys: Sequence[float]) -> None:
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
