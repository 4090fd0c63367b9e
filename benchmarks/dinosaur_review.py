"""The dearest reviews of Dinosaur Expedition: games in which every strike is off the menu.

    python benchmarks/dinosaur_review.py [--games 3] [--players 2] [--mode basic] [--seed 30000]

A person who aims by hand plays such strikes, and the coach has to simulate each of them.
"""

import argparse
import time
from dataclasses import replace

import cairn
from cairn.coach import review
from cairn.games.dinosaur.rules.moves import Strike


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--mode", choices=["basic", "expert"], default="basic")
    parser.add_argument("--seed", type=int, default=30_000)
    given = parser.parse_args()
    for seed in range(given.seed, given.seed + given.games):
        game = cairn.new("dinosaur", given.players, seed, mode=given.mode)
        bot, strikes = cairn.bot("novice", seed=seed), 0
        while not game.is_over:
            move = bot.choose(game, game.to_move[0])
            if isinstance(move, Strike):
                move, strikes = replace(move, speed=max(4.01, move.speed - 0.01)), strikes + 1
            game.play(game.to_move[0], move)
        started = time.process_time()
        review(game)
        print(f"seed {seed}: {strikes} strikes, {time.process_time() - started:.1f} s of CPU")


if __name__ == "__main__":
    main()
