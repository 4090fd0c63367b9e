"""What a seat knows, as numbers from 0 to 1. docs/relic-hunters-encoding.md gives the layout."""

import numpy as np

from cairn.core.compiled import Fields, record_type, rule, small_rule
from cairn.core.compiled.bits import each, nonzero
from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.state import NONE, TERRAIN_COUNT, Kind, Phase

_PHASES = len(Phase)
_TURN, _SEAT, _CARD, _CARD_A_SEAT, _SPACE = _PHASES + 6, 7, 5, 3, 12
_TENTH, _EIGHTH, _FULL = 0.1, np.float32(1 / 8), np.float32(1)
_FACE = record_type(("numbers", np.float32, _SPACE))  # a record is copied all at once


def observation_size(box: Box) -> int:
    players, cards, spaces = box.setup.players, len(box.cards), len(box.spaces)
    per_card = _CARD + _CARD_A_SEAT * players
    return _TURN + _SEAT * players + per_card * cards + (_SPACE + players) * spaces


def tile_faces(box: Box) -> Fields:
    """The numbers of each tile when unflipped, flipped, and dug for this turn or for good."""
    faces = np.zeros((len(box.tiles), 3, _SPACE), np.float32)
    for tile, (front, back, dug) in zip(box.fields["tiles"], faces, strict=False):
        terrain = [tile["terrain"] == kind for kind in range(TERRAIN_COUNT)]
        reward, is_site = tile["reward"], tile["kind"] == Kind.DIG
        pays = is_site * np.array(
            [reward["coin"], reward["move"] + reward["dig"], reward["recruit"] + reward["rest"]]
        )
        front[:] = *terrain, tile["front"] * _TENTH, 1, 0, 0, 0, 0, 0
        dug[:] = *terrain, tile["back"] * _TENTH, 0, 0, 0, *pays * _TENTH
        back[:] = *dug[:7], tile["dig"] * _TENTH, tile["kind"] == Kind.RELIC, *dug[9:]
    return np.minimum(faces, _FULL).view(_FACE)[..., 0]


@rule
def observe(states: Fields, boxes: Fields, faces: Fields, seat: int, seen: Fields) -> None:
    fill_observation(states[0], boxes[0], faces, seat, seen)


@rule
def fill_observation(state: Fields, box: Fields, faces: Fields, seat: int, seen: Fields) -> None:
    cards = _TURN + _SEAT * box.players
    pawns = cards + (_CARD + _CARD_A_SEAT * box.players) * box.card_count
    spaces = pawns + box.players * box.space_count
    for index in range(spaces):
        seen[index] = 0
    _fill_turn(state, box, seen)
    _add_supply(state, box, state.seats[seat], seen, cards)
    for order in range(box.players):
        other = seat + order - (box.players if seat + order >= box.players else 0)
        player = state.seats[other]
        _fill_seat(box, player, other == state.mover, seen[_TURN + _SEAT * order :])
        own_cards = cards + (_CARD + _CARD_A_SEAT * order) * box.card_count
        _add_seat_cards(box, player, other == seat, seen, own_cards)
        seen[pawns + order * box.space_count + player.space] = 1
    places = seen[spaces:].view(_FACE)
    for space in range(box.space_count):
        side = state.is_flipped[space] + (state.is_dug[space] | (state.relic_taker[space] != NONE))
        places[space] = faces[state.tile_at[space], side]


@rule
def _tenths(amount: int) -> float:
    return min(amount, 10) * _TENTH


@rule
def _fill_turn(state: Fields, box: Fields, seen: Fields) -> None:
    seen[state.phase] = 1
    seen[_PHASES] = state.round_number / box.round_limit
    seen[_PHASES + 1] = min(1.0, state.pools.move / 20)
    seen[_PHASES + 2] = _tenths(state.pools.dig)
    seen[_PHASES + 3] = _tenths(state.pools.remove)
    seen[_PHASES + 4] = _tenths(state.pools.rest)
    seen[_PHASES + 5] = min(1.0, state.explorers.length / 40)


@rule
def _fill_seat(box: Fields, player: Fields, is_mover: bool, seen: Fields) -> None:
    seen[0] = is_mover
    seen[1] = player.has_resigned
    seen[2] = min(1.0, player.coins / 40)
    seen[3] = player.relics / box.relics_to_win
    seen[4] = _tenths(player.hand_size)
    seen[5] = min(1.0, player.deck.length / 40)
    seen[6] = _tenths(player.deck.face_up)


@rule
def _add_supply(state: Fields, box: Fields, viewer: Fields, seen: Fields, start: int) -> None:
    kinds = box.card_count
    _add_copies(viewer.hand, seen, start)
    _add_copies(state.on_sale, seen, start + kinds)
    _add_copies(state.turned_up, seen, start + 2 * kinds)
    _add_deck(state.explorers, seen, start + 3 * kinds, start + 4 * kinds)


@rule
def _add_seat_cards(box: Fields, player: Fields, is_viewer: bool, seen: Fields, start: int) -> None:
    kinds = box.card_count
    _add_deck(player.deck, seen, start, start + kinds)
    if not is_viewer:
        _add_copies(player.hand, seen, start)
    _add_copies(player.discards, seen, start + 2 * kinds)


@rule
def _add_copies(copies: Fields, seen: Fields, start: int) -> None:
    for card in each(nonzero(copies)):
        _add(seen, start + card, np.float32(copies[card]) * _EIGHTH)


@rule
def _add_deck(deck: Fields, seen: Fields, face_down: int, face_up: int) -> None:
    """Eighths add up exactly, so the sums tell nothing of the order."""
    for place in range(deck.length):
        card: Fields = np.int64(deck.cards[place])
        _add(seen, (face_up if place < deck.face_up else face_down) + card, _EIGHTH)


@small_rule
def _add(seen: Fields, index: int, share: np.float32) -> None:
    seen[index] = min(seen[index] + share, _FULL)
