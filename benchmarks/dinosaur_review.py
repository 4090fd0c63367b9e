"""How long the coach takes over whole games of Dinosaur Expedition, and what it finds.

python benchmarks/dinosaur_review.py [--games 3] [--seed 30000]
"""

import argparse
import time
from collections import Counter

import cairn
from cairn.coach import review

LEVELS = ("novice", "skilled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", type=int, default=30_000)
    given = parser.parse_args()
    for seed in range(given.seed, given.seed + given.games):
        game = cairn.new("dinosaur", seed=seed)
        bots = [cairn.bot(level, seed=seed) for level in LEVELS]
        while not game.is_over:
            seat = game.to_move[0]
            game.play(seat, bots[seat].choose(game, seat))
        started = time.process_time()
        reviewed = review(game)
        print(
            f"seed {seed}: {game.moves_played} moves, {time.process_time() - started:.1f} s of CPU"
        )
        for side in reviewed.seats:
            verdicts = Counter(decision.verdict for decision in side.decisions)
            print(f"  {LEVELS[side.seat]}: {dict(verdicts)}", flush=True)


if __name__ == "__main__":
    main()
