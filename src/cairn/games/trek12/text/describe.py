"""A move in plain words."""

from cairn.core.compiled import Fields
from cairn.games.trek12.components.dice import Operation
from cairn.games.trek12.text.notation import Move

OPERATION_NAMES: dict[Operation, str] = {
    "low": "lower die",
    "high": "higher die",
    "diff": "difference",
    "sum": "sum",
    "product": "product",
}


def describe(move: Move, number: int, frown: bool, zone: int, pad: Fields, layout: Fields) -> str:
    """'7 (sum) in circle 4, roped to the 6', on the pad before it. `zone` counts circles."""
    operation = OPERATION_NAMES[move.operation]
    if frown:
        return f"a frown ({operation} {number}) in circle {move.cell}"
    parts = [f"{number} ({operation}) in circle {move.cell}"]
    if move.links:
        touching = layout["neighbours"][move.cell]
        parts.append(f"roped to {' and '.join(_seen(link, pad, touching) for link in move.links)}")
    if zone:
        parts.append(f"in a zone of {zone}")
    return ", ".join(parts)


def _seen(cell: int, pad: Fields, touching: int) -> str:
    """A filled circle shows only its number, so its name comes in only to tell two apart."""
    number = pad["number"][cell]
    is_alone = pad["holding"][number] & touching == 1 << cell
    return f"the {number}" if is_alone else f"the {number} in circle {cell}"
