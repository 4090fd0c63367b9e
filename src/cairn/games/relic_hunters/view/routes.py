"""The walks that the mover could take with one tap."""

import heapq
from functools import lru_cache

from cairn.core.caching import SEATS_KEPT, Part
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.notation import Move
from cairn.games.relic_hunters.view.models import Route
from cairn.games.relic_hunters.view.payments import payments


def routes_in(position: Position) -> tuple[tuple[Route, ...], dict[str, int]]:
    """The cheapest walk to each space that the pool and the hand reach, and what others cost."""
    # Alone, the next turn follows at once, so setting out is a way to stay.
    is_staying = position.phase == "decide" and position.box.is_solo
    if position.phase != "act" and not is_staying:
        return (), {}
    pool, paid = position.pools.move, payments(position.box, position.hand, "move")
    island = position.fields["tile_at"].tobytes() + position.fields["is_flipped"].tobytes()
    routes, far = [], {}
    for cost, path, steps in _walks(Part(position, position.box, island), position.here):
        if (lacking := max(0, cost - pool)) >= len(paid):
            far[path[-1]] = cost
            continue
        forgone, _, cards, plays = paid[lacking]
        routes.append(
            Route(
                space=path[-1],
                cost=cost,
                path=path,
                cards=cards,
                forgoes=forgone > 0,
                moves=("stay",) * is_staying + plays + steps,
            )
        )
    return tuple(routes), far


@lru_cache(maxsize=SEATS_KEPT // 2)
def _walks(part: Part[Position], start: int) -> list[tuple[int, tuple[str, ...], tuple[str, ...]]]:
    """Dijkstra's search over flipped tiles: the cost, the path and the moves to each space."""
    position = part.take()
    names = position.box.spaces
    walks: dict[int, tuple[int, tuple[str, ...]]] = {}
    frontier: list[tuple[int, int, int, tuple[str, ...]]] = [(0, 0, start, ())]
    while frontier:
        cost, steps, space, path = heapq.heappop(frontier)
        if space in walks:
            continue
        walks[space] = cost, path
        for onto in position.box.island.neighbours[space] * position.is_flipped[space]:
            if onto not in walks:
                total = cost + position.entry_cost(onto)
                heapq.heappush(frontier, (total, steps + 1, onto, (*path, names[onto])))
    return [
        (cost, path, tuple(str(Move("move", space=step)) for step in path))
        for _, (cost, path) in sorted(walks.items())
        if path
    ]
