"""Sheets as a plain diagram."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from cairn.core.io import svg
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.components.printing import Mountain
from cairn.games.trek12.view.models import Pad, Trek12View
from cairn.games.trek12.view.terminal import heading, score_lines, standing

_ZONES = ("#bfe3f2", "#f3cfe6", "#cde9c0", "#d5d2f5", "#fbe7a8")
_PAD, _MARGIN, _TOP, _ACROSS = 400, 16, 62, 2
_ROOM, _CIRCLE = _PAD - 2 * _MARGIN, 58


def picture_of(view: Trek12View, seat: int | None, names: Sequence[str]) -> str:
    """Every sheet, with the viewer's hidden choice written in."""
    sheet = view.sheet
    mountain = Mountain(sheet.circles(), sheet.edges, (_ROOM, 360), _CIRCLE)
    height, columns = mountain.height + 128, min(len(names), _ACROSS)
    room = columns * _PAD - 2 * _MARGIN
    parts = [svg.words(_MARGIN, 22, heading(view), 17, room, font_weight="bold")]
    if view.dice:
        roll = f"Dice: yellow {view.dice.yellow}, red {view.dice.red}"
        parts.append(svg.words(_MARGIN, 44, roll, fill=svg.ACCENT))
    for shown, (name, climber) in enumerate(zip(names, view.climbers, strict=True)):
        pad = view.pending.pad if view.pending and shown == seat else climber.pad
        panel = [
            svg.words(0, 10, f"{name}: {standing(view, climber)}", 14, _ROOM),
            svg.moved(0, 24, _climb(mountain, pad)),
            svg.moved(0, mountain.height + 40, _boxes(view, pad)),
            svg.words(0, mountain.height + 84, score_lines(pad).replace("   ", "; "), 13, _ROOM),
            svg.words(0, mountain.height + 104, f"Total: {pad.total}", font_weight="bold"),
        ]
        row, column = divmod(shown, _ACROSS)
        parts.append(svg.moved(_MARGIN + column * _PAD, _TOP + row * height, panel))
    rows = -(-len(names) // _ACROSS)
    return svg.picture(heading(view), columns * _PAD, _TOP + rows * height, parts)


def _climb(mountain: Mountain, pad: Pad) -> Iterator[str]:
    colours = zip(pad.zones, cycle(_ZONES))
    fills = {cell: colour for zone, colour in colours for cell in zone.cells}
    yield from mountain.blank(fills)
    yield from (mountain.line(rope.cells, svg.ACCENT, 0.06) for rope in pad.ropes)
    for cell, number in enumerate(pad.numbers):
        if number is not None or cell in pad.frowns:
            yield mountain.disc(cell, 0.22, fill=fills.get(cell, svg.PAPER))
            mark = ":(" if number is None else number
            yield svg.centred(*mountain.places[cell], mark, mountain.unit / 3, font_weight="bold")


def _boxes(view: Trek12View, pad: Pad) -> Iterator[str]:
    numbers = {result.operation: result.number for result in view.results}
    for column, (operation, ticks) in enumerate(zip(OPERATIONS, pad.ticks, strict=True)):
        yield svg.words(75 * column, 0, f"{operation} {numbers.get(operation, '')}", 13)
        for box in range(view.uses):
            fill = svg.INK if box < ticks else "none"
            x = 75 * column + 13 * box
            yield svg.tag("rect", x=x, y=12, width=10, height=10, fill=fill, stroke=svg.INK)
