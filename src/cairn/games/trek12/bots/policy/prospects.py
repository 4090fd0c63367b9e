"""What may yet become of a written number."""

from cairn.core.compiled import Fields, inlined


@inlined
def can_rise(layout: Fields, pad: Fields, cell: int) -> bool:
    """Whether the next higher number could still be roped to this one."""
    places = layout.neighbours[cell] & pad.empty & layout.takes[pad.number[cell] + 1]
    return bool(places != 0 and not pad.tied_up >> cell & 1)


@inlined
def can_fall(layout: Fields, pad: Fields, cell: int) -> bool:
    """Whether the next lower number could still be roped to this one."""
    if pad.number[cell] == 0 or pad.tied_down >> cell & 1:
        return False
    return bool(layout.neighbours[cell] & pad.empty & layout.takes[pad.number[cell] - 1])


@inlined
def can_spread(layout: Fields, pad: Fields, cell: int) -> bool:
    """Whether an equal number could still be written beside this one."""
    return bool(layout.neighbours[cell] & pad.empty & layout.takes[pad.number[cell]])
