"""What each move does. Whatever returns a truth value says whether it revealed something."""

from cairn.core.compiled import Fields, rule
from cairn.games.relic_hunters.rules import decks, supply
from cairn.games.relic_hunters.rules.legal import entry_cost, is_legal, list_legal
from cairn.games.relic_hunters.rules.state import NONE, Ending, Kind, Phase, Verb

REFUSED = -1


@rule
def play(states: Fields, boxes: Fields, chances: Fields, action: int) -> int:
    """Plays an action if it is legal. Returns REFUSED, or whether it revealed something."""
    state, box = states[0], boxes[0]
    if not is_legal(state, action):
        return REFUSED
    revealed = apply(state, box, chances[0], action)
    list_legal(state, box)
    return int(revealed)


@rule
def apply(state: Fields, box: Fields, chance: Fields, action: int) -> bool:
    """Plays a legal action, leaving `state.legal` as it was."""
    move, player = box.actions[action], state.seats[state.mover]
    if state.phase == Phase.ACT:
        return _act(state, box, player, move)
    if move.verb == Verb.DISCARD:
        _discard(player, move.card)
    elif move.verb == Verb.DRAW:
        state.phase = Phase.DECIDE
        return decks.draw_cards(player, box.hand_size - player.hand_size)
    elif move.verb == Verb.STAY:
        _pass_turn(state, box)
    elif move.verb == Verb.RETURN:
        return _return_to_camp(state, box, player)
    elif move.verb == Verb.RESCUE:
        supply.rescue(state, box, player, move.card)
    elif move.verb == Verb.BURN:
        supply.burn_the_rest(state, box)
        state.phase = Phase.SHOP
    elif move.verb == Verb.BUY:
        supply.buy(state, box, player, move.card)
    else:
        _leave_shop(state, box, chance)
        return True
    return False


@rule
def _act(state: Fields, box: Fields, player: Fields, move: Fields) -> bool:
    if move.verb <= Verb.FREE_DIG:
        pay_for(state, box, player, move)
        if move.verb == Verb.PLAY:
            return _gain(state, player, box.cards[move.card].options[move.option])
        if move.space != NONE:
            return _enter(state, box, player, move.space)
        return _dig(state, box, player)
    if move.verb == Verb.REMOVE:
        state.pools.remove -= 1
        player.discards[move.card] -= 1
        player.removed[move.card] += 1
    elif move.verb == Verb.REST:
        state.pools.rest -= 1
        player.discards[move.card] -= 1
        decks.put_under(player.deck, move.card)
    else:
        empty_pools(state.pools)
        state.phase = Phase.ARRANGE
    return False


@rule
def pay_for(state: Fields, box: Fields, player: Fields, move: Fields) -> None:
    """Takes the card or the points that a play, a step or a dig costs."""
    if move.card != NONE:
        _discard(player, move.card)
    elif move.verb == Verb.STEP:
        state.pools.move -= entry_cost(state, box, move.space)
    else:
        state.pools.dig -= box.tiles[state.tile_at[player.space]].dig


@rule
def _discard(player: Fields, card: int) -> None:
    player.hand[card] -= 1
    player.hand_size -= 1
    player.discards[card] += 1


@rule
def _gain(state: Fields, player: Fields, effects: Fields) -> bool:
    collect(state, player, effects)
    return decks.draw_cards(player, effects.recruit)


@rule
def collect(state: Fields, player: Fields, effects: Fields) -> None:
    """Takes all of a reward but its cards."""
    state.pools.move += effects.move
    state.pools.dig += effects.dig
    state.pools.remove += effects.remove
    state.pools.rest += effects.rest
    player.coins += effects.coin


@rule
def empty_pools(pools: Fields) -> None:
    pools.move = pools.dig = pools.remove = pools.rest = 0


@rule
def _enter(state: Fields, box: Fields, player: Fields, space: int) -> bool:
    player.space = space
    if state.is_flipped[space]:
        return False
    state.is_flipped[space] = True
    tile = box.tiles[state.tile_at[space]]
    if tile.kind == Kind.CHEST:
        _gain(state, player, tile.reward)
    return True


@rule
def _dig(state: Fields, box: Fields, player: Fields) -> bool:
    tile = box.tiles[state.tile_at[player.space]]
    state.is_dug[player.space] = True
    if tile.kind == Kind.DIG:
        return _gain(state, player, tile.reward)
    state.relic_taker[player.space] = state.mover
    player.relics += 1
    if player.relics >= box.relics_to_win:
        state.phase, state.ending = Phase.OVER, Ending.RELICS
    elif box.elephant != NONE:
        elephants = min(box.elephants_per_relic, state.elephants)
        state.elephants -= elephants
        player.discards[box.elephant] += elephants
    return False


@rule
def _return_to_camp(state: Fields, box: Fields, player: Fields) -> bool:
    player.space = box.camp
    if box.players > 1:
        state.phase = Phase.SHOP
        return False
    if supply.burn_and_turn_up(state, box):
        state.phase = Phase.RESCUE
    else:
        state.phase, state.ending = Phase.OVER, Ending.NO_EXPLORERS
    return True


@rule
def _leave_shop(state: Fields, box: Fields, chance: Fields) -> None:
    decks.shuffle_and_draw(state, box, chance, state.mover)
    if supply.refill_market(state, box) or box.players > 1:
        _pass_turn(state, box)
    else:
        state.phase, state.ending = Phase.OVER, Ending.NO_EXPLORERS


@rule
def _pass_turn(state: Fields, box: Fields) -> None:
    for space in range(box.space_count):
        state.is_dug[space] = False
    state.phase = Phase.ACT
    for _ in range(box.players):
        state.mover = state.mover + 1 if state.mover + 1 < box.players else 0
        if state.mover == box.first:
            if state.round_number == box.round_limit:
                state.phase, state.ending = Phase.OVER, Ending.ROUND_LIMIT
                return
            state.round_number += 1
        if not state.seats[state.mover].has_resigned:
            return


@rule
def resign(states: Fields, boxes: Fields, seat: int) -> None:
    """Takes a seat out, with its cards and relics. If it was that seat's turn, the turn ends."""
    state, box = states[0], boxes[0]
    state.seats[seat].has_resigned = True
    left = 0
    for other in range(box.players):
        left += not state.seats[other].has_resigned
    if left <= 1:
        state.phase, state.ending = Phase.OVER, Ending.RESIGNATION
    elif seat == state.mover:
        empty_pools(state.pools)
        supply.refill_market(state, box)
        _pass_turn(state, box)
    list_legal(state, box)
