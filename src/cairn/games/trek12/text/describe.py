"""A move in plain words."""

from typing import NamedTuple

from cairn.core.compiled import Fields
from cairn.core.io.words import later, listed, say, say_in
from cairn.games.trek12.components.dice import Operation
from cairn.games.trek12.text.notation import Move

OPERATION_NAMES: dict[Operation, str] = {
    "low": later("lower die"),
    "high": later("higher die"),
    "diff": later("difference"),
    "sum": later("sum"),
    "product": later("product"),
}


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
    wording: Wording, move: Move, number: int, frown: bool, zone: int, pad: Fields, layout: Fields
) -> str:
    """'7 (sum) in circle 4, roped to the 6', on the pad before it. `zone` counts circles."""
    if move.links:
        message = wording.both if zone else wording.roped
    else:
        message = wording.frown if frown else wording.zoned if zone else wording.alone
    links = listed(_seen(link, pad, layout["neighbours"][move.cell]) for link in move.links)
    operation = say(OPERATION_NAMES[move.operation])
    return say(message, number=number, operation=operation, cell=move.cell, links=links, zone=zone)


def _seen(cell: int, pad: Fields, touching: int) -> str:
    """A filled circle shows only its number, so its name comes in only to tell two apart."""
    number = pad["number"][cell]
    if pad["holding"][number] & touching == 1 << cell:
        # Translators: listed in {links}, and nowhere else.
        return say_in("roped to", "the {number}", number=number)
    return say_in("roped to", "the {number} in circle {cell}", number=number, cell=cell)
