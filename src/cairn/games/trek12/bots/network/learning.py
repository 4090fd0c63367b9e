"""Learning by self-play: the compiled inner loops.

A position's target is the average over all 36 rolls of the best answer to each, so the luck of the
dice adds no noise to it. That is what lets a few minutes of play suffice.
"""

import numpy as np

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, compiled, compiled_with, inlined, record_type
from cairn.games.trek12.bots.network import features
from cairn.games.trek12.bots.network.expectation import one_roll_ahead
from cairn.games.trek12.bots.network.features import SLOTS, WHOLE_PAD
from cairn.games.trek12.bots.network.layers import (
    FIRST_WIDTH,
    SECOND_WIDTH,
    last_layer,
    points_to_come,
    rate_moves,
    second_layer,
    tick_of,
)
from cairn.games.trek12.bots.network.vectors import (
    WORD,
    dot,
    load,
    positives,
    scaled,
    store,
    where_positive,
)
from cairn.games.trek12.bots.policy.taste import Taste, favourite
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.components.sheet import MOST_CELLS
from cairn.games.trek12.rules.apply import place, tick
from cairn.games.trek12.rules.bits import lowest, without_lowest
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.setup import clear
from cairn.games.trek12.rules.state import MOST_MOVES, NUMBERS, PAD, operation_of

LESSON = record_type(
    ("target", np.float32),  # the points still to come
    ("operation", np.int16),
    ("tick", np.int16),
    ("count", np.int16),
    ("facts", np.int16, (WHOLE_PAD + 1) * SLOTS),
)

LAYERS = record_type(
    ("first", np.float32, (1, FIRST_WIDTH)), ("first_error", np.float32, (1, FIRST_WIDTH))
)

# How much of the next position's correction is passed back: the lambda of TD(lambda).
_TRACE = 0.5
# A move this close to the best still passes its correction back.
_AS_GOOD = 0.5
# One move in this many is chosen with a large whim, so that the network knows poor moves too.
_LAPSE_ODDS = 24
_LAPSE = 15.0
_WHIM_STEPS = 1024

# Adam's constants.
_MOMENTUM = np.float32(0.9)
_MEMORY = np.float32(0.995)
_TINY = np.float32(1e-3)
# Games are dearer than study, so the network must not learn them by heart.
_DECAY = np.float32(0.08)
# Makes a step of Muon about as long as one of Adam.
_EVEN_STEP = 0.2 * FIRST_WIDTH**0.5


@compiled
def play_game(
    networks: Fields,
    layouts: Fields,
    uses: int,
    whim: float,
    opener: Taste,
    opening: int,
    chances: Fields,
    room: Fields,
    lessons: Fields,
) -> None:
    """Plays a game into `lessons`, one for each move but the last.

    The `opener` chooses the first moves, so that the network learns where people get to.
    """
    moves, trial = np.empty(MOST_MOVES, np.int32), np.empty(1, PAD)
    network, layout, chance, ratings = networks[0], layouts[0], chances[0], room[0]
    pads = np.zeros(1, PAD)
    pad = pads[0]
    clear(layout, pad, uses)
    corrections, traces = np.zeros(MOST_CELLS), np.zeros(MOST_CELLS)
    roll = playout_below(chance, ROLLS)
    rate_moves(network, layout, pad, roll, ratings)
    for turn in range(len(lessons)):
        lapse = _LAPSE if playout_below(chance, _LAPSE_ODDS) == 0 else whim
        given = favourite(layout, pad, roll, opener, chance, moves, trial) if turn < opening else 0
        index, shortfall = _pick(ratings, roll, lapse, given, chance)
        move, rated = ratings.moves[index], ratings.values[index]
        place(layout, pad, ratings.numbers[index], move)
        _note_position(layout, pad, operation_of(move), ratings, lessons[turn])
        tick(pad, move)
        expected = one_roll_ahead(network, layout, pad, ratings)
        lessons[turn].target = expected - total(pad)
        corrections[turn] = expected - rated
        traces[turn] = _TRACE if shortfall < _AS_GOOD else 0.0
        roll = playout_below(chance, ROLLS)
    passed_back = 0.0
    for turn in range(len(lessons) - 1, -1, -1):
        lessons[turn].target += passed_back
        passed_back = traces[turn] * (corrections[turn] + passed_back)


@inlined
def _pick(ratings: Fields, roll: int, whim: float, given: int, chance: Fields) -> tuple[int, float]:
    """The index of the given move or else a good one, and how far it falls short of the best."""
    picked, picked_appeal, best = 0, -np.inf, -np.inf
    for index in range(ratings.count):
        if NUMBERS[roll, operation_of(ratings.moves[index])] == ratings.numbers[index]:
            value = ratings.values[index]
            appeal = value + whim * playout_below(chance, _WHIM_STEPS) / _WHIM_STEPS
            best = max(best, value)
            if appeal > picked_appeal and (not given or given == ratings.moves[index]):
                picked, picked_appeal = index, appeal
    return picked, best - ratings.values[picked]


@inlined
def _note_position(
    layout: Fields, pad: Fields, operation: int, ratings: Fields, lesson: Fields
) -> None:
    lines = layout.cells | 1 << WHOLE_PAD
    features.measure_space(layout, pad, ratings.space)
    features.describe(layout, pad, ratings.space, lines, ratings.facts)
    lesson.operation, lesson.tick, lesson.count = operation, tick_of(pad, operation), 0
    while lines:
        line, lines = lowest(lines), without_lowest(lines)
        for slot in range(SLOTS):
            if ratings.facts[line, slot]:
                lesson.facts[lesson.count] = ratings.facts[line, slot]
                lesson.count += 1


@compiled
def add_gradients(
    networks: Fields, gradients: Fields, lessons: Fields, picks: Fields, room: Fields
) -> None:
    """Adds the gradient of each picked lesson's squared error."""
    for pick in picks:
        _add_gradient(networks[0], gradients[0], lessons[pick], room[0])


@inlined
def _add_gradient(network: Fields, gradient: Fields, lesson: Fields, layers: Fields) -> None:
    first = load(network.facts, 0)
    for index in range(lesson.count):
        first = first + load(network.facts, lesson.facts[index])
    store(layers.first, 0, first)
    last = last_layer(network, second_layer(network, layers.first), lesson.tick)
    error: float = points_to_come(network, last, lesson.operation) - lesson.target

    _add_to(gradient.outputs, lesson.operation, scaled(last, error))
    second_error = where_positive(last, scaled(load(network.outputs, lesson.operation), error))
    _add_to(gradient.ticks, lesson.tick, second_error)
    store(layers.first_error, 0, load(network.facts, 0))
    for index, word in enumerate(positives(first)):
        while word:
            unit, word = index * WORD + lowest(word), without_lowest(word)
            _add_to(gradient.second, unit, scaled(second_error, layers.first[0, unit]))
            layers.first_error[0, unit] = dot(load(network.second, unit), second_error)
    first_error = load(layers.first_error, 0)
    for index in range(lesson.count):
        _add_to(gradient.facts, lesson.facts[index], first_error)


@inlined
def _add_to(matrix: Fields, row: int, vector: Fields) -> None:
    store(matrix, row, load(matrix, row) + vector)


@compiled_with(error_model="numpy")
def descend(
    weights: Fields, gradients: Fields, means: Fields, squares: Fields, rate: float
) -> None:
    """A step of AdamW, which clears the gradients. Each array has rows of `SECOND_WIDTH`."""
    step, one = np.float32(rate), np.float32(1)
    for row in range(len(weights)):
        touched = False
        for column in range(SECOND_WIDTH):
            touched |= gradients[row, column] != 0
        for column in range(SECOND_WIDTH if touched else 0):
            gradient = gradients[row, column]
            mean = _MOMENTUM * means[row, column] + (one - _MOMENTUM) * gradient
            square = _MEMORY * squares[row, column] + (one - _MEMORY) * gradient * gradient
            weights[row, column] -= step * (
                mean / (np.sqrt(square) + _TINY) + _DECAY * weights[row, column]
            )
            means[row, column], squares[row, column], gradients[row, column] = mean, square, 0


def descend_evenly(weights: Fields, gradient: Fields, mean: Fields, rate: float) -> None:
    """A step of Muon, which suits a dense layer: as long in every direction that it takes."""
    mean[:] = _MOMENTUM * mean + gradient
    step = (gradient + _MOMENTUM * mean).astype(float)
    squares, axes = np.linalg.eigh(step.T @ step)
    lengths = np.sqrt(squares.clip(0) + 1e-6 * squares.mean() + 1e-12)
    weights -= rate * (_EVEN_STEP * step @ (axes / lengths @ axes.T) + _DECAY * weights)
    gradient[:] = 0
