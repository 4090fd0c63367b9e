"""Laying out a table, and starting a game, a sheet and a round."""

from array import array
from functools import lru_cache

import numpy as np

from cairn.core.chance.draws import below
from cairn.core.compiled import Fields, rule, small_rule
from cairn.core.spec import Setup
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATION_COUNT, ROLLS, roll_of
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.rules.state import DESK, LAYOUT, NUMBER_SLOTS, Desk, layout_now, pad_of

DICE_STREAM = 0


def layout_of(sheet: Sheet) -> Fields:
    """An array of one `LAYOUT`."""
    layouts = np.zeros(1, LAYOUT)
    layout = layouts[0]
    layout["cells"] = (1 << len(sheet.cells)) - 1
    for index, cell in enumerate(sheet.cells):
        layout["neighbours"][index] = sum(1 << other for other in sheet.neighbours(index))
        layout["takes"][: cell.limit + 1] |= 1 << index
    layout["summit"] = np.iinfo(np.int32).min if sheet.summit is None else sheet.summit
    layout["summit_stars"] = sheet.summit_stars
    layout["best_score_stars"] = sheet.best_score_stars
    return layouts


def sheets_of(setup: Setup[Trek12Options]) -> list[Sheet]:
    return [sheet for sheet in setup.components if isinstance(sheet, Sheet)]


@lru_cache(maxsize=64)
def laid_out(setup: Setup[Trek12Options]) -> Desk:
    """A desk that knows all that is fixed before a game. Copy it, and start the copy."""
    desk = Desk(array("i", bytes(DESK.itemsize)))
    table = desk.table
    table["players"], table["uses"] = setup.players, setup.options.boxes
    table["stages"] = len(setup.components)
    table["best_needs_summit"] = setup.players == 1 or setup.rules == 1
    for stage, sheet in enumerate(sheets_of(setup)):
        table["layouts"][stage] = layout_of(sheet)[0]
    given = [roll_of(*dice) for dice in setup.options.dice[: len(table["given"])]]
    table["given"][: len(given)] = given
    table["given_count"] = len(given)
    return desk


@rule
def start(table: Fields, chance: Fields) -> None:
    """Starts a game at a table that is laid out, whatever was played at it before."""
    table.playing = (1 << table.players) - 1
    table.stage = table.ascents = table.rolls = 0
    hand_out_pads(table)
    roll_dice(table, chance)


@rule
def clear(layout: Fields, pad: Fields, uses: int) -> None:
    """Makes a pad blank. Its first number may go anywhere."""
    pad.empty = pad.reachable = layout.cells
    pad.tied_up = pad.tied_down = pad.zoned = 0
    pad.written = pad.longest_rope = pad.largest_zone = pad.group_points = 0
    for number in range(NUMBER_SLOTS):
        pad.holding[number] = pad.touching[number] = pad.touching_two[number] = 0
    for operation in range(OPERATION_COUNT):
        pad.boxes[operation] = uses


@small_rule
def hand_out_pads(table: Fields) -> None:
    for seat in range(table.players):
        clear(layout_now(table), pad_of(table, seat), table.uses)


@small_rule
def roll_dice(table: Fields, chance: Fields) -> None:
    is_given = table.rolls < table.given_count
    table.roll = table.given[table.rolls] if is_given else below(chance, DICE_STREAM, ROLLS)
    table.rolls += 1
    table.thinking = table.playing
