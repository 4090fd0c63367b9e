"""A game as moves between positions, in runs within which the mover learns nothing new."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Self

from cairn.coach.hints import outcomes_of
from cairn.core.values import RESIGN

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


@dataclass
class Step:
    before: AnyGame
    mover: int
    move: Any
    after: AnyGame

    @classmethod
    def tried(cls, position: AnyGame, seat: int, move: Any) -> Self:
        after = position.copy()
        after.play(seat, move)
        return cls(position, seat, move, after)

    @property
    def goes_on(self) -> bool:
        """Whether the mover moves again, knowing no more than before."""
        return self.after.to_move == (self.mover,) and self.after.can_undo(self.mover)

    @cached_property
    def outcomes(self) -> list[AnyGame]:
        """Equally likely ways for it to turn out; without chance, the one that it did."""
        is_chance = self.move != RESIGN and self.after.was_surprise(-1)
        return (is_chance and outcomes_of(self.before, self.mover, self.move)) or [self.after]


def runs_of(game: AnyGame) -> Iterator[list[Step]]:
    """Each run is one seat's. A resignation is a run of its own."""
    run: list[Step] = []
    for (mover, move), (before, after) in zip(
        game.history, pairwise(game.positions()), strict=True
    ):
        if run and (move == RESIGN or not run[-1].goes_on):
            yield run
            run = []
        run.append(Step(before, mover, move, after))
    if run:
        yield run
