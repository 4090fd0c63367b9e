"""What anybody can work out about the island: where relics may be, and how far they are."""

from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.rules.legal import entry_cost
from cairn.games.relic_hunters.rules.setup import mark_relic_chances
from cairn.games.relic_hunters.rules.state import NONE, Kind

FAR = 99.0
_SITE_HOPE = 0.4  # the share of an unseen dig site's reward that its finder can expect to dig


@inner
def update_chart(state: Fields, box: Fields, mind: Fields) -> None:
    """Charts the island anew if a tile has been flipped, or a relic taken, since the last time."""
    stage = 1
    for space in range(box.space_count):
        stage += state.is_flipped[space] + (state.relic_taker[space] != NONE)
    if stage != mind.charted:
        mind.charted = stage
        _count_unseen_tiles(state, box, mind)
        _mark_relics(state, box, mind)
        _spread_distances(box, mind)


@inner
def _count_unseen_tiles(state: Fields, box: Fields, mind: Fields) -> None:
    for tile in range(box.tile_count):
        look = mind.looks[tile]
        look.tiles = look.coin = look.recruit = look.rest = look.move = 0.0
        mind.is_seen[tile] = False
    for space in range(box.space_count):
        if state.is_flipped[space]:
            mind.is_seen[state.tile_at[space]] = True
    for number in range(box.tile_count):
        tile = box.tiles[number]
        look = mind.looks[tile.look]
        if tile.kind == Kind.RELIC:
            mind.relic_dig = tile.dig
        elif not mind.is_seen[number]:
            share = _SITE_HOPE if tile.kind == Kind.DIG else 1.0
            look.tiles += 1
            look.coin += share * tile.reward.coin
            look.recruit += share * tile.reward.recruit
            look.rest += share * tile.reward.rest
            look.move += share * tile.reward.move


@inner
def _mark_relics(state: Fields, box: Fields, mind: Fields) -> None:
    mark_relic_chances(state, box, mind.look_counts, mind.relic_chance)
    for space in range(box.space_count):
        if state.is_flipped[space] and box.tiles[state.tile_at[space]].kind == Kind.RELIC:
            mind.relic_chance[space] = state.relic_taker[space] == NONE
        chance = mind.relic_chance[space]
        mind.distance[space] = mind.style.search * (1 / chance - 1) if chance else FAR
        mind.entry_cost[space] = entry_cost(state, box, space)


@inner
def _spread_distances(box: Fields, mind: Fields) -> None:
    """Relaxes from the north, where the relics are, so that a few sweeps settle it."""
    changed = True
    while changed:
        changed = False
        for space in range(box.space_count - 1, -1, -1):
            through = mind.distance[space] + mind.entry_cost[space]
            for side in range(box.spaces[space].neighbour_count):
                neighbour = box.spaces[space].neighbours[side]
                if through < mind.distance[neighbour]:
                    mind.distance[neighbour] = through
                    changed |= neighbour > space
