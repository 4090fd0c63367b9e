"""Asking a game's advisor about one decision."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING, Any

from cairn.core.advice import Advisor, Analysis
from cairn.core.bots import decision_seed
from cairn.core.errors import IllegalMoveError, OptionError
from cairn.core.spec import at_least_one

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

# One seed for hints and reviews, so that a review sees a position just as the hint did.
_COACH_SEED = 0


def hint(game: AnyGame, seat: int, moves: int = 3) -> Analysis:
    """The seat's best few moves, judged only on what it knows."""
    count = at_least_one("moves", moves)
    analysis = analyse(game, seat)
    best = tuple(
        advice.model_copy(update={"text": game.describe(seat, advice.move)})
        for advice in analysis.moves[:count]
    )
    return Analysis(unit=analysis.unit, moves=best)


def analyse(game: AnyGame, seat: int, asked: Any = None) -> Analysis:
    """The advisor's whole verdict on the seat's decision, with the move `asked` about in it."""
    advisor = advisor_of(game)
    if not game.legal_moves(seat):
        raise IllegalMoveError(f"seat {seat} has no move to choose now")
    seed = decision_seed(_COACH_SEED, game, seat)
    return advisor(game.resample(seat, seed), seat, seed, asked)


def advisor_of(game: AnyGame) -> Advisor:
    """The game's advisor. Raises `OptionError` if it has none."""
    if game.spec.advisor is None:
        raise OptionError(f"{game.spec.title} has no coach")
    advisor: Advisor = pkgutil.resolve_name(game.spec.advisor)
    return advisor
