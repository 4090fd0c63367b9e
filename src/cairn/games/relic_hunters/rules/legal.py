"""Which moves the rules allow, and why not the others."""

from enum import IntEnum
from typing import Any

from cairn.core.compiled import Fields, rule, small_rule
from cairn.core.compiled.bits import each, nonzero
from cairn.core.compiled.shelves import picked
from cairn.games.relic_hunters.rules.state import NONE, Kind, Phase, Verb


class Refusal(IntEnum):
    """The rule that a move breaks."""

    ALLOWED, NOT_IN_HAND, HAND_TOO_FULL = range(3)
    NOT_NEXT, TOO_LITTLE_MOVE, WRONG_TERRAIN = range(3, 6)
    NOTHING_TO_DIG, ALREADY_DUG, TOO_LITTLE_DIG = range(6, 9)
    NO_POINTS, NOT_DISCARDED, PROTECTED = range(9, 12)
    NOT_OFFERED, TOO_DEAR = range(12, 14)


@rule
def entry_cost(state: Fields, box: Fields, space: int) -> int:
    tile = box.tiles[state.tile_at[space]]
    cost: int = tile.back if state.is_flipped[space] else tile.front
    return cost


@rule
def cost_to_enter(states: Fields, boxes: Fields, space: int) -> int:
    return entry_cost(states[0], boxes[0], space)


@rule
def can_be_dug(state: Fields, box: Fields, space: int) -> bool:
    """Whether a flipped tile has something to dig up in this turn."""
    kind = box.tiles[state.tile_at[space]].kind
    has_relic = kind == Kind.RELIC and state.relic_taker[space] == NONE
    return bool((kind == Kind.DIG or has_relic) and not state.is_dug[space])


@rule
def free_step(box: Fields, card: int, space: int) -> int:
    """The action of a specialist's step."""
    first: int = box.first_action[Verb.FREE_STEP.value] + box.cards[card].waiver * box.space_count
    return first + space


@small_rule
def _refusal(state: Fields, box: Fields, verb: Verb, card: int, space: int) -> Refusal:
    """What stands in the way of a move of this phase, on the pawn's space or a neighbour."""
    player, is_dig = state.seats[state.mover], verb == Verb.DIG or verb == Verb.FREE_DIG
    tile, is_free = box.tiles[state.tile_at[space]], verb == Verb.FREE_STEP or verb == Verb.FREE_DIG
    if (is_free or verb == Verb.PLAY or verb == Verb.DISCARD) and not player.hand[card]:
        return Refusal.NOT_IN_HAND
    if is_dig and not can_be_dug(state, box, space):
        is_dug_site = state.is_dug[space] and tile.kind == Kind.DIG
        return Refusal.ALREADY_DUG if is_dug_site else Refusal.NOTHING_TO_DIG
    if is_free and tile.terrain != box.cards[card].specialist:
        return Refusal.WRONG_TERRAIN
    if verb == Verb.STEP and entry_cost(state, box, space) > state.pools.move:
        return Refusal.TOO_LITTLE_MOVE
    if verb == Verb.DIG and tile.dig > state.pools.dig:
        return Refusal.TOO_LITTLE_DIG
    if verb == Verb.REMOVE or verb == Verb.REST:
        if not (state.pools.rest if verb == Verb.REST else state.pools.remove):
            return Refusal.NO_POINTS
        if not player.discards[card]:
            return Refusal.NOT_DISCARDED
        if box.cards[card].is_protected or (verb == Verb.REMOVE and card == box.elephant):
            return Refusal.PROTECTED
    if verb == Verb.DRAW and player.hand_size > box.keep_limit:
        return Refusal.HAND_TOO_FULL
    if verb == Verb.BUY or verb == Verb.RESCUE:
        if not (state.on_sale[card] if verb == Verb.BUY else state.turned_up[card]):
            return Refusal.NOT_OFFERED
        if box.cards[card].cost > player.coins:
            return Refusal.TOO_DEAR
    return Refusal.ALLOWED


@rule
def refusal_of(states: Fields, boxes: Fields, verb: Verb, card: int, space: int) -> Refusal:
    """Why an action of the present phase is not listed."""
    state, box = states[0], boxes[0]
    here = state.seats[state.mover].space
    around = box.spaces[here].neighbours[: box.spaces[here].neighbour_count]
    if space != NONE and space not in around:
        return Refusal.NOT_NEXT
    return _refusal(state, box, verb, card, here if space == NONE else space)


@rule
def list_legal(state: Fields, box: Fields) -> None:
    """Fills `state.legal` with the mover's actions."""
    state.legal_count = 0
    if state.phase == Phase.ACT:
        _list_acts(state, box, state.seats[state.mover])
    elif state.phase == Phase.ARRANGE:
        _list_cards(state, box, state.seats[state.mover].hand, Verb.DISCARD, Verb.DRAW)
    elif state.phase == Phase.DECIDE:
        _offer(state, box, Verb.STAY, 0, 0, 0)
        _offer(state, box, Verb.RETURN, 0, 0, 0)
    elif state.phase == Phase.RESCUE:
        _list_cards(state, box, state.turned_up, Verb.RESCUE, Verb.BURN)
    elif state.phase == Phase.SHOP:
        _list_cards(state, box, state.on_sale, Verb.BUY, Verb.DONE)


@rule
def listed_moves(states: Fields, addresses: Fields) -> Any:
    """The mover's moves, `picked` from their shelf."""
    return picked(addresses, states[0].legal, states[0].legal_count)


@rule
def is_legal(state: Fields, action: int) -> bool:
    found = False
    for index in range(state.legal_count):
        found |= state.legal[index] == action
    return found


@small_rule
def _offer(state: Fields, box: Fields, verb: Verb, card: int, space: int, number: int) -> None:
    """Lists the verb's action of this number, unless it is refused."""
    action = box.first_action[verb.value] + number
    is_allowed = _refusal(state, box, verb, card, space) == Refusal.ALLOWED
    state.legal[state.legal_count] = action if is_allowed else 0  # written either way: no branch
    state.legal_count += 1 if is_allowed else 0


@small_rule
def _list_cards(state: Fields, box: Fields, copies: Fields, verb: Verb, closing: Verb) -> None:
    for card in each(nonzero(copies)):
        _offer(state, box, verb, card, 0, card)
    _offer(state, box, closing, 0, 0, 0)


@rule
def _list_acts(state: Fields, box: Fields, player: Fields) -> None:
    here, specialists = box.spaces[player.space], 0
    for card in each(nonzero(player.hand)):
        specialists |= 1 << card if box.cards[card].specialist != NONE else 0
        for option in range(box.cards[card].option_count):
            _offer(state, box, Verb.PLAY, card, 0, box.cards[card].first_play + option)
    for side in range(here.neighbour_count):
        _offer(state, box, Verb.STEP, 0, here.neighbours[side], here.neighbours[side])
    _offer(state, box, Verb.DIG, 0, player.space, 0)
    for card in each(specialists):
        waiver = box.cards[card].waiver
        for side in range(here.neighbour_count):
            space = here.neighbours[side]
            _offer(state, box, Verb.FREE_STEP, card, space, waiver * box.space_count + space)
        _offer(state, box, Verb.FREE_DIG, card, player.space, waiver)
    for card in each(nonzero(player.discards) if state.pools.remove or state.pools.rest else 0):
        _offer(state, box, Verb.REMOVE, card, 0, card)
        _offer(state, box, Verb.REST, card, 0, card)
    _offer(state, box, Verb.END, 0, 0, 0)
