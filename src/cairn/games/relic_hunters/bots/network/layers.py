"""Running the network. Its sums have a fixed order, so every machine gets the same bits."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn.core.compiled import Fields, inlined, inner
from cairn.games.relic_hunters.bots.network.weights import (
    FEATURES,
    LAYERS,
    NARROW,
    TABLE_FEATURES,
    WIDE,
)
from cairn.games.relic_hunters.rules.state import record

NETWORK = record(
    first=(np.float32, (FEATURES + 1, WIDE)),
    second=(np.float32, (WIDE + 1, NARROW)),
    last=(np.float32, (NARROW + 1, 2)),
    features=(np.float32, FEATURES),
    table_sums=(np.float32, WIDE),  # the first layer's, over the table's features alone
    wide=(np.float32, WIDE),
    narrow=(np.float32, NARROW),
)


def layers_of(weights: NDArray[Any]) -> list[NDArray[Any]]:
    """One network's row of numbers as a view for each layer."""
    ends = np.cumsum([(inputs + 1) * outputs for inputs, outputs in LAYERS])
    parts = zip(np.split(weights, ends[:-1]), LAYERS, strict=True)
    return [part.reshape(-1, outputs) for part, (_, outputs) in parts]


@inner
def sum_table(network: Fields) -> None:
    for unit in range(WIDE):
        network.table_sums[unit] = network.first[FEATURES, unit]
    _add_rows(network.table_sums, network.first, network.features, 0, TABLE_FEATURES)


@inner
def rate(network: Fields) -> tuple[float, float]:
    """The seat's chance of winning, and its progress: its share of the relics, discounted."""
    for unit in range(WIDE):
        network.wide[unit] = network.table_sums[unit]
    _add_rows(network.wide, network.first, network.features, TABLE_FEATURES, FEATURES)
    for unit in range(WIDE):
        network.wide[unit] = max(network.wide[unit], np.float32(0))
    for unit in range(NARROW):
        network.narrow[unit] = network.second[WIDE, unit]
    _add_rows(network.narrow, network.second, network.wide, 0, WIDE)
    chance, progress = network.last[NARROW, 0], network.last[NARROW, 1]
    for unit in range(NARROW):
        active = max(network.narrow[unit], np.float32(0))
        chance += active * network.last[unit, 0]
        progress += active * network.last[unit, 1]
    return _squashed(np.float64(chance)), _squashed(np.float64(progress))


@inlined
def _add_rows(sums: Fields, layer: Fields, inputs: Fields, start: int, stop: int) -> None:
    """Four rows at a time, which spares three quarters of the writes."""
    for row in range(start, stop, 4):
        a, b, c, d = inputs[row], inputs[row + 1], inputs[row + 2], inputs[row + 3]
        for unit in range(len(sums)):
            pair = a * layer[row, unit] + b * layer[row + 1, unit]
            sums[unit] += pair + (c * layer[row + 2, unit] + d * layer[row + 3, unit])


@inner
def _squashed(log_odds: float) -> float:
    return 1 / (1 + math.exp(-min(max(log_odds, -30.0), 30.0)))
