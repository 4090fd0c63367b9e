"""Asking a game's advisor and appraiser, who are shown only what the seat knows."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING, Any

from cairn.core.errors import IllegalMoveError, OptionError
from cairn.core.offers.advice import Advice, Advisor, Analysis, Appraiser
from cairn.core.offers.bots import decision_seed
from cairn.core.spec import at_least_one

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

# One seed for hints and reviews, so that a review sees a position just as the hint did.
_COACH_SEED = 0
# Another for luck: the trials that made a move look best would flatter it.
_CHANCE_SEED = 1


def hint(game: AnyGame, seat: int, moves: int = 3) -> Analysis:
    """The seat's best moves, as many as it has up to `moves`, judged only on what it knows."""
    count = at_least_one("moves", moves)
    analysis = analyse(game, seat)
    ranked = analysis.moves if len(analysis.moves) >= count else _every_move(game, seat, analysis)
    best = tuple(
        advice.model_copy(update={"text": game.describe(seat, advice.move)})
        for advice in ranked[:count]
    )
    return analysis.model_copy(update={"moves": best})


def _every_move(game: AnyGame, seat: int, analysis: Analysis) -> tuple[Advice, ...]:
    """An advisor weighs the best few unasked, so it is asked about each other in turn."""
    best, *others = analysis.moves
    weighed = {advice.move for advice in analysis.moves}
    for move in game.legal_moves(seat):
        if str(move) not in weighed:
            found = next(a for a in analyse(game, seat, move).moves if a.move == str(move))
            # As a review does, this takes no move for better than the one that is advised.
            fit: dict[str, Any] = {"fault": "", "marks": (), "habit": ""}
            if best.chance is None:
                fit |= {"chance": None, "value": min(found.value, best.value)}
            others.append(found.model_copy(update=fit))
    return best, *sorted(others, key=lambda advice: (-(advice.chance or 0), -advice.value))


def analyse(game: AnyGame, seat: int, asked: Any = None) -> Analysis:
    """The advisor's whole verdict on the seat's decision, with the move `asked` about in it."""
    advisor = advisor_of(game)
    if not game.legal_moves(seat):
        raise IllegalMoveError(f"seat {seat} has no move to choose now")
    seed = decision_seed(_COACH_SEED, game, seat)
    return advisor(game.resample(seat, seed), seat, seed, asked)


def appraise(game: AnyGame, seat: int) -> float:
    """The seat's expected result, whoever is to move."""
    seed = decision_seed(_COACH_SEED, game, seat)
    return _appraiser_of(game).value(game.resample(seat, seed), seat, seed)


def outcomes_of(game: AnyGame, mover: int, move: Any) -> list[AnyGame]:
    """Equally likely ways for a move to turn out; none if the game cannot tell."""
    if game.spec.appraiser is None:
        return []
    seed = decision_seed(_CHANCE_SEED, game, mover)
    return list(_appraiser_of(game).outcomes(game, mover, move, seed))


def second_look(game: AnyGame) -> float:
    """The `SECOND_LOOK` of the game's appraiser."""
    return getattr(_appraiser_of(game), "SECOND_LOOK", 0.0) if game.spec.appraiser else 0.0


def _appraiser_of(game: AnyGame) -> Appraiser:
    appraiser: Appraiser = pkgutil.resolve_name(game.spec.appraiser or "")
    return appraiser


def advisor_of(game: AnyGame) -> Advisor:
    """The game's advisor. Raises `OptionError` if it has none."""
    if game.spec.advisor is None:
        raise OptionError(f"{game.spec.title} has no coach")
    advisor: Advisor = pkgutil.resolve_name(game.spec.advisor)
    return advisor
