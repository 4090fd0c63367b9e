"""The strongest bot, and the advisor that judges moves as it does."""

from functools import lru_cache

from cairn.core.advice import Advice, Analysis
from cairn.games.trek12.bots import rollouts, search
from cairn.games.trek12.bots.outlook import Estimate, Position, blank_pads
from cairn.games.trek12.bots.reasons import reason_for
from cairn.games.trek12.bots.weights import network_for
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.notation import MOVES, Move
from cairn.games.trek12.state import layout_of, sheets_of

_MOVES_ADVISED = 5


def master(world: Trek12, seat: int, seed: int) -> Move:
    return MOVES[_estimates(world, seat, seed, at_least=1, asked=None)[0].move]


def advise(world: Trek12, seat: int, seed: int, asked: Move | None) -> Analysis:
    """Values are final points: in an Expedition, over all three sheets."""
    code = None if asked is None else world.legal(seat, asked).code
    view = world.view(seat)
    climber, later = view.climbers[seat], sheets_of(world.setup)[view.stage + 1 :]
    banked = climber.points - climber.pad.total
    elsewhere = banked + sum(_expected_on(sheet, view.uses) for sheet in later)
    return Analysis(
        unit="points",
        moves=tuple(
            Advice(
                move=str(MOVES[estimate.move]),
                value=estimate.total + elsewhere,
                noise=estimate.noise,
                reason=reason_for(world, seat, MOVES[estimate.move]),
            )
            for estimate in _estimates(world, seat, seed, _MOVES_ADVISED, code)
        ),
    )


def _estimates(
    world: Trek12, seat: int, seed: int, at_least: int, asked: int | None
) -> list[Estimate]:
    position = Position.of(world, seat)
    if position.moves_left <= search.EXACT_MOVES:
        return search.estimate_moves(search.BLANK_NETWORK, position, at_least, asked)
    network = network_for(world.sheet)
    if network is None:
        return rollouts.estimate_moves(position, seed, asked)
    return search.estimate_moves(network, position, at_least, asked)


@lru_cache(maxsize=8)
def _expected_on(sheet: Sheet, uses: int) -> float:
    """For a sheet that an Expedition has yet to start. A record may hold an untrained one."""
    network, layouts = network_for(sheet), layout_of(sheet)
    if network is None:
        return float(sheet.summit or 0)
    return search.expected_total(network, layouts, blank_pads(layouts, uses))
