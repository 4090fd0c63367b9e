"""Trains the master's two networks on a set, by self-play and TD(λ)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cairn.core.training import Trained
from cairn.games import find
from cairn.games.relic_hunters.bots.network.judge import Judge
from cairn.games.relic_hunters.bots.network.selfplay import Policy, QuickGame, describe_seats
from cairn.games.relic_hunters.bots.network.weights import FEATURES, HIDDEN, WEIGHTS
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.rules.box import Box, box_of
from cairn.games.relic_hunters.rules.position import Position

Array: TypeAlias = NDArray[Any]

FIRST_SEED = 10**9
"""Training deals games from here on, so that smaller seeds are fresh for measuring."""
ROUNDS, GAMES_A_ROUND, ROUNDS_REMEMBERED = 16, 2000, 4
_TRACE, _BATCH, _STEPS_A_ROUND = 0.75, 256, 1000
_NOISE, _GIFTED_GAMES = 0.5, 0.4


@dataclass
class Experience:
    """Turns of many games with one number of players. A solo game has a rival who is all zero."""

    features: Array  # turn, seat, feature
    ends: Array  # the index after each game's last turn
    results: Array  # game, seat


class Learner:
    """The network as NumPy arrays, fitted with Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        self.parts = [
            random.normal(0, FEATURES**-0.5, (FEATURES, HIDDEN)).astype(np.float32),
            np.zeros(HIDDEN, np.float32),
            random.normal(0, 0.1, HIDDEN).astype(np.float32),
        ]
        self._means = [np.zeros_like(part) for part in self.parts]
        self._squares = [np.full_like(part, 1e-3) for part in self.parts]

    def predict(self, features: Array) -> tuple[Array, Array]:
        """Each seat's chance, and the hidden layer."""
        weights, biases, outputs = self.parts
        hidden = np.maximum(features.reshape(-1, FEATURES) @ weights + biases, 0)
        odds = np.exp(np.clip(hidden @ outputs, -30, 30)).reshape(features.shape[:2])
        return odds / (odds.sum(axis=1, keepdims=True) + (features.shape[1] == 1)), hidden

    def step(self, features: Array, targets: Array, rate: float) -> None:
        chances, hidden = self.predict(features)
        errors = (chances - targets).ravel() / len(features)
        inner = np.outer(errors, self.parts[2]) * (hidden > 0)
        slopes = (features.reshape(-1, FEATURES).T @ inner, inner.sum(axis=0), errors @ hidden)
        for part, mean, square, slope in zip(
            self.parts, self._means, self._squares, slopes, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope**2 - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-8) + 0.01 * part)

    def targets(self, experience: Experience, trace: float) -> Array:
        """The λ-return of every turn."""
        chances, _ = self.predict(experience.features)
        returns = np.empty_like(chances)
        turns, starts = experience.ends - 1, np.concatenate([[0], experience.ends[:-1]])
        returns[turns] = experience.results
        while (going := turns > starts).any():
            turns, starts = turns[going] - 1, starts[going]
            returns[turns] = trace * returns[turns + 1] + (1 - trace) * chances[turns + 1]
        return returns


def gather(box: Box, judge: Judge, seeds: range, random: np.random.Generator) -> Experience:
    players = box.setup.players
    policies = [Policy(skilled_mind(players).copy(), judge)] * players
    rows = np.empty((box.fields["round_limit"] * players, players, FEATURES), np.float32)
    games, results = [], []
    for seed in seeds:
        game = QuickGame(box, seed)
        if random.random() < _GIFTED_GAMES:
            _vary_decks(game, random)
        turn = -1
        for turn, (mind, _) in enumerate(game.turns(policies)):
            describe_seats(game.state.array, box.array, mind.array, judge.array, rows[turn])
        winners = Position(game.state, box).winners
        games.append(rows[: turn + 1].copy())
        results.append([(seat in winners) / max(1, len(winners)) for seat in range(players)])
    ends = np.cumsum([len(turns) for turns in games])
    return Experience(np.concatenate(games), ends, np.array(results, np.float32))


def _vary_decks(game: QuickGame, random: np.random.Generator) -> None:
    """Gives and takes cards at random, so that the network also learns what it would not buy."""
    for player in game.state.array[0]["seats"][: game.box.setup.players]:
        deck = player["deck"]
        for _ in range(random.integers(3)):
            deck["cards"][deck["length"]] = random.integers(len(game.box.cards))
            deck["length"] += 1
        if random.random() < 0.3:
            random.shuffle(deck["cards"][: deck["length"]])
            deck["length"] -= 1
        random.shuffle(deck["cards"][: deck["length"]])


def train(boxes: list[Box], rounds: int = ROUNDS, games: int = GAMES_A_ROUND) -> list[Array]:
    """The weights, biases and outputs of one network for all these set-ups."""
    random = np.random.default_rng(0)
    learner, judge = Learner(random), Judge()
    judge.array["noise"] = _NOISE
    memory: list[Experience] = []
    seed = FIRST_SEED
    for number in range(rounds):
        for box in boxes:
            seeds = range(seed, seed := seed + games // len(boxes))
            memory.append(gather(box, judge, seeds, random))
        memory = memory[-ROUNDS_REMEMBERED * len(boxes) :]
        targets = [learner.targets(each, _TRACE if number else 1.0) for each in memory]
        rate = 0.004 * (1 - number / rounds) ** 2 + 0.0001
        for step in range(_STEPS_A_ROUND):
            experience, wanted = memory[step % len(memory)], targets[step % len(memory)]
            turns = random.integers(len(wanted), size=_BATCH)
            learner.step(experience.features[turns], wanted[turns], rate)
        judge.learn(*learner.parts)
    return learner.parts


def trainer(
    components: Components, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    spec = find(WEIGHTS.game)
    total, parts = games or 2 * ROUNDS * GAMES_A_ROUND, []
    for done, wanted in enumerate(([1], [2, 2, 3, 4])):
        progress(done * total // 2, total)
        counts = filter(components.layout_for, wanted)
        boxes = [box_of(spec.setup_with(n, spec.options(), (components,))) for n in counts]
        parts += train(boxes, games=max(4, total // 2 // ROUNDS))
    path = WEIGHTS.save(components, np.concatenate(parts, axis=None))
    return Trained(path, WEIGHTS.file(components) == path, total < ROUNDS * GAMES_A_ROUND)
