"""Which moves the rules allow."""

from cairn.core.compiled import Fields, entry, inner
from cairn.games.relic_hunters.rules.state import NONE, Kind, Phase, Verb


@inner
def entry_cost(state: Fields, box: Fields, space: int) -> int:
    tile = box.tiles[state.tile_at[space]]
    cost: int = tile.back if state.is_flipped[space] else tile.front
    return cost


@entry
def cost_to_enter(states: Fields, boxes: Fields, space: int) -> int:
    return entry_cost(states[0], boxes[0], space)


@inner
def can_be_dug(state: Fields, box: Fields, space: int) -> bool:
    """Whether a flipped tile has something to dig up in this turn."""
    kind = box.tiles[state.tile_at[space]].kind
    has_relic = kind == Kind.RELIC and state.relic_taker[space] == NONE
    return bool((kind == Kind.DIG or has_relic) and not state.is_dug[space])


@inner
def free_step(box: Fields, card: int, space: int) -> int:
    """The action of a specialist's step."""
    first: int = box.first_action[Verb.FREE_STEP.value] + box.cards[card].waiver * box.space_count
    return first + space


@inner
def list_legal(state: Fields, box: Fields) -> None:
    """Fills `state.legal` with the mover's actions."""
    state.legal_count = 0
    player, first = state.seats[state.mover], box.first_action
    if state.phase == Phase.ACT:
        _list_plays(state, box, player)
        _list_steps_and_digs(state, box, player)
        _list_removes_and_rests(state, box, player)
        _allow(state, first[Verb.END.value])
    elif state.phase == Phase.ARRANGE:
        for card in range(box.card_count):
            if player.hand[card]:
                _allow(state, first[Verb.DISCARD.value] + card)
        if player.hand_size <= box.keep_limit:
            _allow(state, first[Verb.DRAW.value])
    elif state.phase == Phase.DECIDE:
        _allow(state, first[Verb.STAY.value])
        _allow(state, first[Verb.RETURN.value])
    elif state.phase == Phase.RESCUE:
        _list_affordable(state, box, state.turned_up, first[Verb.RESCUE.value])
        _allow(state, first[Verb.BURN.value])
    elif state.phase == Phase.SHOP:
        _list_affordable(state, box, state.on_sale, first[Verb.BUY.value])
        _allow(state, first[Verb.DONE.value])


@inner
def is_legal(state: Fields, action: int) -> bool:
    found = False
    for index in range(state.legal_count):
        found |= state.legal[index] == action
    return found


@inner
def _allow(state: Fields, action: int) -> None:
    state.legal[state.legal_count] = action
    state.legal_count += 1


@inner
def _list_plays(state: Fields, box: Fields, player: Fields) -> None:
    for card in range(box.card_count):
        if player.hand[card]:
            for option in range(box.cards[card].option_count):
                _allow(state, box.cards[card].first_play + option)


@inner
def _list_steps_and_digs(state: Fields, box: Fields, player: Fields) -> None:
    here, tile = box.spaces[player.space], box.tiles[state.tile_at[player.space]]
    may_dig = can_be_dug(state, box, player.space)
    for side in range(here.neighbour_count):
        if entry_cost(state, box, here.neighbours[side]) <= state.pools.move:
            _allow(state, box.first_action[Verb.STEP.value] + here.neighbours[side])
    if may_dig and tile.dig <= state.pools.dig:
        _allow(state, box.first_action[Verb.DIG.value])
    for card in range(box.card_count):
        if player.hand[card] and box.cards[card].specialist != NONE:
            terrain = box.cards[card].specialist
            for side in range(here.neighbour_count):
                if box.tiles[state.tile_at[here.neighbours[side]]].terrain == terrain:
                    _allow(state, free_step(box, card, here.neighbours[side]))
            if may_dig and tile.terrain == terrain:
                _allow(state, box.first_action[Verb.FREE_DIG.value] + box.cards[card].waiver)


@inner
def _list_removes_and_rests(state: Fields, box: Fields, player: Fields) -> None:
    if not state.pools.remove and not state.pools.rest:
        return
    for card in range(box.card_count):
        if player.discards[card] and not box.cards[card].is_protected:
            if state.pools.remove and card != box.elephant:
                _allow(state, box.first_action[Verb.REMOVE.value] + card)
            if state.pools.rest:
                _allow(state, box.first_action[Verb.REST.value] + card)


@inner
def _list_affordable(state: Fields, box: Fields, offered: Fields, first_action: int) -> None:
    for card in range(box.card_count):
        if offered[card] and box.cards[card].cost <= state.seats[state.mover].coins:
            _allow(state, first_action + card)
