"""Decks of cards, whose lowest cards may lie face up."""

from cairn.core.chance.draws import shuffle
from cairn.core.compiled import Fields, rule
from cairn.core.compiled.bits import each, nonzero

TILE_STREAM, EXPLORER_STREAM, FIRST_DECK_STREAM = range(3)


@rule
def take_top(deck: Fields) -> int:
    deck.length -= 1
    card: int = deck.cards[deck.length] + 0  # widened, like every other number
    deck.cards[deck.length] = 0
    deck.face_up = min(deck.face_up, deck.length)
    return card


@rule
def put_on_top(deck: Fields, card: int, copies: int) -> None:
    for _ in range(copies):
        deck.cards[deck.length] = card
        deck.length += 1


@rule
def put_under(deck: Fields, card: int) -> None:
    """Slides a card face up under the deck."""
    for place in range(deck.length, 0, -1):
        deck.cards[place] = deck.cards[place - 1]
    deck.cards[0] = card
    deck.length += 1
    deck.face_up += 1


@rule
def shuffle_face_down(deck: Fields, chance: Fields, stream: int) -> None:
    """Sorts the face-down cards, so that their old order counts for nothing, and shuffles them."""
    cards = deck.cards[deck.face_up : deck.length]
    for placed in range(1, len(cards)):
        place = placed
        while place and cards[place - 1] > cards[place]:
            cards[place - 1], cards[place] = cards[place], cards[place - 1]
            place -= 1
    shuffle(chance, stream, cards, len(cards))


@rule
def draw_cards(player: Fields, count: int) -> bool:
    """Draws as many of `count` cards as the deck has. Returns whether one lay face down."""
    revealed: bool = count > 0 and player.deck.length > player.deck.face_up
    for _ in range(min(count, player.deck.length)):
        player.hand[take_top(player.deck)] += 1
        player.hand_size += 1
    return revealed


@rule
def put_all_on_top(deck: Fields, copies: Fields) -> None:
    """Moves a heap of cards onto the deck, sorted."""
    for card in each(nonzero(copies)):
        put_on_top(deck, card, copies[card] + 0)
        copies[card] = 0


@rule
def shuffle_and_draw(state: Fields, box: Fields, chance: Fields, seat: int) -> None:
    """Makes one face-down deck of all the seat's cards, and draws a hand."""
    player = state.seats[seat]
    deck = player.deck
    for card in each(nonzero(player.hand)):
        player.discards[card] += player.hand[card]
        player.hand[card] = 0
    for place in range(deck.length):
        player.discards[deck.cards[place]] += 1
    player.hand_size = deck.length = deck.face_up = 0
    put_all_on_top(deck, player.discards)
    shuffle(chance, FIRST_DECK_STREAM + seat, deck.cards[:], deck.length)
    draw_cards(player, box.hand_size)
