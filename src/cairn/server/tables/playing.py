"""Changes made by playing. Each function returns the change, or None if none is needed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cairn.core.errors import IllegalMoveError
from cairn.core.io.text import quoted
from cairn.core.io.words import say
from cairn.core.records.format import MOST_MOVES, RecordedMove
from cairn.core.values import RESIGN
from cairn.server.errors import ApiError
from cairn.server.passes import Key
from cairn.server.schemas.messages import ChatLine
from cairn.server.schemas.requests import Move, Undo
from cairn.server.schemas.tables import LogLine
from cairn.server.tables import log
from cairn.server.tables.history import Change, History, english_events
from cairn.server.tables.seating import noted
from cairn.server.tables.stored import Entry, Request, TableData

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


@dataclass(frozen=True)
class Play:
    """A move that the table allows, and that the rules have yet to judge."""

    data: TableData
    seat: int
    notation: str
    request: Request | None = None
    note: str | None = None
    timed_out: bool = False

    def change(self, before: AnyGame, worked_out: RecordedMove | None = None) -> Change:
        seat, game = self.seat, before.copy()
        if worked_out:
            game.play_recorded(worked_out)
        else:
            game.play(seat, self.notation)
        events = english_events(before, game)
        lines = log.lines_of(events, game)
        if seat in game.resigned:
            lines = tuple(it.model_copy(update={"is_notice": it.seat == seat}) for it in lines)
        if self.note:
            is_notice = self.request is None
            told = LogLine(step=game.moves_played, seat=seat, text=self.note, is_notice=is_notice)
            lines = (told, *lines)
        recorded = worked_out or game.recorded_move()
        entry = Entry(move=recorded, rules=game.setup.rules, request=self.request, lines=lines)
        return Change(entry, self.data.following(game, seat, self.timed_out), game, events)


def move(table: History, token: Key | None, request: Move) -> Play | None:
    data = table.data
    seat = data.seat_of(token)
    asked = Request(id=str(request.id), text=request.move.strip().lower())
    if earlier := table.requests.get((seat, asked.id)):
        if asked.text in (earlier[0], earlier[1].lower()):
            return None
        raise ApiError("id_reused", "the id {id} was used for another move", id=quoted(asked.id))
    _require_current(data, seat, request.decision)
    if data.step >= MOST_MOVES:
        raise ApiError("not_allowed", "a record holds only {limit} moves", limit=MOST_MOVES)
    if data.is_at_move_limit and asked.text != str(RESIGN):
        raise ApiError(
            "not_allowed",
            "a record holds only {limit} moves; resign to end the game",
            limit=MOST_MOVES,
        )
    if data.seats[seat].stand_in:
        return Play(
            data.with_seat(seat, stand_in=None), seat, asked.text, asked, log.note(log.BACK)
        )
    return Play(data, seat, asked.text, asked)


def bot_move(
    table: History, seat: int, decision: int, notation: str, note: str | None, now: float
) -> Play | None:
    """Plays what a bot chose, unless the decision has been made or taken from it meanwhile."""
    data = table.data
    held = data.seats[seat]
    if seat not in due_seats(data, now) or held.decision != decision:
        return None
    timed_out = not (held.bot or held.stand_in)
    if timed_out and not held.overdue:
        note = log.note(log.TIME_OUT)
    if data.is_at_move_limit:
        notation, note = str(RESIGN), log.note(log.NO_ROOM)
    return Play(data, seat, notation, note=note, timed_out=timed_out)


def due_seats(data: TableData, now: float) -> list[int]:
    """The seats that a bot should move for."""
    return [seat for seat, due in data.due_times.items() if due <= now]


def undo(table: History, token: Key | None, request: Undo) -> Change:
    data = table.data
    seat = data.seat_of(token)
    _require_current(data, seat, request.decision)
    game = table.game.copy()
    game.undo(seat)
    line = LogLine(step=game.moves_played, seat=seat, text=log.note(log.UNDO))
    data = data.with_seat(seat, stand_in=None).following(game, seat)
    return Change(Entry(undo=seat, lines=(line,)), data, game)


def hinted_seat(data: TableData, token: Key | None) -> int:
    """The seat that asks for a hint, if it may have one."""
    seat = data.seat_of(token)
    if not data.hints:
        raise ApiError("not_allowed", "this table plays without hints")
    _require_current(data, seat, None)
    if seat not in data.to_move:
        raise IllegalMoveError(say("you have no move to choose now"))
    return seat


def count_hint(table: History, seat: int, decision: int) -> Change | None:
    """Tells everybody, once for each decision."""
    data = table.data
    held = data.seats[seat]
    _require_current(data, seat, decision)
    if held.hinted_decision == decision:
        return None
    data = data.with_seat(seat, hinted_decision=decision, hints_used=held.hints_used + 1)
    return noted(table, data, (seat, log.note(log.HINT)))


def chat(table: History, seat: int, text: str) -> Change:
    _require_current(table.data, seat, None)
    return Change(Entry(said=ChatLine(seat=seat, text=text)), table.data, table.game)


def _require_current(data: TableData, seat: int, decision: int | None) -> None:
    if data.status == "waiting":
        raise ApiError("not_started", "the game starts when every seat is taken")
    if decision is not None and decision != data.seats[seat].decision:
        raise ApiError("stale_decision", "the game has moved on since; look again, then choose")
