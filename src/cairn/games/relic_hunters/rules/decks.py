"""Decks of cards, whose lowest cards may lie face up."""

from typing import cast

import numpy as np

from cairn.core.chance.draws import shuffle
from cairn.core.compiled import Fields, inner

# NumPy numbers, as Numba compiles a callee anew for each Python constant that it is passed.
TILE_STREAM, EXPLORER_STREAM, FIRST_DECK_STREAM = cast(list[int], list(np.arange(3)))


@inner
def take_top(deck: Fields) -> int:
    deck.length -= 1
    card: int = deck.cards[deck.length] + 0  # widened, like every other number
    deck.cards[deck.length] = 0
    deck.face_up = min(deck.face_up, deck.length)
    return card


@inner
def put_on_top(deck: Fields, card: int, copies: int) -> None:
    for _ in range(copies):
        deck.cards[deck.length] = card
        deck.length += 1


@inner
def put_under(deck: Fields, card: int) -> None:
    """Slides a card face up under the deck."""
    for place in range(deck.length, 0, -1):
        deck.cards[place] = deck.cards[place - 1]
    deck.cards[0] = card
    deck.length += 1
    deck.face_up += 1


@inner
def shuffle_face_down(deck: Fields, chance: Fields, stream: int) -> None:
    """Sorts the face-down cards, so that their old order counts for nothing, and shuffles them."""
    cards = deck.cards[deck.face_up : deck.length]
    for placed in range(1, len(cards)):
        place = placed
        while place and cards[place - 1] > cards[place]:
            cards[place - 1], cards[place] = cards[place], cards[place - 1]
            place -= 1
    shuffle(chance, stream, cards, len(cards))


@inner
def draw_cards(player: Fields, count: int) -> bool:
    """Draws as many of `count` cards as the deck has. Returns whether one lay face down."""
    revealed: bool = count > 0 and player.deck.length > player.deck.face_up
    for _ in range(min(count, player.deck.length)):
        player.hand[take_top(player.deck)] += 1
        player.hand_size += 1
    return revealed


@inner
def put_hand_on_deck(player: Fields, box: Fields) -> None:
    for card in range(box.card_count):
        put_on_top(player.deck, card, player.hand[card] + 0)
        player.hand[card] = 0
    player.hand_size = 0


@inner
def shuffle_and_draw(state: Fields, box: Fields, chance: Fields, seat: int) -> None:
    """Makes one face-down deck of all the seat's cards, and draws a hand."""
    player = state.seats[seat]
    put_hand_on_deck(player, box)
    for card in range(box.card_count):
        put_on_top(player.deck, card, player.discards[card] + 0)
        player.discards[card] = 0
    player.deck.face_up = 0
    shuffle_face_down(player.deck, chance, FIRST_DECK_STREAM + seat)
    draw_cards(player, box.hand_size)
