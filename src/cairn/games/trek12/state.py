"""The records that the compiled rules work on. Fields that are sets hold a bit for each member."""

from array import array
from functools import lru_cache

import numpy as np

from cairn.core.compiled import Fields
from cairn.core.spec import Setup
from cairn.games.trek12.components import MOST_CELLS, Sheet
from cairn.games.trek12.dice import roll_of
from cairn.games.trek12.notation import OPERATIONS
from cairn.games.trek12.options import EXPEDITION, MOST_PLAYERS, Trek12Options

OPERATION_COUNT = len(OPERATIONS)
MOST_STAGES = len(EXPEDITION)
# Room to look a few numbers past the highest one without checking.
NUMBER_SLOTS = 16
# A number may have a choice of circles, of lower neighbours and of higher ones. These are three
# separate sets of circles, so they multiply to at most 8 x 8 x 9.
MOST_MOVES = OPERATION_COUNT * 8 * 8 * 9

LAYOUT = np.dtype(
    [
        ("cells", np.int32),  # the set of all circles
        ("neighbours", np.int32, MOST_CELLS),  # for each circle, the set that touches it
        ("takes", np.int32, NUMBER_SLOTS),  # for each number, the set of circles that take it
        ("summit", np.int32),
        ("summit_stars", np.int32),
        ("best_score_stars", np.int32),
    ],
    align=True,
)

PAD = np.dtype(
    [
        # Sets of circles.
        ("empty", np.int32),
        ("reachable", np.int32),  # where the next number may go
        ("tied_up", np.int32),  # linked to the next higher number
        ("tied_down", np.int32),
        ("zoned", np.int32),
        ("holding", np.int32, NUMBER_SLOTS),  # for each number; frowns are in none
        # For each filled circle.
        ("equals", np.int32, MOST_CELLS),  # its zone, or just itself
        ("number", np.int8, MOST_CELLS),
        ("above", np.int8, MOST_CELLS),  # if it is tied up: to which circle
        ("far_end", np.int8, MOST_CELLS),  # if it ends a rope: the other end; if unroped: itself
        ("boxes", np.int8, OPERATION_COUNT),  # still free
        ("last_cell", np.int8),
        ("longest_rope", np.int8),
        ("largest_zone", np.int8),
        ("written", np.int8),
        ("group_points", np.int16),  # of all ropes and zones
    ],
    align=True,
)

TABLE = np.dtype(
    [
        ("players", np.int32),
        ("uses", np.int64),
        ("stages", np.int32),
        ("stage", np.int32),
        ("ascents", np.int32),  # sheets played to their end
        ("roll", np.int64),
        ("rolls", np.int32),  # so far
        ("given_count", np.int32),
        # Sets of seats.
        ("playing", np.int32),  # not resigned
        ("thinking", np.int32),  # empty only when the game is over
        ("pending", np.int64, MOST_PLAYERS),  # the hidden move of each seat that has chosen
        ("given", np.int8, MOST_STAGES * MOST_CELLS),  # rolls to use before random ones
        ("summits", np.int32, MOST_STAGES),  # the set of seats that reached each
        ("stars", np.int16, (MOST_STAGES, MOST_PLAYERS)),
        ("layouts", LAYOUT, MOST_STAGES),
        ("pads", PAD, (MOST_STAGES, MOST_PLAYERS)),
    ],
    align=True,
)

# Listing the next seat's moves as part of playing one saves Python a call into compiled code.
DESK = np.dtype([("moves", np.int32, MOST_MOVES), ("table", TABLE)], align=True)


class Desk:
    """A table, after the moves of the first seat that is thinking.

    Compiled code takes `array`. Python copies and slices `words`, the same memory, much faster.
    """

    __slots__ = ("array", "words")

    def __init__(self, words: "array[int]") -> None:
        self.words = words
        self.array: Fields = np.frombuffer(words, DESK)

    def copy(self) -> "Desk":
        return Desk(self.words[:])

    def __reduce__(self) -> tuple[type["Desk"], tuple["array[int]"]]:
        return Desk, (self.words,)

    @property
    def table(self) -> Fields:
        """The table as Python reads it: `table["roll"]`."""
        return self.array["table"][0]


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
    for stage, sheet in enumerate(sheets_of(setup)):
        table["layouts"][stage] = layout_of(sheet)[0]
    given = [roll_of(*dice) for dice in setup.options.dice[: len(table["given"])]]
    table["given"][: len(given)] = given
    table["given_count"] = len(given)
    return desk
