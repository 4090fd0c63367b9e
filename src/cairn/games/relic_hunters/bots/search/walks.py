"""Every walk that the hand can pay for, with its digs, and every thrifty way to pay."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.search.lines import (
    MOST_HELD,
    MOST_LEGS,
    add_bundle,
    advance,
    play_bundle,
    start_bundles,
)
from cairn.games.relic_hunters.rules.legal import can_be_dug, entry_cost, free_step
from cairn.games.relic_hunters.rules.state import NONE, Kind, Verb

_MOST_DIGS = 2  # in one line


@inner
def lay_out_hand(desk: Fields, box: Fields, player: Fields) -> None:
    """Gives a slot to each card in hand that has a use."""
    desk.held_count = 0
    for card in range(box.card_count):
        has_use = box.cards[card].option_count > 0 or box.cards[card].specialist != NONE
        for _ in range(min(player.hand[card] * has_use, MOST_HELD - desk.held_count)):
            desk.held[desk.held_count] = card
            desk.held_count += 1


@inner
def list_payments(desk: Fields, box: Fields, player: Fields) -> tuple[int, int]:
    """Bundles the plays that give Move or Dig and draw nothing. Returns the most of each."""
    start_bundles(desk)
    most_move = most_dig = 0
    for slot in range(desk.held_count):
        card = box.cards[desk.held[slot]]
        most_move, most_dig = most_move + card.most.move, most_dig + card.most.dig
        is_copy = slot > 0 and desk.held[slot - 1] == desk.held[slot]
        for parent in range(desk.bundle_count):
            before = desk.bundles[parent]
            for option in range(card.option_count):
                gain, action = card.options[option], card.first_play + option
                is_repeat = is_copy and (before.slot != slot - 1 or before.action > action)
                draws = gain.recruit > 0 and player.deck.length > 0
                if (gain.move or gain.dig) and not (is_repeat or draws):
                    add_bundle(desk, parent, action, slot, gain, 0)
    return most_move, most_dig


@inner
def is_thrifty(desk: Fields, bundle: int, leg: Fields) -> bool:
    """Whether the cards pay for the walk, and none of them could be spared."""
    spare_move = desk.bundles[bundle].move - leg.peak_move
    spare_dig = desk.bundles[bundle].dig - leg.peak_dig
    if spare_move < 0 or spare_dig < 0:
        return False
    while bundle:
        after = desk.bundles[bundle]
        before, bundle = desk.bundles[after.parent], after.parent
        if after.move - before.move <= spare_move and after.dig - before.dig <= spare_dig:
            return False
    return True


@inner
def list_walks(desk: Fields, box: Fields, most_move: int, most_dig: int) -> None:
    """Fills `desk.legs` with a tree of steps and digs. The first leg stays where it is."""
    state, start = desk.root, desk.legs[0]
    desk.last_leg_to[:] = NONE
    start.space, start.rival = state.seats[state.mover].space, NONE
    start.move, start.dig = -state.pools.move, -state.pools.dig
    start.peak_move = start.peak_dig = start.waivers = start.sites = start.digs = 0
    start.is_last = start.is_beaten = False
    desk.leg_count, desk.last_leg_to[start.space], parent = 1, 0, 0
    while parent < desk.leg_count:
        leg = desk.legs[parent]
        if not (leg.is_last or leg.is_beaten):
            is_dug = leg.sites & _bit(leg.space) != 0
            may_dig = can_be_dug(state, box, leg.space) and not is_dug
            if may_dig and (leg.digs < _MOST_DIGS or _holds_relic(state, box, leg.space)):
                _branch(desk, box, parent, leg.space, most_move, most_dig)
            for side in range(box.spaces[leg.space].neighbour_count):
                _branch(
                    desk, box, parent, box.spaces[leg.space].neighbours[side], most_move, most_dig
                )
        parent += 1


@inner
def _bit(space: int) -> int:
    return 1 << space % 62


@inner
def _holds_relic(state: Fields, box: Fields, space: int) -> bool:
    return bool(box.tiles[state.tile_at[space]].kind == Kind.RELIC)


@inner
def _branch(
    desk: Fields, box: Fields, parent: int, space: int, most_move: int, most_dig: int
) -> None:
    """Adds a step, or a dig if the space is the same: for points, and by each specialist."""
    state, before = desk.root, desk.legs[parent]
    tile, is_dig = box.tiles[state.tile_at[space]], space == before.space
    for slot in range(NONE, desk.held_count):
        card = NONE if slot == NONE else desk.held[slot]
        if card != NONE and (
            tile.terrain == NONE
            or box.cards[card].specialist != tile.terrain
            or before.waivers >> slot & 1
        ):
            continue
        # Of two copies, the first is used first.
        if slot > 0 and desk.held[slot - 1] == card and not before.waivers >> (slot - 1) & 1:
            continue
        desk.legs[desk.leg_count] = before
        leg = desk.legs[desk.leg_count]
        leg.parent, leg.space, leg.is_last = parent, space, not state.is_flipped[space]
        if card != NONE:
            leg.waivers |= 1 << slot
            free_dig = box.first_action[Verb.FREE_DIG.value] + box.cards[card].waiver
            leg.action = free_dig if is_dig else free_step(box, card, space)
        elif is_dig:
            leg.action, leg.dig = box.first_action[Verb.DIG.value], leg.dig + tile.dig
        else:
            leg.action = box.first_action[Verb.STEP.value] + space
            leg.move += entry_cost(state, box, space)
        leg.peak_move, leg.peak_dig = max(leg.peak_move, leg.move), max(leg.peak_dig, leg.dig)
        if is_dig:
            leg.move, leg.dig = leg.move - tile.reward.move, leg.dig - tile.reward.dig
            leg.sites, leg.digs = leg.sites | _bit(space), leg.digs + 1
            draws = tile.reward.recruit > 0 and state.seats[state.mover].deck.length > 0
            leg.is_last = draws or tile.kind == Kind.RELIC
        if leg.peak_move <= most_move and leg.peak_dig <= most_dig:
            _keep_unless_beaten(desk, leg)


@inner
def _keep_unless_beaten(desk: Fields, leg: Fields) -> None:
    if desk.leg_count == MOST_LEGS - 1:
        return
    number = leg.rival = desk.last_leg_to[leg.space]
    while number != NONE:
        rival = desk.legs[number]
        if _is_as_good(rival, leg):
            return
        rival.is_beaten |= _is_as_good(leg, rival)
        number = rival.rival
    desk.last_leg_to[leg.space] = desk.leg_count
    desk.leg_count += 1


@inner
def _is_as_good(leg: Fields, other: Fields) -> bool:
    return bool(
        (
            leg.sites == other.sites
            and leg.is_last == other.is_last
            and leg.waivers & ~other.waivers == 0
        )
        and (leg.move <= other.move and leg.peak_move <= other.peak_move)
        and (leg.dig <= other.dig and leg.peak_dig <= other.peak_dig)
    )


@inner
def walk(desk: Fields, box: Fields, state: Fields, leg: int, bundle: int) -> bool:
    """Plays the cards and then the walk. Returns False if a specialist was played for points."""
    play_bundle(desk, box, state, bundle)
    length = 0
    while leg:
        desk.path[length], leg, length = desk.legs[leg].action, desk.legs[leg].parent, length + 1
    for index in range(length - 1, -1, -1):
        card = box.actions[desk.path[index]].card
        if card != NONE and not state.seats[state.mover].hand[card]:
            return False
        advance(desk, box, state, desk.path[index])
    return True
