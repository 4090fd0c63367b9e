"""Where the networks' weights are: the solo one's, and then those for company."""

import hashlib
from pathlib import Path

from cairn.core.io.weights import Weights
from cairn.games.relic_hunters.components import Components

FEATURES, HIDDEN = 58, 48


def _shape_of(components: Components) -> str:
    content = components.model_dump_json(exclude={"format", "name", "note"})
    return hashlib.sha256(content.encode()).hexdigest()[:16]


WEIGHTS = Weights(
    game="relic-hunters",
    version=1,
    size=2 * (FEATURES + 2) * HIDDEN,
    components=Components,
    shipped=Path(__file__).with_name("data"),
    shape_of=_shape_of,
)
