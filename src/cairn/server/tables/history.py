"""Between a table's entries and its game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cairn import games
from cairn.core.io.words import ENGLISH, speaking
from cairn.core.records.format import Record, RecordedMove, parse_record
from cairn.core.records.migration import migrated
from cairn.core.values import Event
from cairn.server.catalog import shared
from cairn.server.schemas.messages import ChatLine
from cairn.server.schemas.tables import LogLine
from cairn.server.storage.rows import Row, Sequel, Write
from cairn.server.tables.stored import Entry, TableData

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


@dataclass(frozen=True)
class Change:
    """One step of a table. `game` is never changed again: the next step works on a copy."""

    entry: Entry
    data: TableData
    game: AnyGame
    events: Sequence[Event] = ()
    """In English."""
    founds: Write | None = None
    """A new table that exists if, and only if, this change stands."""
    sequel: Sequel | None = None


@dataclass
class History:
    """A table as of its latest entry."""

    key: bytes
    data: TableData
    game: AnyGame
    version: int = 1
    log: list[str] = field(default_factory=list)
    """Each line as JSON. As models, a long game's would stop all tables whenever it is sent."""
    requests: dict[tuple[int, str], tuple[str, str]] = field(default_factory=dict)
    """For a seat and its request's id: the move as it was sent, and in full."""
    unasked: Counter[int] = field(default_factory=Counter)
    """For each seat, the moves that no person sent."""
    chat: list[ChatLine] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        self.version += 1
        self.log += map(LogLine.to_json, entry.lines)
        if entry.move and entry.request:
            self.requests[entry.move.seat, entry.request.id] = entry.request.text, entry.move.move
        elif entry.move:
            self.unasked[entry.move.seat] += 1
        if entry.said:
            self.chat.append(entry.said)


def english_events(before: AnyGame, game: AnyGame) -> tuple[Event, ...]:
    with speaking(ENGLISH):
        return game.events_since(before)


def game_of(record: Record) -> AnyGame:
    from cairn.core.replay import replay  # which loads Numba

    return replay(games.find(record.game), record, shared)


def restore(row: Row, contents: Sequence[str]) -> History:
    """A table from all its entries. It goes through a record, as records outlive rule fixes."""
    _require_all(row, 0, contents)
    origin = parse_record(contents[0])
    entries = [Entry.model_validate_json(content) for content in contents[1:]]
    standing: list[RecordedMove] = []
    for entry in entries:
        if entry.rules > origin.rules:  # the table was migrated here, and then played on
            so_far = origin.model_copy(update={"moves": tuple(standing)})
            origin = migrated(games.find(origin.game), so_far, entry.rules)
            standing = list(origin.moves)
        if entry.move:
            standing.append(entry.move)
        elif entry.undo is not None:
            last = next(i for i in reversed(range(len(standing))) if standing[i].seat == entry.undo)
            del standing[last]
    game = game_of(origin.model_copy(update={"moves": tuple(standing)}))
    data = TableData.model_validate_json(row.data)
    if (len(data.seats), data.step) != (game.players, game.moves_played):
        raise ValueError("its seats and moves do not fit its game")
    history = History(bytes.fromhex(origin.key or ""), data, game)
    for entry in entries:
        history.add(entry)
    return history


def changes_since(history: History, row: Row, contents: Sequence[str]) -> list[Change]:
    """What another server did, as the changes that it made."""
    _require_all(row, history.version, contents)
    data, game = history.data, history.game
    changes = []
    for number, content in enumerate(contents, history.version + 1):
        entry = Entry.model_validate_json(content)
        events: Sequence[Event] = ()
        if entry.actor is not None:
            before, game = game, game.copy()
            if entry.move:
                game.play_recorded(entry.move)
                events = english_events(before, game)
            else:
                game.undo(entry.actor)
            # Only the latest data is stored, so that of the steps between is worked out again.
            data = data.but(status="playing").following(before).following(game, entry.actor)
        if number == row.version:
            data = TableData.model_validate_json(row.data)
        changes.append(Change(entry, data, game, events))
    return changes


def _require_all(row: Row, known: int, contents: Sequence[str]) -> None:
    if known + len(contents) != row.version:
        raise ValueError(f"it has {known + len(contents)} of its {row.version} entries")
