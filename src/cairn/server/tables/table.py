"""A table in memory: one queue of changes, each stored before anybody hears of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NoReturn, TypeAlias, TypeVar

from cairn.core.errors import UnavailableError
from cairn.core.io.text import printable
from cairn.core.io.words import ENGLISH, language, say, speaking
from cairn.core.values import Event
from cairn.server.background import log
from cairn.server.errors import REFUSALS, ApiError, no_table
from cairn.server.limits import Limits
from cairn.server.passes import Key
from cairn.server.schemas.messages import Cause, Chat, Preparing, PresenceChange
from cairn.server.storage.rows import Row, Write
from cairn.server.storage.store import Store
from cairn.server.tables import outcomes, rendering, seating, timers
from cairn.server.tables.history import Change, History, changes_since
from cairn.server.tables.log import retold, whole_log
from cairn.server.tables.presence import Attendance
from cairn.server.tables.rendering import Part, Reader
from cairn.server.tables.watcher import Watcher
from cairn.server.work.rules import Rules

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

ResultT = TypeVar("ResultT")
Plan: TypeAlias = Callable[[History], Change | None]
"""Works a change out, or refuses. It may be asked again if another server got in first."""
_Told: TypeAlias = dict[str, tuple[Sequence[Event], list[str]]]
"""For each language, the events of a change and its lines of the log."""

_ATTEMPTS = 50
_MESSAGES_SYNCED = 100


@dataclass(frozen=True)
class Surroundings:
    """What all tables of a server share."""

    store: Store
    rules: Rules
    attendance: Attendance
    limits: Limits
    after_change: Callable[["Table"], None]


@dataclass(frozen=True)
class _Rendered:
    change: Change
    seat_parts: dict[Reader, Part]
    told: _Told
    """In each language but English."""


@contextmanager
def damage_reported(table_id: str) -> Iterator[None]:
    """Whatever goes wrong in reading one table stays with that table."""
    try:
        yield
    except (ApiError, UnavailableError):
        raise
    except Exception as error:
        log.error("Table %s... is damaged: %s", table_id[:8], printable(repr(error))[:300])
        raise ApiError("damaged_table", "this table's saved game cannot be read") from None


class Table:
    def __init__(self, table_id: str, history: History, around: Surroundings) -> None:
        self.id = table_id
        self.history = history
        self.watchers: set[Watcher] = set()
        self.used_at = self.changed_at = time.monotonic()
        self.changed_here = False
        """Whether this server made the latest change, and so has first call on the bots."""
        self.may_be_behind = False
        self._closed = asyncio.Event()
        self._closed_for = no_table()
        self._around = around
        self._lock = asyncio.Lock()
        self._seat_parts: dict[Reader, Part] = {}
        self._logs = {ENGLISH: history.log}
        self._presence = around.attendance.at(table_id)

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    async def until_closed(self) -> NoReturn:
        await self._closed.wait()
        raise self._closed_for

    async def change(self, plan: Plan) -> None:
        async with self._lock:
            await self._change(plan, ())

    async def change_and_show(self, plan: Plan, token: Key | None) -> str:
        """Also returns the token's `TableState` just after the change."""
        async with self._lock:
            await self._change(plan, [] if token is None else [token])
            return await self._state(token)

    async def show(self, token: Key | None) -> str:
        """The token's `TableState`, or a spectator's."""
        async with self._lock:
            await self._catch_up()
            await self._note_arrival([] if token is None else [token])
            return await self._state(token)

    async def read(self, look: Callable[[History], ResultT]) -> ResultT:
        """Lets a function that may run the rules look at the latest version."""
        async with self._lock:
            await self._catch_up()
            return await self._around.rules.run(partial(look, self.history))

    async def log(self) -> str:
        async with self._lock:
            await self._catch_up()
            return f'{{"lines":[{",".join(await self._log())}]}}'

    async def refresh(self, version: int | None = None) -> None:
        """Catches up with the database, unless this table already has that version."""
        async with self._lock:
            if version is None or version > self.history.version:
                await self._catch_up()

    async def admit(self, watcher: Watcher) -> None:
        """Sends the watcher all there is, and from then on every change."""
        async with self._lock:
            await self._catch_up()
            if self.is_closed:
                raise _being_read_again()
            await self._note_arrival(watcher.tokens)
            lines = await self._log()
            watcher.seats = tuple(map(self.history.data.seat_of, watcher.tokens))
            await self._render_seats([seat for seat, _ in watcher.places])
            self._around.attendance.count(self.id, {*self.watchers, watcher})
            self.share_presence()
            self.watchers.add(watcher)
            self._around.attendance.count(self.id, self.watchers)
            self._send_update([watcher], "sync", told={watcher.language: ((), lines)})
            self._send_chat([watcher], _MESSAGES_SYNCED)

    def release(self, watcher: Watcher) -> None:
        self.used_at = time.monotonic()
        self.watchers.discard(watcher)
        self._around.attendance.count(self.id, self.watchers)
        self.share_presence()

    def share_presence(self) -> None:
        presence = self._around.attendance.at(self.id)
        if presence != self._presence:
            self._presence = presence
            self._broadcast(PresenceChange(**presence.model_dump()).to_json())

    @asynccontextmanager
    async def wait_explained(self, message: str) -> AsyncIterator[Callable[[], None]]:
        """Gives a function that tells all why they wait. If it is called, an update follows."""
        told_at: int | None = None

        def tell() -> None:
            nonlocal told_at
            told_at = self.history.version
            for watcher in self.watchers:
                with speaking(watcher.language):
                    watcher.send(Preparing(message=say(message)).to_json())

        try:
            yield tell
        finally:
            if told_at == self.history.version:
                async with self._lock:
                    self._send_update(self.watchers, "table")

    def close(self, reason: ApiError) -> None:
        self._closed_for = reason
        self._closed.set()
        for watcher in self.watchers:
            watcher.dismiss(reason)

    def _broadcast(self, message: str) -> None:
        for watcher in self.watchers:
            watcher.send(message)

    async def _log(self) -> list[str]:
        """In the language being spoken, in which it is then kept up."""
        tag, history = language.get(), self.history
        if tag not in self._logs:
            found = await self._around.store.read(self.id)
            if found is None:
                raise no_table()
            job = partial(whole_log, history.game, found[1][: history.version], tag)
            self._logs[tag] = await self._around.rules.replay(history.version, job)
        return self._logs[tag]

    async def _note_arrival(self, tokens: Sequence[Key]) -> None:
        """A player's timer starts when they first see the game."""
        data = self.history.data
        if data.status == "playing" and not all(
            data.seats[data.seat_of(t)].has_seen for t in tokens
        ):
            with suppress(ApiError):  # they may look even if that cannot be stored
                await self._change(lambda now: seating.noted(now, now.data), tokens)

    async def _change(self, plan: Plan, tokens: Sequence[Key]) -> None:
        """`tokens` are those of the seats that will be shown the outcome."""
        store = self._around.store
        if store.clock.has_stopped:
            await store.tick()
        for _ in range(_ATTEMPTS):
            try:
                work = partial(self._work_out, plan, tokens, self._readers())
                rendered = await self._around.rules.run_move(self.history.game, work)
            except REFUSALS:
                # It may have been judged on a version that another server has moved on from.
                if await self._catch_up():
                    continue
                raise
            if rendered is None:
                return
            if await self._store(rendered.change):
                self.changed_here = True
                self._publish(rendered)
                return
            await self._catch_up()
        raise ApiError("busy", "the table keeps changing; try again")

    def _work_out(
        self, plan: Plan, tokens: Sequence[Key], readers: set[Reader]
    ) -> _Rendered | None:
        change = plan(self.history)
        if change is None:
            return None
        limit = self._around.limits.changes_per_table
        # Moves are exempt, as every game ends; undoing and renaming could go on for ever.
        if change.entry.move is None and self.history.version >= limit:
            raise ApiError(
                "not_allowed", "after {limit} changes a table takes only moves", limit=limit
            )
        asking = set(map(change.data.seat_of, tokens))
        looking, now = asking.union(self._presence.seats), self._around.store.clock.now()
        data = timers.wound(change, looking, now, self._around.limits.arrival_seconds)
        change = outcomes.with_sequel(self.history, replace(change, data=data))
        return self._render(
            self.history.game, change, readers | {(s, language.get()) for s in asking}
        )

    async def _store(self, change: Change) -> bool:
        data = change.data
        entries, is_played = [change.entry.to_json()], change.entry.request is not None
        base, sequel = self.history.version, change.sequel
        write = Write(self.id, base, entries, data.to_json(), data.due_at, is_played, sequel)
        try:
            return await self._around.store.commit(write, *filter(None, [change.founds]))
        except BaseException:
            self.may_be_behind = True
            raise

    async def _catch_up(self) -> bool:
        """Takes in what other servers have stored. Returns whether there was anything."""
        found = await self._around.store.read(self.id, self.history.version)
        self.may_be_behind = False
        if found is None:
            self.close(no_table())
            raise no_table()
        row, contents = found
        if row.version == self.history.version:
            return False
        try:
            work = partial(self._render_missed, row, contents, self._readers())
            missed = await self._around.rules.run(work)
        except ApiError:
            # Perhaps a backup was restored under this server. Reading it afresh will tell.
            self.close(_being_read_again())
            raise _being_read_again() from None
        self.changed_here = False
        for rendered in missed:
            self._publish(rendered)
        return True

    def _render_missed(
        self, row: Row, contents: Sequence[str], readers: set[Reader]
    ) -> list[_Rendered]:
        with damage_reported(self.id):
            missed = changes_since(self.history, row, contents)
            befores = [self.history.game, *(change.game for change in missed)]
            return [self._render(*step, readers) for step in zip(befores, missed, strict=False)]

    def _render(self, before: "AnyGame", change: Change, readers: set[Reader]) -> _Rendered:
        told: _Told = {}
        for tag in self._logs.keys() - {ENGLISH}:
            with speaking(tag):
                events = change.game.events_since(before) if change.entry.move else ()
                told[tag] = events, retold(change.entry, events)
        return _Rendered(change, rendering.seat_parts(change.data, change.game, readers), told)

    def _readers(self) -> set[Reader]:
        return {(seat, each.language) for each in self.watchers for seat in each.seats or (None,)}

    def _publish(self, rendered: _Rendered) -> None:
        change, history = rendered.change, self.history
        if change.entry.actor is None:
            self._dismiss_unseated(change)
        history.add(change.entry)
        history.data, history.game = change.data, change.game
        self._seat_parts = rendered.seat_parts
        self.used_at = self.changed_at = time.monotonic()
        entry = change.entry
        cause: Cause = "move" if entry.move else "table" if entry.undo is None else "undo"
        for tag, (_, lines) in rendered.told.items():
            self._logs[tag] += lines
        in_english = change.events, history.log[len(history.log) - len(entry.lines) :]
        self._send_update(self.watchers, cause, entry.actor, {ENGLISH: in_english} | rendered.told)
        if entry.said:
            self._send_chat(self.watchers, 1)
        self._around.after_change(self)

    def _send_chat(self, watchers: Iterable[Watcher], latest: int) -> None:
        if chat := self.history.chat:
            message = Chat(lines=tuple(chat[-latest:]), total=len(chat)).to_json()
            for watcher in watchers:
                if watcher.seats:
                    watcher.send(message)

    def _dismiss_unseated(self, change: Change) -> None:
        for watcher in self.watchers:
            try:
                for token in watcher.tokens:
                    change.data.seat_of(token)
            except ApiError as error:
                watcher.dismiss(error)

    def _send_update(
        self,
        watchers: Iterable[Watcher],
        cause: Cause,
        actor: int | None = None,
        told: _Told | None = None,
    ) -> None:
        data, parts = self.history.data, self._seat_parts
        shared: dict[str, Part] = {}
        written: dict[tuple[tuple[int, ...], str], str] = {}  # once for all spectators
        for watcher in watchers:
            key = _, tag = watcher.seats, watcher.language
            if tag not in shared:
                with speaking(tag):
                    shared[tag] = self._shared_part()
            if key not in written:
                states = [
                    rendering.state(shared[tag], parts[s, tag], data, t) for s, t in watcher.places
                ]
                events, lines = told[tag] if told else ((), [])
                written[key] = rendering.update(cause, actor, events, lines, states)
            watcher.send(written[key])

    async def _state(self, token: Key | None) -> str:
        data = self.history.data
        seat = None if token is None else data.seat_of(token)
        await self._render_seats([seat])
        state = rendering.state(
            self._shared_part(), self._seat_parts[seat, language.get()], data, token
        )
        return rendering.as_json(state)

    async def _render_seats(self, seats: Sequence[int | None]) -> None:
        if missing := {(seat, language.get()) for seat in seats} - self._seat_parts.keys():
            data, game = self.history.data, self.history.game
            work = partial(rendering.seat_parts, data, game, missing)
            self._seat_parts |= await self._around.rules.run_move(game, work)

    def _shared_part(self) -> Part:
        now = self._around.store.clock.now()
        return rendering.shared_part(self.id, self.history, self._presence, now)


def _being_read_again() -> ApiError:
    return ApiError("busy", "the table is being read again; try again")
