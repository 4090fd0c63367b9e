"""What a second core gives the vector environment and the arena, and the arena's memory."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import quantiles

import gymnasium
import numba

import cairn.envs
from cairn.games.trek12.playouts import random_playouts
from cairn.lab import arena

ENVIRONMENTS = ("cairn/Trek12-v0", "cairn/RelicHunters-v0")
ARENA_GAMES = 60_000
PEAK_MEMORY = """
import resource, sys
from cairn.lab import arena
arena("trek12", ["random"], games=int(sys.argv[1]))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def vector_seconds(env_id: str, threads: int) -> float:
    """The time inside `step` alone: choosing actions is the agent's work."""
    numba.set_num_threads(threads)
    env = gymnasium.make_vec(env_id, num_envs=1024, copy=False)
    masks, spent = env.reset(seed=0)[1]["action_mask"], 0.0
    for _ in range(300):
        actions = masks.argmax(axis=1)
        started = time.perf_counter()
        masks = env.step(actions)[-1]["action_mask"]
        spent += time.perf_counter() - started
    return spent


def unshared_seconds(threads: int) -> float:
    """Two runs of playouts that share no memory: the most that this machine's second core gives."""
    setup = cairn.new("trek12").setup
    with ThreadPoolExecutor(threads) as pool:
        started = time.perf_counter()
        list(pool.map(partial(random_playouts, setup, 20_000), (1, 2)))
        return time.perf_counter() - started


def arena_seconds(workers: int) -> float:
    """The whole run, starting the workers included."""
    started = time.perf_counter()
    arena("trek12", ["skilled", "novice"], games=ARENA_GAMES, workers=workers)
    return time.perf_counter() - started


def peak_megabytes(games: int) -> float:
    return int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(games)])) / 1024


if __name__ == "__main__":
    works = {"unshared playouts": unshared_seconds}
    works |= {env_id: partial(vector_seconds, env_id) for env_id in ENVIRONMENTS}
    turns = [[work(1) / work(2) for work in works.values()] for _ in range(41)]
    for name, ratios in zip(works, zip(*turns, strict=True), strict=True):
        low, median, high = quantiles(ratios)
        print(f"{name}: two cores give {median:.2f}x (quartiles {low:.2f} and {high:.2f})")
    arena("trek12", ["skilled", "novice"], games=2)
    print(
        f"arena, {ARENA_GAMES:,} games: two workers give {arena_seconds(1) / arena_seconds(2):.2f}x"
    )
    for games in (2_000, 20_000):
        print(f"arena, {games:,} games: peak memory {peak_megabytes(games):.0f} MB")
