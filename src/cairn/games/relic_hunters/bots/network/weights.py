"""A file of weights: the solo network, the one for company, and the games they learned from."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from cairn.core.offers.weights import Weights
from cairn.games.relic_hunters.components import Components

TABLE_FEATURES, FEATURES = 52, 176
"""The first features tell of the table, which few moves change, and the rest of one seat."""
WIDE, NARROW = 64, 32
LAYERS = ((FEATURES, WIDE), (WIDE, NARROW), (NARROW, 2))
"""Inputs and outputs. Each layer has a row for each input, and one of biases."""
NETWORK_SIZE = sum((inputs + 1) * outputs for inputs, outputs in LAYERS)
ENOUGH_GAMES = 10_000
"""The self-play after which the coach shows a set's figures."""


def _shape_of(components: Components) -> str:
    content = components.model_dump_json(exclude={"format", "name", "note"})
    return hashlib.sha256(content.encode()).hexdigest()[:16]


WEIGHTS = Weights(
    game="relic-hunters",
    version=1,
    size=2 * NETWORK_SIZE + 1,
    components=Components,
    shipped=Path(__file__).parents[1] / "trained",
    shape_of=_shape_of,
)


@cache
def shipped_weights() -> NDArray[Any]:
    weights = WEIGHTS.load(Components.load("island"))
    assert weights is not None
    return weights


def networks_in(weights: NDArray[Any]) -> list[NDArray[Any]]:
    """Views of the solo network and of the one for company."""
    return list(weights[:-1].reshape(2, NETWORK_SIZE))
