"""Those who are connected to a table, and what each is sent in their language."""

from __future__ import annotations

import asyncio
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Protocol, TypeAlias

from cairn.core.errors import CairnError
from cairn.core.io.words import language, say, speaking
from cairn.core.values import Event
from cairn.server.errors import ApiError, may_pass
from cairn.server.passes import Key
from cairn.server.schemas.messages import Cause, Chat, Preparing, PresenceChange, Refusal
from cairn.server.storage.clock import Clock
from cairn.server.tables.history import History
from cairn.server.tables.stored import TableData
from cairn.server.tables.timers import seconds_left
from cairn.server.tables.watching import rendering
from cairn.server.tables.watching.presence import Attendance
from cairn.server.tables.watching.rendering import SeatPart
from cairn.server.work.sights import Reader

Told: TypeAlias = Mapping[str, tuple[Sequence[Event], Sequence[str]]]
"""For each language, the events of a change and its lines of the log."""

OUTLET = "cairn.outlet"
"""The ASGI extension that holds a socket's `Outlet`."""


class Outlet(Protocol):
    """A socket that is written to without ever waiting, so that a slow reader holds nobody up."""

    @property
    def unsent_bytes(self) -> int: ...

    def write_text(self, content: bytes) -> None: ...

    def hang_up(self) -> None: ...


def refusal_of(error: ApiError | CairnError) -> Refusal:
    return Refusal(code=error.code, message=str(error), retry=may_pass(error))


class Watcher:
    """One connection's place at a table."""

    def __init__(self, outlet: Outlet, unread_limit: int) -> None:
        self.language = language.get()
        self.tokens: Sequence[Key] = ()
        self.seats: tuple[int, ...] = ()
        self.wants_changes_only = False
        self.dismissed = asyncio.Event()
        self._outlet, self._unread_limit = outlet, unread_limit

    @property
    def places(self) -> Iterable[tuple[int | None, Key | None]]:
        """The seat and token of each state that it is sent."""
        return zip(self.seats, self.tokens, strict=True) if self.seats else [(None, None)]

    def send(self, message: bytes) -> None:
        if self._outlet.unsent_bytes > self._unread_limit:
            self.dismiss(ApiError("too_slow", "this connection fell too far behind; connect again"))
        elif not self.dismissed.is_set():
            self._outlet.write_text(message)

    def dismiss(self, error: ApiError | CairnError) -> None:
        """Makes this refusal the last message."""
        if not self.dismissed.is_set():
            with speaking(self.language):
                self._outlet.write_text(refusal_of(error).to_json().encode())
            self.dismissed.set()


class Audience:
    def __init__(
        self, table_id: str, history: History, attendance: Attendance, clock: Clock
    ) -> None:
        self.watchers: set[Watcher] = set()
        self.presence = attendance.at(table_id)
        self.seat_parts: dict[Reader, SeatPart] = {}
        """Of the latest version. The table sees to it that every watcher's is there."""
        self._id, self._history = table_id, history
        self._attendance, self._clock = attendance, clock
        self._shared_parts: dict[str, tuple[object, bytes]] = {}

    def readers(self) -> set[Reader]:
        return {(seat, each.language) for each in self.watchers for seat in each.seats or (None,)}

    def add(self, watcher: Watcher) -> None:
        """The others hear of it. It learns who is there from its first update."""
        self._count([*self.watchers, watcher])
        self.watchers.add(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._count(self.watchers)

    def _count(self, watchers: Iterable[Watcher]) -> None:
        self._attendance.count(self._id, [watcher.seats for watcher in watchers])
        self.share_presence()

    def share_presence(self) -> None:
        presence = self._attendance.at(self._id)
        if presence != self.presence:
            self.presence = presence
            message = PresenceChange(**presence.model_dump()).to_json().encode()
            for watcher in self.watchers:
                watcher.send(message)

    def dismiss_unseated(self, data: TableData) -> None:
        for watcher in self.watchers:
            try:
                for token in watcher.tokens:
                    data.seat_of(token)
            except ApiError as error:
                watcher.dismiss(error)

    def explain_wait(self, message: str) -> None:
        for watcher in self.watchers:
            with speaking(watcher.language):
                watcher.send(Preparing(message=say(message)).to_json().encode())

    def send_chat(self, watchers: Iterable[Watcher], latest: int) -> None:
        if chat := self._history.chat:
            message = Chat(lines=tuple(chat[-latest:]), total=len(chat)).to_json().encode()
            for watcher in watchers:
                if watcher.seats:
                    watcher.send(message)

    def send_update(
        self,
        watchers: Collection[Watcher],
        cause: Cause,
        actor: int | None = None,
        told: Told | None = None,
        last_sent: Mapping[Reader, SeatPart] | None = None,
    ) -> None:
        for tag in {watcher.language for watcher in watchers}:
            shared = self._shared_part(tag)
            head = rendering.update_head(cause, actor, *(told[tag] if told else ((), ())))
            written: dict[object, bytes] = {}  # once for all spectators
            for watcher in watchers:
                if watcher.language == tag:
                    if (kind := (watcher.seats, watcher.wants_changes_only)) not in written:
                        known = last_sent if watcher.wants_changes_only else None
                        written[kind] = rendering.update(head, self._states(watcher, shared, known))
                    watcher.send(written[kind])

    def _states(
        self, watcher: Watcher, shared: bytes, known: Mapping[Reader, SeatPart] | None
    ) -> list[bytes]:
        states = []
        for seat, token in watcher.places:
            own = self.seat_parts[seat, watcher.language]
            own = own.since(known[seat, watcher.language]) if known else own
            states.append(rendering.state(shared, own, self._history.data, seat, token))
        return states

    def state(self, seat: int | None, token: Key | None, has_view: bool) -> bytes:
        tag = language.get()
        own = self.seat_parts[seat, tag]
        own = own if has_view else SeatPart(own.facts, None)
        return rendering.state(self._shared_part(tag), own, self._history.data, seat, token)

    def _shared_part(self, tag: str) -> bytes:
        history = self._history
        left = seconds_left(history.data, self._clock.now())
        made_from = history.version, self.presence, left, history.data.is_sealed
        kept = self._shared_parts.get(tag)
        if kept is None or kept[0] != made_from:
            with speaking(tag):
                part = rendering.shared_part(self._id, history, self.presence, left)
            kept = self._shared_parts[tag] = made_from, part
        return kept[1]
