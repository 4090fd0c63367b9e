"""Plain diagrams as SVG text. Users' words pass through `words` or an attribute, and stay text."""

import re
from collections.abc import Iterable
from html import escape

from rich.cells import cell_len
from rich.text import Text

from cairn.core.io.text import printable

INK, FAINT, PAPER, ACCENT = "#22303c", "#78838c", "#ffffff", "#b5431f"

_NOT_XML = re.compile("[\ufffe\uffff]")
_SPACING = re.compile("(?<![^ ]) | (?= )")  # which SVG would close up
_LETTER_WIDTH = 0.55  # of the font's size, on the generous side
_TYPE_SIZE, _TYPE_WIDTH, _TYPE_HEIGHT = 14, 8.5, 18


def tag(name: str, /, *content: str, **attributes: object) -> str:
    """An element around other elements. `stroke_width=2` is `stroke-width="2"`."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{_safe(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{pairs}>{''.join(content)}</{name}>" if content else f"<{name}{pairs}/>"


def words(
    x: float, y: float, text: object, size: float = 14, room: float = 0, **attributes: object
) -> str:
    """One line whose middle is at height `y`. It is set smaller where `room` is too narrow."""
    if room:
        size = min(size, room / _LETTER_WIDTH / max(cell_len(str(text)), 1))
    return tag("text", _safe(text), x=x, y=y + 0.35 * size, font_size=size, **attributes)


def centred(
    x: float, y: float, text: object, size: float = 14, room: float = 0, **attributes: object
) -> str:
    return words(x, y, text, size, room, text_anchor="middle", **attributes)


def moved(x: float, y: float, parts: Iterable[str]) -> str:
    return tag("g", *parts, transform=f"translate({_safe(x)} {_safe(y)})")


def picture(title: str, width: float, height: float, parts: Iterable[str], unit: str = "") -> str:
    """A whole picture, on white so that it reads in a dark notebook."""
    return tag(
        "svg",
        tag("title", _safe(title)),
        tag("rect", width=width, height=height, fill=PAPER),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        width=_safe(width) + unit,
        height=_safe(height) + unit,
        viewBox=f"0 0 {_safe(width)} {_safe(height)}",
        role="img",
        font_family="Helvetica, Arial, sans-serif",
        fill=INK,
    )


def typeset(title: str, drawing: Text) -> str:
    """A terminal's drawing as a picture."""
    lines = drawing.plain.splitlines() or [""]
    rows = (
        words(
            _TYPE_HEIGHT, _TYPE_HEIGHT * row, _SPACING.sub("\N{NO-BREAK SPACE}", line), _TYPE_SIZE
        )
        for row, line in enumerate(lines, 1)
    )
    width = 2 * _TYPE_HEIGHT + _TYPE_WIDTH * max(map(len, lines))
    text = tag("g", *rows, font_family="monospace")
    return picture(title, width, _TYPE_HEIGHT * (len(lines) + 1), [text])


def _safe(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 2):zg}"
    # In ASCII, so that it survives any console or redirection.
    return (
        escape(_NOT_XML.sub("?", printable(str(value))))
        .encode("ascii", "xmlcharrefreplace")
        .decode()
    )
