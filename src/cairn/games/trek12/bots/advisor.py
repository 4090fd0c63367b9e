"""Hints and reviews: the master's estimates, with a reason for each."""

from functools import lru_cache

from cairn.core.advice import Advice, Analysis
from cairn.games.trek12.bots.levels import estimates
from cairn.games.trek12.bots.network.layers import network_for
from cairn.games.trek12.bots.reasons import reason_for
from cairn.games.trek12.bots.search.expectimax import expected_total
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.setup import layout_of, sheets_of
from cairn.games.trek12.text.notation import MOVES, Move

_MOVES_ADVISED = 5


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
            for estimate in estimates(world, seat, seed, _MOVES_ADVISED, code)
        ),
    )


@lru_cache(maxsize=8)
def _expected_on(sheet: Sheet, uses: int) -> float:
    """For a sheet that an Expedition has yet to start. A record may hold an untrained one."""
    network, layouts = network_for(sheet), layout_of(sheet)
    if network is None:
        return float(sheet.summit or 0)
    return expected_total(network, layouts, uses)
