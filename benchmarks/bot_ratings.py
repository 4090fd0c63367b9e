"""Measures the bots' fixed ratings in the arena, and writes them where the server reads them.

    python benchmarks/bot_ratings.py trek12 --games 400

Each level plays the next at tables of two, as `cairn tournament` would, and the gaps are added up
from the novice's 1000. Levels further apart would tell little, as one wins nearly every game.
"""

import argparse
import itertools
import json

from cairn import games
from cairn.lab import tournament
from cairn.server.ratings import BOT_RATINGS

NOVICE = 1000


def measure(game, count, last_count):
    levels = games.find(game).bot_levels
    ratings = {levels[0]: 0.0}
    for weaker, stronger in itertools.pairwise(levels):
        played = last_count if stronger == levels[-1] else count
        result = tournament(game, [stronger, weaker], games=played, seed=1)
        (lead,) = (rating for rating in result.ratings if rating.bot == stronger)
        # The two average 0, so the gap is twice the one's rating.
        gap, low, high = 2 * lead.mean, 2 * lead.low, 2 * lead.high
        print(f"{stronger} is {gap:.0f} ({low:.0f} to {high:.0f}) above {weaker}", flush=True)
        ratings[stronger] = ratings[weaker] + gap
    return {level: round(NOVICE + rating - ratings["novice"]) for level, rating in ratings.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", choices=games.names())
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--master-games", type=int, help="for the last pair, which is the dearest")
    given = parser.parse_args()
    measured = measure(given.game, given.games, given.master_games or given.games)
    kept = json.loads(BOT_RATINGS.read_text(encoding="utf-8")) | {given.game: measured}
    BOT_RATINGS.write_text(json.dumps(kept, indent=2, sort_keys=True) + "\n", encoding="utf-8")
    print(measured)
