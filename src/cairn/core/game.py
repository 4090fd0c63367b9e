"""The contract that every game meets."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import PurePath
from typing import Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from rich.text import Text

from cairn.core.chance.door import Chance, Outcomes
from cairn.core.chance.keys import key_from
from cairn.core.errors import IllegalMoveError, MalformedMoveError, OptionError, RecordError
from cairn.core.io.files import FilePath, write_atomically
from cairn.core.io.svg import typeset
from cairn.core.io.text import quoted
from cairn.core.io.words import say
from cairn.core.records.format import FORMAT, Record, RecordedMove, Result
from cairn.core.records.names import told_apart
from cairn.core.spec import GameSpec, OptionsT, Setup, whole_number
from cairn.core.values import (
    LONGEST_NOTATION,
    RESIGN,
    Event,
    Played,
    Resignation,
    Value,
    View,
    checked_names,
)

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)

# Seat, move, outcomes, whether it revealed something else, and the step before it. Copies of a
# game share this chain, so a copy costs the same however long the game is.
_Step: TypeAlias = tuple[int, Any, Outcomes | None, bool, "_Step | None"]


class Game(ABC, Generic[OptionsT, MoveT, ViewT]):
    """A game in progress. Make one with `cairn.new` or `cairn.load`.

    This class keeps the history, and builds undo, replay and records on it. A game supplies its
    rules through the abstract members, and takes all chance from `self._chance`.
    """

    move_type: ClassVar[type]
    """The class of this game's moves: immutable, hashable, and printing as their notation."""

    _names: tuple[str, ...] = ()

    def __init__(self, setup: Setup[OptionsT], key: bytes, dealt: Outcomes | None = None) -> None:
        """Sets the game up, by drawing from `key` or by reading back what was `dealt`."""
        self.setup = setup
        self._chance = Chance.keyed(key)
        self._last: _Step | None = None
        self._played = 0
        self._resampled_start: Self | None = None
        if dealt is not None:
            self._chance.start_reading(dealt)
        self._start()
        self._dealt = self._chance.take() or ((), None)
        if dealt is not None:
            self._chance.stop_reading(dealt, self._dealt)

    # What a game supplies.

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """Every seat that may move now, in order. Empty only when the game is over."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Each seat's public score as things stand."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none before the end, and none for a lost solo game."""

    @property
    @abstractmethod
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned. They never move again, and cannot win."""

    @property
    def tie_breaks(self) -> tuple[int, ...]:
        """What decides between equal `scores`, for every place: the higher is ahead."""
        return (0,) * self.players

    @property
    def ending(self) -> str | None:
        """How the game ended, in a word or two such as "round limit"; None before the end."""
        return "finished" if self.is_over else None

    @abstractmethod
    def _start(self) -> None:
        """Makes the opening state."""

    @abstractmethod
    def _legal_moves(self, seat: int) -> Sequence[MoveT]:
        """The moves of a seat that is in `to_move`. Later play must not change the sequence."""

    @abstractmethod
    def _parse(self, seat: int, notation: str) -> MoveT:
        """Reads stripped, lower-case notation. Raises a `MoveError`."""

    @abstractmethod
    def _apply(self, seat: int, move: MoveT) -> bool:
        """Plays a move, or raises a `MoveError` before changing or drawing anything.

        Returns whether the move showed anybody something new without drawing it, such as the top
        card of a shuffled deck. Such a move, like one that draws, cannot be undone.
        """

    @abstractmethod
    def _resign(self, seat: int) -> None:
        """Takes a seat out of the game. If that leaves one of several, that one wins."""

    @abstractmethod
    def _view(self, seat: int | None) -> ViewT:
        """What a seat, or a spectator, knows."""

    @abstractmethod
    def _detach(self) -> None:
        """Replaces each mutable attribute with its own copy: `self` is a shallow copy."""

    @abstractmethod
    def _redraw_secrets(self, seat: int, chance: Chance) -> None:
        """Forgets all that the seat cannot know, down to its order, and draws it from `chance`."""

    def _narrate(self, before: Self, seat: int, move: MoveT | Resignation) -> Iterable[Event]:
        """The public events of the move that led from `before` to this state."""
        return [Event(seat=seat, text="resigns" if move is RESIGN else f"plays {move}")]

    def _is_sealed(self, seat: int) -> bool:
        """Whether the seat's last move is still hidden from the others."""
        return False

    def _draw(self, seat: int | None, names: Sequence[str]) -> Text:
        """The view of a seat, or of a spectator, as the terminal shows it."""
        return Text(self._view(seat).model_dump_json(indent=2))

    def _picture(self, seat: int | None, names: Sequence[str]) -> str:
        """The same as SVG text."""
        return typeset(self.spec.title, self._draw(seat, names))

    def _describe(self, seat: int, move: MoveT) -> str:
        """A move in plain words. Raises a `MoveError` if the seat cannot play it."""
        if move not in self._legal_moves(seat):
            raise IllegalMoveError(f"{quoted(str(move))} is not among the legal moves")
        return str(move)

    def fingerprint(self, seat: int) -> bytes:
        """Bytes that depend only on what the seat knows. Bots derive their seeds from them."""
        return hashlib.sha256(self.view(seat).to_json().encode()).digest()

    # Playing.

    @property
    def spec(self) -> GameSpec:
        return self.setup.spec

    @property
    def name(self) -> str:
        return self.setup.spec.name

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def options(self) -> OptionsT:
        return self.setup.options

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, or () if they are not known. Records keep them. No two are alike."""
        return self._names

    @names.setter
    def names(self, names: Sequence[str]) -> None:
        self._names = told_apart(checked_names(names, self.players))

    @property
    def is_over(self) -> bool:
        return not self.to_move

    def legal_moves(self, seat: int) -> Sequence[MoveT]:
        """The seat's moves in a fixed order; none if it may not move now."""
        if type(seat) is not int or seat not in self.to_move:
            seat = self.known_seat(seat)
            if seat not in self.to_move:
                return ()
        return self._legal_moves(seat)

    def play(self, seat: int, move: MoveT | Resignation | str) -> None:
        """Plays a move or its notation. A refused one raises `MoveError` and changes nothing."""
        chosen: Any = move
        if type(move) is not self.move_type or type(seat) is not int or seat not in self.to_move:
            seat, chosen = self._read(seat, move)
            if chosen is RESIGN:
                self._resign(seat)
                self._last = seat, RESIGN, self._chance.take(), True, self._last
                self._played += 1
                return
        revealed = self._apply(seat, chosen)
        self._last = seat, chosen, self._chance.take(), revealed, self._last
        self._played += 1

    def _read(self, seat: int, move: object) -> tuple[int, Any]:
        """The careful way into `play`: for notation, for resigning, and for every refusal."""
        try:
            seat = self.known_seat(seat)
        except OptionError as error:
            raise IllegalMoveError(str(error)) from None
        is_waiting = seat not in self.to_move
        if is_waiting and self.is_over:
            raise IllegalMoveError(say("the game is over"))
        if is_waiting and seat in self.resigned:
            raise IllegalMoveError(say("seat {seat} has resigned", seat=seat))
        if isinstance(move, str):
            move = move.strip().lower()
        if isinstance(move, str | Resignation) and str(move) == str(RESIGN):
            return seat, RESIGN
        if is_waiting:
            waiting = ", ".join(map(str, self.to_move))
            raise IllegalMoveError(
                say(
                    "seat {seat} may not move now; waiting for seat {other}",
                    seat=seat,
                    other=waiting,
                )
            )
        if isinstance(move, str) and len(move) <= LONGEST_NOTATION:
            return seat, self._parse(seat, move)
        if isinstance(move, self.move_type):
            return seat, move
        raise MalformedMoveError(f"{quoted(move)} is not a {self.spec.title} move")

    def parse(self, seat: int, notation: str) -> MoveT | Resignation:
        """The move that the notation means for a seat that may move now, without playing it."""
        move: MoveT | Resignation = self._read(seat, notation)[1]
        return move

    def describe(self, seat: int, move: MoveT | Resignation | str) -> str:
        """A move or its notation in plain words. Raises `MoveError` where `play` would."""
        seat, chosen = self._read(seat, move)
        return say("resign") if chosen is RESIGN else self._describe(seat, chosen)

    def known_seat(self, seat: object) -> int:
        """The seat as an `int`. Raises `OptionError` if this game has no such seat."""
        number = seat if type(seat) is int else whole_number("a seat", seat)
        if not 0 <= number < self.setup.players:
            raise OptionError(f"there is no seat {number}; seats are 0 to {self.players - 1}")
        return number

    def view(self, seat: int | None) -> ViewT:
        """What the seat knows, or a spectator for None."""
        return self._view(None if seat is None else self.known_seat(seat))

    def draw(self, seat: int | None = None) -> Text:
        """The seat's view as styled text for a terminal."""
        return self._draw(None if seat is None else self.known_seat(seat), self._shown_names())

    def svg(self, seat: int | None = None) -> str:
        """The seat's view as a plain diagram. A notebook shows the spectator's."""
        return self._picture(None if seat is None else self.known_seat(seat), self._shown_names())

    def _repr_svg_(self) -> str:
        return self.svg()

    def _shown_names(self) -> Sequence[str]:
        return self.names or [f"Player {number + 1}" for number in range(self.players)]

    def __str__(self) -> str:
        return self.draw().plain

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"to_move={self.to_move}"
        return f"<{self.name} after {self._played} moves, scores={self.scores}, {state}>"

    # Other worlds.

    def copy(self) -> Self:
        """An independent game with the same future."""
        return self._copy_with(self._chance.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _blank, (type(self), self._steps()), self.__getstate__()

    def _copy_with(self, chance: Chance) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        other._chance = chance
        other._detach()
        return other

    def without_past(self) -> Self:
        """A copy that can only play on, and is cheap to send to another process."""
        other = self.copy()
        other._last = None
        return other

    def resample(self, seat: int, seed: int | None = None) -> Self:
        """A game that starts here, with all that the seat cannot know drawn afresh.

        It has no history before this point, so it cannot be saved.
        """
        seat = self.known_seat(seat)
        key = key_from(None if seed is None else whole_number("seed", seed))
        world = self._copy_with(Chance.keyed(key))
        world._last, world._played = None, 0
        world.setup, world._dealt, world._resampled_start = self.setup.public, ((), None), None
        world._redraw_secrets(seat, Chance.for_playouts(int.from_bytes(key)))
        world._resampled_start = world.copy()
        return world

    # The past.

    def _steps_back(self) -> Iterator[_Step]:
        step = self._last
        while step is not None:
            yield step
            step = step[-1]

    def _steps(self) -> list[_Step]:
        return list(self._steps_back())[::-1]

    def _step(self, index: int) -> _Step:
        later = self._played - 1 - range(self._played)[index]
        return next(islice(self._steps_back(), later, None))

    @property
    def history(self) -> tuple[Played, ...]:
        """The moves so far, as (seat, move) pairs."""
        return tuple(Played(seat, move) for seat, move, *_ in self._steps())

    @property
    def moves_played(self) -> int:
        """`len(history)`, without building it."""
        return self._played

    def was_surprise(self, index: int) -> bool:
        """Whether that move of the history drew, or showed anybody, something new."""
        _, _, outcomes, revealed, _ = self._step(index)
        return outcomes is not None or revealed

    def at(self, moves: int) -> Self:
        """A new game as this one stood after its first `moves` moves."""
        if not 0 <= whole_number("a number of moves", moves) <= self._played:
            raise OptionError(f"the game has {self._played} moves, so there is no move {moves}")
        return self._after(self._steps()[:moves])

    def positions(self) -> Iterator[Self]:
        """`at(0)`, `at(1)` and so on to the present, in one pass."""
        game = self.at(0)
        yield game.copy()
        for seat, move, outcomes, _, _ in self._steps():
            game._replay(seat, move, outcomes)
            yield game.copy()

    def events_since(self, before: Self) -> tuple[Event, ...]:
        """What everybody saw of the last move, given a copy made just before it."""
        seat, move, *_ = self._step(-1)
        return tuple(self._narrate(before, seat, RESIGN if move == RESIGN else move))

    def can_undo(self, seat: int) -> bool:
        """Whether the seat's last move revealed nothing, and nobody has acted on it."""
        return self._undoable_step(self.known_seat(seat)) is not None

    def undo(self, seat: int) -> None:
        """Takes back the seat's last move. Raises `IllegalMoveError` unless `can_undo`."""
        index = self._undoable_step(self.known_seat(seat))
        if index is None:
            raise IllegalMoveError(
                say(
                    "nothing to take back: a move stands once it has revealed something, "
                    "or somebody has acted on it"
                )
            )
        steps = self._steps()
        del steps[index]
        self.__dict__ = self._after(steps).__dict__

    def _undoable_step(self, seat: int) -> int | None:
        for later, (mover, _, outcomes, revealed, _) in enumerate(self._steps_back()):
            if mover == seat:
                stands = self.is_over or outcomes is not None or revealed
                is_answered = later > 0 and not self._is_sealed(seat)
                return None if stands or is_answered else self._played - 1 - later
        return None

    def _after(self, steps: Sequence[_Step]) -> Self:
        if self._resampled_start is None:
            game = type(self)(self.setup, self._chance.key, self._dealt)
        else:
            game = self._resampled_start.copy()
            game._resampled_start = self._resampled_start
        game._names = self._names
        for seat, move, outcomes, _, _ in steps:
            game._replay(seat, move, outcomes)
        return game

    def _replay(self, seat: int, move: MoveT | str, outcomes: Outcomes | None) -> None:
        self._chance.start_reading(outcomes)
        self.play(seat, move)
        assert self._last is not None
        self._chance.stop_reading(outcomes, self._last[2])

    # Records.

    def recorded_move(self, index: int = -1) -> RecordedMove:
        """One move of the history as a record holds it."""
        return _recorded(self._step(index))

    def play_recorded(self, recorded: RecordedMove) -> None:
        """Plays a move with its recorded outcomes. After an error, discard this game."""
        self._replay(recorded.seat, recorded.move, (recorded.chance, recorded.physics))

    def record(self) -> Record:
        """All that it takes to replay this game and, if it is unfinished, to go on with it."""
        if self._resampled_start is not None:
            raise RecordError("a resampled game has no history from the start, so it has no record")
        options = self.options.model_dump(mode="json")
        if source := self.options.component_option:
            # The set itself is in the record, and the folder it came from is the user's business.
            options[source] = PurePath(options[source]).name
        return Record(
            format=FORMAT,
            game=self.name,
            rules=self.setup.rules,
            players=self.players,
            names=self.names,
            options=options,
            components=tuple(part.model_dump(mode="json") for part in self.setup.components),
            setup_chance=self._dealt[0],
            moves=tuple(map(_recorded, self._steps())),
            key=None if self.is_over else self._chance.key.hex(),
            result=Result(scores=self.scores, winners=self.winners) if self.is_over else None,
        )

    def save(self, path: FilePath) -> None:
        """Writes the record atomically. `cairn.load` reads it."""
        write_atomically(path, self.record().to_json())


def _blank(kind: type[AnyGame], steps: list[_Step]) -> AnyGame:
    """For pickle, which is shown the steps first, in order, or it would recurse along them."""
    return object.__new__(kind)


def _recorded(step: _Step) -> RecordedMove:
    seat, move, outcomes, _, _ = step
    draws, physics = outcomes or ((), None)
    if isinstance(physics, Value):
        physics = physics.model_dump(mode="json", exclude_defaults=True)
    return RecordedMove(seat=seat, move=str(move), chance=draws, physics=physics)


AnyGame: TypeAlias = Game[Any, Any, Any]
