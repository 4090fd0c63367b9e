"""Fitting the outlook by value iteration.

Physics knows nothing of scores, so each rock serves for any scores, seats and rules.
"""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from cairn.games.dinosaur.bots.training.strikes import digging_at, shortlist
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import BOULDERS, FACES
from cairn.games.dinosaur.estimates.features import condition
from cairn.games.dinosaur.estimates.network import Network, Numbers, softmax
from cairn.games.dinosaur.estimates.odds import Odds, odds
from cairn.games.dinosaur.estimates.outlook import (
    MOST_SEATS,
    NO_BOULDER,
    Sketch,
    after_turn,
    ahead_of,
    before_rolling,
    best_few,
    better,
    inputs_of,
    stakes,
)
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.physics.rock import Rock

# By the number of players: the positions of a round, in each mode.
_POSITIONS = {2: 1200, 3: 700, 4: 500, 5: 500}
_ROUNDS_REMEMBERED = 8
_RATE, _DECAY = 0.002, 0.02


class Turns(NamedTuple):
    """A row for each: how it starts, and one way that the die may lead to a tool or a glass."""

    boulders: Numbers
    rock: Numbers
    tremor: Numbers
    start: Numbers
    glass: Numbers
    tool: Numbers
    die: Numbers
    ends: Numbers
    rocks: Numbers
    bones: Numbers


def turns_at(box: Components, rocks: list[Rock], network: Network, seed: int) -> Turns:
    chooser, rows = random.Random(seed), []
    for rock in rocks:
        state = digging_at(box, rock, chooser)
        start = replace(state, tim=chooser.randrange(len(box.track)))
        landings = [apply.after_roll(start, face) for face in chooser.sample(box.die, len(box.die))]
        glass = next((it for it in landings if it.phase != "excavate"), state)
        state = next((it for it in landings if it.phase == "excavate"), state)
        strikes = odds(state, network)
        places = shortlist(strikes)
        rows.append(
            (
                *(len(rock.boulders), condition(rock), TREMOR_LEFT[state.assist]),
                *(start.tim, glass.tim, state.tim, state.die),
                *(part[places].astype(np.float32) for part in strikes),
            )
        )
    return Turns(*map(np.array, zip(*rows, strict=True)))


def fit_outlook(
    network: Network,
    box: Components,
    turns: Turns,
    rounds: int,
    generator: np.random.Generator,
    after_round: Callable[[int], None],
) -> None:
    """Each round moves the chances before a roll towards those that one turn of best play gives."""
    memory: list[tuple[Numbers, ...]] = []
    for done in range(rounds):
        for players, count in _POSITIONS.items():
            for is_expert in (False, True):
                some = generator.integers(len(turns.start), size=count)
                chosen = Turns(*(part[some] for part in turns))
                memory.append(_lesson(network, box, chosen, players, is_expert, generator))
        # Old targets hold learning back at first, and average its noise out at the end.
        remembered = 1 + _ROUNDS_REMEMBERED * done // rounds
        memory = memory[-remembered * 2 * len(_POSITIONS) :]
        inputs, prior, targets = map(np.concatenate, zip(*memory, strict=True))
        epochs, rate = max(2, 6 // remembered), _RATE * (1.05 - done / rounds)
        network.fit(inputs, partial(_slope, prior, targets), epochs, rate, _DECAY, generator)
        after_round(done + 1)


def _slope(prior: Numbers, targets: Numbers, outputs: Numbers, rows: Numbers) -> Numbers:
    slope: Numbers = softmax(outputs + prior[rows]) - targets[rows]
    return slope


def _lesson(
    network: Network,
    box: Components,
    turns: Turns,
    players: int,
    is_expert: bool,
    generator: np.random.Generator,
) -> tuple[Numbers, Numbers, Numbers]:
    """The network's inputs and prior at the start of these turns, and its targets."""
    count, track = len(turns.start), ahead_of(box)
    scores, tremors, deposit = _any_table(box, turns, players, generator)
    start = Sketch(is_expert, scores, tremors, turns.rock, best_few(deposit), track[turns.start])

    strikes = Odds(turns.ends, turns.rocks, turns.bones)
    left = turns.die if is_expert else np.full(count, apply.BASIC_STRIKES)
    at_stake = stakes(network, start._replace(track=track[turns.tool]), strikes, left)
    values = (turns.ends[..., None] * at_stake).sum(axis=2)
    dug = values[np.arange(count), values[..., 0].argmax(axis=1)]

    at_glass, bone = start._replace(track=track[turns.glass]), deposit[:, :1]
    kept = after_turn(network, at_glass.with_bone()._replace(deposit=best_few(deposit[:, 1:])))
    passed = after_turn(network, at_glass)
    rolled_again = better(before_rolling(network, at_glass), passed)
    explored = np.where(bone >= 0, bone * kept + (1 - bone) * passed, rolled_again)

    glass = start.track[:, 1:2]
    targets = glass * explored + (1 - glass) * dug
    return *inputs_of(start), np.pad(targets, ((0, 0), (0, MOST_SEATS - players)))


def _any_table(
    box: Components, turns: Turns, players: int, generator: np.random.Generator
) -> tuple[Numbers, Numbers, Numbers]:
    """Scores, tremors and a sorted deposit that the boulders out of each rock could have made."""
    count, gone = len(turns.start), BOULDERS - turns.boulders
    kept = generator.binomial(gone, generator.uniform(0.15, 0.95, count))
    scores = generator.multinomial(kept, generator.dirichlet([4] * players, count))
    is_helped = (generator.random((count, players)) < 0.6) & (generator.random((count, 1)) < 0.5)
    tremors = np.where(is_helped, generator.choice(TREMOR_LEFT[1:], (count, players)), 1)
    tremors[:, 0] = turns.tremor
    kinds = [kind.bones / FACES for kind in box.boulders for _ in range(kind.count)]
    shuffled = generator.permuted(np.tile(kinds, (count, 1)), axis=1)
    deposit = np.where(np.arange(BOULDERS) < (gone - kept)[:, None], shuffled, NO_BOULDER)
    return scores.astype(np.float32), tremors.astype(np.float32), -np.sort(-deposit, axis=1)
