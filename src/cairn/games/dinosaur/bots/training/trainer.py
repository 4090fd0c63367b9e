"""The `Trainer` of Dinosaur Expedition. Its games are rocks, taken apart strike by strike."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from cairn.core.offers.bots import seed_from
from cairn.core.offers.training import Trained
from cairn.core.offers.weights import read_arrays, write_arrays
from cairn.games.dinosaur.bots.training.strikes import SAMPLES, fit_odds, take_apart
from cairn.games.dinosaur.bots.training.turns import fit_outlook, turns_at
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import BOULDERS, DINOSAUR
from cairn.games.dinosaur.estimates.network import Numbers
from cairn.games.dinosaur.estimates.weights import BUILT_IN, ENOUGH_ROCKS, WEIGHTS, Learned
from cairn.games.dinosaur.rules.physics.rock import Rock

USUAL_ROCKS = 200
_ROCKS_A_CHECKPOINT = 20
_ROCKS_A_ROUND, _MOST_ROUNDS = 4, 120
_MOST_TURNS = 10_000
_DIGGING_SHARE = 0.7  # of the time


def train(
    box: Components, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    """Starts from the built-in set's networks. The simulated strikes are kept, to go on from."""
    wanted, learned = games or USUAL_ROCKS, Learned(WEIGHTS.read(BUILT_IN))
    checkpoint = WEIGHTS.users_file(box).with_suffix(f".strikes-{seed}.npz")
    done, poses, samples = _resumed(checkpoint)
    wanted = max(wanted, done)
    for number in range(done + 1, wanted + 1):
        for rock, its_samples in take_apart(box, learned.odds, seed_from(seed, number)):
            poses.append(_packed(rock))
            samples.append(its_samples)
        if number % _ROCKS_A_CHECKPOINT == 0 or number == wanted:
            sizes = [number, len(poses)]
            write_arrays(checkpoint, {"sizes": sizes, "poses": poses, "samples": samples})
        progress(int(_DIGGING_SHARE * number), wanted)

    generator = np.random.default_rng(seed)
    fit_odds(learned.odds, np.concatenate(samples), generator)
    rocks = [_unpacked(poses[it]) for it in generator.permutation(len(poses))[:_MOST_TURNS]]
    rounds = min(1 + wanted // _ROCKS_A_ROUND, _MOST_ROUNDS)

    def after_round(fitted: int) -> None:
        progress(wanted - int(wanted * (1 - _DIGGING_SHARE) * (1 - fitted / rounds)), wanted)

    turns = turns_at(box, rocks, learned.odds, seed)
    fit_outlook(learned.outlook, box, turns, rounds, generator, after_round)
    path = WEIGHTS.save(box, learned.row(wanted))
    return Trained(path, in_use=WEIGHTS.shipped_file(box) is None, is_brief=wanted < ENOUGH_ROCKS)


def _resumed(checkpoint: Path) -> tuple[int, list[Numbers], list[Numbers]]:
    if not checkpoint.exists():
        return 0, [], []
    done, stages = map(int, read_arrays(checkpoint, {"sizes": (2,)})["sizes"])
    shapes = {"poses": (stages, BOULDERS + 1, 7), "samples": (stages, *SAMPLES)}
    kept = read_arrays(checkpoint, shapes)
    return done, list(kept["poses"]), list(kept["samples"])


def _packed(rock: Rock) -> Numbers:
    """A pose for each body, and zeros for a boulder that has fallen."""
    poses = np.zeros((BOULDERS + 1, 7), dtype=np.float32)
    poses[[*rock.boulders, DINOSAUR]] = [*rock.poses, rock.dinosaur]
    return poses


def _unpacked(packed: Numbers) -> Rock:
    *poses, dinosaur = map(tuple, packed.tolist())
    boulders = tuple(boulder for boulder, pose in enumerate(poses) if any(pose))
    return Rock(boulders, tuple(poses[boulder] for boulder in boulders), dinosaur)
