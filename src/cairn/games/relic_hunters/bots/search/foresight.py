"""Looking past the end of a line: one more search after each thing that chance may bring."""

from typing import cast

import numpy as np

from cairn.core.chance.draws import Source
from cairn.core.compiled import Fields, entry, inner
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.bots.search.lines import LONGEST_LINE, MOST_FUTURES, share_of_win
from cairn.games.relic_hunters.bots.search.turn import ANY_ACTION, find_line
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.decks import (
    EXPLORER_STREAM,
    FIRST_DECK_STREAM,
    shuffle_face_down,
)
from cairn.games.relic_hunters.rules.state import NONE, Kind, Phase, Verb

CLOSE = 0.04  # a line with less merit than the best by more than this gets no closer look
TRUST = 0.7  # in the look ahead; the network's own rating errs in other ways, and has the rest
_ENOUGH_DRAWS, _MOST_DRAWS = 6, 12
# For Python constants, Numba would compile a callee again.
_NO_TILE, _ONE_CARD, _ALL_ROOM = cast(list[int], list(np.array([NONE, 1, MOST_FUTURES])))


@entry
def reach_brink(states: Fields, boxes: Fields, desks: Fields, place: int) -> int:
    """Plays a finalist but for its last action, which it returns: NONE if that was cut off."""
    line = desks[0].finalists[place].line
    if line.length == LONGEST_LINE:
        return NONE
    for index in range(line.length - 1):
        apply(states[0], boxes[0], desks[0].sampler, line.actions[index] + 0)
    return int(line.actions[line.length - 1])


@entry
def foresee(
    brinks: Fields, boxes: Fields, desks: Fields, action: int, merit: float, chance: float
) -> tuple[float, float]:
    """A better merit and chance than the network's, for the line that ends with this action."""
    brink, box, desk = brinks[0], boxes[0], desks[0]
    if not is_foreseen(box, action):
        return merit, chance
    _list_futures(brink, box, desk, box.actions[action])
    merit, chance = (1 - TRUST) * merit, (1 - TRUST) * chance
    for index in range(desk.future_count):
        _enter_future(brink, box, desk, action, index)
        rate_outcome(desk.sequel, box, desk, brink.mover)
        merit += TRUST * desk.futures[index].odds * desk.best.merit
        chance += TRUST * desk.futures[index].odds * desk.best.chance
    return merit, min(chance, 1.0)


@inner
def is_foreseen(box: Fields, action: int) -> bool:
    """A rival's turn holds too many outcomes."""
    verb = NONE if action == NONE else box.actions[action].verb
    return bool(verb != NONE and (verb < Verb.STAY or box.players == 1))


@inner
def rate_outcome(state: Fields, box: Fields, desk: Fields, seat: int) -> None:
    """Leaves the merit and chance in the desk, for the seat whose line has just ended."""
    if state.phase == Phase.OVER:
        desk.best.chance = share_of_win(state, box, seat)
        progress = state.seats[seat].relics / box.relics_to_win
        desk.best.merit = desk.best.chance + desk.haste * progress
    else:
        find_line(state, box, desk, ANY_ACTION)


@inner
def _enter_future(brink: Fields, box: Fields, desk: Fields, action: int, index: int) -> None:
    desk.sequel, future = brink, desk.futures[index]
    if brink.phase == Phase.SHOP:
        deal = brink.round_number + desk.deal
        desk.sampler.playout_state = np.uint64(deal * MOST_FUTURES + index)
        shuffle_face_down(desk.sequel.explorers, desk.sampler, EXPLORER_STREAM)
    if box.actions[action].verb == Verb.RETURN:
        desk.sequel.explorers = future.deck
    else:
        desk.sequel.seats[brink.mover].deck = future.deck
    if future.tile != NONE:
        desk.sequel.tile_at[box.actions[action].space] = future.tile
    apply(desk.sequel, box, desk.sampler, action)


@inner
def _list_futures(brink: Fields, box: Fields, desk: Fields, move: Fields) -> None:
    # Lines that draw alike are dealt the same cards, and a position is always rated the same.
    desk.sampler.source = Source.PLAYOUT
    desk.sampler.playout_state = np.uint64(brink.round_number + desk.deal)
    player, desk.future_count = brink.seats[brink.mover], 0
    if move.space != NONE:
        _list_flips(brink, box, desk, box.tiles[brink.tile_at[move.space]].look)
        return
    if move.verb == Verb.DONE:  # which shuffles by itself
        desk.future_count = _MOST_DRAWS
        for index in range(_MOST_DRAWS):
            future = desk.futures[index]
            future.tile, future.odds, future.deck = NONE, 1 / _MOST_DRAWS, player.deck
        return
    if move.verb == Verb.RETURN:  # most hangs on the one card that is burnt
        _list_draws(desk, brink.explorers, _ONE_CARD, _NO_TILE, 1.0, _ALL_ROOM)
        return
    if move.verb == Verb.PLAY:
        draws = box.cards[move.card].options[move.option].recruit
    elif move.verb == Verb.DRAW:
        draws = box.hand_size - player.hand_size
    else:
        draws = box.tiles[brink.tile_at[player.space]].reward.recruit
    _list_draws(desk, player.deck, draws, _NO_TILE, 1.0, _ALL_ROOM)


@inner
def _list_flips(brink: Fields, box: Fields, desk: Fields, look: int) -> None:
    """Every unseen tile of that look. A relic is surely on the map, and any other may not be."""
    mind = desk.judge.mind
    mind.charted = False
    update_chart(brink, box, mind)
    relics, hidden = mind.look_counts[0, look], mind.look_counts[1, look]
    deck, others = brink.seats[brink.mover].deck, mind.looks[look].tiles
    room = int(MOST_FUTURES / (relics + others))
    for tile in range(look, box.tile_count):
        back = box.tiles[tile]
        if back.look == look and not mind.is_seen[tile]:
            odds = 1 / hidden if back.kind == Kind.RELIC else (1 - relics / hidden) / others
            draws = back.reward.recruit * (back.kind == Kind.CHEST)
            if odds:
                _list_draws(desk, deck, draws, tile, odds, room)


@inner
def _list_draws(desk: Fields, deck: Fields, draws: int, tile: int, odds: float, room: int) -> None:
    """Deals round and round a shuffled deck, so that each card comes up equally often."""
    first, hidden = desk.future_count, deck.length - deck.face_up
    most, count = min(room, _MOST_DRAWS) if 0 < draws < hidden else 1, 0
    if draws == 1 or draws == hidden - 1:  # one round holds every hand
        most = min(most, max(1, hidden))
    while count < most:
        future, is_round = desk.futures[first + count], count * draws % max(1, hidden) == 0
        if is_round and count >= _ENOUGH_DRAWS:
            break
        future.tile, future.deck = tile, deck
        if is_round:
            shuffle_face_down(future.deck, desk.sampler, FIRST_DECK_STREAM)
        else:
            dealt = desk.futures[first + count - 1].deck.cards[deck.face_up :]
            for place in range(hidden):
                future.deck.cards[deck.face_up + (place + draws) % hidden] = dealt[place]
        count += 1
    desk.future_count += count
    for index in range(first, desk.future_count):
        desk.futures[index].odds = odds / count
