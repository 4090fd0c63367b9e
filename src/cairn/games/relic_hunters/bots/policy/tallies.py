"""What a collection of cards adds up to."""

from cairn.core.compiled import Fields, inner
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
