"""The skilled bot: it carries out a planned turn, and returns and buys by rules of thumb."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.planner import plan_turn
from cairn.games.relic_hunters.bots.policy.worth import (
    keep_worth,
    later_worth,
    reach,
    side_worth,
    size_up,
)
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb
from cairn.games.relic_hunters.rules.supply import would_starve_market

_SAFE_REACH = 1.15  # of the distance from camp to a relic: below it no Move card is removed


@inner
def act(state: Fields, box: Fields, mind: Fields) -> int:
    """The next move of the plan. A move that may bring news leaves the rest to be planned anew."""
    if not mind.is_planned:
        plan_turn(state, box, mind)
    for held in range(mind.card_count):
        if mind.options[held] != NONE and mind.deck.cards and _effects(box, mind, held).recruit:
            mind.is_planned = False
            return _play(box, mind, held)
    if mind.route_length:
        return _follow_route(state, box, mind)
    for held in range(mind.card_count):
        if mind.options[held] != NONE:
            return _play(box, mind, held)
    action = rest_or_remove(state, box, mind)
    if action == NONE:
        mind.is_planned = False
        action = box.first_action[Verb.END.value]
    return action


@inner
def _effects(box: Fields, mind: Fields, held: int) -> Fields:
    return box.cards[mind.cards[held]].options[mind.options[held]]


@inner
def _play(box: Fields, mind: Fields, held: int) -> int:
    action: int = box.cards[mind.cards[held]].first_play + mind.options[held]
    mind.options[held] = NONE
    return action


@inner
def _follow_route(state: Fields, box: Fields, mind: Fields) -> int:
    """The route's next step or dig, or a card that it still needs."""
    action: int = mind.route[mind.route_length - 1]
    move, tile = box.actions[action], box.tiles[state.tile_at[state.seats[state.mover].space]]
    lacks_move = move.verb == Verb.STEP and state.pools.move < mind.entry_cost[move.space]
    lacks_dig = move.verb == Verb.DIG and state.pools.dig < tile.dig
    for held in range(mind.card_count):
        if mind.options[held] != NONE:
            effects = _effects(box, mind, held)
            if (lacks_move and effects.move) or (lacks_dig and effects.dig):
                return _play(box, mind, held)
    mind.route_length -= 1
    mind.is_planned = move.space != NONE and state.is_flipped[move.space] == 1
    return action


@inner
def rest_or_remove(state: Fields, box: Fields, mind: Fields) -> int:
    """Rests the best discard or removes a weak one, playing it first if it is still in hand."""
    player = state.seats[state.mover]
    action, best = NONE, 0.0
    for number in range(box.card_count if state.pools.rest or state.pools.remove else 0):
        card = box.cards[number]
        is_spare = player.hand[number] and card.option_count and not keep_worth(mind, box, card)
        if card.is_protected or not (player.discards[number] or is_spare):
            continue
        worth, verb = 0.0, Verb.REST.value
        if state.pools.rest:
            worth = max(later_worth(mind, card), side_worth(mind, card.most))
        if not worth and state.pools.remove and _is_dead_weight(box, mind, card):
            worth, verb = 1e-3 / (1 + card.most.move + card.most.dig), Verb.REMOVE.value
        if worth > best and number != box.elephant:
            best = worth
            action = box.first_action[verb] + number if player.discards[number] else card.first_play
    if action != NONE:
        mind.is_planned = False
    return action


@inner
def _is_dead_weight(box: Fields, mind: Fields, card: Fields) -> bool:
    most = card.most
    points = most.move + most.dig + most.coin + most.recruit
    has_move = reach(mind, mind.owned) - most.move >= _SAFE_REACH * mind.distance[box.camp]
    has_dig = mind.owned.dig - most.dig > mind.relic_dig
    return bool(
        points <= mind.style.weak_card
        and card.specialist == NONE
        and (has_move or not most.move)
        and (has_dig or not most.dig)
    )


@inner
def arrange(state: Fields, box: Fields, mind: Fields) -> int:
    """Discards what is not worth keeping, and always enough to draw one card."""
    player = state.seats[state.mover]
    worst, least = NONE, 1e9
    for card in range(box.card_count):
        if player.hand[card] and keep_worth(mind, box, box.cards[card]) < least:
            worst, least = card, keep_worth(mind, box, box.cards[card])
    if not least or player.hand_size > min(box.keep_limit, box.hand_size - 1):
        return int(box.first_action[Verb.DISCARD.value] + worst)
    return int(box.first_action[Verb.DRAW.value])


_BULK = 3.0  # added to each price, so that one strong card is preferred to two weak ones


@inner
def skilled_action(state: Fields, box: Fields, mind: Fields) -> int:
    if state.phase == Phase.ACT:
        return act(state, box, mind)
    size_up(state, box, mind)
    if state.phase == Phase.ARRANGE:
        return arrange(state, box, mind)
    if state.phase == Phase.DECIDE:
        verb = Verb.STAY if _is_worth_staying(state, box, mind) else Verb.RETURN
        return int(box.first_action[verb.value])
    if state.phase == Phase.RESCUE:
        return _rescue(state, box, mind)
    return _shop(state, box, mind)


@inner
def _is_worth_staying(state: Fields, box: Fields, mind: Fields) -> bool:
    player = state.seats[state.mover]
    if not player.hand_size:
        return False
    is_fresh = box.players == 1 or player.hand_size >= box.hand_size - 1
    return bool(mind.is_running or (is_fresh and player.coins < mind.style.purse))


@inner
def _card_worth(state: Fields, box: Fields, mind: Fields, card: Fields) -> float:
    """What a card would add to the deck, in Move."""
    style, owned, most = mind.style, mind.owned, card.most
    relics_wanted = min(2, box.relics_to_win - state.seats[state.mover].relics)
    dig_wanted = max(0.0, mind.relic_dig * relics_wanted + 1 - owned.dig)
    is_early = reach(mind, owned) < mind.distance[box.camp]
    uses = (
        1.0 * most.move,
        style.buy_dig * min(most.dig, dig_wanted),
        style.buy_coin * most.coin * is_early,
        style.buy_recruit * most.recruit,
        style.buy_rest * most.rest * owned.best_move / (1 + owned.rest / 6),
        style.buy_waiver * (card.specialist != NONE) / (1 + owned.waivers / 6),
    )
    best, total = 0.0, 0.0
    for use in uses:
        best, total = max(best, use), total + use
    return float(best + 0.25 * (total - best) - style.dilution)


@inner
def _shop(state: Fields, box: Fields, mind: Fields) -> int:
    action, best = box.first_action[Verb.DONE.value], 0.0
    for number in range(box.card_count):
        card = box.cards[number]
        if state.on_sale[number] and card.cost <= state.seats[state.mover].coins:
            bargain = _card_worth(state, box, mind, card) / (card.cost + _BULK)
            if bargain > best and not (
                box.players == 1 and would_starve_market(state, box, number)
            ):
                action, best = box.first_action[Verb.BUY.value] + number, bargain
    return int(action)


@inner
def _rescue(state: Fields, box: Fields, mind: Fields) -> int:
    """Rescues cheap cards; any at all once the deck is strong, or the Explorers run short."""
    coins = state.seats[state.mover].coins
    is_strong = reach(mind, mind.owned) > 1.6 * mind.distance[box.camp]
    price = coins if is_strong else min(coins, mind.style.rescue_price)
    action = box.first_action[Verb.BURN.value]
    for card in range(box.card_count):
        if state.turned_up[card] and box.cards[card].cost <= price:
            action, price = box.first_action[Verb.RESCUE.value] + card, box.cards[card].cost - 1
    return int(action)
