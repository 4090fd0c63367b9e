"""One network as NumPy arrays, fitted to the latest positions of its own games."""

from collections import deque
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cairn.games.relic_hunters.bots.network.layers import layers_of
from cairn.games.relic_hunters.bots.network.weights import NETWORK_SIZE
from cairn.games.relic_hunters.bots.training.games import Lesson
from cairn.games.relic_hunters.bots.training.selfplay import LINK, look_back
from cairn.games.relic_hunters.rules.state import NONE

Array: TypeAlias = NDArray[Any]

_MEMORY, _USES = 2500, 7  # games; and how often each is drawn, on average
_BATCH = 256
_DECAY, _SMOOTHING = 0.03, 0.002


def random_weights(random: np.random.Generator) -> Array:
    weights = np.zeros(NETWORK_SIZE, np.float32)
    for layer in layers_of(weights):
        layer[:-1] = random.normal(0, len(layer) ** -0.5, layer[:-1].shape)
    return weights


class Learner:
    """Adam on the cross-entropy of both outputs. `weights` is a running mean of its steps."""

    def __init__(self, weights: Array) -> None:
        self.weights, self._latest = weights, weights.copy()
        self._slopes, self._mean = np.zeros_like(weights), np.zeros_like(weights)
        self._square = np.full_like(weights, 1e-6)
        self._layers, self._layer_slopes = layers_of(self._latest), layers_of(self._slopes)
        self._lessons: deque[Lesson] = deque(maxlen=_MEMORY)
        self._seen = 0

    def learn(
        self, new: Sequence[Lesson], rate: float, trace: float, random: np.random.Generator
    ) -> None:
        """Goes over some recent games, with fresh targets: stale ones would hold it back."""
        self._lessons += new
        self._seen += len(new)
        recent = min(len(self._lessons), max(4 * len(new), self._seen // 4))
        drawn = [self._lessons[-1 - age] for age in random.integers(recent, size=_USES * len(new))]
        features = np.concatenate([lesson.features for lesson in drawn])
        links = np.frombuffer(b"".join(lesson.links.tobytes() for lesson in drawn), LINK)
        outlooks = signals(layers_of(self.weights), features)[-1]
        targets = np.empty_like(outlooks)
        look_back(links, outlooks, targets, trace)
        known, centre = np.flatnonzero(links["ahead"] != NONE), features[::16].mean(axis=0)
        batches = random.permutation(known)[: len(known) // _BATCH * _BATCH].reshape(-1, _BATCH)
        for rows in batches:
            self._find_slopes(features[rows], targets[rows])
            self._step(rate, centre)
        # Dead units' numbers decay until they are subnormal, which is many times slower.
        for numbers in (self._mean, self._square, self._latest, self.weights):
            numbers[np.abs(numbers) < 1e-15] = 0

    def _find_slopes(self, features: Array, targets: Array) -> None:
        *inputs, outlooks = signals(self._layers, features)
        errors = (outlooks - targets) / len(features)
        for depth in reversed(range(len(inputs))):
            slopes = self._layer_slopes[depth]
            slopes[:-1], slopes[-1] = inputs[depth].T @ errors, errors.sum(axis=0)
            if depth:
                errors = errors @ self._layers[depth][:-1].T * (inputs[depth] > 0)

    def _step(self, rate: float, centre: Array) -> None:
        """As if the features had their mean taken off, which makes each of them easier to learn."""
        first, slopes = self._layers[0], self._layer_slopes[0]
        slopes[:-1] -= np.outer(centre, slopes[-1])
        self._mean += 0.1 * (self._slopes - self._mean)
        self._square += 0.002 * (self._slopes**2 - self._square)
        first[-1] += centre @ first[:-1]
        self._latest -= rate * (self._mean / (np.sqrt(self._square) + 1e-7) + _DECAY * self._latest)
        first[-1] -= centre @ first[:-1]
        self.weights += _SMOOTHING * (self._latest - self.weights)


def signals(layers: list[Array], features: Array) -> list[Array]:
    """What goes into each layer, and what comes out of the last."""
    found = [features]
    for layer in layers[:-1]:
        found.append(np.maximum(found[-1] @ layer[:-1] + layer[-1], 0))
    log_odds = found[-1] @ layers[-1][:-1] + layers[-1][-1]
    return [*found, (1 + np.tanh(log_odds / 2)) / 2]
