"""What a second core gives the vector environment and the arena, and the arena's memory."""

import subprocess
import sys
import time

import gymnasium
import numba

import cairn.envs  # noqa: F401
from cairn.lab import arena

ARENA_GAMES = 6000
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


def arena_seconds(workers: int) -> float:
    """The whole run, starting the workers included."""
    started = time.perf_counter()
    arena("trek12", ["skilled", "novice"], games=ARENA_GAMES, workers=workers)
    return time.perf_counter() - started


def peak_megabytes(games: int) -> float:
    return int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(games)])) / 1024


if __name__ == "__main__":
    for env_id in ("cairn/Trek12-v0", "cairn/RelicHunters-v0"):
        turns = [[vector_seconds(env_id, threads) for threads in (1, 2)] for _ in range(7)]
        one, two = map(min, zip(*turns, strict=True))
        print(f"{env_id}: two cores give {one / two:.2f}x")
    arena("trek12", ["skilled", "novice"], games=2)
    print(
        f"arena, {ARENA_GAMES:,} games: two workers give {arena_seconds(1) / arena_seconds(2):.2f}x"
    )
    for games in (2_000, 20_000):
        print(f"arena, {games:,} games: peak memory {peak_megabytes(games):.0f} MB")
