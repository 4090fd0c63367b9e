"""Seat advantage, and what each card for sale is worth, in a Relic Hunters set.

    python benchmarks/relic_hunters_balance.py [--games 3000] [--components FILE]

Every seat is the master without its look-ahead, and every row plays the same seeds. A card's worth
is measured in two-player games: one seat is given it at set-up, and its gain in wins is turned into
coins by what a gift of coins gains. A dominant card is worth far more than its price, and is always
bought; a dead one is never bought.
"""

import argparse
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from cairn.core.compiled import Fields
from cairn.games.relic_hunters.bots.network.selfplay import Policy, QuickGame
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.search.lookahead import trained_judge
from cairn.games.relic_hunters.rules.box import Box, box_of
from cairn.games.relic_hunters.spec import SPEC

COIN_GIFTS = (0, 2, 4, 6, 9, 12)


def policies(box: Box) -> list[Policy]:
    players = box.setup.players
    return [Policy(skilled_mind(players).copy(), trained_judge(box))] * players


def seats_and_sales(box: Box, seeds: range) -> NDArray[np.float64]:
    """Prints the seats' wins. Returns the share of each card's copies on sale that were bought."""
    players, kinds, bots = box.setup.players, len(box.cards), policies(box)
    wins, bought, offered, rounds = np.zeros(players), np.zeros(kinds), np.zeros(kinds), 0
    for seed in seeds:
        end = QuickGame(box, seed).finish(bots)
        wins[list(end.winners)] += 1 / max(1, len(end.winners))
        rounds += end.fields["round_number"]
        unseen = [*end.top_down(end.fields["explorers"])]
        for pile in ("burnt", "turned_up"):
            unseen += box.listed(end.fields[pile])
        cards = box.fields["cards"][:kinds]
        shown = cards["explorers"] + cards["on_sale"] - [unseen.count(c) for c in box.card_ids]
        offered += shown
        bought += shown - end.fields["on_sale"][:kinds]
    shares = wins / len(seeds)
    margin = 1.96 * np.sqrt(shares[0] * (1 - shares[0]) / len(seeds))
    listed = " ".join(f"{share:.1%}" for share in shares)
    print(
        f"{players} playing: wins by seat {listed} (±{margin:.1%}), {rounds / len(seeds):.1f} turns"
    )
    return bought / np.maximum(offered, 1)


def wins_with(box: Box, seeds: range, gift: Callable[[Fields, int], None]) -> float:
    """How often a seat wins when given something at set-up. The seats take it in turn."""
    bots, wins = policies(box), 0
    for seed in seeds:
        game = QuickGame(box, seed)
        gift(game.state.array[0]["seats"][seed % 2], seed)
        wins += seed % 2 in game.finish(bots).winners
    return wins / len(seeds)


def coins(count: int) -> Callable[[Fields, int], None]:
    def give(player: Fields, seed: int) -> None:
        player["coins"] += count

    return give


def card(number: int) -> Callable[[Fields, int], None]:
    def give(player: Fields, seed: int) -> None:
        player["discards"][number] += 1  # like coins, it is of use only after the first Return

    return give


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--components", default="island")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    boxes = [box_of(SPEC.setup(n, {"components": given.components})) for n in (1, 2, 3, 4)]
    sales = [dict(zip(box.card_ids, seats_and_sales(box, seeds), strict=True)) for box in boxes]
    scale = [wins_with(boxes[1], seeds, coins(count)) for count in COIN_GIFTS]
    print(
        "wins with coins:",
        ", ".join(f"{n}: {s:.1%}" for n, s in zip(COIN_GIFTS, scale, strict=True)),
    )
    print(f"{'card':26}price  wins  worth  bought at 1, 2, 3 and 4 players")
    for number, each in enumerate(boxes[1].cards):
        if each.cost is not None:
            wins = wins_with(boxes[1], seeds, card(number))
            worth = np.interp(wins, scale, COIN_GIFTS)
            rates = "".join(
                f"{sold[each.id]:6.0%}" if each.id in sold else "     -" for sold in sales
            )
            print(f"{each.name:26}{each.cost:5}{wins:6.0%}{worth:7.1f}{rates}")


if __name__ == "__main__":
    main()
