"""The master's judgement: a search on a sheet that has a network, and rollouts on any other."""

from cairn.core.compiled import Fields
from cairn.games.trek12.bots.network.layers import network_for
from cairn.games.trek12.bots.search import rollouts
from cairn.games.trek12.bots.search.expectimax import BLANK_NETWORK, EXACT_MOVES, Search
from cairn.games.trek12.bots.search.goals import GOAL_MOVES, Goal
from cairn.games.trek12.bots.search.outlook import Estimate, Position
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.bits import members


def estimates(
    world: Trek12,
    seat: int,
    seed: int,
    at_least: int = 1,
    asked: int | None = None,
    to_win: bool = True,
) -> tuple[list[Estimate], Goal | None]:
    """The best moves first, with the one `asked` about among them, and what they play for."""
    position = Position.of(world, seat)
    left = position.moves_left
    network = BLANK_NETWORK if left <= EXACT_MOVES else network_for(world.sheet)
    if network is None:
        return rollouts.estimate_moves(position, seed, asked), None
    search, goal = Search(network, position.layouts), None
    if to_win and left <= GOAL_MOVES:
        playing = members(world.desk.table["playing"])
        rivals = {
            each: _finals(search, Position.of(world, each)) for each in playing if each != seat
        }
        goal = Goal.of(world, seat, rivals, max(left - EXACT_MOVES, 0))
    return search.estimate_moves(position, goal, at_least, asked), goal


def _finals(search: Search, rival: Position) -> Fields:
    """A rival's final total by pair of rolls, if it plays for points. Its choice is not known."""
    if rival.moves_left <= EXACT_MOVES:
        move = search.estimate_moves(rival, None, 1)[0].move
    else:
        moves, values = search.rate(rival)
        move = moves[values.argmax()]
    return search.by_two_rolls(rival.after(move), 2)
