"""Planning a turn: a knapsack over the hand's options, and a search of what that pays for."""

import numpy as np

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.mind import (
    PLANNED_CARDS,
    PLANNED_DIG,
    PLANNED_LEGS,
    PLANNED_MOVE,
    PLANNED_WAIVERS,
)
from cairn.games.relic_hunters.bots.policy.worth import keep_worth, side_worth, size_up, taste
from cairn.games.relic_hunters.rules.legal import can_be_dug, free_step
from cairn.games.relic_hunters.rules.state import NONE, Kind, Verb

IMPOSSIBLE = -1e6


@inner
def draw_up_budget(box: Fields, mind: Fields, player: Fields) -> None:
    """For every need of Move and Dig, finds what the rest of the hand is still worth."""
    _lay_out_hand(box, mind, player)
    size = (mind.most_move + 1) * (mind.most_dig + 1)
    for cell in range(size):
        mind.left_over[cell] = IMPOSSIBLE if cell else 0.0
    for held in range(mind.card_count):
        card = box.cards[mind.cards[held]]
        kept, before, after = keep_worth(mind, box, card), held, held + 1
        for cell in range(after * size, (after + 1) * size):
            mind.left_over[cell] = np.float64(mind.left_over[cell - size]) + kept
            mind.best_option[cell] = NONE
        for option in range(card.option_count):
            effects = card.options[option]
            side = side_worth(mind, effects)
            for move in range(mind.most_move + 1):
                for dig in range(mind.most_dig + 1):
                    rest = _cell(mind, before, move - effects.move, dig - effects.dig)
                    cell = _cell(mind, after, move, dig)
                    worth = np.float64(mind.left_over[rest]) + side  # in plain Python too
                    if worth > np.float64(mind.left_over[cell]) + 1e-3:
                        mind.left_over[cell], mind.best_option[cell] = worth, option


@inner
def _lay_out_hand(box: Fields, mind: Fields, player: Fields) -> None:
    mind.card_count = mind.waiver_count = mind.most_move = mind.most_dig = 0
    for number in range(box.card_count):
        card = box.cards[number]
        for _ in range(player.hand[number]):
            if card.option_count and mind.card_count < PLANNED_CARDS:
                mind.cards[mind.card_count] = number
                mind.card_count += 1
                mind.most_move = min(PLANNED_MOVE, mind.most_move + card.most.move)
                mind.most_dig = min(PLANNED_DIG, mind.most_dig + card.most.dig)
            elif card.specialist != NONE and mind.waiver_count < PLANNED_WAIVERS:
                mind.waivers[mind.waiver_count] = number
                mind.waiver_count += 1


@inner
def _cell(mind: Fields, cards: int, move: int, dig: int) -> int:
    row: int = cards * (mind.most_move + 1) + max(move, 0)
    return int(row * (mind.most_dig + 1) + max(dig, 0))


@inner
def left_over(mind: Fields, move: int, dig: int) -> float:
    """What the hand is still worth once it has given these points; IMPOSSIBLE if it cannot."""
    if move > mind.most_move or dig > mind.most_dig:
        return IMPOSSIBLE
    return float(mind.left_over[_cell(mind, mind.card_count, move, dig)])


@inner
def assign_options(box: Fields, mind: Fields, move: int, dig: int) -> None:
    """Notes in `mind.options` how each card is to be played to give these points."""
    for held in range(mind.card_count - 1, -1, -1):
        option = mind.options[held] = mind.best_option[_cell(mind, held + 1, move, dig)]
        if option != NONE:
            move -= box.cards[mind.cards[held]].options[option].move
            dig -= box.cards[mind.cards[held]].options[option].dig


_RELIC_WORTH = 40.0
_HOPELESS = 7.0  # a leg that is this much worse than the best is not continued


@inner
def plan_turn(state: Fields, box: Fields, mind: Fields) -> None:
    """Fills `mind.route` and `mind.options`. Unflipped tiles count for what they may hold."""
    player = state.seats[state.mover]
    size_up(state, box, mind)
    draw_up_budget(box, mind, player)
    _begin(state, box, mind)
    best, best_worth, number = 0, IMPOSSIBLE, 0
    while number < mind.leg_count:
        worth = _worth_of_stopping(state, box, mind, mind.legs[number])
        if worth > best_worth + 1e-3:
            best, best_worth = number, worth
        is_hopeful = worth > best_worth - _HOPELESS or _may_reach_relic(mind, mind.legs[number])
        if is_hopeful and not mind.legs[number].is_last:
            _try_digs(state, box, mind, number)
            _try_steps(state, box, mind, number)
        number += 1
    assign_options(box, mind, mind.legs[best].peak_move, mind.legs[best].peak_dig)
    mind.is_planned, mind.route_length = True, 0
    while best:
        mind.route[mind.route_length] = mind.legs[best].action
        mind.route_length += 1
        best = mind.legs[best].parent


@inner
def _may_reach_relic(mind: Fields, leg: Fields) -> bool:
    move = mind.most_move - leg.move + 2 * mind.style.waiver * mind.waiver_count
    return bool(mind.distance[leg.space] <= move)


@inner
def _begin(state: Fields, box: Fields, mind: Fields) -> None:
    for space in range(box.space_count):
        mind.leg_at[space] = NONE
    start = mind.legs[0]
    start.space, start.parent = state.seats[state.mover].space, NONE
    start.move, start.dig = -state.pools.move, -state.pools.dig
    start.peak_move = start.peak_dig = start.waivers = start.has_dug = start.is_last = 0
    start.gain = 0.0
    mind.leg_count = 1


@inner
def _worth_of_stopping(state: Fields, box: Fields, mind: Fields, leg: Fields) -> float:
    liking, tile = taste(mind), box.tiles[state.tile_at[leg.space]]
    worth = leg.gain + left_over(mind, leg.peak_move, leg.peak_dig)
    if mind.deck.cards or mind.is_running:
        worth -= liking.progress * mind.distance[leg.space]
    if mind.deck.dig and state.is_flipped[leg.space] and tile.kind == Kind.DIG:
        worth += liking.site * side_worth(mind, tile.reward)
    if mind.relic_chance[leg.space] == 1 and not leg.is_last:
        for seat in range(box.players):
            if seat != state.mover and state.seats[seat].space == leg.space:
                worth -= liking.progress * mind.style.contest
    return float(worth)


@inner
def _try_digs(state: Fields, box: Fields, mind: Fields, parent: int) -> None:
    space = mind.legs[parent].space
    tile, chance = box.tiles[state.tile_at[space]], mind.relic_chance[space]
    is_site = state.is_flipped[space] and can_be_dug(state, box, space)
    if mind.legs[parent].has_dug or not (is_site or chance):
        return
    for waiver in range(NONE, mind.waiver_count):
        leg = _branch(box, mind, parent, space, waiver, tile.terrain)
        if leg.parent == NONE:
            continue
        leg.has_dug, leg.is_last = True, chance > 0
        if waiver == NONE:
            leg.action = box.first_action[Verb.DIG.value]
            leg.dig += tile.dig if is_site else mind.relic_dig
            leg.peak_dig = max(leg.peak_dig, leg.dig)
        else:
            card = box.cards[mind.waivers[waiver]]
            leg.action = box.first_action[Verb.FREE_DIG.value] + card.waiver
        if chance:
            leg.gain += chance * _RELIC_WORTH
        else:
            leg.gain += side_worth(mind, tile.reward)
            leg.move -= tile.reward.move
            leg.dig -= tile.reward.dig
        _keep_if_promising(mind, leg)


@inner
def _try_steps(state: Fields, box: Fields, mind: Fields, parent: int) -> None:
    here = box.spaces[mind.legs[parent].space]
    for side in range(here.neighbour_count):
        space = here.neighbours[side]
        is_in_reach = mind.legs[parent].move + mind.entry_cost[space] <= mind.most_move
        if not (is_in_reach or mind.waiver_count) or _has_passed(mind, parent, space):
            continue
        tile = box.tiles[state.tile_at[space]]
        hope = 0.0 if state.is_flipped[space] else _hope_of_flipping(mind, space, tile.look)
        for waiver in range(NONE, mind.waiver_count):
            leg = _branch(box, mind, parent, space, waiver, tile.terrain)
            if leg.parent == NONE:
                continue
            leg.gain += hope
            if waiver == NONE:
                leg.action = box.first_action[Verb.STEP.value] + space
                leg.move += mind.entry_cost[space]
                leg.peak_move = max(leg.peak_move, leg.move)
            else:
                leg.action = free_step(box, mind.waivers[waiver], space)
            _keep_if_promising(mind, leg)


@inner
def _has_passed(mind: Fields, leg: int, space: int) -> bool:
    while leg != NONE and mind.legs[leg].space != space:
        leg = mind.legs[leg].parent
    return leg != NONE


@inner
def _hope_of_flipping(mind: Fields, space: int, look: int) -> float:
    liking, unseen, chance = taste(mind), mind.looks[look], mind.relic_chance[space]
    rewards = (
        liking.coin * unseen.coin
        + liking.recruit * min(unseen.recruit, mind.deck.cards * unseen.tiles)
        + liking.rest * unseen.rest * mind.owned.best_move
        + liking.kept_move * unseen.move
    )
    return float(liking.flip + chance * liking.find + (1 - chance) * rewards / max(1, unseen.tiles))


@inner
def _branch(
    box: Fields, mind: Fields, parent: int, space: int, waiver: int, terrain: int
) -> Fields:
    """A draft of the next leg, paid for by a specialist unless NONE. No parent means no way."""
    before, leg = mind.legs[parent], mind.legs[mind.leg_count]
    leg.space, leg.parent, leg.gain, leg.waivers = space, parent, before.gain, before.waivers
    leg.move, leg.dig = before.move, before.dig
    leg.peak_move, leg.peak_dig = before.peak_move, before.peak_dig
    leg.has_dug = leg.is_last = False
    if waiver != NONE:
        card = box.cards[mind.waivers[waiver]]
        if card.specialist != terrain or leg.waivers >> waiver & 1:
            leg.parent = NONE
        else:
            leg.waivers |= 1 << waiver
            leg.gain -= keep_worth(mind, box, card)
    return leg


@inner
def _keep_if_promising(mind: Fields, leg: Fields) -> None:
    """Keeps a draft that the hand can pay for, unless another leg gets as much there for less."""
    is_affordable = left_over(mind, leg.peak_move, leg.peak_dig) > IMPOSSIBLE / 2
    if not is_affordable or mind.leg_count == PLANNED_LEGS - 1:
        return
    number = leg.rival_leg = mind.leg_at[leg.space]
    while number != NONE:
        rival = mind.legs[number]
        if (
            rival.gain >= leg.gain
            and rival.move <= leg.move
            and rival.peak_dig <= leg.peak_dig
            and rival.has_dug <= leg.has_dug
            and rival.waivers & ~leg.waivers == 0
        ):
            return
        number = rival.rival_leg
    mind.leg_at[leg.space] = mind.leg_count
    mind.leg_count += 1
