"""Trying other moves in a finished game, without a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cairn import coach
from cairn.coach.steps import Step
from cairn.core.errors import IllegalMoveError
from cairn.server.schemas.coach import JudgedAttempt
from cairn.server.schemas.requests import Attempt
from cairn.server.work.positions import position_facts

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


def judge_attempt(game: AnyGame, attempt: Attempt) -> JudgedAttempt:
    """`game` starts at the attempt's step. Only the last move is judged."""
    seat, judgement = attempt.seat, None
    for number, move in enumerate(attempt.moves, 1):
        step = Step.tried(game, seat, move)
        if number == len(attempt.moves):
            found = coach.judge(game, seat, move)
            if found.fault or not step.goes_on:
                judgement = found.model_copy(update={"step": attempt.step + found.step})
        elif not step.goes_on:
            raise IllegalMoveError(f"move {number} ends the attempt, so none can follow it")
        if judgement is None:
            game = step.after
    return JudgedAttempt(
        **position_facts(game, None, seat) | {"step": attempt.step + game.moves_played},
        legal_moves=() if judgement else tuple(map(str, game.legal_moves(seat))),
        judgement=judgement,
    )
