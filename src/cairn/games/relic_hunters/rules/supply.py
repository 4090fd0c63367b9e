"""The market and the Explorer deck, with the solo game's burn and rescue."""

from cairn.core.compiled import Fields, rule
from cairn.core.compiled.bits import each, nonzero
from cairn.games.relic_hunters.rules.decks import put_under, take_top
from cairn.games.relic_hunters.rules.state import NONE


@rule
def refill_market(state: Fields, box: Fields) -> bool:
    """Turns up Explorers until every pile is a different card. Returns whether the deck lasted."""
    for pile in range(box.market_piles):
        while state.market[pile] == NONE:
            if not state.explorers.length:
                return False
            card = take_top(state.explorers)
            if not state.on_sale[card]:
                state.market[pile] = card
            state.on_sale[card] += 1
    return True


@rule
def buy(state: Fields, box: Fields, player: Fields, card: int) -> None:
    player.coins -= box.cards[card].cost
    player.discards[card] += 1
    state.on_sale[card] -= 1
    for pile in range(box.market_piles):
        if state.market[pile] == card and not state.on_sale[card]:
            state.market[pile] = NONE


@rule
def burn_and_turn_up(state: Fields, box: Fields) -> bool:
    """Burns the top Explorer and turns up as many as it costs. Returns whether the deck lasted."""
    if not state.explorers.length:
        return False
    burnt = take_top(state.explorers)
    state.burnt[burnt] += 1
    for _ in range(box.cards[burnt].cost):
        if not state.explorers.length:
            return False
        state.turned_up[take_top(state.explorers)] += 1
    return True


@rule
def rescue(state: Fields, box: Fields, player: Fields, card: int) -> None:
    player.coins -= box.cards[card].cost
    state.turned_up[card] -= 1
    put_under(state.explorers, card)


@rule
def burn_the_rest(state: Fields, box: Fields) -> None:
    for card in each(nonzero(state.turned_up)):
        state.burnt[card] += state.turned_up[card]
        state.turned_up[card] = 0


@rule
def would_starve_market(state: Fields, box: Fields, bought: int) -> bool:
    """Whether, with this card bought, the deck has too few other kinds to refill the market."""
    kinds = 0
    for card in range(box.card_count):
        is_left = state.on_sale[card] > (card == bought)
        for place in range(state.explorers.length):
            is_left |= state.explorers.cards[place] == card
        kinds += is_left
    return bool(kinds < box.market_piles)


@rule
def return_risk(state: Fields, box: Fields) -> float:
    """The chance that a solo Return runs out of Explorers, whatever their face-down order."""
    deck = state.explorers
    if not deck.length:
        return 1.0
    lowest, fatal = min(deck.face_up, deck.length - 1), 0
    for place in range(lowest, deck.length):
        fatal += box.cards[deck.cards[place]].cost >= deck.length
    return float(fatal / (deck.length - lowest))


@rule
def solo_risk(states: Fields, boxes: Fields, bought: int) -> float:
    """The chance of losing by buying a card or, for NONE, by returning."""
    if bought == NONE:
        return return_risk(states[0], boxes[0])
    return 1.0 if would_starve_market(states[0], boxes[0], bought) else 0.0
