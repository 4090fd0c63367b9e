"""Hints and reviews: master's estimates, with their noise and a reason for each."""

import math

from cairn.core.advice import Advice, Analysis
from cairn.games.dinosaur.bots.reasons import plain_reason, strike_reason
from cairn.games.dinosaur.bots.search.judgement import plain_moves
from cairn.games.dinosaur.bots.search.planning import Planner
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.moves import ROLL, Move, Strike
from cairn.games.dinosaur.text import refusals

# Whether to roll is judged by eye alone. This allows for the model's error, as noise does for luck.
_ERROR_BY_EYE = 0.03


def advise(world: Dinosaur, seat: int, seed: int, asked: Move | None) -> Analysis:
    """The `Advisor` of Dinosaur Expedition."""
    state = world.state
    if asked is not None:
        refusals.check(state, asked)
    # Each move with its value, that value's standard error, and its reason.
    error = _ERROR_BY_EYE if legal.allows(state, ROLL) else 0.0
    judged = {
        move: (value, error, plain_reason(state, move))
        for move, value in plain_moves(state).items()
    }
    if state.phase == "excavate":
        planner = Planner(state, seed)
        candidates = planner.search()
        if isinstance(asked, Strike) and all(asked != known.strike for known in candidates):
            candidates.append(planner.examine(asked))
        for candidate in candidates:
            reason = strike_reason(planner, candidate)
            judged[candidate.strike] = candidate.value, planner.error(candidate), reason
    ranked = sorted(judged.items(), key=lambda item: -item[1][0])
    best, (_, best_error, _) = ranked[0]
    return Analysis(
        unit="chance",
        moves=tuple(
            Advice(
                move=str(move),
                value=min(max(value, 0.0), 1.0),
                noise=0.0 if move == best else math.hypot(error, best_error),
                reason=reason,
            )
            for move, (value, error, reason) in ranked
        ),
    )
