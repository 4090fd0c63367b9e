"""Fits the weights of `cairn.games.dinosaur.odds` to simulated strikes, and prints them.

    python benchmarks/dinosaur_odds.py [--rocks 80] > weights.py
    mv weights.py src/cairn/games/dinosaur/odds_weights.py

How well the model does on rocks that it was not fitted to goes to standard error.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import FACES, LAYERS, square_position
from cairn.games.dinosaur.rules.menu import Lane, menu
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import INTACT, Floats, Rock, layer_at, top_face
from cairn.games.dinosaur.view.odds import Odds, faces_along, features

ENDINGS = len(Odds._fields)
PENALTY = 0.02
HEADER = '''"""Written by benchmarks/dinosaur_odds.py."""

# What each feature adds to the log-odds against "nothing" of: one, several, tim_hit, toppled.
WEIGHTS: dict[str, tuple[float, float, float, float]] = {'''

LANDINGS_HEADER = """
# By layer, how often each of `odds.faces_along` is on top after a boulder has fallen alone.
LANDINGS: dict[int, tuple[float, ...]] = {"""


class Sample(NamedTuple):
    seen: dict[str, float]
    ending: int
    landing: tuple[int, int] | None
    """The layer that the expected boulder fell from alone, and which face came up."""


def ending_of(outcome: Outcome) -> int:
    """A place in `Odds`."""
    return 4 if outcome.toppled else 3 if outcome.tim_hit else min(len(outcome.fallen), 2)


def landing_of(rock: Rock, lane: Lane, outcome: Outcome) -> tuple[int, int] | None:
    if ending_of(outcome) != 1 or outcome.fallen[0][0] != lane.train[-1]:
        return None
    faces, face = faces_along(rock, lane), top_face(outcome.fallen[0][1])
    layer = layer_at(rock.pose_of(lane.train[-1])[1])
    return (layer, faces.index(face)) if face in faces else None


def take_apart(seed: int) -> Iterator[Sample]:
    """Tries strikes of all kinds at each stage of one rock, going on from a sensible one."""
    chooser, components, rock = random.Random(seed), Components.load("valley"), INTACT
    while rock.boulders:
        tool = chooser.choice([components.hammer, components.chisel])
        tim = square_position(chooser.randrange(len(components.track)), len(components.track))
        rows = list(zip(menu(rock, tool), features(rock, tool, tim), strict=True))
        loose = [row for row in rows if not row[0].lane.load] or rows
        sensible = [row for row in loose if not row[0].lane.meets_dinosaur] or loose
        firm = [row for row in sensible if row[0].strength == "firm"]
        for pool in (rows, loose, loose, sensible, sensible, firm, firm):
            entry, seen = chooser.choice(pool)
            slips = [chooser.gauss(0, 1) for _ in range(hand.SLIPS)]
            blow = hand.delivered(entry.strike, tool, 0, slips)
            outcome = hand.physics()(rock, tim, tool, blow, False)
            yield Sample(seen, ending_of(outcome), landing_of(rock, entry.lane, outcome))
        if outcome.toppled:
            return
        rock = outcome.rock


def arrays(samples: list[Sample]) -> tuple[Floats, Floats]:
    seen = np.array([list(sample.seen.values()) for sample in samples], dtype=np.float64)
    return seen, np.eye(ENDINGS)[[sample.ending for sample in samples]]


def log_chances(seen: Floats, weights: Floats) -> Floats:
    logs: Floats = log_softmax(np.pad(seen @ weights, ((0, 0), (1, 0))), axis=1)
    return logs


def fit(seen: Floats, ended: Floats) -> Floats:
    def loss(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(-1, ENDINGS - 1)
        logs = log_chances(seen, weights)
        slope = (seen.T @ (np.exp(logs) - ended))[:, 1:] + 2 * PENALTY * weights
        return float(PENALTY * flat @ flat - (logs * ended).sum()), slope.ravel()

    found = minimize(loss, np.zeros(seen.shape[1] * (ENDINGS - 1)), jac=True, method="L-BFGS-B")
    weights: Floats = found.x.reshape(-1, ENDINGS - 1)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rocks", type=int, default=80)
    rocks = parser.parse_args().rocks
    samples = [sample for seed in range(rocks) for sample in take_apart(seed)]
    held_out = [sample for seed in range(rocks // 8) for sample in take_apart(rocks + seed)]
    fitted = arrays(samples)
    weights = fit(*fitted)
    print(HEADER)
    for name, row in zip(samples[0].seen, weights.round(2).tolist(), strict=True):
        print(f'    "{name}": {tuple(row)},')
    print("}")
    print(LANDINGS_HEADER)
    landings = Counter(sample.landing for sample in samples)
    for layer in range(1, LAYERS + 1):
        counts = np.array([landings[layer, face] + 1 for face in range(FACES)])
        print(f"    {layer}: {tuple((counts / counts.sum()).round(2).tolist())},")
    print("}")
    seen, ended = arrays(held_out)
    model = -(log_chances(seen, weights) * ended).sum(axis=1).mean()
    blind = -(np.log(fitted[1].mean(axis=0)) * ended).sum(axis=1).mean()
    print(
        f"fitted to {len(samples)} strikes; log loss on {len(held_out)} others {model:.3f}, "
        f"against {blind:.3f} for the overall shares",
        file=sys.stderr,
    )


if __name__ == "__main__":
    main()
