"""A move in plain words."""

from cairn.games.trek12.components.dice import Operation
from cairn.games.trek12.text.notation import Move

OPERATION_NAMES: dict[Operation, str] = {
    "low": "lower die",
    "high": "higher die",
    "diff": "difference",
    "sum": "sum",
    "product": "product",
}


def describe(move: Move, number: int, frown: bool, zone: int) -> str:
    """'7 (sum) in circle 4, roped to circle 3'. `zone` counts circles."""
    operation = OPERATION_NAMES[move.operation]
    if frown:
        return f"a frown ({operation} {number}) in circle {move.cell}"
    parts = [f"{number} ({operation}) in circle {move.cell}"]
    if move.links:
        circles = "circle" if len(move.links) == 1 else "circles"
        parts.append(f"roped to {circles} {' and '.join(map(str, move.links))}")
    if zone:
        parts.append(f"in a zone of {zone}")
    return ", ".join(parts)
