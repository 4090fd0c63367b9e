"""What rewards and cards are worth to the mover on this trip."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.bots.policy.tallies import count_cards, reach
from cairn.games.relic_hunters.rules.state import NONE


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
