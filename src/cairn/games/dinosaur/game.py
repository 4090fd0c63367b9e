"""Dinosaur Expedition on the common contract: it feeds chance and physics to the rules."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Self

from rich.text import Text

from cairn.core.chance.door import Chance
from cairn.core.game import Game
from cairn.core.io.words import say
from cairn.core.values import Event, Resignation
from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.rules import apply, legal, scoring
from cairn.games.dinosaur.rules.moves import Explore, Move, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.setup import opening
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text import narrate, notation, refusals
from cairn.games.dinosaur.text.describe import describe
from cairn.games.dinosaur.view import build, terminal
from cairn.games.dinosaur.view.events import Declined, Ended
from cairn.games.dinosaur.view.models import DinosaurView
from cairn.games.dinosaur.view.picture import picture_of

# Streams of chance, after the set-up's. Each is the first of five, one for each seat.
_DIE, _TREMOR, _EXPLORATION = 1, 6, 11


class Dinosaur(Game[DinosaurOptions, Move, DinosaurView]):
    """A game of Dinosaur Expedition."""

    move_type = Move

    state: State
    _last_outcome: Outcome | None = None
    _last_face = 0
    _filmed = True

    def _start(self) -> None:
        components = self.setup.components[0]
        assert isinstance(components, Components)
        self.state = opening(self.options, components, self.players, self._chance)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.state.ending else (self.state.turn,)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.state)

    @property
    def resigned(self) -> tuple[int, ...]:
        return self.state.resigned

    @property
    def ending(self) -> str | None:
        return self.state.ending

    def _legal_moves(self, seat: int) -> Sequence[Move]:
        return legal.moves(self.state)

    def _parse(self, seat: int, text: str) -> Move:
        return notation.parse(self.state, text)

    def _apply(self, seat: int, move: Move) -> bool:
        state = self.state
        refusals.check(state, move)
        match move:
            case Roll():
                die = state.components.die
                self.state = apply.after_roll(state, die[self._chance.below(_DIE + seat, len(die))])
            case Strike():
                self._last_outcome = self._strike(move)
                self.state = apply.after_strike(state, self._last_outcome)
            case Explore(boulder):
                self._last_face = self._chance.below(_EXPLORATION + seat, FACES)
                self.state = apply.after_exploring(state, boulder, self._last_face)
            case Renounce():
                self.state = apply.after_renouncing(state)
            case Stop():
                self.state = apply.after_turn(state)
        return False

    def _strike(self, strike: Strike) -> Outcome:
        state = self.state

        @cache
        def slips() -> list[float]:
            return [self._chance.normal(_TREMOR + state.turn) for _ in range(hand.SLIPS)]

        def simulate() -> Outcome:
            physics = hand.physics()  # first: without it, nothing may be drawn
            blow = hand.delivered(strike, state.tool, state.assist, slips())
            return physics(state.rock, state.tim_position, state.tool, blow, self._filmed)

        outcome = self._chance.physics(Outcome, simulate)
        slips()  # reading back skips the simulation, but the stream must move on all the same
        outcome.check_follows(state.rock)
        return outcome

    def _resign(self, seat: int) -> None:
        self.state = apply.after_resigning(self.state, seat)

    def _view(self, seat: int | None) -> DinosaurView:
        return build.view_of(self.state, seat)

    def _detach(self) -> None:
        """Nothing is mutable."""

    def _redraw_secrets(self, seat: int, chance: Chance) -> None:
        """Nothing is secret (D13). Nobody watches an imagined world, so it is not filmed."""
        self._last_outcome, self._last_face, self._filmed = None, 0, False

    def _narrate(self, before: Self, seat: int, move: Move | Resignation) -> Iterator[Event]:
        match move:
            case Roll():
                yield build.rolled(before.state, self.state)
            case Strike():
                assert self._last_outcome is not None
                yield build.struck(before.state, self.state, self._last_outcome)
            case Explore(boulder):
                yield build.explored(before.state, boulder, self._last_face)
            case _:
                how: Any = str(move)
                yield Declined(seat=seat, text=say(narrate.DECLINING[how]), how=how)
        if ending := self.state.ending:
            text = narrate.ending_text(ending)
            yield Ended(seat=None, text=text, ending=ending, winners=self.winners)

    def _draw(self, seat: int | None, names: Sequence[str]) -> Text:
        return terminal.draw(self._view(seat), names)

    def _picture(self, seat: int | None, names: Sequence[str]) -> str:
        return picture_of(self._view(seat), names)

    def _describe(self, seat: int, move: Move) -> str:
        refusals.check(self.state, move)
        return describe(self.state, move)

    def fingerprint(self, seat: int) -> bytes:
        # The spectator's view says all that the seat's does, without building the menu.
        return hashlib.sha256(self.view(None).to_json().encode()).digest()
