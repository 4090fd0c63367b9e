"""A move in plain words."""

import math
from typing import NamedTuple

from cairn.core.compiled import Fields
from cairn.core.io.words import later, listed, say, say_in
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import Operation
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.text.notation import Move

OPERATION_NAMES: dict[Operation, str] = {
    "low": later("lower die"),
    "high": later("higher die"),
    "diff": later("difference"),
    "sum": later("sum"),
    "product": later("product"),
}
_SIDES = (
    later("to its right"),
    later("below it on the right"),
    later("below it"),
    later("below it on the left"),
    later("to its left"),
    later("above it on the left"),
    later("above it"),
    later("above it on the right"),
)


class Wording(NamedTuple):
    """A message for each thing that a move may do."""

    alone: str
    roped: str
    zoned: str
    both: str
    frown: str


MOVE = Wording(
    later("{number} ({operation}) in circle {cell}"),
    later("{number} ({operation}) in circle {cell}, roped to {links}"),
    later("{number} ({operation}) in circle {cell}, in a zone of {zone}"),
    later("{number} ({operation}) in circle {cell}, roped to {links}, in a zone of {zone}"),
    later("a frown ({operation} {number}) in circle {cell}"),
)


def describe(
    wording: Wording,
    move: Move,
    number: int,
    frown: bool,
    zone: int,
    pad: Fields,
    layout: Fields,
    sheet: Sheet,
) -> str:
    """'7 (sum) in circle 4, roped to the 6', on the pad before it. `zone` counts circles."""
    if move.links:
        message = wording.both if zone else wording.roped
    else:
        message = wording.frown if frown else wording.zoned if zone else wording.alone
    touching = layout["neighbours"][move.cell]
    links = listed(_seen(link, move.cell, touching, pad, sheet) for link in move.links)
    operation = say(OPERATION_NAMES[move.operation])
    return say(message, number=number, operation=operation, cell=move.cell, links=links, zone=zone)


def _seen(link: int, cell: int, touching: int, pad: Fields, sheet: Sheet) -> str:
    """A filled circle shows only its number, so equal ones are told apart by where they lie."""
    number = pad["number"][link]
    equals = members(pad["holding"][number] & touching & ~(1 << link))
    if not equals:
        # Translators: listed in {links}, and nowhere else.
        return say_in("roped to", "the {number}", number=number)
    side = _side(link, cell, sheet)
    if any(_side(other, cell, sheet) == side for other in equals):
        return say_in("roped to", "the {number} in circle {cell}", number=number, cell=link)
    return say_in("roped to", "the {number} {side}", number=number, side=say(side))


def _side(link: int, cell: int, sheet: Sheet) -> str:
    there, here = sheet.cells[link], sheet.cells[cell]
    turns = math.atan2(there.y - here.y, there.x - here.x) / math.tau
    return _SIDES[round(turns * len(_SIDES)) % len(_SIDES)]
