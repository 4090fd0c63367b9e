"""The novice: it plays its whole hand, looks one step ahead, and buys the dearest card it can."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.rules.state import NONE, Verb
from cairn.games.relic_hunters.rules.supply import would_starve_market

_CURIOSITY = 1.5  # the Move that it goes out of its way for an unflipped tile


@inner
def novice_action(state: Fields, box: Fields, mind: Fields) -> int:
    """The legal move that it likes best."""
    update_chart(state, box, mind)
    best, best_liking = NONE, -1e9
    for index in range(state.legal_count):
        liking = _liking(state, box, mind, box.actions[state.legal[index]])
        if liking > best_liking:
            best, best_liking = state.legal[index], liking
    return best


@inner
def _liking(state: Fields, box: Fields, mind: Fields, move: Fields) -> float:
    """Above 0 for what it would rather do than go on to the next phase."""
    player, verb = state.seats[state.mover], move.verb
    is_on_relic = mind.relic_chance[player.space] == 1
    if verb == Verb.PLAY:
        effects = box.cards[move.card].options[move.option]
        digging = effects.dig * (9 if is_on_relic else 0.5)
        return float(200 + effects.move + digging + effects.coin + 0.4 * effects.recruit)
    if verb == Verb.DIG or verb == Verb.FREE_DIG:
        return 100.0
    if verb == Verb.STEP or verb == Verb.FREE_STEP:
        nearer = mind.distance[player.space] - mind.distance[move.space]
        liking = nearer + (0 if state.is_flipped[move.space] else _CURIOSITY + max(0, -nearer))
        return -1.0 if is_on_relic else float(liking - 0.1 * mind.entry_cost[move.space])
    if verb == Verb.REST:
        return float(0.01 * box.cards[move.card].most.move - 0.001)
    if verb == Verb.DISCARD:
        return 1.0
    if verb == Verb.STAY:
        return float(player.hand_size - (0.5 if box.players == 1 or is_on_relic else 1.5))
    if verb == Verb.BUY and not (box.players == 1 and would_starve_market(state, box, move.card)):
        card = box.cards[move.card]
        return float(card.cost + 0.5 * (card.most.move + card.most.dig) - 2 * (card.on_sale > 0))
    return -1.0 if verb == Verb.REMOVE or verb == Verb.RESCUE or verb == Verb.BUY else 0.0
