"""A table's log. It is stored in English, and told afresh for readers of other languages."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from cairn.core.errors import CairnError
from cairn.core.io.words import later, say, speaking
from cairn.core.values import Event
from cairn.server.schemas.names import level_name
from cairn.server.schemas.tables import LogLine
from cairn.server.tables.stored import Entry

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

# A stored note is known by its words, so a change of them needs a migration.
BACK = later("{player} is back")
UNDO = later("{player} takes a move back")
HINT = later("{player} asks the coach for a hint")
TIME_OUT = later("{player} runs out of time, so a bot moves")
NO_ROOM = later("{player} has no room left in the record")
AWAY = later("{player} is away, so the {bot} bot stands in")
OTHER_BOT = later("{player} could not choose, so the {bot} bot moves")
RANDOM_MOVE = later("{player} could not choose, so a random move is played")
PAUSED = later("The organiser stops the timer.")
RESUMED = later("The organiser lets the timer run on.")

_NOTES = (BACK, UNDO, HINT, TIME_OUT, NO_ROOM, AWAY, OTHER_BOT, RANDOM_MOVE, PAUSED, RESUMED)


def note(message: str, bot: str = "") -> str:
    """One of the above as it is stored."""
    return message.removeprefix("{player} ").format(bot=bot)


_STORED = {re.compile(note(message, "(?P<bot>.+)")): message for message in _NOTES}
_ANY_NOTE = re.compile("|".join(note(message, ".+") for message in _NOTES))


def lines_of(events: Iterable[Event], game: AnyGame) -> tuple[LogLine, ...]:
    step = game.moves_played
    return tuple(LogLine(step=step, seat=e.seat, text=e.text) for e in events if e.text)


def retold(entry: Entry, events: Sequence[Event] | None) -> list[str]:
    """An entry's lines as JSON in the language being spoken, given its move's events in that."""
    notes = [_note_retold(line) for line in entry.lines if _ANY_NOTE.fullmatch(line.text)]
    rest = entry.lines[len(notes) :]
    if events is not None and rest:
        noticed = {line.seat for line in rest if line.is_notice}
        rest = tuple(
            LogLine(step=rest[0].step, seat=e.seat, text=e.text, is_notice=e.seat in noticed)
            for e in events
            if e.text
        )
    return [line.to_json() for line in (*notes, *rest)]


def whole_log(game: AnyGame, contents: Sequence[str], language: str) -> list[str]:
    """From all the stored entries of the table at which the game is played."""
    entries = [Entry.model_validate_json(content) for content in contents[1:]]
    with speaking(language):
        events = _events_of(game.at(0), entries)
        return [line for entry in entries for line in retold(entry, next(events, None))]


def _note_retold(line: LogLine) -> LogLine:
    found = next(filter(None, (pattern.fullmatch(line.text) for pattern in _STORED)))
    slots = {slot: level_name(bot) for slot, bot in found.groupdict().items()}
    return line.model_copy(update={"text": say(_STORED[found.re], **slots)})


def _events_of(game: AnyGame, entries: Iterable[Entry]) -> Iterator[Sequence[Event]]:
    """It stops at a move that a rule fix has since rewritten, and the stored words then stand."""
    try:
        for entry in entries:
            if entry.move:
                before = game.copy()
                game.play_recorded(entry.move)
                yield game.events_since(before)
            else:
                if entry.undo is not None:
                    game.undo(entry.undo)
                yield ()
    except CairnError:
        return
