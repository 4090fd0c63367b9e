"""`cairn train`: the master learns a set from its own games, begun wherever any level gets to."""

from collections.abc import Callable

import numpy as np

from cairn.core.offers.training import Trained
from cairn.core.offers.weights import write_arrays
from cairn.games import find
from cairn.games.relic_hunters.bots.network.weights import (
    ENOUGH_GAMES,
    WEIGHTS,
    networks_in,
    shipped_weights,
)
from cairn.games.relic_hunters.bots.search.desk import HASTE, Desk
from cairn.games.relic_hunters.bots.training.games import Lesson, QuickGame
from cairn.games.relic_hunters.bots.training.learner import Array, Learner, random_weights
from cairn.games.relic_hunters.bots.training.selfplay import Level
from cairn.games.relic_hunters.components import Components
from cairn.games.relic_hunters.rules.box import Box, box_of

USUAL_GAMES = 30_000
_PLAYERS = (2, 1, 2, 3, 2, 1, 2, 4, 2, 1)
_ROUND = 500  # games between two checkpoints
_BATCH = 25  # games between two fits
_WATCHED = 2000  # games of the skilled bot, from which a blank network learns its way about
_LOOKING_AHEAD = 0.1  # the last games are played as the master really plays, which is far slower
_FIRST_RATE, _LAST_RATE = 1e-3, 3e-5
# A short trace learns good play soonest, and a long one true chances.
_FIRST_TRACE, _LAST_TRACE = 0.6, 0.85
# Of the games: with gifts of cards; wholly of weaker levels. Of the master's: begun in the middle
# of a weaker one; with a seat that stumbles.
_GIFTED, _WEAK, _TAKEN_OVER, _STUMBLING = 0.3, 0.25, 0.45, 0.25
# Alone, most positions are all but won or lost and teach little, so a takeover looks for another.
_TRIES, _DECIDED = 6, 0.08
_WEAKER = (
    Level.RANDOM,
    Level.NOVICE,
    Level.NOVICE,
    Level.NOVICE,
    Level.SKILLED,
    Level.SKILLED,
    Level.SKILLED,
)


def train(
    components: Components, games: int | None, seed: int, progress: Callable[[int, int], None]
) -> Trained:
    """A user's set starts from the shipped weights, and the built-in one from none."""
    total, spec = games or USUAL_GAMES, find(WEIGHTS.game)
    checkpoint = WEIGHTS.users_file(components).with_suffix(".checkpoint")
    weights = _first_weights(components, seed)
    if checkpoint.is_file():
        weights = WEIGHTS.read(checkpoint)
    watched = _WATCHED if WEIGHTS.shipped_file(components) else 0
    learners = [Learner(network) for network in networks_in(weights)]
    counts = [count for count in _PLAYERS if components.layout_for(count)]
    boxes = {n: box_of(spec.setup_with(n, spec.options(), (components,))) for n in counts}
    for played in range(int(weights[-1]), total, _BATCH):
        progress(played, total)
        box = boxes[counts[played // _BATCH % len(counts)]]
        learner, random = learners[not box.is_solo], np.random.default_rng([seed, played])
        left, batch = 1 - played / total, min(_BATCH, total - played)
        # Progress is learned sooner than the chance of winning, so at first it leads the way.
        desk = Desk.with_network(box, learner.weights, HASTE + left / 2)
        lessons = [
            _lesson(box, desk, random, played < watched, left < _LOOKING_AHEAD)
            for _ in range(batch)
        ]
        rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * left
        trace = _FIRST_TRACE + (_LAST_TRACE - _FIRST_TRACE) * (1 - left)
        learner.learn(lessons, rate, trace, random)
        weights[-1] = played + batch
        if (played // _BATCH + 1) % (_ROUND // _BATCH) == 0 or played + batch == total:
            write_arrays(checkpoint, {"weights": weights})
    progress(total, total)
    path = WEIGHTS.save(components, weights)
    return Trained(path, WEIGHTS.file(components) == path, bool(weights[-1] < ENOUGH_GAMES))


def _first_weights(components: Components, seed: int) -> Array:
    random = np.random.default_rng(seed)
    networks = networks_in(shipped_weights())
    if WEIGHTS.shipped_file(components):
        networks = [random_weights(random) for _ in networks]
    return np.concatenate([*networks, [0]], dtype=np.float32)


def _lesson(
    box: Box, desk: Desk, random: np.random.Generator, is_watched: bool, looks_ahead: bool
) -> Lesson:
    players = box.setup.players
    game = _new_game(box, desk, random)
    if is_watched:
        return game.lesson([Level.SKILLED] * players, [100] * players, Level.SKILLED)
    levels = [_WEAKER[index] for index in random.integers(len(_WEAKER), size=players)]
    if random.random() < 0.5:
        levels = levels[:1] * players
    elif players > 1 and random.random() < 0.6:
        levels[random.integers(players)] = Level.MASTER
    if random.random() < _WEAK:
        return game.lesson(levels, [95] * players, Level.MASTER, looks_ahead)
    if random.random() < _TAKEN_OVER:
        for _ in range(_TRIES):
            game = _new_game(box, desk, random)
            game.finish(levels)
            game.go_back()
            if _DECIDED < game.chance() < 1 - _DECIDED:
                break
    slips = [0] * players
    if random.random() < _STUMBLING:
        slips[random.integers(players)] = 20
    return game.lesson([Level.STUMBLE] * players, slips, Level.MASTER, looks_ahead)


def _new_game(box: Box, desk: Desk, random: np.random.Generator) -> QuickGame:
    game = QuickGame(box, desk, int(random.integers(2**62, 2**63)))
    if random.random() < _GIFTED:
        _give_cards(game, random)
    return game


def _give_cards(game: QuickGame, random: np.random.Generator) -> None:
    """Deals out some Explorers, so that the network also learns what it would not buy."""
    state = game.state.array[0]
    deck = state["explorers"]
    for player in state["seats"][: game.box.setup.players]:
        for _ in range(min(random.integers(3), deck["length"])):
            deck["length"] -= 1
            player["discards"][deck["cards"][deck["length"]]] += 1
