"""The master's learned judgement: how strong a seat stands between two turns.

One small network rates each seat. Alone, the rating is the log-odds of winning; in company the
chances are the softmax of the ratings. It sees what cards add up to, never which cards they are.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, Struct, compiled_with, inner
from cairn.games.relic_hunters.bots.network.weights import FEATURES, HIDDEN
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.bots.policy.mind import TALLY, reals
from cairn.games.relic_hunters.bots.policy.worth import (
    add_card,
    add_copies,
    add_tally,
    clear,
    count_cards,
    reach,
)
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb, outermost, record
from cairn.games.relic_hunters.rules.supply import would_starve_market

_CARDS_TO_REFILL_A_PILE = 1.4

STANDING = reals(
    "is_fresh",  # in camp with a new deck, whose first hand is then taken to be an average one
    "distance",
    "coins",
    "waits",  # the turns of others before its own
    "relics_needed",
    "rival_distance",
    "relics_known",
    "relic_candidates",
    "loot",  # coins that unflipped tiles of levels 1 and 2 should hold
    "explorers",
    "explorer_cost",
    "rescued",
    hand=TALLY,
)
JUDGE = record(
    "is_trained",
    noise=np.float64,  # added to ratings in training, to try other purchases
    standing=STANDING,
    stock=TALLY,  # what the shopper owns before buying
    offers=(np.int64, 6),
    features=(np.float32, FEATURES),
    sums=(np.float32, HIDDEN),
    weights=(np.float32, FEATURES * HIDDEN),
    biases=(np.float32, HIDDEN),
    outputs=(np.float32, HIDDEN),
)


class Judge(Struct):
    """A network, and room to run it in. An untrained one leaves decisions to the skilled bot."""

    dtype = outermost(JUDGE)
    __slots__ = ()

    def learn(self, weights: NDArray[Any], biases: NDArray[Any], outputs: NDArray[Any]) -> None:
        self.array["weights"], self.array["biases"] = weights.ravel(), biases
        self.array["outputs"], self.array["is_trained"] = outputs, True


@inner
def take_stock(state: Fields, box: Fields, mind: Fields, standing: Fields, seat: int) -> None:
    """Gathers how a seat stands, and leaves the tallies of its cards in `mind`."""
    player = state.seats[seat]
    update_chart(state, box, mind)
    count_cards(mind, box, player)
    clear(standing.hand)
    add_copies(standing.hand, box, player.hand)
    standing.is_fresh = player.space == box.camp and mind.trip.cards == mind.owned.cards
    standing.distance, standing.coins = mind.distance[player.space], player.coins
    standing.waits = (seat - state.mover) % box.players
    standing.relics_needed = box.relics_to_win - player.relics
    standing.rival_distance = mind.distance[box.camp]
    for other in range(box.players):
        if other != seat and not state.seats[other].has_resigned:
            rival = mind.distance[state.seats[other].space]
            standing.rival_distance = min(standing.rival_distance, rival)
    _survey_island(state, box, mind, standing)
    _survey_explorers(state, box, standing)


@inner
def _survey_island(state: Fields, box: Fields, mind: Fields, standing: Fields) -> None:
    standing.relics_known = standing.relic_candidates = standing.loot = 0.0
    for space in range(box.space_count):
        standing.relics_known += mind.relic_chance[space] == 1
        standing.relic_candidates += 0 < mind.relic_chance[space] < 1
        if not state.is_flipped[space] and box.spaces[space].level < 3:
            unseen = mind.looks[box.tiles[state.tile_at[space]].look]
            standing.loot += unseen.coin / unseen.tiles


@inner
def _survey_explorers(state: Fields, box: Fields, standing: Fields) -> None:
    deck, cost = state.explorers, 0
    for place in range(deck.length):
        cost += box.cards[deck.cards[place]].cost
    standing.explorers, standing.rescued = deck.length, deck.face_up
    standing.explorer_cost = cost / max(1, deck.length)
    for pile in range(box.market_piles):
        standing.explorers -= _CARDS_TO_REFILL_A_PILE * (state.market[pile] == NONE)


@inner
def describe(box: Fields, mind: Fields, judge: Fields) -> None:
    """Turns the standing and the tallies into features, each of them about 0 to 1."""
    at, owned, trip, hand = judge.standing, mind.owned, mind.trip, judge.standing.hand
    if at.is_fresh:
        clear(trip)
        add_tally(trip, owned, 1.0)
        clear(hand)
        add_tally(hand, owned, min(1.0, box.hand_size / max(1.0, owned.cards)))
    home, needed, dig = mind.distance[box.camp], at.relics_needed, mind.relic_dig
    surplus, solo = reach(mind, trip) - at.distance, 1.0 if box.players == 1 else 0.0
    turns_to_draw = max(1.0, (owned.cards - owned.recruit) / box.hand_size)
    features = (
        *(owned.cards / 10 - 1, owned.move / 20, owned.dig / 8, owned.coin / 6, owned.recruit / 6),
        *(owned.remove / 4, owned.rest / 6, owned.either / 6, owned.waivers / 3, owned.idle / 4),
        *(owned.best_move / 6, owned.weak / 6, owned.rest * owned.best_move / 25),
        *(owned.move / turns_to_draw / 10, (reach(mind, owned) - home) / 15),
        *(min(1.0, owned.dig / dig), min(1.0, owned.dig / dig / 2)),
        *(trip.cards / 15, trip.move / 20, trip.dig / 8, trip.coin / 6, trip.recruit / 6),
        *(trip.rest / 6, trip.waivers / 3, min(1.0, trip.dig / dig), min(1.0, trip.dig / dig / 2)),
        *(surplus / 15, _step(surplus / 3), _step(surplus / 3) * (trip.dig >= dig)),
        *(hand.cards / 5, hand.move / 8, hand.dig / 4, hand.coin / 3, hand.recruit / 3),
        *(hand.rest / 3, hand.waivers / 2, min(1.0, hand.dig / dig)),
        _step((hand.move + 3 * hand.waivers - at.distance) / 2) * (hand.dig >= dig),
        *(at.is_fresh, at.distance / 20, max(0.0, 1 - at.distance / 5), home / 20),
        *(min(at.coins, 30.0) / 10, min(at.coins, 4.0) / 4, at.waits / box.players),
        *(needed / 4, 1.0 * (needed == 1), 1.0 * (needed == 2), box.players / 4),
        *(at.rival_distance / 20, at.relics_known / 4, at.relic_candidates / 15, at.loot / 50),
        *(solo * at.explorers / 20, solo * at.explorer_cost / 4, solo * at.rescued / 6),
        *(solo * _step((at.explorers - at.explorer_cost - 1) / 2), 1.0),
    )
    for index in range(FEATURES):
        judge.features[index] = features[index]


@inner
def _step(amount: float) -> float:
    """0 up to -1, rising to 1 from 1 on."""
    return min(1.0, max(0.0, 0.5 + amount / 2))


@compiled_with(_nrt=False, fastmath=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)
def rate(judge: Fields) -> float:
    """The rating of the features: one hidden layer of rectified units."""
    for unit in range(HIDDEN):
        judge.sums[unit] = judge.biases[unit]
    for index in range(FEATURES):
        feature = judge.features[index]
        for unit in range(HIDDEN):
            judge.sums[unit] += feature * judge.weights[index * HIDDEN + unit]
    rating = np.float32(0)
    for unit in range(HIDDEN):
        rating += max(judge.sums[unit], np.float32(0)) * judge.outputs[unit]
    return float(np.float64(rating))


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
                    standing.explorers -= _CARDS_TO_REFILL_A_PILE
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
