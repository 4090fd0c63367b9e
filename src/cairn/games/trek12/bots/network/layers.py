"""The network that tells how many points are still to come after a move.

It is shown the pad with the number written but no box ticked, and has an output for each box that
might be ticked. So one pass serves every operation and every roll that give the same number.
"""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from cairn.core.compiled import Fields, compiled, inlined, record_type
from cairn.games.trek12.bots.network import features
from cairn.games.trek12.bots.network.features import DESCRIPTION, FACTS, SLOTS, SPACE, WHOLE_PAD
from cairn.games.trek12.bots.network.vectors import (
    WORD,
    dot,
    load,
    positives,
    scaled,
    store,
    where_positive,
)
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT
from cairn.games.trek12.options import QUICK_START_USES
from cairn.games.trek12.rules.apply import place
from cairn.games.trek12.rules.bits import lowest, wide, without_lowest
from cairn.games.trek12.rules.legal import move_at, ways_to_tie
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.state import MOST_MOVES, NUMBERS, PAD, with_operation

FIRST_WIDTH = 256
SECOND_WIDTH = 64
POINTS_PER_UNIT = 10.0

NETWORK = record_type(
    ("facts", np.float32, (FACTS, FIRST_WIDTH)),
    ("second", np.float32, (FIRST_WIDTH, SECOND_WIDTH)),
    ("ticks", np.float32, (OPERATION_COUNT * QUICK_START_USES, SECOND_WIDTH)),
    ("outputs", np.float32, (OPERATION_COUNT, SECOND_WIDTH)),
)


ANY_ROLL = len(NUMBERS)
# For each roll and for any, and for each number: the set of operations that give it.
_OPERATIONS = (NUMBERS[:, None] == np.arange(FROWN + 1)[:, None]) @ (
    1 << np.arange(OPERATION_COUNT)
)
_OPERATIONS = np.vstack([_OPERATIONS, np.bitwise_or.reduce(_OPERATIONS)])
_MOST_RATINGS = (FROWN + 1) * MOST_MOVES

RATINGS = record_type(
    # Room to work in. The "frowning" pad has a frown in the circle that is being tried.
    ("frowning_sum", np.float32, (1, FIRST_WIDTH)),
    ("frowning_second", np.float32, (1, SECOND_WIDTH)),
    ("first", np.float32, (1, FIRST_WIDTH)),
    ("frowning_facts", *DESCRIPTION),
    ("facts", *DESCRIPTION),
    ("space", SPACE),
    ("trial", PAD, (1,)),
    # The moves rated, each with its number and its expected final total.
    ("count", np.int32),
    ("moves", np.int32, _MOST_RATINGS),
    ("numbers", np.int32, _MOST_RATINGS),
    ("values", np.float32, _MOST_RATINGS),
)

_CACHE_LINE = 64


def aligned_zeros(dtype: np.dtype[Any], count: int = 1) -> Fields:
    """Records that start on a cache line, so that no vector straddles two."""
    length = count * dtype.itemsize
    memory = np.zeros(length + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + length].view(dtype)


def network_for(sheet: Sheet) -> Fields | None:
    """The sheet's network, as an array of one, or None if it has not been trained."""
    path = WEIGHTS.file(sheet)
    return path and _kept_network(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _kept_network(path: Path, modified: int) -> Fields:
    network = aligned_zeros(NETWORK)
    network.view(np.float32)[:] = WEIGHTS.read(path)
    return network


@inlined
def tick_of(pad: Fields, operation: int) -> int:
    """The row of `ticks` for ticking one of the pad's free boxes."""
    return int(operation * QUICK_START_USES + pad.boxes[operation] - 1)


@inlined
def second_layer(network: Fields, first: Fields) -> Any:
    """The second layer's input, from a matrix whose one row is the first layer's input."""
    summed = scaled(load(network.second, 0), 0)
    for index, word in enumerate(positives(load(first, 0))):
        while word:
            unit, word = index * WORD + lowest(word), without_lowest(word)
            summed = summed + scaled(load(network.second, unit), first[0, unit])
    return summed


@inlined
def last_layer(network: Fields, second: Any, tick: int) -> Any:
    ticked = second + load(network.ticks, tick)
    return where_positive(ticked, ticked)


@inlined
def points_to_come(network: Fields, last: Any, operation: int) -> float:
    points: float = POINTS_PER_UNIT * dot(last, load(network.outputs, operation))
    return points


@compiled
def rate_moves(network: Fields, layout: Fields, pad: Fields, roll: int, ratings: Fields) -> None:
    """Rates the legal moves of one roll, or with `ANY_ROLL` those of all rolls."""
    free = 0
    for operation in range(OPERATION_COUNT):
        free |= int(pad.boxes[operation] > 0) << operation
    ratings.count = 0
    ratings.frowning_sum[:] = 0
    ratings.frowning_facts[:] = 0
    cells = pad.reachable
    while cells:
        cell, cells = lowest(cells), without_lowest(cells)
        if without_lowest(pad.empty):  # the last circle needs no network
            _start_circle(network, layout, pad, cell, ratings)
        for number in range(FROWN + 1):
            operations = _OPERATIONS[roll, number] & free
            for way in range(ways_to_tie(layout, pad, cell, number) if operations else 0):
                move = move_at(layout, pad, 0, cell, number, way)
                ratings.trial[0] = pad
                place(layout, ratings.trial[0], number, move)
                _rate_trial(network, layout, number, move, operations, ratings)


@inlined
def _start_circle(network: Fields, layout: Fields, pad: Fields, cell: int, ratings: Fields) -> None:
    """Sums the facts of the pad with a frown in the circle. A number there changes only a few."""
    ratings.trial[0] = pad
    trial = ratings.trial[0]
    place(layout, trial, FROWN, move_at(layout, pad, 0, cell, FROWN, 0))
    features.measure_space(layout, trial, ratings.space)
    _sum_changes(network, layout, layout.cells | 1 << WHOLE_PAD, ratings)
    store(ratings.frowning_sum, 0, load(ratings.first, 0))
    store(ratings.frowning_second, 0, second_layer(network, ratings.first))
    for line in range(WHOLE_PAD + 1):
        if line == WHOLE_PAD or layout.cells >> line & 1:
            for slot in range(SLOTS):
                ratings.frowning_facts[line, slot] = ratings.facts[line, slot]


@compiled
def _sum_changes(network: Fields, layout: Fields, lines: int, ratings: Fields) -> None:
    """Sets `first` for the trial pad, which differs from the frowning one in a set of lines."""
    features.describe(layout, ratings.trial[0], ratings.space, lines, ratings.facts)
    summed = load(ratings.frowning_sum, 0)
    while lines:
        line, lines = lowest(lines), without_lowest(lines)
        slots = 0
        for slot in range(SLOTS):
            slots |= int(ratings.facts[line, slot] != ratings.frowning_facts[line, slot]) << slot
        while slots:
            slot, slots = lowest(slots), without_lowest(slots)
            new, old = ratings.facts[line, slot], ratings.frowning_facts[line, slot]
            summed = summed + load(network.facts, new) - load(network.facts, old)
    store(ratings.first, 0, summed)


@inlined
def _rate_trial(
    network: Fields, layout: Fields, number: int, move: int, operations: int, ratings: Fields
) -> None:
    trial = ratings.trial[0]
    lines = features.lines_changed(trial, ratings.space, wide(trial.last_cell))
    second = load(ratings.frowning_second, 0)
    if lines and trial.empty:
        _sum_changes(network, layout, lines, ratings)
        second = second_layer(network, ratings.first)
    while operations:
        operation, operations = lowest(operations), without_lowest(operations)
        last = last_layer(network, second, tick_of(trial, operation))
        to_come = points_to_come(network, last, operation) if trial.empty else 0.0
        ratings.moves[ratings.count] = with_operation(move, operation)
        ratings.numbers[ratings.count] = number
        ratings.values[ratings.count] = total(trial) + to_come
        ratings.count += 1
