"""How Dinosaur Expedition plays: endings, length, accuracy, and a strike's cost in time and bytes.

    python benchmarks/dinosaur_games.py [--games 200] [--seed 10000]

Half the games are basic and half expert. Skilled plays itself, and so does random in fewer games.
"""

import argparse
import os
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field

# As in the server. Idle BLAS threads spin after a bot's choice, and would count as its strike.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import cairn
from cairn.games.dinosaur.view.events import Struck


@dataclass
class Tally:
    endings: Counter[str] = field(default_factory=Counter)
    rounds: list[int] = field(default_factory=list)
    strikes: list[int] = field(default_factory=list)
    fallen: Counter[tuple[str, int]] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)
    frame_bytes: list[int] = field(default_factory=list)

    def share(self, count: int, *tools: str) -> float:
        """Of the strikes with these tools, those that dropped 0, 1, or 2 and more boulders."""
        made = sum(self.fallen[tool, fell] for tool in tools for fell in range(3))
        return sum(self.fallen[tool, count] for tool in tools) / made


def play(level: str, mode: str, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        game, bot = cairn.new("dinosaur", seed=seed, mode=mode), cairn.bot(level, seed=seed)
        strikes = 0
        while not game.is_over:
            seat, before = game.to_move[0], game.copy()
            move = bot.choose(game, seat)
            started = time.process_time()
            game.play(seat, move)
            seconds = time.process_time() - started
            if isinstance(event := game.events_since(before)[0], Struck):
                strikes += 1
                tally.seconds.append(seconds)
                tally.fallen[event.tool, min(len(event.fallen), 2)] += 1
                tally.frame_bytes.append(len(event.frames.to_json()) if event.frames else 0)
        tally.endings[str(game.ending)] += 1
        tally.rounds.append(game.view(None).round)
        tally.strikes.append(strikes)
    return tally


def report(title: str, tally: Tally) -> None:
    print(f"{title}: {len(tally.strikes)} games, {len(tally.seconds)} strikes")
    print(f"  endings: {dict(tally.endings)}; at most {max(tally.rounds)} rounds")
    print(f"  strikes a game, median: {statistics.median(tally.strikes):g}")
    for tools in (("hammer",), ("chisel",), ("hammer", "chisel")):
        shares = " / ".join(f"{tally.share(count, *tools):.0%}" for count in range(3))
        print(f"  none / one / several fall, {' or '.join(tools)}: {shares}")
    median, slow = statistics.median(tally.seconds), statistics.quantiles(tally.seconds, n=20)[-1]
    print(f"  CPU a strike, with frames: median {median * 1e3:.1f} ms, 95% {slow * 1e3:.1f} ms")
    sizes = tally.frame_bytes
    print(f"  frames: median {statistics.median(sizes):.0f} bytes, most {max(sizes)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=10_000)
    given = parser.parse_args()
    each = given.games // 2
    for start, mode in ((given.seed, "basic"), (given.seed + each, "expert")):
        skilled = play("skilled", mode, range(start, start + each))
        report(f"skilled, {mode}", skilled)
        random = play("random", mode, range(start, start + each // 4))
        report(f"random, {mode}", random)
        shares = (f"{it.share(1, 'hammer', 'chisel'):.0%}" for it in (skilled, random))
        print(f"exactly one falls, skilled and random: {', '.join(shares)}\n")


if __name__ == "__main__":
    main()
