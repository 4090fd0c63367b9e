"""Taking rocks apart in simulation, and fitting the odds to what came of each strike."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cairn.core.chance.door import Chance
from cairn.games.dinosaur.bots.trials import tried
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.estimates.features import CONDITION, condition, features, is_at_back
from cairn.games.dinosaur.estimates.network import Network, Numbers, softmax
from cairn.games.dinosaur.estimates.odds import (
    CHANGE_SCALE,
    CLASSES,
    End,
    Odds,
    class_of,
    odds,
    plain_guesses,
)
from cairn.games.dinosaur.estimates.weights import ODDS_WIDTHS
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.menu import loose_strikes, menu
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.physics.rock import INTACT, Rock
from cairn.games.dinosaur.rules.setup import opening
from cairn.games.dinosaur.rules.state import State

SAMPLES = (5, ODDS_WIDTHS[0] + 1 + math.prod(CONDITION))
"""The strikes tried at a stage, each with its features, its class and the change in the rock."""

_MOST_STAGES = 40
_ASSISTS = (0, 0, 0, 0, 0, 1, 2, 3)
_CARELESSNESS = (0.1, 0.1, 0.4, 0.9)
_EPOCHS, _RATE, _DECAY, _CHANGE_WEIGHT = 16, 0.002, 0.3, 0.5
_CHANGE_AFTER = np.array([0, 1, 2, 2, -1, *[1] * FACES])
# What a player may be after, as the worth of nothing, a bone, a landslide and toppling.
_PURPOSES = np.array(
    [
        *[(0, 1, 0, -1), (0, 1, 0, 0), (0.5, 1, 0, 0), (0, 1, 0, -4), (0.5, 1, 0, -1)],
        *[(0, 0, 0, 1), (0.3, 0.5, 0, 1), (0, 1, 0, 1), (0, 1, 0, -1), (0, 1, 0, 0)],
        *[(1, 0, 0, -5), (0.1, 0.1, 0, -1), (0, 0, 1, 1), (0, 0.3, 1, -1)],
    ]
)


def shortlist(strikes: Odds) -> list[int]:
    """The best strike for each purpose that an earlier one has not taken."""
    ends = strikes.ends[:, [End.NOTHING, End.BONE, End.LANDSLIDE, End.TOPPLED]]
    taken, places = np.zeros(len(ends)), []
    for worths in _PURPOSES @ ends.T:
        places.append(int((worths - 10 * taken).argmax()))
        taken[places[-1]] += 1
    return places


def digging_at(box: Components, rock: Rock, chooser: random.Random) -> State:
    """An excavation with any bones, tool and assist."""
    options = DinosaurOptions(assist=(chooser.choice(_ASSISTS), 0))
    state = opening(options, box, 2, Chance.for_playouts(chooser.getrandbits(63)))
    while state.phase != "excavate":
        state = apply.after_roll(state, chooser.choice(box.die))
    return replace(state, rock=rock)


def take_apart(box: Components, network: Network, seed: int) -> Iterator[tuple[Rock, Numbers]]:
    """Each stage of one rock, with samples of strikes such as every level plays."""
    chooser, rock = random.Random(seed), INTACT
    carelessness = chooser.choice(_CARELESSNESS)
    for _ in range(_MOST_STAGES):
        state = digging_at(box, rock, chooser)
        entries, seen = menu(rock, state.tool), features(state)
        best, *others = shortlist(odds(state, network))
        places = [best, *chooser.sample(others, 2), chooser.randrange(len(entries))]
        places.append(entries.index(chooser.choice(loose_strikes(rock, state.tool))))
        outcomes = [
            tried(state, entries[place].strike, [chooser.gauss(0, 1) for _ in range(hand.SLIPS)])
            for place in places
        ]
        samples, guesses = [], plain_guesses(rock)
        for place, outcome in zip(places, outcomes, strict=True):
            kind = class_of(state, place, outcome)
            change = (condition(outcome.rock) - guesses[place, _CHANGE_AFTER[kind]]) * CHANGE_SCALE
            rows = change[::-1] if is_at_back(rock, entries[place].lane) else change
            samples.append([*seen[place], kind, *rows.ravel()])
        yield rock, np.array(samples, dtype=np.float16)
        outcome = chooser.choice(outcomes[1:]) if chooser.random() < carelessness else outcomes[0]
        if outcome.toppled:  # a second chance, or few rocks would be seen late
            outcome = chooser.choice(outcomes)
        rock = outcome.rock
        if outcome.toppled or not rock.boulders:
            return


def fit_odds(network: Network, samples: Numbers, generator: np.random.Generator) -> None:
    """Cross-entropy for the classes, and squared error for the change that was seen."""
    width = ODDS_WIDTHS[0]
    inputs, changes = samples[:, :width].astype(np.float32), samples[:, width + 1 :]
    classes = samples[:, width].astype(int)
    happened = np.eye(CLASSES)[classes]
    was_seen = (_CHANGE_AFTER[classes, None] == np.arange(3)).repeat(changes.shape[1], axis=1)
    changes = np.tile(changes, 3)

    def slope(outputs: Numbers, rows: Numbers) -> Numbers:
        errors = _CHANGE_WEIGHT * was_seen[rows] * (outputs[:, CLASSES:] - changes[rows])
        return np.hstack([softmax(outputs[:, :CLASSES]) - happened[rows], errors])

    network.fit(inputs, slope, _EPOCHS, _RATE, _DECAY, generator)
