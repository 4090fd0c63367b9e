"""The strongest bot: a search on a sheet that has a network, and rollouts on any other."""

from cairn.games.trek12.bots import rollouts, search
from cairn.games.trek12.bots.outlook import Estimate, Position
from cairn.games.trek12.bots.weights import network_for
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.notation import MOVES, Move


def master(world: Trek12, seat: int, seed: int) -> Move:
    return MOVES[estimates(world, seat, seed, at_least=1, asked=None)[0].move]


def estimates(
    world: Trek12, seat: int, seed: int, at_least: int, asked: int | None
) -> list[Estimate]:
    position = Position.of(world, seat)
    if position.moves_left <= search.EXACT_MOVES:
        return search.estimate_moves(search.BLANK_NETWORK, position, at_least, asked)
    network = network_for(world.sheet)
    if network is None:
        return rollouts.estimate_moves(position, seed, asked)
    return search.estimate_moves(network, position, at_least, asked)
