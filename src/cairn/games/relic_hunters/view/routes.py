"""The walks that the mover could take with one tap."""

import heapq
from functools import lru_cache

from cairn.games.relic_hunters.rules.box import Box
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.text.notation import Move, option_id
from cairn.games.relic_hunters.view.models import Route


def routes_in(position: Position) -> tuple[Route, ...]:
    """The cheapest walk to each space that the pool and the plain Move cards in hand reach."""
    pool, names = position.pools.move, position.box.spaces
    payments = _payments(position.box, position.hand)
    routes = []
    for space, (cost, path) in sorted(_walks(position, pool + max(payments)).items()):
        plays = payments[min(total for total in payments if pool + total >= cost)]
        steps = tuple(Move("move", space=names[step]) for step in path)
        routes.append(
            Route(
                space=names[space],
                cost=cost,
                path=tuple(names[step] for step in path),
                cards=tuple(str(play.card) for play in plays),
                moves=tuple(map(str, plays + steps)),
            )
        )
    return tuple(routes)


@lru_cache(maxsize=1024)
def _payments(box: Box, hand: tuple[str, ...]) -> dict[int, tuple[Move, ...]]:
    """For each total of Move, the fewest cards that give it and have no other use."""
    payments: dict[int, tuple[Move, ...]] = {0: ()}
    for card in map(box.card, hand):
        if card.specialist or [list(option.given()) for option in card.options] != [["move"]]:
            continue
        play = Move("play", card.id, option=option_id(card.options[0]))
        for total, plays in list(payments.items()):
            reached = total + card.options[0].move
            if reached not in payments or len(plays) + 1 < len(payments[reached]):
                payments[reached] = (*plays, play)
    return payments


def _walks(position: Position, budget: int) -> dict[int, tuple[int, tuple[int, ...]]]:
    """Dijkstra's search over flipped tiles: the cost and the path to each space within budget."""
    walks: dict[int, tuple[int, tuple[int, ...]]] = {}
    frontier: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, position.here, ())]
    while frontier:
        cost, steps, space, path = heapq.heappop(frontier)
        if space in walks:
            continue
        walks[space] = cost, path
        for neighbour in position.box.island.neighbours[space] * position.is_flipped[space]:
            if (total := cost + position.entry_cost(neighbour)) <= budget:
                heapq.heappush(frontier, (total, steps + 1, neighbour, (*path, neighbour)))
    del walks[position.here]
    return walks
