"""Seat advantage, and what each card for sale is worth, in a Relic Hunters set.

    python benchmarks/relic_hunters_balance.py [--games 3000] [--components FILE] [CARD ...]

Every seat is the master, so train a set of your own first. A card's worth is measured in two-player
games: one seat is given it at set-up, and its gain in wins is turned into coins by what a gift of
coins gains. Cards that are named are the only ones tried. A dominant card is worth far more than
its price, and is always bought; a dead one is never bought.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from cairn.games.relic_hunters.bots.search.desk import desk_for
from cairn.games.relic_hunters.bots.training.games import QuickGame
from cairn.games.relic_hunters.bots.training.selfplay import Level
from cairn.games.relic_hunters.rules.box import Box, box_of
from cairn.games.relic_hunters.spec import SPEC

COIN_GIFT = 8


def seats_and_sales(box: Box, seeds: range) -> NDArray[np.float64]:
    """Prints the seats' wins. Returns the share of each card's copies on sale that were bought."""
    players, kinds, desk = box.setup.players, len(box.cards), desk_for(box)
    wins, bought, offered, rounds = np.zeros(players), np.zeros(kinds), np.zeros(kinds), 0
    for seed in seeds:
        end = QuickGame(box, desk, seed).finish([Level.MASTER] * players)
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


def gain(box: Box, seeds: range, card: int | None) -> tuple[float, float]:
    """The wins beyond a half, and their margin, of a seat that is given a card, or else coins."""
    desk, wins = desk_for(box), []
    for seed in seeds:
        # Each deal is played with the gift in either seat.
        game, seat = QuickGame(box, desk, seed // 2), seed % 2
        player = game.state.array[0]["seats"][seat]
        if card is None:
            player["coins"] += COIN_GIFT
        else:
            player["discards"][card] += 1  # like coins, it is of use only after the first Return
        winners = game.finish([Level.MASTER] * 2).winners
        wins.append((seat in winners) / len(winners))
    pairs = np.reshape(wins[: len(wins) // 2 * 2], (-1, 2)).mean(axis=1)
    return pairs.mean() - 0.5, 1.96 * pairs.std() / np.sqrt(len(pairs))


def log_odds(won: float) -> float:
    return float(np.log((0.5 + won) / (0.5 - won)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--components", default="island")
    parser.add_argument("cards", nargs="*", help="as notation spells them")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    boxes = [box_of(SPEC.setup(n, {"components": given.components})) for n in (1, 2, 3, 4)]
    sales = [dict(zip(box.card_ids, seats_and_sales(box, seeds), strict=True)) for box in boxes]
    gifts = range(2 * given.seed, 2 * given.seed + given.games)
    coins, margin = gain(boxes[1], gifts, None)
    print(f"{COIN_GIFT} coins gain {coins:.1%} ±{margin:.1%}")
    print(f"{'card':26}price    gain       worth  bought at 1, 2, 3 and 4 players")
    for number, card in enumerate(boxes[1].cards):
        if card.cost is not None and (card.id in given.cards or not given.cards):
            won, margin = gain(boxes[1], gifts, number)
            worth = COIN_GIFT * log_odds(won) / log_odds(coins)
            rates = "".join(f"{sold.get(card.id, np.nan):6.0%}" for sold in sales)
            print(f"{card.name:26}{card.cost:5}{won:+8.1%} ±{margin:.1%}{worth:6.1f}{rates}")


if __name__ == "__main__":
    main()
