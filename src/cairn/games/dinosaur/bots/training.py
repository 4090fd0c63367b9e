"""`cairn train dinosaur`: fitting the odds to simulated strikes."""

import random
from collections.abc import Callable

import numpy as np

from cairn.core.training import Trained
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import FACES, LAYERS, square_position
from cairn.games.dinosaur.estimates.odds import FEATURES, WEIGHTS, faces_along, features, predicted
from cairn.games.dinosaur.rules.menu import menu
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.physics.rock import INTACT, has_toppled, layer_at, top_face

_USUAL_ROCKS, _STEPS = 80, 5000


def train(
    box: Components, games: int | None, seed: int, tell: Callable[[int, int], None]
) -> Trained:
    """Tries strikes of all kinds at each stage of a rock, going on from a sensible one."""
    chooser, rocks = random.Random(seed), games or _USUAL_ROCKS
    seen, endings, landings = [], [], np.ones((LAYERS, FACES))
    for done in range(rocks):
        rock = INTACT
        while rock.boulders and not has_toppled(rock.dinosaur):
            tool = chooser.choice([box.hammer, box.chisel])
            tim = square_position(chooser.randrange(len(box.track)), len(box.track))
            rows = list(zip(menu(rock, tool), features(rock, tool, tim), strict=True))
            loose = [row for row in rows if not row[0].lane.load] or rows
            sensible = [row for row in loose if not row[0].lane.meets_dinosaur] or loose
            firm = [row for row in sensible if row[0].strength == "firm"]
            for entry, row in map(chooser.choice, (rows, loose, loose, sensible, firm, firm)):
                slips = [chooser.gauss(0, 1) for _ in range(hand.SLIPS)]
                came = hand.physics()(
                    rock, tim, tool, hand.delivered(entry.strike, tool, 0, slips), False
                )
                seen.append(row)
                endings.append(
                    4 if came.toppled else 3 if came.tim_hit else min(len(came.fallen), 2)
                )
                if endings[-1] == 1 and came.fallen[0][0] == (last := entry.lane.train[-1]):
                    face = np.equal(faces_along(rock, entry.lane), top_face(came.fallen[0][1]))
                    landings[layer_at(rock.pose_of(last)[1]) - 1] += face
            rock = came.rock
        tell(done + 1, rocks)
    inputs, ended, weights = np.array(seen), np.eye(5)[endings], np.zeros(FEATURES * 4)
    for _ in range(_STEPS):
        weights -= (inputs.T @ (predicted(inputs, weights) - ended))[:, 1:].ravel() / len(seen)
    path = WEIGHTS.save(box, np.append(weights, landings / landings.sum(axis=1, keepdims=True)))
    return Trained(path, WEIGHTS.shipped_file(box) is None, rocks < _USUAL_ROCKS // 4)
