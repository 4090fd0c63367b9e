"""Ratings on Elo's scale from who finished ahead of whom, with 95% intervals.

The model is Bradley and Terry's. Firth's penalty keeps the rating of a bot finite that never wins
or never loses. All games of one seed share its luck, so the variance is taken over seeds.
"""

import math
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cairn.lab.estimates import Estimate, around

Array = NDArray[np.float64]

_ELO = 400 / math.log(10)
_MOST_STEPS = 200


def rate(shares: Array, bots: int) -> list[Estimate]:
    """Ratings that average 0.

    `shares` has a row for each seed and a column for each of `combinations(range(bots), 2)`: the
    share of their games in which the first was ahead.
    """
    deals, each = len(shares), np.eye(bots)
    pairs = np.array([each[one] - each[other] for one, other in combinations(range(bots), 2)])
    strengths = np.zeros(bots)
    for _ in range(_MOST_STEPS):
        chances = 1 / (1 + np.exp(-pairs @ strengths))
        weights = chances * (1 - chances)
        spread = _inverse(pairs, deals * weights)
        # The penalty acts as so many further seeds for each pair, half won and half lost.
        added = deals * weights * ((pairs @ spread) * pairs).sum(axis=1)
        spread = _inverse(pairs, (deals + added) * weights)
        step = spread @ pairs.T @ ((shares - chances).sum(axis=0) + added * (0.5 - chances))
        strengths += step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    surprises = (shares - chances) @ pairs
    noise = surprises.T @ surprises + pairs.T * (added * (0.5 - weights)) @ pairs
    variances = np.diag(spread @ noise @ spread) * deals / max(deals - 1, 1)
    return [
        around(_ELO * strength, _ELO**2 * variance, deals)
        for strength, variance in zip(strengths.tolist(), variances.tolist(), strict=True)
    ]


def _inverse(pairs: Array, weights: Array) -> Array:
    """Of the information matrix, among ratings that average 0."""
    level = 1 / pairs.shape[1]
    inverse: Array = np.linalg.inv(pairs.T * weights @ pairs + level) - level
    return inverse
