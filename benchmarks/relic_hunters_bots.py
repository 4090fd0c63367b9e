"""How the Relic Hunters bots play, through the public interface and on fresh seeds.

    python benchmarks/relic_hunters_bots.py [--games 1000] [--seed 20000] [PART ...]

pace      skilled bots at each number of players: turns each, endings, solo wins
ladder    novice and skilled against the level below, each seed from both seats; novice alone
master    the master against skilled, likewise
solo      the master alone
review    the time that the coach takes over a whole game
"""

import argparse
import time
from collections import Counter

import numpy as np
from scipy.stats import binomtest

import cairn
from cairn import coach
from cairn.core.game import AnyGame

LADDER = (("novice", "random"), ("novice", None), ("skilled", "novice"))


def played(levels: list[str], seed: int) -> tuple[AnyGame, list[float]]:
    """A finished game, and each seat's seconds of CPU."""
    game = cairn.new("relic-hunters", len(levels), seed)
    bots, seconds = [cairn.bot(level, seed) for level in levels], [0.0] * len(levels)
    while not game.is_over:
        (seat,) = game.to_move
        start = time.process_time()
        move = bots[seat].choose(game, seat)
        seconds[seat] += time.process_time() - start
        game.play(seat, move)
    return game, seconds


def share(wins: int, games: int) -> str:
    low, high = binomtest(wins, games).proportion_ci()
    return f"{wins / games:.1%} ({low:.1%} to {high:.1%}) of {games}"


def pace(seeds: range) -> None:
    for players in (1, 2, 3, 4):
        ends = [played(["skilled"] * players, seed)[0].view(None) for seed in seeds]
        turns = [end.round for end in ends]
        low, high = np.percentile(turns, [5, 95])
        endings = dict(Counter(end.ending for end in ends))
        print(
            f"{players} skilled: {np.mean(turns):.1f} turns each (90% from {low:.0f} to {high:.0f},"
            f" longest {max(turns)}); endings {endings}"
        )


def contest(level: str, seeds: range, rival: str | None) -> None:
    played([level], 0)  # compiles
    games = [(seed, 0) for seed in seeds]
    if rival:
        games = [(seed, seat) for seed in seeds[: len(seeds) // 2] for seat in (0, 1)]
    wins, thinking, turns = 0, 0.0, 0
    for seed, seat in games:
        levels = [rival] if rival else []
        levels.insert(seat, level)
        game, seconds = played(levels, seed)
        wins += game.winners == (seat,)
        thinking, turns = thinking + seconds[seat], turns + game.view(None).round
    title = f"{level} against {rival}" if rival else f"{level} alone"
    print(f"{title}: {share(wins, len(games))}; {1000 * thinking / turns:.1f} ms a turn")


def review(seeds: range) -> None:
    coach.hint(cairn.new("relic-hunters"), 0)  # compiles
    for players in (1, 2, 4):
        game, start = played(["skilled"] * players, seeds.start)[0], time.process_time()
        decisions = sum(len(seat.decisions) for seat in coach.review(game).seats)
        print(f"review of {players}: {decisions} decisions in {time.process_time() - start:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["pace", "ladder", "master", "solo", "review"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=20000)
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    if "pace" in given.parts:
        pace(seeds)
    if "ladder" in given.parts:
        for level, rival in LADDER:
            contest(level, seeds, rival)
    if "master" in given.parts:
        contest("master", seeds, "skilled")
    if "solo" in given.parts:
        contest("master", seeds, None)
    if "review" in given.parts:
        review(seeds)


if __name__ == "__main__":
    main()
