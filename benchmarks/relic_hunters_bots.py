"""How the Relic Hunters bots play, through the public interface and on fresh seeds.

    python benchmarks/relic_hunters_bots.py [--games 1000] [--components FILE] [PART ...]

pace      skilled bots at each number of players: turns each, endings, solo wins
ladder    novice and skilled against the level below, each seed from both seats; novice alone
master    the master against skilled, likewise
solo      the master alone
release   the master against that of another Cairn, which `--python` has installed
"""

import argparse
import subprocess
import time
from collections import Counter

import numpy as np
from scipy.stats import binomtest

import cairn
from cairn.core.game import AnyGame

LADDER = (("novice", "random"), ("novice", None), ("skilled", "novice"))
# The other Cairn follows the game in its own rules, and says what it could play and what it would.
RELEASE = """
import sys, cairn
for line in sys.stdin:
    verb, _, rest = line.strip().partition(" ")
    if verb == "new":
        seed, components = rest.split(" ", 1)
        game = cairn.new("relic-hunters", 2, int(seed), components=components)
        master = cairn.bot("master", int(seed))
    elif verb == "play":
        game.play(game.to_move[0], rest)
    else:
        (seat,) = game.to_move
        print(master.choose(game, seat), *game.legal_moves(seat), sep=";", flush=True)
"""


def played(levels: list[str], seed: int, components: str) -> tuple[AnyGame, list[float]]:
    """A finished game, and each seat's seconds of CPU."""
    game = cairn.new("relic-hunters", len(levels), seed, components=components)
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


def pace(seeds: range, components: str) -> None:
    for players in (1, 2, 3, 4):
        ends = [played(["skilled"] * players, seed, components)[0].view(None) for seed in seeds]
        turns = [end.round for end in ends]
        low, high = np.percentile(turns, [5, 95])
        endings = dict(Counter(end.ending for end in ends))
        print(
            f"{players} skilled: {np.mean(turns):.1f} turns each (90% from {low:.0f} to {high:.0f},"
            f" longest {max(turns)}); endings {endings}"
        )


def contest(level: str, seeds: range, rival: str | None, components: str) -> None:
    played([level], 0, components)  # compiles
    games = [(seed, 0) for seed in seeds]
    if rival:
        games = [(seed, seat) for seed in seeds[: len(seeds) // 2] for seat in (0, 1)]
    wins, thinking, turns = 0, 0.0, 0
    for seed, seat in games:
        levels = [rival] if rival else []
        levels.insert(seat, level)
        game, seconds = played(levels, seed, components)
        wins += game.winners == (seat,)
        thinking, turns = thinking + seconds[seat], turns + game.view(None).round
    title = f"{level} against {rival}" if rival else f"{level} alone"
    print(f"{title}: {share(wins, len(games))}; {1000 * thinking / turns:.1f} ms a turn")


def against_release(python: str, seeds: range, components: str) -> None:
    pipe, wins = subprocess.PIPE, 0
    games = [(seed, seat) for seed in seeds[: len(seeds) // 2] for seat in (0, 1)]
    with subprocess.Popen(
        [python, "-I", "-c", RELEASE], stdin=pipe, stdout=pipe, text=True
    ) as other:
        for seed, own in games:
            game = cairn.new("relic-hunters", 2, seed, components=components)
            master = cairn.bot("master", seed)
            print("new", seed, components, file=other.stdin)
            while not game.is_over:
                (seat,) = game.to_move
                if seat == own:
                    move = master.choose(game, seat)
                else:
                    print("choose", file=other.stdin, flush=True)
                    move, *legal = other.stdout.readline().strip().split(";")
                    if set(legal) != set(map(str, game.legal_moves(seat))):
                        raise SystemExit(f"seed {seed}: the two are not playing the same game")
                game.play(seat, move)
                print("play", move, file=other.stdin)
            wins += game.winners == (own,)
    print(f"master against the other release's: {share(wins, len(games))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["pace", "ladder", "master", "solo"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=20000)
    parser.add_argument("--components", default="island")
    parser.add_argument("--python", help="an interpreter that has the other release")
    given = parser.parse_args()
    if "release" in given.parts and not given.python:
        parser.error("release needs --python")
    seeds = range(given.seed, given.seed + given.games)
    if "pace" in given.parts:
        pace(seeds, given.components)
    if "ladder" in given.parts:
        for level, rival in LADDER:
            contest(level, seeds, rival, given.components)
    if "master" in given.parts:
        contest("master", seeds, "skilled", given.components)
    if "solo" in given.parts:
        contest("master", seeds, None, given.components)
    if "release" in given.parts:
        against_release(given.python, seeds, given.components)


if __name__ == "__main__":
    main()
