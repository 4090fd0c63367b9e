"""Trek 12 on the game contract: a thin class over the compiled rules."""

import struct
from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from rich.text import Text

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import CHANCE, NOT_DRAWN
from cairn.core.compiled import Fields, without_dispatch
from cairn.core.errors import IllegalMoveError
from cairn.core.game import Game
from cairn.core.io.words import say
from cairn.core.values import Event, Resignation
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.options import MOST_PLAYERS, Trek12Options
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.rules.scoring import stars_of
from cairn.games.trek12.rules.setup import laid_out, sheets_of
from cairn.games.trek12.rules.state import DESK, MOST_MOVES, Desk
from cairn.games.trek12.text.notation import MOVES, Move, read_move
from cairn.games.trek12.text.refusals import meant_by, refusal
from cairn.games.trek12.view.build import build_events, build_view
from cairn.games.trek12.view.choices import choices_of, in_words
from cairn.games.trek12.view.models import Trek12View
from cairn.games.trek12.view.picture import picture_of
from cairn.games.trek12.view.terminal import draw_view

_SEATS = [members(seats) for seats in range(1 << MOST_PLAYERS)]
_OUTCOMES = [((roll,), None) for roll in range(ROLLS)]
_SHELF = MOVES.addresses
_ARRAYS = np.empty(1, DESK), np.empty(1, CHANCE), _SHELF
_start = without_dispatch(calls.start, *_ARRAYS)
_play = without_dispatch(calls.play, *_ARRAYS, 0, 0, True)


class Trek12(Game[Trek12Options, Move, Trek12View]):
    """A game of Trek 12. All seats choose at once, so `to_move` lists those still thinking."""

    move_type = Move

    # Attributes rather than properties, as they are read several times for each move.
    to_move: tuple[int, ...] = ()
    is_over: bool = False

    desk: Desk
    """The state, for this package's bots and encoding. It holds every seat's hidden choice."""
    _listed: tuple[Move, ...] | None
    """The moves of the first seat in `to_move`, if compiled code had them at hand."""

    def _start(self) -> None:
        self.desk = laid_out(self.setup).copy()
        thinking, self._listed = _start(self.desk.array, self._chance.array, _SHELF)
        self.to_move = _SEATS[thinking]

    @property
    def sheet(self) -> Sheet:
        """The sheet that is being played."""
        sheet: Sheet = sheets_of(self.setup)[self.desk.table["stage"]]
        return sheet

    @property
    def scores(self) -> tuple[int, ...]:
        if self.options.mode == "expedition":
            return tuple(stars_of(self.desk.table, seat) for seat in range(self.players))
        return self.tie_breaks

    @property
    def tie_breaks(self) -> tuple[int, ...]:
        return tuple(map(self.points, range(self.players)))

    def points(self, seat: int) -> int:
        """The seat's public points over all sheets so far. An Expedition's `scores` are stars."""
        return int(calls.points_of(self.desk.array, self.known_seat(seat)))

    @property
    def resigned(self) -> tuple[int, ...]:
        return _SEATS[~int(self.desk.table["playing"]) & (1 << self.players) - 1]

    @property
    def winners(self) -> tuple[int, ...]:
        table = self.desk.table
        playing = members(table["playing"])
        if not self.is_over or not playing:
            return ()
        if self.players == 1:
            return playing if table["summits"][: table["stages"]].all() else ()
        results = list(zip(self.scores, self.tie_breaks, strict=True))
        best = max(results[seat] for seat in playing)
        return tuple(seat for seat in playing if results[seat] == best)

    @property
    def ending(self) -> str | None:
        if not self.is_over:
            return None
        if self.desk.table["ascents"] < self.desk.table["stages"]:
            return "resignation"
        if self.players > 1:
            return "sheets full"
        return "summit" if self.winners else "below the summit"

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if self._listed and seat == self.to_move[0] and type(seat) is int:
            return self._listed
        return super().legal_moves(seat)

    def play(self, seat: int, move: Move | Resignation | str) -> None:
        # `_apply` spelled out for the usual case, as each Python call costs as much as the rules.
        if type(move) is Move and type(seat) is int and seat in self.to_move:
            thinking, listed, ended, roll = _play(
                self.desk.array, self._chance.array, _SHELF, seat, move.code, True
            )
            if thinking >= 0:  # not refused
                self.to_move, self.is_over, self._listed = _SEATS[thinking], not thinking, listed
                drawn = None if roll == NOT_DRAWN else _OUTCOMES[roll]
                self._last = seat, move, drawn, ended, self._last
                self._played += 1
                return
        super().play(seat, move)

    def _legal_moves(self, seat: int) -> Sequence[Move]:
        return tuple(map(MOVES.__getitem__, calls.moves_of(self.desk.array, seat)))

    def _parse(self, seat: int, notation: str) -> Move:
        typed = read_move(notation)
        codes = calls.moves_of(self.desk.array, seat)
        if typed.code in codes:
            return MOVES[typed.code]
        move = meant_by(typed, [MOVES[code] for code in codes])
        if move is None:
            raise refusal(typed, self.sheet, self.desk, seat)
        return move

    def _apply(self, seat: int, move: Move) -> bool:
        desks, chances = self.desk.array, self._chance.array
        thinking, listed, ended, _ = _play(desks, chances, _SHELF, seat, move.code, False)
        if thinking == calls.REFUSED:
            raise refusal(move, self.sheet, self.desk, seat)
        self.to_move, self.is_over, self._listed = _SEATS[thinking], not thinking, listed
        return ended

    def _resign(self, seat: int) -> None:
        thinking = calls.resign(self.desk.array, self._chance.array, seat)
        self.to_move, self.is_over, self._listed = _SEATS[thinking], not thinking, None

    def _is_sealed(self, seat: int) -> bool:
        return not self.is_over and seat not in self.to_move and seat not in self.resigned

    def _view(self, seat: int | None) -> Trek12View:
        return build_view(self.setup, self.desk, seat)

    def _detach(self) -> None:
        self.desk = self.desk.copy()

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_listed": None}

    def _redraw_secrets(self, seat: int, chance: Chance) -> None:
        table = self.desk.table
        table["given"], table["given_count"] = 0, 0
        for rival in range(self.players):
            if rival != seat and self._is_sealed(rival):
                moves = np.empty(MOST_MOVES, np.int32)
                calls.choose_at_random(self.desk.array, chance.array, rival, moves)
            elif self.is_over:
                table["pending"][rival] = 0

    def fingerprint(self, seat: int) -> bytes:
        """The seat's own pad and the dice, so a bot plays alike whoever has chosen before it."""
        table = self.desk.table
        stage = table["stage"]
        pad: Fields = table["pads"][stage, self.known_seat(seat)]
        sets = (table["roll"], stage, pad["empty"], pad["tied_up"], pad["tied_down"])
        return struct.pack("<5i", *sets) + bytes(pad["number"]) + bytes(pad["boxes"])

    def legal(self, seat: int, move: Move | str) -> Move:
        """The listed move that a move or its notation means. Raises a `MoveError` if none."""
        found = self.parse(seat, str(move))
        if isinstance(found, Resignation):
            raise IllegalMoveError(say("resigning is not among the listed moves"))
        return found

    def _describe(self, seat: int, move: Move) -> str:
        if move not in self._legal_moves(seat):
            raise refusal(move, self.sheet, self.desk, seat)
        return in_words(self.desk, self.sheet, seat, choices_of(self.desk, seat, [move.code])[0])

    def _narrate(self, before: Self, seat: int, move: Move | Resignation) -> Iterable[Event]:
        played = None if isinstance(move, Resignation) else move
        return build_events(self.setup, before.desk, self.desk, seat, played)

    def _draw(self, seat: int | None, names: Sequence[str]) -> Text:
        return draw_view(self._view(seat), seat, names)

    def _picture(self, seat: int | None, names: Sequence[str]) -> str:
        return picture_of(self._view(seat), seat, names)
