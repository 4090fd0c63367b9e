"""The strength of Trek 12's bots, with 95% intervals, on seeds that nothing was tuned on.

Training draws its dice from the playout generator, which no real game uses. A roll's luck is the
value after it minus the mean over all 36. That averages 0 whatever the coach's errors are, so a
score without its luck has the same mean and a far narrower interval.
"""

import argparse
import time
from statistics import fmean, stdev

import cairn
from cairn.core.offers.advice import win_share
from cairn.core.offers.bots import LEVELS
from cairn.games.trek12.bots.appraiser import by_roll
from cairn.games.trek12.bots.search.master import estimates
from cairn.games.trek12.bots.search.outlook import Position
from cairn.games.trek12.options import EXPEDITION
from cairn.games.trek12.text.notation import MOVES

FIRST_SEED = 7_000_000


def interval(values: list[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def solo(level: str, sheet: str, uses: int, games: int) -> str:
    bot = cairn.bot(level, seed=1)
    scores, without_luck, seconds, summits = [], [], [], 0
    for seed in range(FIRST_SEED - 1, FIRST_SEED + games):
        game, luck = cairn.new("trek12", seed=seed, sheet=sheet, uses=uses), 0.0
        while not game.is_over:
            if level == "master":
                position = Position.of(game, 0)
                values = by_roll(game.sheet, position.pads)
                luck += values[position.roll] - values.mean()
            started = time.process_time()
            game.play(0, bot.choose(game, 0))
            seconds.append(1000 * (time.process_time() - started))
        if seed < FIRST_SEED:  # that game loaded the code
            seconds.clear()
            continue
        scores.append(game.scores[0])
        without_luck.append(game.scores[0] - luck)
        summits += len(game.winners)
    line = f"{level:8}{sheet:11} uses={uses} {interval(scores)}, {summits / games:.1%} summits"
    if level == "master":
        line += f", without luck {interval(without_luck)}"
    return f"{line}, {fmean(seconds):.1f} ms a move, at most {max(seconds):.0f}"


def duel(sheet: str, uses: int, games: int, opening: int) -> str:
    """The master against one that plays for points, each game from both seats."""
    shares = []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        start = cairn.new("trek12", players=2, seed=seed, sheet=sheet, uses=uses)
        for step in range(2 * opening):
            start.play(step % 2, cairn.bot("skilled", seed=seed).choose(start, step % 2))
        pair = []
        for master in (0, 1) if opening else (0,):
            game = start.copy()
            while not game.is_over:
                seat = game.to_move[0]
                found, _ = estimates(game.resample(seat, 0), seat, 0, to_win=seat == master)
                game.play(seat, MOVES[found[0].move])
            pair.append(100 * win_share(game.winners, master))
        shares.append(fmean(pair))
    return f"{sheet:11} uses={uses} opening={opening}: the master wins {interval(shares)}%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--levels", nargs="+", default=LEVELS)
    parser.add_argument("--sheets", nargs="+", default=EXPEDITION, help="names or .toml files")
    parser.add_argument("--uses", nargs="+", type=int, default=[4, 5])
    parser.add_argument(
        "--duel", type=int, metavar="N", help="a table of two, whose first N rounds `skilled` plays"
    )
    asked = parser.parse_args()
    for uses in asked.uses:
        for sheet in asked.sheets:
            if asked.duel is not None:
                print(duel(sheet, uses, asked.games, asked.duel), flush=True)
                continue
            for level in asked.levels:
                print(solo(level, sheet, uses, asked.games), flush=True)


if __name__ == "__main__":
    main()
