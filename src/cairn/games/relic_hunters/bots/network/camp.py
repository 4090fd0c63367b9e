"""Returning, rescuing and buying by the network's judgement."""

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.network.judge import describe, note_empty_pile, rate, take_stock
from cairn.games.relic_hunters.bots.policy.tallies import add_card, add_tally, clear
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb
from cairn.games.relic_hunters.rules.supply import would_starve_market

_NOISE_STEPS = 1000


@inner
def judged_action(state: Fields, box: Fields, chance: Fields, mind: Fields, judge: Fields) -> int:
    """The mover's choice between staying and returning in company, or in the rescue or the shop."""
    player, standing, first = state.seats[state.mover], judge.standing, box.first_action
    take_stock(state, box, mind, standing, state.mover)
    standing.waits = box.players - 1
    staying = -1e9
    if state.phase == Phase.DECIDE and player.hand_size:
        staying = _rating(box, chance, mind, judge)
    clear(judge.stock)
    add_tally(judge.stock, mind.owned, 1.0)
    standing.is_fresh, standing.distance = True, mind.distance[box.camp]
    rating, card = _best_basket(state, box, chance, mind, judge)
    if state.phase == Phase.DECIDE:
        return int(first[Verb.STAY.value] if staying > rating else first[Verb.RETURN.value])
    if state.phase == Phase.SHOP:
        return int(first[Verb.DONE.value] if card == NONE else first[Verb.BUY.value] + card)
    card = _cheapest_rescue(state, box)
    if card != NONE:
        standing.coins -= box.cards[card].cost
        standing.explorer_cost *= max(0.0, standing.explorers) / (max(0.0, standing.explorers) + 1)
        standing.explorer_cost += box.cards[card].cost / (max(0.0, standing.explorers) + 1)
        standing.explorers += 1
        standing.rescued += 1
        if _best_basket(state, box, chance, mind, judge)[0] > rating:
            return int(first[Verb.RESCUE.value] + card)
    return int(first[Verb.BURN.value])


@inner
def _rating(box: Fields, chance: Fields, mind: Fields, judge: Fields) -> float:
    describe(box, mind, judge)
    whim = playout_below(chance, _NOISE_STEPS) / _NOISE_STEPS if judge.noise else 0
    return float(rate(judge) + judge.noise * whim**4)


@inner
def _best_basket(
    state: Fields, box: Fields, chance: Fields, mind: Fields, judge: Fields
) -> tuple[float, int]:
    """The rating after the best purchases, one card a pile at most, and the dearest of them."""
    standing, offers = judge.standing, _list_offers(state, box, judge)
    coins, explorers = standing.coins, standing.explorers
    best, best_card = -1e9, NONE
    for basket in range(1 << offers):
        price, dearest = 0, NONE
        for offer in range(offers):
            if basket >> offer & 1:
                card = judge.offers[offer]
                price += box.cards[card].cost
                if dearest == NONE or box.cards[card].cost > box.cards[dearest].cost:
                    dearest = card
        if price > coins:
            continue
        clear(mind.owned)
        add_tally(mind.owned, judge.stock, 1.0)
        standing.coins, standing.explorers = coins - price, explorers
        for offer in range(offers):
            if basket >> offer & 1:
                add_card(mind.owned, box.cards[judge.offers[offer]], 1.0)
                if state.on_sale[judge.offers[offer]] == 1:
                    note_empty_pile(standing)
        rating = _rating(box, chance, mind, judge)
        if rating > best:
            best, best_card = rating, dearest
    standing.coins, standing.explorers = coins, explorers
    return best, best_card


@inner
def _list_offers(state: Fields, box: Fields, judge: Fields) -> int:
    count = 0
    for card in range(box.card_count):
        is_affordable = state.on_sale[card] and box.cards[card].cost <= judge.standing.coins
        has_room = count < len(judge.offers)
        if (
            is_affordable
            and has_room
            and (box.players > 1 or not would_starve_market(state, box, card))
        ):
            judge.offers[count] = card
            count += 1
    return count


@inner
def _cheapest_rescue(state: Fields, box: Fields) -> int:
    cheapest, price = NONE, state.seats[state.mover].coins
    for card in range(box.card_count):
        if state.turned_up[card] and box.cards[card].cost <= price:
            cheapest, price = card, box.cards[card].cost
    return cheapest
