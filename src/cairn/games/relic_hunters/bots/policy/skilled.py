"""The skilled bot: it plans each turn, and returns and buys by rules of thumb."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.tallies import reach
from cairn.games.relic_hunters.bots.policy.trips import act, arrange
from cairn.games.relic_hunters.bots.policy.worth import size_up
from cairn.games.relic_hunters.rules.state import NONE, Phase, Verb
from cairn.games.relic_hunters.rules.supply import would_starve_market

_BULK = 3.0  # added to each price, so that one strong card is preferred to two weak ones


@inner
def skilled_action(state: Fields, box: Fields, mind: Fields) -> int:
    if state.phase == Phase.ACT:
        return act(state, box, mind)
    if state.phase == Phase.ARRANGE:
        return arrange(state, box, mind)
    size_up(state, box, mind)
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
