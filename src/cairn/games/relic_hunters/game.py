"""Relic Hunters on the common contract: a thin class over the compiled rules."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from rich.text import Text

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import CHANCE
from cairn.core.compiled import Fields, without_dispatch
from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.game import Game
from cairn.core.io.text import quoted
from cairn.core.values import Event, Resignation
from cairn.games.relic_hunters.options import RelicHuntersOptions
from cairn.games.relic_hunters.rules import apply, setup
from cairn.games.relic_hunters.rules.box import box_of
from cairn.games.relic_hunters.rules.legal import listed_moves
from cairn.games.relic_hunters.rules.position import Position
from cairn.games.relic_hunters.rules.state import BOX, STATE, Phase, State
from cairn.games.relic_hunters.text.describe import in_words
from cairn.games.relic_hunters.text.notation import Move, notation_of
from cairn.games.relic_hunters.text.refusals import why_not
from cairn.games.relic_hunters.view.build import view_of
from cairn.games.relic_hunters.view.choices import choices_in
from cairn.games.relic_hunters.view.models import RelicHuntersView
from cairn.games.relic_hunters.view.picture import picture_of
from cairn.games.relic_hunters.view.story import events_of
from cairn.games.relic_hunters.view.terminal import draw_view

_MOVER, _PHASE, _LEGAL_COUNT = (State.offset(f) // 8 for f in ("mover", "phase", "legal_count"))
_OVER = int(Phase.OVER)
_ALONE = ((0,), (1,), (2,), (3,))
_FINGERPRINT_CHANCE = Chance.for_playouts(0)
_ARRAYS = [np.empty(1, kind) for kind in (STATE, BOX, CHANCE)]
_start = without_dispatch(setup.start, *_ARRAYS)
_play = without_dispatch(apply.play, *_ARRAYS, 0)
_listed_moves = without_dispatch(listed_moves, _ARRAYS[0], np.empty(1, np.uintp))


class RelicHunters(Game[RelicHuntersOptions, Move, RelicHuntersView]):
    """A game of Relic Hunters. Make one with `cairn.new("relic-hunters")`."""

    move_type = Move

    def _start(self) -> None:
        self.box = box_of(self.setup)
        self.notation = notation_of(self.box)
        self._hold(State())
        _start(self.state.array, self.box.array, self._chance.array)

    def _hold(self, state: State) -> None:
        self.state = state
        # Python reads these many times faster than it reads the record's fields.
        self._numbers = memoryview(state.buffer).cast("q")

    def _detach(self) -> None:
        self._hold(self.state.copy())

    def __getstate__(self) -> dict[str, object]:
        remade = ("_numbers", "notation")
        return {name: value for name, value in self.__dict__.items() if name not in remade}

    def __setstate__(self, content: dict[str, object]) -> None:
        self.__dict__.update(content)
        self.notation = notation_of(self.box)
        self._hold(self.state)

    @property
    def arrays(self) -> tuple[Fields, Fields]:
        """The state and the box, as compiled code takes them."""
        return self.state.array, self.box.array

    @property
    def position(self) -> Position:
        """The state by name, secrets included."""
        return Position(self.state, self.box)

    @property
    def to_move(self) -> tuple[int, ...]:
        numbers = self._numbers
        return () if numbers[_PHASE] == _OVER else _ALONE[numbers[_MOVER]]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.state.array["seats"]["relics"][0, : self.players].tolist())

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners

    @property
    def resigned(self) -> tuple[int, ...]:
        flags = self.state.array["seats"]["has_resigned"][0].tolist()
        return tuple(seat for seat, flag in enumerate(flags) if flag)

    @property
    def ending(self) -> str | None:
        return self.position.ending

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if type(seat) is int and seat == self._numbers[_MOVER]:
            shelf = self.notation.shelf.addresses
            legal: tuple[Move, ...] | None = _listed_moves(self.state.array, shelf)
            if legal:
                return legal
        return super().legal_moves(seat)

    def play(self, seat: int, move: Move | Resignation | str) -> None:
        # `_apply` spelled out for the usual case, as each Python call costs as much as the rules.
        action = self.notation.actions_by_id.get(id(move))
        if action is not None and type(seat) is int and seat == self._numbers[_MOVER]:
            chance = self._chance
            outcome = _play(self.state.array, self.box.array, chance.array, action)
            if outcome != apply.REFUSED:
                drawn = chance.take() if outcome else None  # whatever draws also reveals
                self._last = seat, move, drawn, outcome == 1, self._last
                self._played += 1
                return
        super().play(seat, move)

    def _legal_moves(self, seat: int) -> Sequence[Move]:
        listed = self.state.array["legal"][0, : self._numbers[_LEGAL_COUNT]]
        return tuple(map(self.notation.shelf.__getitem__, listed.tolist()))

    def _parse(self, seat: int, notation: str) -> Move:
        spelled = self.notation.spelled.get(" ".join(notation.split()))
        return spelled or self.notation.read(notation, self._legal_moves(seat))

    def _apply(self, seat: int, move: Move) -> bool:
        try:
            action = self.notation.actions.get(move, apply.REFUSED)
        except TypeError:
            raise MalformedMoveError(f"{quoted(move)} is not a Relic Hunters move") from None
        outcome = _play(self.state.array, self.box.array, self._chance.array, action)
        if outcome == apply.REFUSED:
            raise IllegalMoveError(why_not(self.position, move))
        return outcome == 1

    def _resign(self, seat: int) -> None:
        apply.resign(*self.arrays, seat)

    def _view(self, seat: int | None) -> RelicHuntersView:
        position = self.position
        choices = None
        if seat is not None and seat in self.to_move:
            choices = choices_in(position, self._legal_moves(seat))
        return view_of(position, seat, choices)

    def _redraw_secrets(self, seat: int, chance: Chance) -> None:
        setup.resample(*self.arrays, chance.array, seat)

    def fingerprint(self, seat: int) -> bytes:
        # States that the seat cannot tell apart resample alike.
        world = self.state.copy()
        chance = _FINGERPRINT_CHANCE.copy()
        setup.resample(world.array, self.box.array, chance.array, self.known_seat(seat))
        return bytes(world.buffer)

    def _narrate(self, before: Self, seat: int, move: Move | Resignation) -> Iterable[Event]:
        return events_of(before.position, self.position, seat, move)

    def _draw(self, seat: int | None, names: Sequence[str]) -> Text:
        return draw_view(self._view(seat), names)

    def _picture(self, seat: int | None, names: Sequence[str]) -> str:
        return picture_of(self._view(seat), names)

    def _describe(self, seat: int, move: Move) -> str:
        if move not in self._legal_moves(seat):
            raise IllegalMoveError(why_not(self.position, move))
        return in_words(self.position, move)
