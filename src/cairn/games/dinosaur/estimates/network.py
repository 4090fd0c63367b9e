"""A small neural network, and fitting it."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[Any]

_BATCH = 128


def softmax(scores: Numbers) -> Numbers:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    shares: Numbers = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def size_of(widths: tuple[int, ...]) -> int:
    return sum((inputs + 1) * outputs for inputs, outputs in pairwise(widths))


class Network:
    """Rectified layers of these widths, whose weights and biases are views of one row."""

    def __init__(self, widths: tuple[int, ...], row: Numbers) -> None:
        self.row = row.astype(np.float32)
        starts = [size_of(widths[:depth]) for depth in range(2, len(widths))]
        parts = zip(np.split(self.row, starts), widths[1:], strict=True)
        self._layers = [part.reshape(-1, outputs) for part, outputs in parts]

    def __call__(self, inputs: Numbers) -> Numbers:
        return self._levels(inputs)[-1]

    def _levels(self, inputs: Numbers) -> list[Numbers]:
        levels = [inputs.astype(np.float32, copy=False)]
        for layer in self._layers:
            level = levels[-1] @ layer[:-1]
            level += layer[-1]
            levels.append(level if layer is self._layers[-1] else np.maximum(level, 0, out=level))
        return levels

    def fit(
        self,
        inputs: Numbers,
        slope: Callable[[Numbers, Numbers], Numbers],
        epochs: int,
        rate: float,
        decay: float,
        generator: np.random.Generator,
    ) -> None:
        """AdamW, slowing to a stop. `slope(outputs, rows)` is the gradient in the outputs."""
        order = np.concatenate([generator.permutation(len(inputs)) for _ in range(epochs)])
        batches = np.array_split(order, max(1, len(order) // _BATCH))
        mean, square = np.zeros_like(self.row), np.zeros_like(self.row)
        for step, rows in enumerate(batches, 1):
            *levels, outputs = self._levels(inputs[rows])
            back, parts = slope(outputs, rows).astype(np.float32) / len(rows), []
            for layer, level in zip(self._layers[::-1], levels[::-1], strict=True):
                parts += [back.sum(axis=0), (level.T @ back).ravel()]
                back = back @ layer[:-1].T * (level > 0)
            # The offset keeps unused weights out of the subnormal numbers, which are slow.
            gradient = np.concatenate(parts[::-1]) + 1e-12
            mean += 0.1 * (gradient - mean)
            square += max(0.002, 1 / step) * (gradient**2 - square)
            pace = rate * min(step / 20, 1 - (step - 1) / len(batches))
            self.row -= pace * (mean / (np.sqrt(square) + 1e-6) + decay * self.row)
