"""What piles of cards add up to. The network sees these sums, never which cards they are."""

import numpy as np

from cairn.core.compiled import Fields, inlined, inner
from cairn.games.relic_hunters.components.pieces import Card
from cairn.games.relic_hunters.components.sets import MOST_KINDS
from cairn.games.relic_hunters.rules.state import TERRAIN_COUNT, TERRAINS, record

CARDS, MOVE, DIG, COIN, RECRUIT, REST, MOVE_OR_DIG = range(7)
SHOWN_TRAITS = WAIVERS = 16
"""After the traits that the network is shown comes a count of specialists for each terrain."""
_TRAITS = SHOWN_TRAITS + TERRAIN_COUNT
_SUMS = (np.float64, _TRAITS)

PILES = record(
    traits=(np.float64, (MOST_KINDS, _TRAITS)),
    hand=_SUMS,
    coming=_SUMS,  # the hand, and on average what it is about to draw
    trip=_SUMS,  # the hand and the deck
    owned=_SUMS,
    face_down=_SUMS,
    best_move=np.float64,  # on a card that can be rested
)


def traits_of(card: Card) -> list[int]:
    def most(effect: str) -> int:
        return max((getattr(option, effect) for option in card.options), default=0)

    move, dig, is_specialist = most("move"), most("dig"), card.specialist is not None
    points = max((sum(option.given().values()) for option in card.options), default=0)
    has_choice = len(card.options) > 1
    return [
        *(1, move, dig, most("coin"), most("recruit"), most("rest"), move * has_choice * (dig > 0)),
        *(move * (not has_choice), dig * (not has_choice), most("remove"), is_specialist),
        *(points, max(0, move - 2), max(0, dig - 1), points == 1, not (points or is_specialist)),
        *(card.specialist == terrain for terrain in TERRAINS),
    ]


@inner
def add_up(piles: Fields, box: Fields, player: Fields, draws: int, is_fresh: bool) -> None:
    """Sums a seat's piles before it draws so many cards, or shuffles all for a fresh trip."""
    for trait in range(_TRAITS):
        piles.hand[trait] = piles.face_down[trait] = piles.owned[trait] = 0.0
    deck, piles.best_move = player.deck, 0.0
    for card in range(box.card_count):
        if player.hand[card]:
            _add_card(piles, box, piles.hand, card, player.hand[card] + 0.0)
        if player.discards[card]:
            _add_card(piles, box, piles.owned, card, player.discards[card] + 0.0)
    for place in range(deck.face_up, deck.length):
        _add_card(piles, box, piles.face_down, deck.cards[place] + 0, 1.0)
    hidden = deck.length - deck.face_up
    share = min(1.0, draws / max(1, hidden))
    for trait in range(_TRAITS):
        piles.coming[trait] = piles.hand[trait] + share * piles.face_down[trait]
        piles.trip[trait] = piles.hand[trait] + piles.face_down[trait]
    for place in range(deck.face_up):
        _add_card(piles, box, piles.trip, deck.cards[place] + 0, 1.0)
        if deck.length - place <= draws:
            _add_card(piles, box, piles.coming, deck.cards[place] + 0, 1.0)
    for trait in range(_TRAITS):
        piles.owned[trait] += piles.trip[trait]
    if is_fresh:
        share = min(1.0, box.hand_size / max(1.0, piles.owned[CARDS]))
        for trait in range(_TRAITS):
            piles.hand[trait], piles.trip[trait] = 0.0, piles.owned[trait]
            piles.coming[trait] = share * piles.owned[trait]


@inlined
def _add_card(piles: Fields, box: Fields, sums: Fields, card: int, copies: float) -> None:
    for trait in range(_TRAITS):
        sums[trait] += copies * piles.traits[card, trait]
    if not box.cards[card].is_protected:
        piles.best_move = max(piles.best_move, piles.traits[card, MOVE])


@inner
def reach(piles: Fields, sums: Fields, dig: float) -> float:
    """About how much Move a pile gives, when it must also give so much Dig."""
    diverted = min(sums[MOVE_OR_DIG], max(0.0, dig - sums[DIG] + 0.6 * sums[MOVE_OR_DIG]) * 1.5)
    return float(sums[MOVE] - diverted + 0.6 * sums[REST] * piles.best_move)
