"""A pad's expected final total, by the best answer to each of the 36 rolls."""

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.bots.network.layers import ANY_ROLL, rate_moves
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT, ROLLS
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.state import NUMBERS, operation_of


@compiled
def best_answers(ratings: Fields) -> Fields:
    """For each roll, the value of the best of the rated moves."""
    best = np.full((OPERATION_COUNT, FROWN + 1), -np.inf)
    for index in range(ratings.count):
        result = operation_of(ratings.moves[index]), ratings.numbers[index]
        best[result] = max(best[result], ratings.values[index])
    answers = np.full(ROLLS, -np.inf)
    for roll in range(ROLLS):
        for operation in range(OPERATION_COUNT):
            answers[roll] = max(answers[roll], best[operation, NUMBERS[roll, operation]])
    return answers


@compiled
def mean_answer(ratings: Fields) -> float:
    summed = 0.0
    for value in best_answers(ratings):
        summed += value
    return summed / ROLLS


@compiled
def one_roll_ahead(network: Fields, layout: Fields, pad: Fields, ratings: Fields) -> float:
    """Leaves the moves of all rolls in `ratings`. Exact for a pad with one empty circle."""
    if not pad.empty:
        return float(total(pad))
    rate_moves(network, layout, pad, ANY_ROLL, ratings)
    return mean_answer(ratings)
