"""The end of a turn, once the walk is over: coins, Rest, Remove, and which cards to keep."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.skilled import arrange, rest_or_remove
from cairn.games.relic_hunters.bots.policy.worth import keep_worth, side_worth
from cairn.games.relic_hunters.bots.search.lines import advance, weigh
from cairn.games.relic_hunters.bots.search.walks import lay_out_hand
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb

_MOST_TO_CHOOSE_FROM = 7  # cards, when keeping


@inner
def close_by_habit(desk: Fields, box: Fields) -> float:
    """Ends the trial's turn by the skilled bot's rules of thumb. Returns its merit."""
    while not advance(desk, box, desk.trial, _habit(desk.trial, box, desk.judge.mind)):
        pass
    return weigh(desk, box)


@inner
def _habit(state: Fields, box: Fields, mind: Fields) -> int:
    if state.phase == Phase.ARRANGE:
        return arrange(state, box, mind)
    player = state.seats[state.mover]
    for number in range(box.card_count if player.hand_size else 0):
        if player.hand[number]:
            card = box.cards[number]
            action, most = NONE, keep_worth(mind, box, card)
            for option in range(card.option_count):
                gain = card.options[option]
                if not (gain.recruit and player.deck.length) and side_worth(mind, gain) > most:
                    action, most = card.first_play + option, side_worth(mind, gain)
            if action != NONE:
                return int(action)
    action = rest_or_remove(state, box, mind)
    return int(box.first_action[Verb.END.value]) if action == NONE else action


@inner
def close_with_care(desk: Fields, box: Fields) -> None:
    """Ends the branch's turn, each time by the move after which habit does best."""
    state = desk.branch
    while state.phase == Phase.ACT:
        list_legal(state, box)
        length, choices = desk.line.length, 0
        for index in range(state.legal_count):
            if _helps_to_close(state, box, box.actions[state.legal[index]]):
                state.legal[choices] = state.legal[index]
                choices += 1
        best, most = box.first_action[Verb.END.value], -1.0
        for index in range(choices if choices > 1 else 0):
            desk.trial, desk.line.length, action = state, length, state.legal[index] + 0
            if advance(desk, box, desk.trial, action):
                weigh(desk, box)
                continue
            merit = close_by_habit(desk, box)
            if merit > most:
                best, most = action, merit
        desk.line.length = length
        advance(desk, box, state, best)
    _try_keeping(desk, box)


@inner
def _helps_to_close(state: Fields, box: Fields, move: Fields) -> bool:
    if move.verb != Verb.PLAY:
        return bool(move.verb >= Verb.REMOVE)
    card = box.cards[move.card]
    gain = card.options[move.option]
    may_be_target = state.pools.rest + state.pools.remove > 0 and not card.is_protected
    is_new_target = may_be_target and not state.seats[state.mover].discards[move.card]
    # Recruit comes first in a turn, unless it is to draw what has been rested.
    draws_rested = gain.recruit > 0 and state.seats[state.mover].deck.face_up > 0
    return bool(gain.coin + gain.rest + gain.remove > 0 or is_new_target or draws_rested)


@inner
def _try_keeping(desk: Fields, box: Fields) -> None:
    """A turn must draw or dig something, or a solo game could stand still until its last round."""
    player, length = desk.branch.seats[desk.branch.mover], desk.line.length
    lay_out_hand(desk, box, player)
    most = min(box.keep_limit, box.hand_size - 1)
    if not (player.deck.length or desk.branch.is_dug[player.space]):
        most = 0
    for kept in range(1 << min(desk.held_count, _MOST_TO_CHOOSE_FROM)):
        count, is_repeat = 0, False
        for slot in range(desk.held_count):
            count += kept >> slot & 1
            if slot and desk.held[slot - 1] == desk.held[slot]:
                is_repeat |= kept >> (slot - 1) & 3 == 2
        if count <= most and not is_repeat:
            desk.trial, desk.line.length = desk.branch, length
            _discard_all_but(desk, box, kept)
            advance(desk, box, desk.trial, box.first_action[Verb.DRAW.value])
            weigh(desk, box)


@inner
def _discard_all_but(desk: Fields, box: Fields, kept: int) -> None:
    hand = desk.branch.seats[desk.branch.mover].hand
    for card in range(box.card_count):
        copies = hand[card] + 0
        for slot in range(desk.held_count if copies else 0):
            copies -= desk.held[slot] == card and kept >> slot & 1 == 1
        for _ in range(copies):
            advance(desk, box, desk.trial, box.first_action[Verb.DISCARD.value] + card)
