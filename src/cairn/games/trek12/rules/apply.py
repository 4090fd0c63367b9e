"""Playing a move: choosing in secret, revealing, and writing a number into ropes and zones."""

from cairn.core.compiled import Fields, rule, small_rule
from cairn.games.trek12.components.dice import FROWN
from cairn.games.trek12.rules.bits import each, lowest, size
from cairn.games.trek12.rules.legal import takes
from cairn.games.trek12.rules.scoring import group_points, reward_ascent
from cairn.games.trek12.rules.setup import hand_out_pads, roll_dice
from cairn.games.trek12.rules.state import (
    NO_CELL,
    NUMBERS,
    cell_of,
    is_playing,
    layout_now,
    links_of,
    operation_of,
    pad_of,
    rope_length,
)


@rule
def choose(table: Fields, chance: Fields, seat: int, move: int) -> bool:
    """Notes a thinking seat's legal move. Returns whether that ended the round."""
    table.pending[seat] = move
    table.thinking &= ~(1 << seat)
    if table.thinking:
        return False
    _end_round(table, chance)
    return True


@rule
def resign(table: Fields, chance: Fields, seat: int) -> None:
    """The seat's hidden choice is dropped, and the round no longer waits for it."""
    table.playing &= ~(1 << seat)
    table.thinking &= ~(1 << seat)
    table.pending[seat] = 0
    if size(table.playing) <= 1:
        table.thinking = 0
    elif not table.thinking:
        _end_round(table, chance)


@rule
def _end_round(table: Fields, chance: Fields) -> None:
    full = False
    for seat in range(table.players):
        if is_playing(table, seat):
            write(layout_now(table), pad_of(table, seat), table.roll, table.pending[seat])
            full = not pad_of(table, seat).empty
        table.pending[seat] = 0
    if full:
        reward_ascent(table)
        if table.ascents == table.stages:
            return
        table.stage += 1
        hand_out_pads(table)
    roll_dice(table, chance)


@small_rule
def write(layout: Fields, pad: Fields, roll: int, move: int) -> None:
    """Plays a legal move."""
    tick(pad, move)
    place(layout, pad, NUMBERS[roll, operation_of(move)], move)


@small_rule
def tick(pad: Fields, move: int) -> None:
    pad.boxes[operation_of(move)] -= 1


@rule
def place(layout: Fields, pad: Fields, number: int, move: int) -> None:
    """Writes a number, or a frown if it is over the limit, without ticking a box."""
    cell = cell_of(move)
    reachable = pad.reachable if pad.written else 0
    pad.empty &= ~(1 << cell)
    pad.reachable = (reachable | layout.neighbours[cell]) & pad.empty
    pad.written += 1
    pad.last_cell = cell
    if takes(layout, cell, number):
        pad.number[cell] = number
        pad.holding[number] |= 1 << cell
        pad.touching_two[number] |= pad.touching[number] & layout.neighbours[cell]
        pad.touching[number] |= layout.neighbours[cell]
        pad.far_end[cell], pad.equals[cell] = cell, 1 << cell
        for link in links_of(move):
            if link != NO_CELL:
                lower, higher = (link, cell) if pad.number[link] < number else (cell, link)
                _tie(pad, lower, higher)
        _merge_zones(pad, cell, layout.neighbours[cell] & pad.holding[number])
    else:
        pad.number[cell] = FROWN


@small_rule
def _tie(pad: Fields, lower: int, higher: int) -> None:
    """Links the top of one rope to the bottom of another. Either may be a single number."""
    bottom, top = pad.far_end[lower], pad.far_end[higher]
    below, above = rope_length(pad, lower), rope_length(pad, higher)
    replaced = group_points(pad.number[lower], below) + group_points(pad.number[top], above)
    pad.group_points += group_points(pad.number[top], below + above) - replaced
    pad.longest_rope = max(pad.longest_rope, below + above)
    pad.tied_up |= 1 << lower
    pad.tied_down |= 1 << higher
    pad.above[lower] = higher
    pad.far_end[bottom], pad.far_end[top] = top, bottom


@small_rule
def _merge_zones(pad: Fields, cell: int, touching_equals: int) -> None:
    if not touching_equals:
        return
    number, zone = pad.number[cell], 1 << cell
    while touching_equals & ~zone:
        part = pad.equals[lowest(touching_equals & ~zone)]
        pad.group_points -= group_points(number, size(part))
        zone |= part
    pad.group_points += group_points(number, size(zone))
    pad.largest_zone = max(pad.largest_zone, size(zone))
    pad.zoned |= zone
    for member in each(zone):
        pad.equals[member] = zone
