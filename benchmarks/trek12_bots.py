"""Mean solo scores of Trek 12's bots, with 95% intervals, on seeds that nothing was tuned on.

Training and tuning draw their dice from the playout generator, which no real game uses.
"""

import argparse
import time
from statistics import mean, stdev

import cairn
from cairn import coach
from cairn.core.bots import LEVELS
from cairn.games.trek12.options import EXPEDITION

FIRST_SEED = 7_000_000


def measure(level: str, sheet: str, uses: int, games: int) -> str:
    bot = cairn.bot(level, seed=1)
    bot.choose(cairn.new("trek12", sheet=sheet), 0)  # compiles
    scores, moves, started = [], 0, time.process_time()
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = cairn.new("trek12", seed=seed, sheet=sheet, uses=uses)
        while not game.is_over:
            game.play(0, bot.choose(game, 0))
        scores.append(game.scores[0])
        moves += game.moves_played
    each = 1000 * (time.process_time() - started) / moves
    line = f"{mean(scores):6.1f} ± {1.96 * stdev(scores) / games**0.5:.1f}  {each:6.2f} ms a move"
    if level == "master":
        line += f"  expected at the start {expected_at_start(sheet, uses):.1f}"
    return f"{level:8}{sheet:12}uses={uses} {line}"


def expected_at_start(sheet: str, uses: int) -> float:
    """The coach's value of the best first move, averaged over the 36 rolls."""
    rolls = [(yellow, red) for yellow in range(6) for red in range(1, 7)]
    starts = (cairn.new("trek12", sheet=sheet, uses=uses, dice=[roll]) for roll in rolls)
    return mean(coach.hint(game, 0).moves[0].value for game in starts)


def review_seconds(sheet: str) -> float:
    game, bot = cairn.new("trek12", seed=FIRST_SEED, sheet=sheet), cairn.bot("novice", seed=1)
    coach.hint(game, 0)  # compiles
    while not game.is_over:
        game.play(0, bot.choose(game, 0))
    started = time.process_time()
    coach.review(game)
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--levels", nargs="+", default=LEVELS)
    parser.add_argument("--sheets", nargs="+", default=EXPEDITION, help="names or .toml files")
    parser.add_argument("--uses", nargs="+", type=int, default=[4, 5])
    asked = parser.parse_args()
    for level in asked.levels:
        for uses in asked.uses:
            for sheet in asked.sheets:
                print(measure(level, sheet, uses, asked.games), flush=True)
    print(f"a review takes {review_seconds(asked.sheets[0]):.2f} s")


if __name__ == "__main__":
    main()
