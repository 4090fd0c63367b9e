"""Decisions a second of uniformly random play, beside OpenSpiel, on one core and in one run.

OpenSpiel has none of our games, so it plays `crazy_eights` with default settings, driven the
fastest way for each path. Chance steps take time on both sides but count on neither. Each figure is
the best of several short turns, taken in rotation so that a noisy machine slows all alike.
"""

import os

os.environ["NUMBA_NUM_THREADS"] = "1"

import itertools
import pkgutil
import random
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numba
import numpy as np
import pyspiel
from open_spiel.python import rl_environment

import cairn
import cairn.envs

Work = Callable[[], float]
"""Plays for a moment, and returns how many decisions that was."""

TURNS, TURN_SECONDS = 7, 0.25
BATCH = 1024
PEER = pyspiel.load_game("crazy_eights")
PLAYOUTS = {
    "trek12": "cairn.games.trek12.playouts:random_playouts",
    "relic-hunters": "cairn.games.relic_hunters.encoding.playouts:random_playouts",
}
OURS = {"trek12": "cairn/Trek12-v0", "relic-hunters": "cairn/RelicHunters-v0"}
SEEDS = itertools.count()


def peer_playouts() -> Work:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PEER.num_players())]

    def finished_game() -> Any:
        state = PEER.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(SEEDS))
        return state

    # Counting a game's decisions is slower than playing it, so the mean is measured beforehand.
    histories = (finished_game().full_history() for _ in range(2000))
    mean = sum(step.player >= 0 for history in histories for step in history) / 2000

    def work() -> float:
        finished_game()
        return mean

    return work


def our_playouts(name: str) -> Work:
    setup = cairn.new(name).setup
    play = pkgutil.resolve_name(PLAYOUTS[name])
    return lambda: play(setup, 500, next(SEEDS))


def peer_environment() -> Work:
    env = rl_environment.Environment(PEER)

    def work() -> float:
        step, decisions = env.reset(), 0
        while not step.last():
            legal = step.observations["legal_actions"][step.observations["current_player"]]
            step = env.step([legal[int(random.random() * len(legal))]])
            decisions += 1
        return decisions

    return work


@numba.njit
def sample_actions(masks: Any, uniforms: Any, actions: Any) -> None:
    """A uniform legal action for each row. Part of the measured time, as the peer's choice is."""
    for row in range(len(masks)):
        mask, legal = masks[row], np.int32(0)
        for action in range(len(mask)):
            legal += np.int32(mask[action])
        skip, action = int(uniforms[row] * legal), 0
        while legal and skip >= mask[action]:
            skip -= mask[action]
            action += 1
        actions[row] = action


def our_environment(name: str) -> Work:
    return stepping(gymnasium.make_vec(OURS[name], num_envs=BATCH, copy=False, strict=True))


def our_self_play(name: str) -> Work:
    return stepping(cairn.envs.batch(name, BATCH, players=2, copy=False, strict=True))


def stepping(env: Any) -> Work:
    rng, actions = np.random.default_rng(0), np.zeros(BATCH, np.int64)
    masks, restarting = env.reset(seed=0)[1]["action_mask"], 0

    def work() -> float:
        nonlocal masks, restarting
        sample_actions(masks, rng.random(BATCH), actions)
        _, _, terminated, truncated, info = env.step(actions)
        decisions = BATCH - restarting
        masks, restarting = info["action_mask"], np.count_nonzero(terminated | truncated)
        return decisions

    return work


def peer_python() -> Work:
    def work() -> float:
        state, decisions, uniform = PEER.new_initial_state(), 0, random.random
        # Its chance outcomes are uniform, so `legal_actions` serves for them too.
        while legal := state.legal_actions():
            decisions += not state.is_chance_node()
            state.apply_action(legal[int(uniform() * len(legal))])
        return decisions

    return work


def our_python(name: str) -> Work:
    def work() -> float:
        game, uniform = cairn.new(name, seed=next(SEEDS)), random.random
        while seats := game.to_move:
            legal = game.legal_moves(seats[0])
            game.play(seats[0], legal[int(uniform() * len(legal))])
        return game.moves_played

    return work


def rate(work: Work) -> float:
    started, decisions = time.process_time(), 0.0
    while (spent := time.process_time() - started) < TURN_SECONDS:
        decisions += sum(work() for _ in range(5))
    return decisions / spent


def compare(path: str, peer: Work, ours: Callable[[str], Work], targets: list[float]) -> None:
    works = [peer, *map(ours, OURS)]
    for work in works:
        work()
    turns = [[rate(work) for work in works] for _ in range(TURNS)]
    peer_rate, *rates = map(max, zip(*turns, strict=True))
    print(f"{path}\n  {'OpenSpiel':<14}{peer_rate:>12,.0f}")
    for name, ours_rate, target in zip(OURS, rates, targets, strict=True):
        print(f"  {name:<14}{ours_rate:>12,.0f}{ours_rate / peer_rate:>8.2f}x  (target {target}x)")


if __name__ == "__main__":
    compare("Compiled playouts", peer_playouts(), our_playouts, [8, 5])
    compare(f"Vector environment of {BATCH:,}", peer_environment(), our_environment, [150, 100])
    compare("The same for two players", peer_environment(), our_self_play, [25, 25])
    compare("legal_moves and play from Python", peer_python(), our_python, [1, 1])
