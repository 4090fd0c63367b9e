"""The levels, weakest first."""

from cairn.core.chance.door import Chance
from cairn.games.trek12.bots.policy.taste import NOVICE, SKILLED, Taste, seat_favourite
from cairn.games.trek12.bots.search.master import estimates
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.notation import MOVES, Move


def novice(world: Trek12, seat: int, seed: int) -> Move:
    return _move(world, seat, seed, NOVICE[world.options.boxes])


def skilled(world: Trek12, seat: int, seed: int) -> Move:
    return _move(world, seat, seed, SKILLED)


def _move(world: Trek12, seat: int, seed: int, taste: Taste) -> Move:
    return MOVES[seat_favourite(world.desk.array, seat, taste, Chance.for_playouts(seed).array)]


def master(world: Trek12, seat: int, seed: int) -> Move:
    return MOVES[estimates(world, seat, seed)[0][0].move]
