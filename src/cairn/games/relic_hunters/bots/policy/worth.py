"""What cards add up to, and what they and rewards are worth to the mover on this trip."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.rules.state import NONE


@inner
def clear(tally: Fields) -> None:
    tally.cards = tally.move = tally.dig = tally.coin = tally.recruit = tally.remove = 0.0
    tally.rest = tally.either = tally.waivers = tally.best_move = tally.idle = tally.weak = 0.0


@inner
def add_card(tally: Fields, card: Fields, copies: float) -> None:
    most = card.most
    points = most.move + most.dig + most.coin + most.recruit + most.remove + most.rest
    tally.cards += copies
    tally.move += copies * most.move
    tally.dig += copies * most.dig
    tally.coin += copies * most.coin
    tally.recruit += copies * most.recruit
    tally.remove += copies * most.remove
    tally.rest += copies * most.rest
    tally.either += copies * most.move * (most.dig > 0 and card.option_count > 1)
    tally.waivers += copies * (card.specialist != NONE)
    tally.idle += copies * (points == 0 and card.specialist == NONE)
    tally.weak += copies * (points == 1)
    tally.best_move = max(tally.best_move, most.move)


@inner
def add_copies(tally: Fields, box: Fields, copies: Fields) -> None:
    for card in range(box.card_count):
        if copies[card]:
            add_card(tally, box.cards[card], float(copies[card]))


@inner
def add_tally(tally: Fields, other: Fields, share: float) -> None:
    tally.cards += share * other.cards
    tally.move += share * other.move
    tally.dig += share * other.dig
    tally.coin += share * other.coin
    tally.recruit += share * other.recruit
    tally.remove += share * other.remove
    tally.rest += share * other.rest
    tally.either += share * other.either
    tally.waivers += share * other.waivers
    tally.idle += share * other.idle
    tally.weak += share * other.weak
    tally.best_move = max(tally.best_move, other.best_move)


@inner
def count_cards(mind: Fields, box: Fields, player: Fields) -> None:
    """Tallies a seat's deck; that and its hand, which this trip can use; and all that it owns."""
    clear(mind.deck)
    for place in range(player.deck.length):
        add_card(mind.deck, box.cards[player.deck.cards[place]], 1.0)
    clear(mind.trip)
    add_tally(mind.trip, mind.deck, 1.0)
    add_copies(mind.trip, box, player.hand)
    clear(mind.owned)
    add_tally(mind.owned, mind.trip, 1.0)
    add_copies(mind.owned, box, player.discards)


@inner
def reach(mind: Fields, tally: Fields) -> float:
    """About how much Move these cards give, when they must also dig a relic."""
    pure_dig = tally.dig - 0.6 * tally.either
    diverted = min(tally.either, max(0.0, mind.relic_dig - pure_dig) * 1.5)
    replayed = 0.7 * tally.rest * mind.owned.best_move
    return float(tally.move - diverted + replayed + mind.style.waiver * tally.waivers)


@inner
def size_up(state: Fields, box: Fields, mind: Fields) -> None:
    """Decides whether the rest of this trip is a run for a relic, or a harvest of coins."""
    player, style = state.seats[state.mover], mind.style
    update_chart(state, box, mind)
    count_cards(mind, box, player)
    move = reach(mind, mind.trip) + state.pools.move + state.pools.rest * mind.owned.best_move
    can_dig = mind.trip.dig + state.pools.dig + state.pools.rest >= mind.relic_dig
    if mind.relic_chance[player.space] == 1:
        can_dig |= _has_waiver_here(state, box, player)
    mind.is_running = can_dig and move >= style.daring * mind.distance[player.space]
    mind.dig_worth = taste(mind).kept_dig
    if mind.is_running and mind.deck.dig < mind.relic_dig:
        mind.dig_worth = style.vital_dig
    elif mind.is_running and mind.deck.dig < mind.relic_dig * (box.relics_to_win - player.relics):
        mind.dig_worth = style.spare_dig


@inner
def _has_waiver_here(state: Fields, box: Fields, player: Fields) -> bool:
    found = False
    for card in range(box.card_count):
        is_right = box.cards[card].specialist == box.tiles[state.tile_at[player.space]].terrain
        found |= is_right and player.hand[card] > 0
    return found


@inner
def taste(mind: Fields) -> Fields:
    return mind.style.run if mind.is_running else mind.style.harvest


@inner
def side_worth(mind: Fields, effects: Fields) -> float:
    """The worth of all but the Move and Dig, which count for where they lead."""
    liking = taste(mind)
    return float(
        liking.coin * effects.coin
        + liking.recruit * min(effects.recruit, mind.deck.cards)
        + liking.rest * effects.rest * mind.owned.best_move
        + liking.remove * effects.remove
    )


@inner
def later_worth(mind: Fields, card: Fields) -> float:
    """The worth of holding a card in a later turn of this trip, for its Move or Dig."""
    move = mind.style.waiver if card.specialist != NONE else card.most.move
    dig = min(card.most.dig, mind.relic_dig)
    return float(max(taste(mind).kept_move * move, mind.dig_worth * dig))


@inner
def keep_worth(mind: Fields, box: Fields, card: Fields) -> float:
    """The worth of keeping a card in hand; 0 if it is better discarded."""
    if not mind.deck.cards:
        return 0.0
    crowding = min(1.0, mind.deck.cards / box.hand_size) ** 2
    return max(0.0, float(later_worth(mind, card) - taste(mind).slot * crowding))
