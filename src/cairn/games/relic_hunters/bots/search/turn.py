"""The search for the best line, from any point of a turn."""

from typing import cast

import numpy as np

from cairn.core.compiled import Fields, entry, inner
from cairn.games.relic_hunters.bots.network.features import describe_seat, describe_table
from cairn.games.relic_hunters.bots.network.layers import rate
from cairn.games.relic_hunters.bots.policy.worth import size_up
from cairn.games.relic_hunters.bots.search.closing import close_by_habit, close_with_care
from cairn.games.relic_hunters.bots.search.lines import (
    FINALISTS,
    SHORTLIST,
    add_bundle,
    advance,
    play_bundle,
    start_bundles,
    survey,
    weigh,
)
from cairn.games.relic_hunters.bots.search.walks import (
    is_thrifty,
    lay_out_hand,
    list_payments,
    list_walks,
    walk,
)
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb

ANY_ACTION = cast(int, np.int64(NONE))  # for a Python constant, Numba would compile all again
_MOST_COPIES_BOUGHT = 3  # in one line
_ROUNDS_TO_SPARE = 30  # with more left, a solo trip goes on while there are cards


@entry
def search(states: Fields, boxes: Fields, desks: Fields, first: int) -> None:
    """Leaves the mover's best line in the desk: of those that begin with `first`, unless NONE."""
    find_line(states[0], boxes[0], desks[0], first)


@entry
def chance_while_waiting(states: Fields, boxes: Fields, desks: Fields, seat: int) -> float:
    describe_waiting(states[0], boxes[0], desks[0], seat)
    return rate(desks[0].judge.network)[0]


@inner
def describe_waiting(state: Fields, box: Fields, desk: Fields, seat: int) -> None:
    desk.judge.seat, desk.draws = seat, 0
    survey(state, box, desk.judge)
    describe_seat(state, box, desk.judge, desk.draws)


@inner
def find_line(state: Fields, box: Fields, desk: Fields, first: int) -> None:
    desk.root, desk.judge.seat, desk.line.length, desk.best.merit = state, state.mover, 0, -1.0
    for place in range(FINALISTS):
        desk.finalists[place].kind, desk.finalists[place].merit = NONE, -1.0
    survey(state, box, desk.judge)
    if first != NONE and not _go_on_after(desk, box, first):
        return
    if desk.root.phase == Phase.DECIDE and not _decide(desk, box):
        return
    desk.branch = desk.root
    if desk.root.phase == Phase.ACT:
        _act(desk, box)
    elif desk.root.phase == Phase.ARRANGE:
        close_with_care(desk, box)
    elif desk.root.phase == Phase.RESCUE:
        _rescue(desk, box)
    else:
        _shop(desk, box)


@inner
def _go_on_after(desk: Fields, box: Fields, action: int) -> bool:
    """Moves the root on by one action. If that ends the line, weighs it and returns False."""
    desk.trial = desk.root
    if advance(desk, box, desk.trial, action):
        weigh(desk, box)
        return False
    desk.root = desk.trial
    describe_table(desk.root, box, desk.judge)
    return True


@inner
def _decide(desk: Fields, box: Fields) -> bool:
    """Weighs whichever of staying and returning ends the line, and goes on after the other."""
    stay, go_back = box.first_action[Verb.STAY.value], box.first_action[Verb.RETURN.value]
    if not desk.root.seats[desk.root.mover].hand_size:
        return _go_on_after(desk, box, go_back)
    length, is_alone = desk.line.length, box.players == 1
    if not is_alone or box.round_limit - desk.root.round_number < _ROUNDS_TO_SPARE:
        _go_on_after(desk, box, go_back if is_alone else stay)
        desk.line.length = length
    return _go_on_after(desk, box, stay if is_alone else go_back)


@inner
def _act(desk: Fields, box: Fields) -> None:
    """Habit closes every walk that the hand pays for, and the best few are closed with care."""
    player, length = desk.root.seats[desk.root.mover], desk.line.length
    size_up(desk.root, box, desk.judge.mind)
    _try_recruiting(desk, box, player)
    lay_out_hand(desk, box, player)
    most_move, most_dig = list_payments(desk, box, player)
    list_walks(desk, box, most_move, most_dig)
    for place in range(SHORTLIST):
        desk.shortlist[place].merit = -1.0
    for leg in range(desk.leg_count):
        for bundle in range(0 if desk.legs[leg].is_beaten else desk.bundle_count):
            if is_thrifty(desk, bundle, desk.legs[leg]):
                desk.trial, desk.line.length = desk.root, length
                if not walk(desk, box, desk.trial, leg, bundle):
                    continue
                if desk.legs[leg].is_last:
                    weigh(desk, box)
                else:
                    _shortlist(desk, leg, bundle, close_by_habit(desk, box))
    for place in range(SHORTLIST):
        listed = desk.shortlist[place]
        if listed.merit >= 0:
            desk.branch, desk.line.length = desk.root, length
            walk(desk, box, desk.branch, listed.leg, listed.bundle)
            close_with_care(desk, box)


@inner
def _try_recruiting(desk: Fields, box: Fields, player: Fields) -> None:
    length = desk.line.length
    for number in range(box.card_count if player.deck.length else 0):
        card = box.cards[number]
        for option in range(card.option_count if player.hand[number] else 0):
            if card.options[option].recruit:
                _go_on_after(desk, box, card.first_play + option)
                desk.line.length = length


@inner
def _shortlist(desk: Fields, leg: int, bundle: int, merit: float) -> None:
    worst = desk.shortlist[0]
    for place in range(1, SHORTLIST):
        if desk.shortlist[place].merit < worst.merit:
            worst = desk.shortlist[place]
    if merit > worst.merit:
        worst.leg, worst.bundle, worst.merit = leg, bundle, merit


@inner
def _rescue(desk: Fields, box: Fields) -> None:
    """Tries shopping after no rescue, after that of the cheapest card, the two cheapest, ..."""
    state = desk.root
    while True:
        desk.branch, length = state, desk.line.length
        advance(desk, box, desk.branch, box.first_action[Verb.BURN.value])
        _shop(desk, box)
        cheapest, price = NONE, state.seats[state.mover].coins + 1
        for card in range(box.card_count):
            if state.turned_up[card] and box.cards[card].cost < price:
                cheapest, price = card, box.cards[card].cost
        if cheapest == NONE:
            return
        desk.line.length = length
        advance(desk, box, state, box.first_action[Verb.RESCUE.value] + cheapest)


@inner
def _shop(desk: Fields, box: Fields) -> None:
    """Tries every basket that the branch's coins pay for."""
    state, length = desk.branch, desk.line.length
    start_bundles(desk)
    for number in range(box.card_count):
        card, action = box.cards[number], box.first_action[Verb.BUY.value] + number
        first = 0
        for _ in range(min(state.on_sale[number], _MOST_COPIES_BOUGHT)):
            parents, first = range(first, desk.bundle_count), desk.bundle_count
            for parent in parents:
                if desk.bundles[parent].price + card.cost <= state.seats[state.mover].coins:
                    add_bundle(desk, parent, action, number, card.most, card.cost)
    for bundle in range(desk.bundle_count):
        desk.trial, desk.line.length = state, length
        play_bundle(desk, box, desk.trial, bundle)
        advance(desk, box, desk.trial, box.first_action[Verb.DONE.value])
        weigh(desk, box)
