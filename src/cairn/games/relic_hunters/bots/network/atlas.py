"""What anybody can tell of each space: the way from it to a relic, and what it may pay."""

import numpy as np

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.policy.chart import update_chart
from cairn.games.relic_hunters.bots.policy.mind import reals
from cairn.games.relic_hunters.components.island import MOST_SPACES
from cairn.games.relic_hunters.rules.state import ALL_TILES, NONE, Kind, record

MOST_DIG = 3
"""A site that takes more counts as if it took this much."""
_STEP_PRICE = 0.5  # of one Move, in coins
_NO_GAP = 30.0

_PROSPECT = reals(
    *("coin", "move", "recruit", "rest", "remove"),  # from a chest, on entering
    dug_coins=(np.float64, MOST_DIG + 1),  # from a site, for so much Dig
    dug_points=(np.float64, MOST_DIG + 1),
)
_PLACE = record(
    "next",  # on the way to a relic, or NONE
    "goal",  # where that way ends
    gap=np.float64,  # for a goal, about how far the next relic is
    worth=np.float64,  # in coins, of entering
    lure=np.float64,  # of the best step from here, less its price
    prospect=_PROSPECT,
)
ATLAS = record(places=(_PLACE, MOST_SPACES), looks=(_PROSPECT, ALL_TILES), nothing=_PROSPECT)


@inner
def draw_atlas(state: Fields, box: Fields, mind: Fields, atlas: Fields) -> None:
    mind.charted = False
    update_chart(state, box, mind)
    _mark_prospects(state, box, mind, atlas)
    _mark_ways(box, mind, atlas)
    _mark_gaps(box, mind, atlas)


@inner
def _mark_prospects(state: Fields, box: Fields, mind: Fields, atlas: Fields) -> None:
    """An unflipped tile pays the mean of the unseen tiles that look like it."""
    for number in range(box.tile_count):
        tile = box.tiles[number]
        atlas.looks[number] = atlas.nothing
        if tile.kind != Kind.RELIC and not mind.is_seen[number]:
            hidden, relics = mind.look_counts[1, tile.look], mind.look_counts[0, tile.look]
            share = (1 - relics / max(1, hidden)) / mind.looks[tile.look].tiles
            _add_reward(atlas.looks[tile.look], tile, share)
    for space in range(box.space_count):
        place, tile = atlas.places[space], box.tiles[state.tile_at[space]]
        place.prospect = atlas.nothing if state.is_flipped[space] else atlas.looks[tile.look]
        found = place.prospect
        if state.is_flipped[space] and tile.kind == Kind.DIG:
            _add_reward(found, tile, 1.0)
        points = found.move + found.recruit + found.rest + found.dug_points[2]
        place.worth = found.coin + 0.8 * found.dug_coins[2] + _STEP_PRICE * points


@inner
def _add_reward(prospect: Fields, tile: Fields, share: float) -> None:
    reward = tile.reward
    if tile.kind == Kind.DIG:
        points = reward.move + reward.dig + reward.recruit + reward.rest + 0.5 * reward.remove
        for dig in range(min(tile.dig, MOST_DIG), MOST_DIG + 1):
            prospect.dug_coins[dig] += share * reward.coin
            prospect.dug_points[dig] += share * points
    else:
        prospect.coin += share * reward.coin
        prospect.move += share * reward.move
        prospect.recruit += share * reward.recruit
        prospect.rest += share * reward.rest
        prospect.remove += share * reward.remove


@inner
def _mark_ways(box: Fields, mind: Fields, atlas: Fields) -> None:
    for space in range(box.space_count):
        place = atlas.places[space]
        place.next, place.gap, place.lure = NONE, _NO_GAP, -3.0
        for side in range(box.spaces[space].neighbour_count):
            other = box.spaces[space].neighbours[side]
            cost = mind.entry_cost[other]
            place.lure = max(place.lure, atlas.places[other].worth - _STEP_PRICE * cost)
            if mind.distance[other] + cost <= mind.distance[space]:
                place.next = other
    for space in range(box.space_count):
        goal = space
        while atlas.places[goal].next != NONE:
            goal = atlas.places[goal].next
        atlas.places[space].goal = goal


@inner
def _mark_gaps(box: Fields, mind: Fields, atlas: Fields) -> None:
    """The way between two goals crosses a border between the spaces that lead to each."""
    for space in range(box.space_count):
        goal = atlas.places[space].goal
        back = mind.distance[space] - mind.distance[goal]
        back += mind.entry_cost[space] - mind.entry_cost[goal]
        for side in range(box.spaces[space].neighbour_count):
            other = box.spaces[space].neighbours[side]
            if atlas.places[other].goal != goal:
                across = back + mind.entry_cost[other] + mind.distance[other]
                atlas.places[goal].gap = min(atlas.places[goal].gap, across)
