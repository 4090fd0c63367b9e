"""The rules of the table: rolling, choosing in secret, revealing, and climbing sheet by sheet."""

from cairn.core.chance.draws import below
from cairn.core.compiled import Fields, compiled, inlined
from cairn.games.trek12.bits import size
from cairn.games.trek12.dice import ROLLS
from cairn.games.trek12.rules import clear, write
from cairn.games.trek12.scoring import total

DICE_STREAM = 0


@inlined
def layout_now(table: Fields) -> Fields:
    return table.layouts[table.stage]


@inlined
def pad_of(table: Fields, seat: int) -> Fields:
    return table.pads[table.stage, seat]


@inlined
def is_playing(table: Fields, seat: int) -> bool:
    return bool(table.playing >> seat & 1)


@compiled
def start(table: Fields, chance: Fields) -> None:
    """Starts a game at a table that is laid out, whatever was played at it before."""
    table.playing = (1 << table.players) - 1
    table.stage = table.ascents = table.rolls = 0
    _hand_out_pads(table)
    _roll(table, chance)


@compiled
def choose(table: Fields, chance: Fields, seat: int, move: int) -> bool:
    """Notes a thinking seat's legal move. Returns whether that ended the round."""
    table.pending[seat] = move
    table.thinking &= ~(1 << seat)
    if table.thinking:
        return False
    _end_round(table, chance)
    return True


@compiled
def resign(table: Fields, chance: Fields, seat: int) -> None:
    """The seat's hidden choice is dropped, and the round no longer waits for it."""
    table.playing &= ~(1 << seat)
    table.thinking &= ~(1 << seat)
    table.pending[seat] = 0
    if size(table.playing) <= 1:
        table.thinking = 0
    elif not table.thinking:
        _end_round(table, chance)


@compiled
def points_of(table: Fields, seat: int) -> int:
    """Over all sheets so far."""
    points = 0
    for stage in range(table.stage + 1):
        points += total(table.pads[stage, seat])
    return points


@compiled
def _end_round(table: Fields, chance: Fields) -> None:
    full = False
    for seat in range(table.players):
        if is_playing(table, seat):
            write(layout_now(table), pad_of(table, seat), table.roll, table.pending[seat])
            full = not pad_of(table, seat).empty
        table.pending[seat] = 0
    if full:
        _reward_ascent(table)
        if table.ascents == table.stages:
            return
        table.stage += 1
        _hand_out_pads(table)
    _roll(table, chance)


@compiled
def _reward_ascent(table: Fields) -> None:
    """All who reach the summit earn its stars in an Expedition, and the best of them more."""
    layout, summits = layout_now(table), 0
    best = layout.summit
    for seat in range(table.players):
        if is_playing(table, seat) and total(pad_of(table, seat)) >= layout.summit:
            summits |= 1 << seat
            best = max(best, total(pad_of(table, seat)))
    for seat in range(table.players):
        stars = 0
        if summits >> seat & 1 and table.stages > 1:
            stars = layout.summit_stars
            if total(pad_of(table, seat)) == best:
                stars += layout.best_score_stars
        table.stars[table.stage, seat] = stars
    table.summits[table.stage] = summits
    table.ascents += 1


@inlined
def _hand_out_pads(table: Fields) -> None:
    for seat in range(table.players):
        clear(layout_now(table), pad_of(table, seat), table.uses)


@inlined
def _roll(table: Fields, chance: Fields) -> None:
    is_given = table.rolls < table.given_count
    table.roll = table.given[table.rolls] if is_given else below(chance, DICE_STREAM, ROLLS)
    table.rolls += 1
    table.thinking = table.playing
