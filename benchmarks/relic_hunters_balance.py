"""Seat advantage in a Relic Hunters set, at each number of players.

    python benchmarks/relic_hunters_balance.py [--games 3000] [--components FILE]

Every seat is the master, so train a set of your own first. `cairn lab` says what cards are worth.
"""

import argparse

import numpy as np

from cairn.games.relic_hunters.bots.search.desk import desk_for
from cairn.games.relic_hunters.bots.training.games import QuickGame
from cairn.games.relic_hunters.bots.training.selfplay import Level
from cairn.games.relic_hunters.rules.box import Box, box_of
from cairn.games.relic_hunters.spec import SPEC


def print_wins(box: Box, seeds: range) -> None:
    players, desk = box.setup.players, desk_for(box)
    wins, rounds = np.zeros(players), 0
    for seed in seeds:
        end = QuickGame(box, desk, seed).finish([Level.MASTER] * players)
        wins[list(end.winners)] += 1 / max(1, len(end.winners))
        rounds += end.fields["round_number"]
    shares = wins / len(seeds)
    margin = 1.96 * np.sqrt(shares[0] * (1 - shares[0]) / len(seeds))
    listed = " ".join(f"{share:.1%}" for share in shares)
    print(
        f"{players} playing: wins by seat {listed} (±{margin:.1%}), {rounds / len(seeds):.1f} turns"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--components", default="island")
    given = parser.parse_args()
    for players in (1, 2, 3, 4):
        box = box_of(SPEC.setup(players, {"components": given.components}))
        print_wins(box, range(given.seed, given.seed + given.games))


if __name__ == "__main__":
    main()
