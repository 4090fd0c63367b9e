"""The levels. The master searches on a sheet that has a network, and plays out on any other."""

from cairn.core.chance.door import Chance
from cairn.games.trek12.bots.instinct.taste import SKILLED, Taste, seat_favourite
from cairn.games.trek12.bots.network.layers import network_for
from cairn.games.trek12.bots.search import expectimax, rollouts
from cairn.games.trek12.bots.search.outlook import Estimate, Position
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.notation import MOVES, Move

# A novice takes the points in sight, and misjudges enough to average 55 on Dunai at either `uses`.
NOVICE = {4: Taste(whim=6.3), 5: Taste(whim=16.5)}


def novice(world: Trek12, seat: int, seed: int) -> Move:
    return _move(world, seat, seed, NOVICE[world.options.boxes])


def skilled(world: Trek12, seat: int, seed: int) -> Move:
    return _move(world, seat, seed, SKILLED)


def _move(world: Trek12, seat: int, seed: int, taste: Taste) -> Move:
    return MOVES[seat_favourite(world.desk.array, seat, taste, Chance.for_playouts(seed).array)]


def master(world: Trek12, seat: int, seed: int) -> Move:
    return MOVES[estimates(world, seat, seed, at_least=1, asked=None)[0].move]


def estimates(
    world: Trek12, seat: int, seed: int, at_least: int, asked: int | None
) -> list[Estimate]:
    position = Position.of(world, seat)
    if position.moves_left <= expectimax.EXACT_MOVES:
        return expectimax.estimate_moves(expectimax.BLANK_NETWORK, position, at_least, asked)
    network = network_for(world.sheet)
    if network is None:
        return rollouts.estimate_moves(position, seed, asked)
    return expectimax.estimate_moves(network, position, at_least, asked)
