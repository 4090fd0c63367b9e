"""The records that the compiled rules work on. Fields that are sets hold a bit for each member."""

from array import array

import numpy as np

from cairn.core.compiled import Fields, record_type, small_rule
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT, OPERATIONS, ROLLS, result
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.options import EXPEDITION, MOST_PLAYERS

MOST_STAGES = len(EXPEDITION)
# Room to look a few numbers past the highest one without checking.
NUMBER_SLOTS = 16
# A number may have a choice of circles, of lower neighbours and of higher ones. These are three
# separate sets of circles, so they multiply to at most 8 x 8 x 9.
MOST_MOVES = OPERATION_COUNT * 8 * 8 * 9

NUMBERS = np.array(
    [[min(result(operation, roll), FROWN) for operation in OPERATIONS] for roll in range(ROLLS)],
    np.int64,
)
"""`NUMBERS[roll, operation]` is the result as compiled code sees it."""

# Compiled code holds a move as one number: four fields of five bits, for the operation, the circle
# and the two links.
FIELD_BITS = 5
NO_CELL = (1 << FIELD_BITS) - 1
LAYOUT = record_type(
    ("cells", np.int32),  # the set of all circles
    ("neighbours", np.int32, MOST_CELLS),  # for each circle, the set that touches it
    ("takes", np.int32, NUMBER_SLOTS),  # for each number, the set of circles that take it
    ("summit", np.int32),
    ("summit_stars", np.int32),
    ("best_score_stars", np.int32),
)

PAD = record_type(
    # Sets of circles.
    ("empty", np.int32),
    ("reachable", np.int32),  # where the next number may go
    ("tied_up", np.int32),  # linked to the next higher number
    ("tied_down", np.int32),
    ("zoned", np.int32),
    ("holding", np.int32, NUMBER_SLOTS),  # for each number; frowns are in none
    ("touching", np.int32, NUMBER_SLOTS),  # for each number, those next to it
    ("touching_two", np.int32, NUMBER_SLOTS),  # and next to it more than once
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
)

TABLE = record_type(
    ("players", np.int32),
    ("uses", np.int64),
    ("stages", np.int32),
    ("best_needs_summit", np.int32),  # whether best-score stars are only for those who reach it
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
)

# Listing the next seat's moves as part of playing one saves Python a call into compiled code.
DESK = record_type(("moves", np.int32, MOST_MOVES), ("table", TABLE))


class Desk:
    """A table, after room to list moves in.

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


@small_rule
def layout_now(table: Fields) -> Fields:
    return table.layouts[table.stage]


@small_rule
def pad_of(table: Fields, seat: int) -> Fields:
    return table.pads[table.stage, seat]


@small_rule
def is_playing(table: Fields, seat: int) -> bool:
    return bool(table.playing >> seat & 1)


@small_rule
def rope_length(pad: Fields, end: int) -> int:
    """The circles in the rope that ends here; 1 for an unroped number."""
    length: int = abs(pad.number[end] - pad.number[pad.far_end[end]]) + 1
    return length


@small_rule
def pack_move(operation: int, cell: int, first_link: int, second_link: int) -> int:
    links = first_link | second_link << FIELD_BITS
    return operation | cell << FIELD_BITS | links << 2 * FIELD_BITS


@small_rule
def operation_of(move: int) -> int:
    return move & NO_CELL


@small_rule
def with_operation(move: int, operation: int) -> int:
    return move & ~NO_CELL | operation


@small_rule
def cell_of(move: int) -> int:
    return move >> FIELD_BITS & NO_CELL


@small_rule
def links_of(move: int) -> tuple[int, int]:
    return move >> 2 * FIELD_BITS & NO_CELL, move >> 3 * FIELD_BITS
