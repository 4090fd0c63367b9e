"""Dinosaur Expedition on the common contract: it feeds chance and physics to the rules."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Self

from rich.text import Text

from cairn.core.chance.door import Chance
from cairn.core.game import Game
from cairn.core.values import Event, Resignation
from cairn.games.dinosaur import drawing, hand, narration, notation, rules, wording
from cairn.games.dinosaur.components import Components
from cairn.games.dinosaur.menu import menu, named_strike
from cairn.games.dinosaur.notation import (
    RENOUNCE,
    ROLL,
    STOP,
    Explore,
    Move,
    Renounce,
    Roll,
    Stop,
    Strike,
)
from cairn.games.dinosaur.options import DinosaurOptions
from cairn.games.dinosaur.outcome import Outcome
from cairn.games.dinosaur.scene import FACES
from cairn.games.dinosaur.state import State
from cairn.games.dinosaur.view import DinosaurView
from cairn.games.dinosaur.viewing import view_of

# Streams of chance. Each of the last three is the first of five, one for each seat.
_SET_UP, _DIE, _TREMOR, _EXPLORATION = 0, 1, 6, 11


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
        chance = self._chance
        counts = [kind.bones for kind in components.boulders for _ in range(kind.count)]
        self.state = State(
            options=self.options,
            components=components,
            bones=tuple(
                tuple(chance.shuffled(_SET_UP, [face < bones for face in range(FACES)]))
                for bones in chance.shuffled(_SET_UP, counts)
            ),
            tim=chance.below(_SET_UP, len(components.track)),
            piles=((),) * self.players,
            turn=self.options.first,
        )

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.state.ending else (self.state.turn,)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return rules.winners(self.state)

    @property
    def resigned(self) -> tuple[int, ...]:
        return self.state.resigned

    @property
    def ending(self) -> str | None:
        return self.state.ending

    def _legal_moves(self, seat: int) -> Sequence[Move]:
        state = self.state
        moves: list[Move] = [*map(Explore, rules.explorable(state))]
        if state.phase == "excavate":
            moves += (entry.strike for entry in menu(state.rock, state.tool))
        plain = (ROLL, rules.can_roll), (RENOUNCE, rules.can_renounce), (STOP, rules.can_stop)
        return (*moves, *(move for move, allowed in plain if allowed(state)))

    def _parse(self, seat: int, text: str) -> Move:
        named = notation.parse_named_strike(text)
        if named is None:
            return notation.parse(text)
        rules.check_excavating(self.state)
        return named_strike(self.state.rock, self.state.tool, named)

    def _apply(self, seat: int, move: Move) -> bool:
        state = self.state
        rules.check(state, move)
        match move:
            case Roll():
                die = state.components.die
                self.state = rules.after_roll(state, die[self._chance.below(_DIE + seat, len(die))])
            case Strike():
                self._last_outcome = self._strike(move)
                self.state = rules.after_strike(state, self._last_outcome)
            case Explore(boulder):
                self._last_face = self._chance.below(_EXPLORATION + seat, FACES)
                self.state = rules.after_exploring(state, boulder, self._last_face)
            case Renounce():
                self.state = rules.after_renouncing(state)
            case Stop():
                self.state = rules.after_turn(state)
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
        self.state = rules.after_resigning(self.state, seat)

    def _view(self, seat: int | None) -> DinosaurView:
        return view_of(self.state, seat)

    def _detach(self) -> None:
        """Nothing is mutable."""

    def _redraw_secrets(self, seat: int, chance: Chance) -> None:
        """Nothing is secret (D13). Nobody watches an imagined world, so it is not filmed."""
        self._last_outcome, self._last_face, self._filmed = None, 0, False

    def _narrate(self, before: Self, seat: int, move: Move | Resignation) -> Iterator[Event]:
        match move:
            case Roll():
                yield narration.rolled(before.state, self.state)
            case Strike():
                assert self._last_outcome is not None
                yield narration.struck(before.state, self.state, self._last_outcome)
            case Explore(boulder):
                yield narration.explored(before.state, boulder, self._last_face)
            case Renounce():
                yield narration.renounced(seat)
            case Stop():
                yield narration.stopped(seat)
            case Resignation():
                yield narration.resigned(seat)
        if self.is_over:
            yield narration.ended(self.state)

    def _draw(self, seat: int | None, names: Sequence[str]) -> Text:
        return drawing.draw(self._view(seat), names)

    def _describe(self, seat: int, move: Move) -> str:
        rules.check(self.state, move)
        return wording.describe(self.state, move)

    def fingerprint(self, seat: int) -> bytes:
        # The spectator's view says all that the seat's does, without building the menu.
        return hashlib.sha256(self.view(None).to_json().encode()).digest()
