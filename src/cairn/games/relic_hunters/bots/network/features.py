"""A position as the network sees it, from what one seat knows. Each feature is about 0 to 1."""

import numpy as np

from cairn.core.compiled import Fields, inlined, inner
from cairn.games.relic_hunters.bots.network.atlas import ATLAS, MOST_DIG
from cairn.games.relic_hunters.bots.network.layers import NETWORK, sum_table
from cairn.games.relic_hunters.bots.network.piles import (
    CARDS,
    COIN,
    DIG,
    MOVE,
    PILES,
    RECRUIT,
    SHOWN_TRAITS,
    WAIVERS,
    add_up,
    reach,
)
from cairn.games.relic_hunters.bots.network.weights import TABLE_FEATURES
from cairn.games.relic_hunters.bots.policy.mind import MIND
from cairn.games.relic_hunters.rules.state import NONE, TERRAIN_COUNT, Phase, record

_RICH = 16  # more coins than these are not planned with
_CARDS_TO_REFILL_A_PILE = 1.4
_RIVAL_FEATURES = 14
_FARTHEST = 45.0

JUDGE = record(
    "seat",  # whose position is judged
    "rival",  # the seat that is nearest to winning, or NONE
    "filled",  # features so far
    mind=MIND,
    atlas=ATLAS,
    piles=PILES,
    move_for=(np.float64, _RICH + 1),  # the most Move that so many coins buy
    dig_for=(np.float64, _RICH + 1),
    tolls=(np.float64, TERRAIN_COUNT),  # the dearest tile of each terrain on a way
    network=NETWORK,
)


@inner
def describe_table(state: Fields, box: Fields, judge: Fields) -> None:
    """The island, the cards for sale and the two strongest rivals. The atlas must be drawn."""
    judge.filled = 0
    _describe_island(state, box, judge)
    _describe_market(state, box, judge)
    _describe_explorers(state, box, judge)
    judge.rival = _strongest_rival(state, box, judge, NONE)
    _describe_rival(state, box, judge, judge.rival)
    _describe_rival(state, box, judge, _strongest_rival(state, box, judge, judge.rival))
    sum_table(judge.network)


@inner
def describe_seat(state: Fields, box: Fields, judge: Fields, draws: int) -> None:
    """The seat, about to draw so many cards. In camp it is about to shuffle or, alone, to burn."""
    player, piles = state.seats[judge.seat], judge.piles
    phase = state.phase if state.mover == judge.seat else NONE
    add_up(piles, box, player, draws, phase >= Phase.RESCUE)
    for trait in range(SHOWN_TRAITS):
        at, features = TABLE_FEATURES + 4 * trait, judge.network.features
        features[at], features[at + 1] = piles.hand[trait] / 4, piles.coming[trait] / 4
        features[at + 2], features[at + 3] = piles.trip[trait] / 10, piles.owned[trait] / 10
    judge.filled = TABLE_FEATURES + 4 * SHOWN_TRAITS
    found, pools = judge.atlas.places[player.space].prospect, state.pools
    acts, needed = 1.0 * (phase == Phase.ACT), box.relics_to_win - player.relics
    coins, waits = player.coins + found.coin, (judge.seat - state.mover) % box.players
    purse = min(_RICH, int(coins + piles.trip[COIN]))
    pooled, pooled_dig = acts * pools.move + found.move, acts * pools.dig
    rest, rounds = acts * pools.rest + found.rest, box.round_limit - state.round_number
    _put(
        judge,
        (
            *(acts, 1.0 * (phase == Phase.ARRANGE), 1.0 * (phase == Phase.RESCUE)),
            *(1.0 * (phase == Phase.SHOP), waits / 3, 1.0 * (waits == 1)),
            *(needed / 4, 1.0 * (needed == 1), 1.0 * (needed == 2)),
            *(max(0.0, 1 - rounds / 40), max(0.0, 1 - rounds / 10)),
            *(min(coins, 50.0) / 15, min(coins, 8.0) / 8, min(coins, 3.0) / 3),
            *(judge.move_for[purse] / 8, judge.dig_for[purse] / 4),
            *(judge.move_for[min(_RICH, player.coins)] / 8, pooled / 5, pooled_dig / 3, rest / 3),
            *((acts * pools.remove + found.remove) / 3, min(found.recruit, player.deck.length) / 3),
            *(
                piles.best_move / 6,
                np.ceil((piles.trip[CARDS] - piles.coming[CARDS]) / box.hand_size) / 3,
            ),
        ),
    )
    _describe_way(state, box, judge, pooled + 0.6 * rest * piles.best_move, pooled, pooled_dig)
    _describe_surroundings(
        state, box, judge, piles.coming[MOVE] + pooled, piles.coming[DIG] + pooled_dig
    )


@inlined
def _put(judge: Fields, features: tuple[float, ...]) -> None:
    for index in range(len(features)):
        judge.network.features[judge.filled + index] = features[index]
    judge.filled += len(features)


@inner
def _ramp(amount: float) -> float:
    """0 up to -1, rising to 1 from 1 on."""
    return min(1.0, max(0.0, 0.5 + amount / 2))


@inner
def _describe_way(
    state: Fields, box: Fields, judge: Fields, spare: float, pooled: float, pooled_dig: float
) -> None:
    """How near the coming hand, this trip and a later one get to a relic, and to the one after."""
    mind, piles, places = judge.mind, judge.piles, judge.atlas.places
    here, dig = state.seats[judge.seat].space, 1.0 * mind.relic_dig
    goal, distance = places[here].goal, min(_FARTHEST, mind.distance[here])
    _mark_tolls(state, box, judge, box.camp)
    later = reach(piles, piles.owned, dig) + _waived(judge, piles.owned) - mind.distance[box.camp]
    _mark_tolls(state, box, judge, here)
    waiver = WAIVERS + max(0, box.tiles[state.tile_at[goal]].terrain)
    trip_dig = piles.trip[DIG] + pooled_dig + dig * piles.trip[waiver]
    hand_dig = piles.coming[DIG] + pooled_dig + dig * piles.coming[waiver]
    surplus = reach(piles, piles.trip, dig) + _waived(judge, piles.trip) + spare - distance
    move = piles.coming[MOVE] + pooled + _waived(judge, piles.coming)
    stop, left = here, move
    while places[stop].next != NONE and mind.entry_cost[places[stop].next] <= left:
        stop = places[stop].next
        left -= mind.entry_cost[stop]
    step = mind.entry_cost[places[stop].next] if places[stop].next != NONE else 0
    can_dig, digs_now = _ramp(trip_dig - dig + 0.5), _ramp(2 * (hand_dig - dig) + 1)
    lead, gap = 0.0, places[goal].gap
    if judge.rival != NONE and places[state.seats[judge.rival].space].goal == goal:
        lead = 2 * _ramp((mind.distance[state.seats[judge.rival].space] - distance) / 8) - 1
    _put(
        judge,
        (
            *(distance / 20, max(0.0, 1 - distance / 10), mind.relic_chance[goal], gap / 15, lead),
            *(surplus / 15, _ramp(surplus / 3), _ramp(surplus / 3) * can_dig, can_dig),
            *(_ramp((surplus - gap) / 4) * _ramp(trip_dig - 2 * dig + 0.5), later / 15),
            *(_waived(judge, piles.trip) / 6, min(1.0, piles.trip[waiver]), digs_now),
            *(min(_FARTHEST, mind.distance[stop]) / 20, min(left, 8.0) / 4, step / 5),
            *(mind.relic_chance[stop], mind.relic_chance[stop] * digs_now),
            *(mind.relic_chance[here], mind.relic_chance[here] * digs_now),
            *(mind.relic_chance[here] * can_dig, min(1.0, piles.owned[DIG] / dig)),
            *(
                min(1.0, piles.owned[DIG] / dig / 2),
                _pace(box, piles.owned),
                _pace(box, piles.trip),
            ),
        ),
    )


@inner
def _mark_tolls(state: Fields, box: Fields, judge: Fields, space: int) -> None:
    for terrain in range(TERRAIN_COUNT):
        judge.tolls[terrain] = 0.0
    while judge.atlas.places[space].next != NONE:
        space = judge.atlas.places[space].next
        terrain = box.tiles[state.tile_at[space]].terrain
        if terrain != NONE:
            judge.tolls[terrain] = max(judge.tolls[terrain], judge.mind.entry_cost[space])


@inner
def _waived(judge: Fields, sums: Fields) -> float:
    """The Move that a pile's specialists save on the way whose tolls are marked."""
    saved = 0.0
    for terrain in range(TERRAIN_COUNT):
        saved += judge.tolls[terrain] * min(1.0, sums[WAIVERS + terrain])
    return saved


@inner
def _pace(box: Fields, sums: Fields) -> float:
    """The Move that a pile gives in a turn, in tens."""
    return float(sums[MOVE] / max(1.0, (sums[CARDS] - sums[RECRUIT]) / box.hand_size) / 10)


@inner
def _describe_surroundings(
    state: Fields, box: Fields, judge: Fields, move: float, dig: float
) -> None:
    """What the pawn's tile and its neighbours pay, for a hand with so much Move and Dig."""
    here, places = state.seats[judge.seat].space, judge.atlas.places
    found, digs = places[here].prospect, min(MOST_DIG, int(dig + 0.5))
    is_open = 1.0 * (state.phase != Phase.ACT or not state.is_dug[here])
    coins = beyond = relic = 0.0
    cheapest = 10
    for side in range(box.spaces[here].neighbour_count):
        other = box.spaces[here].neighbours[side]
        cost, near = judge.mind.entry_cost[other], places[other]
        is_in_reach, cheapest = _ramp(2 * (move - cost) + 1), min(cheapest, cost)
        coins = max(coins, is_in_reach * (near.prospect.coin + near.prospect.dug_coins[digs]))
        beyond = max(beyond, near.worth + max(0.0, near.lure) - 0.5 * cost)
        relic = max(relic, is_in_reach * judge.mind.relic_chance[other])
    _put(
        judge,
        (
            *(1.0 - state.is_flipped[here], found.dug_coins[MOST_DIG] / 4, found.dug_coins[1] / 2),
            *(is_open * found.dug_coins[digs] / 4, is_open * found.dug_points[digs] / 4),
            *(coins / 4, places[here].lure / 3, beyond / 5, cheapest / 5, relic),
        ),
    )


@inner
def _describe_island(state: Fields, box: Fields, judge: Fields) -> None:
    mind, places = judge.mind, judge.atlas.places
    known = candidates = loot = near_camp = 0.0
    for space in range(box.space_count):
        known += mind.relic_chance[space] == 1
        candidates += 0 < mind.relic_chance[space] < 1
        loot += places[space].prospect.coin * (box.spaces[space].level < 3)
        if box.spaces[space].level == 1:
            near_camp = max(near_camp, places[space].prospect.dug_coins[2])
    camp = places[box.camp]
    _put(
        judge,
        (
            *(min(_FARTHEST, mind.distance[box.camp]) / 20, places[camp.goal].gap / 15),
            *(mind.relic_chance[camp.goal], known / 4, candidates / 15),
            *(loot / 25, near_camp / 3, camp.lure / 3, box.players / 4, 1.0 * (box.players == 2)),
        ),
    )


@inner
def _describe_market(state: Fields, box: Fields, judge: Fields) -> None:
    judge.move_for[:], judge.dig_for[:] = 0.0, 0.0
    for number in range(box.card_count):
        card = box.cards[number]
        for _ in range(min(2, state.on_sale[number])):
            for coins in range(_RICH, card.cost - 1, -1):
                move, dig = judge.move_for[coins - card.cost], judge.dig_for[coins - card.cost]
                judge.move_for[coins] = max(judge.move_for[coins], move + card.most.move)
                judge.dig_for[coins] = max(judge.dig_for[coins], dig + card.most.dig)
    move, dig = judge.move_for, judge.dig_for
    _put(judge, (move[5] / 4, move[_RICH] / 12, dig[4] / 3, dig[_RICH] / 8))


@inner
def _describe_explorers(state: Fields, box: Fields, judge: Fields) -> None:
    """Alone, how many more Returns the Explorer deck can bear."""
    deck, left = state.explorers, 1.0 * state.explorers.length
    for pile in range(box.market_piles):
        left -= _CARDS_TO_REFILL_A_PILE * (state.market[pile] == NONE)
    hidden = deck.length - deck.face_up
    hidden_cost = rescued_cost = risk = move = 0.0
    for place in range(deck.length if box.players == 1 else 0):
        card = box.cards[deck.cards[place]]
        if place < deck.face_up:
            rescued_cost += card.cost / deck.face_up
        else:
            hidden_cost += card.cost / hidden
            move += card.most.move / hidden
        if place >= min(deck.face_up, deck.length - 1):
            risk += _ramp(2 * (card.cost - left) + 1) / max(1, hidden)
    returns = (left - deck.face_up) / (1 + hidden_cost) + deck.face_up / (1 + rescued_cost)
    alone = 1.0 * (box.players == 1)
    _put(
        judge,
        (
            *(left / 20, alone * min(left, 8.0) / 8, (deck.length - left) / 3, deck.face_up / 6),
            *(hidden_cost / 4, rescued_cost / 4, move / 2, risk + alone * (deck.length == 0)),
            *(alone * returns / 5, alone * min(returns, 2.0) / 2),
        ),
    )


@inner
def _strongest_rival(state: Fields, box: Fields, judge: Fields, except_for: int) -> int:
    strongest, most = NONE, -1e9
    for seat in range(box.players):
        player = state.seats[seat]
        if seat != judge.seat and seat != except_for and not player.has_resigned:
            add_up(judge.piles, box, player, 0, False)
            strength = 20 * player.relics + judge.piles.owned[MOVE] + judge.piles.owned[DIG]
            strength += player.coins / 2 - judge.mind.distance[player.space] / 3
            if strength > most:
                strongest, most = seat, strength
    return strongest


@inner
def _describe_rival(state: Fields, box: Fields, judge: Fields, seat: int) -> None:
    """Its hand is secret, so that counts only together with its deck."""
    if seat == NONE:
        judge.network.features[judge.filled : judge.filled + _RIVAL_FEATURES] = 0
        judge.filled += _RIVAL_FEATURES
        return
    player, piles, mind = state.seats[seat], judge.piles, judge.mind
    moves, dig = 1.0 * (seat == state.mover), 1.0 * mind.relic_dig
    is_fresh = seat == state.mover and state.phase == Phase.SHOP
    add_up(piles, box, player, 0, is_fresh)
    _mark_tolls(state, box, judge, player.space)
    distance = min(_FARTHEST, mind.distance[player.space])
    surplus = reach(piles, piles.trip, dig) + _waived(judge, piles.trip) - distance
    surplus += moves * state.pools.move
    trip_dig = piles.trip[DIG] + moves * state.pools.dig
    runs = _ramp(surplus / 3) * _ramp(trip_dig - dig + 0.5)
    gap = judge.atlas.places[judge.atlas.places[player.space].goal].gap
    _put(
        judge,
        (
            *(player.relics / box.relics_to_win, distance / 20, surplus / 15, runs),
            *(runs * max(0.0, 1 - distance / 15), piles.trip[CARDS] / 15, _pace(box, piles.owned)),
            _ramp((surplus - gap) / 4) * _ramp(trip_dig - 2 * dig + 0.5),
            *(reach(piles, piles.owned, dig) / 20, min(2.0, piles.owned[DIG] / dig) / 2),
            *(min(player.coins, 30) / 10, piles.owned[CARDS] / 15, piles.trip[COIN] / 6),
            moves * (state.phase != Phase.ACT),
        ),
    )
