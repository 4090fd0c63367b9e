"""Relic Hunters' `Balancer`: what each card for sale is worth, and a price that would balance it.

At a Return in one of the master's games, the seat is given each card in turn, or coins, or nothing.
The game goes on for two rounds, and the master's chance of winning then shows what the gift gained.
Playing to the end has five times the noise, and showed no other gains.
"""

import random
from collections.abc import Iterator, Mapping
from statistics import median_low
from typing import Any

from cairn import games
from cairn.core.io.text import counted
from cairn.core.offers.advice import win_share
from cairn.core.offers.survey import Figure, Trial, Verdict
from cairn.core.spec import Setup
from cairn.games.relic_hunters.bots.search.desk import Desk, desk_for, is_learned
from cairn.games.relic_hunters.components.pieces import LARGEST_NUMBER, Card
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.box import box_of

BOT = "master"

_ROUNDS = 2
_WORTH, _FAIR = "worth", "fair price"
_LEAST_GAP, _LEAST_SHARE = 1.5, 1 / 3  # of a price: what is off by less is not flagged
_HEADS = {
    "card": "Card",
    "price": "Price",
    "worth": "Worth",
    "worth_margin": "±",
    "fair_price": "Fair",
    "fair_margin": "±",
    "suggested_price": "Suggested",
    "flag": "",
}
_NOTE = (
    "Worth is the gift of coins that helps the master as much as a gift of the card. The fair "
    "price charges for that help what the set's other cards charge for theirs."
)
_UNTRAINED = " The master has not trained on this set: if it is far from ours, run cairn train."


def trial(setup: Setup[Any], deal: int, seed: int) -> Iterator[Trial]:
    box = box_of(setup)
    desk, prices = desk_for(box), {card.name: card.cost or 0 for card in _for_sale(setup)}
    returns = _returns(games.start(setup, seed), desk)
    if not returns:
        return
    shop = random.Random(seed).choice(returns)
    coins, usual = max(1, median_low(prices.values())), _chance(shop, desk, seed)
    a_coin = (_chance(shop, desk, seed, coins=coins) - usual) / coins
    gains = {
        card.name: _chance(shop, desk, seed, card=number) - usual
        for number, card in enumerate(box.cards)
        if card.name in prices
    }
    for name, gain in gains.items():
        yield Trial(_WORTH, name, gain, a_coin)
        # By the other cards' rate, so that a card's own price has no say in its fair one.
        others = sum(prices.values()) - prices[name]
        rate = (sum(gains.values()) - gain) / others if others else a_coin
        yield Trial(_FAIR, name, gain, rate)


def _for_sale(setup: Setup[Any]) -> list[Card]:
    return [card for card in box_of(setup).cards if card.cost is not None]


def _returns(game: Any, desk: Desk) -> list[RelicHunters]:
    """The positions just after each Return, as the master plays the game out."""
    found = []
    while seats := game.to_move:
        for move in desk.best_line(game).moves:
            game.play(seats[0], move)
            if move.verb == "return" and not game.is_over:
                found.append(game.copy())
    return found


def _chance(
    shop: RelicHunters, desk: Desk, seed: int, coins: int = 0, card: int | None = None
) -> float:
    gifted, seat = shop.copy(), shop.position.mover
    gifted.position.player["coins"] += coins
    if card is not None:
        gifted.position.player["discards"][card] += 1
    game = gifted.resample(seat, seed)  # which also lists what the coins now buy
    state = game.position.fields
    last_round = state["round_number"] + _ROUNDS
    while seats := game.to_move:
        line = desk.best_line(game)
        if seats[0] == seat and state["round_number"] >= last_round:
            return line.chance
        for move in line.moves:
            game.play(seats[0], move)
    return win_share(game.winners, seat)


def verdict(setup: Setup[Any], figures: Mapping[str, Mapping[str, Figure]]) -> Verdict:
    worths, fair = figures.get(_WORTH, {}), figures.get(_FAIR, {})
    rows = [_row(card, worths.get(card.name), fair.get(card.name)) for card in _for_sale(setup)]
    # A bargain decides games, and a dear card is only left lying: so the bargains come first.
    rows.sort(key=lambda row: -(row["suggested_price"] + 1) / (row["price"] + 1))
    flagged = [row for row in rows if row["flag"]]
    faults = [
        f"{row['card']} is {row['flag']} at {counted(row['price'], 'coin')}: "
        f"a price of {row['suggested_price']} would balance it."
        for row in flagged
    ]
    if all(row["fair_margin"] is None or row["fair_margin"] > _LEAST_GAP for row in rows):
        summary = "These games are too few, or too one-sided, to tell what the cards are worth."
    elif flagged:
        summary = "To balance the whole set, give every card its suggested price."
    else:
        summary = "No card is clearly too cheap or too dear."
    note = _NOTE if is_learned(box_of(setup)) else _NOTE + _UNTRAINED
    return Verdict("What the cards are worth", note, faults, summary, _HEADS, rows)


def _row(card: Card, worth: Figure | None, fair: Figure | None) -> dict[str, Any]:
    price = suggested = card.cost or 0
    flag = None
    if fair and fair.margin is not None:
        gap = abs(fair.mean - price) - fair.margin
        if gap > 0:
            suggested = min(max(round(fair.mean), 0), LARGEST_NUMBER)
        if suggested != price and gap > max(_LEAST_GAP, _LEAST_SHARE * price):
            flag = "too cheap" if suggested > price else "too dear"
    figures = worth and worth.mean, worth and worth.margin, fair and fair.mean, fair and fair.margin
    return dict(zip(_HEADS, (card.name, price, *figures, suggested, flag), strict=True))
