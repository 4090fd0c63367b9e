"""A table in memory: one queue of changes, each stored before anybody hears of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, NoReturn, TypeAlias, TypeVar

from cairn.core.errors import UnavailableError
from cairn.core.io.text import printable
from cairn.core.io.words import ENGLISH, language, speaking
from cairn.core.records.format import RecordedMove
from cairn.server.background import log
from cairn.server.errors import REFUSALS, ApiError, no_table
from cairn.server.limits import Limits
from cairn.server.passes import Key
from cairn.server.schemas.messages import Cause
from cairn.server.storage.rows import Row, Write
from cairn.server.storage.store import Store
from cairn.server.tables import outcomes, seating, timers
from cairn.server.tables.history import Change, History, changes_since
from cairn.server.tables.log import retold, whole_log
from cairn.server.tables.playing import Play
from cairn.server.tables.watching import rendering
from cairn.server.tables.watching.audience import Audience, Told, Watcher
from cairn.server.tables.watching.presence import Attendance
from cairn.server.work.rules import Rules
from cairn.server.work.sights import Reader, Scribe, Sights, play_ahead

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

ResultT = TypeVar("ResultT")
Plan: TypeAlias = Callable[[History], Change | Play | None]
"""Works a change out, or refuses. It may be asked again if another server got in first."""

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


class _Rendered(NamedTuple):
    change: Change
    seat_parts: dict[Reader, rendering.SeatPart]
    told: Told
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
        self.audience = Audience(table_id, history, around.attendance, around.store.clock)
        self.used_at = self.changed_at = time.monotonic()
        self.due_at = history.data.due_at
        self.changed_here = False
        """Whether this server made the latest change, and so has first call on the bots."""
        self.may_be_behind = False
        self._closed = asyncio.Event()
        self._closed_for = no_table()
        self._around = around
        self._lock = asyncio.Lock()
        self._scribe = Scribe()
        self._logs = {ENGLISH: history.log}

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    async def until_closed(self) -> NoReturn:
        await self._closed.wait()
        raise self._closed_for

    async def change(self, plan: Plan) -> None:
        async with self._lock:
            await self._change(plan, ())

    async def change_and_show(self, plan: Plan, token: Key | None, has_view: bool) -> bytes:
        """Also returns the token's `TableState` just after the change."""
        async with self._lock:
            await self._change(plan, [] if token is None else [token])
            return await self._state(token, has_view)

    async def show(self, token: Key | None) -> bytes:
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
            await self._render_seats(watcher.seats or [None])
            self.audience.add(watcher)
            self.audience.send_update([watcher], "sync", told={watcher.language: ((), lines)})
            self.audience.send_chat([watcher], _MESSAGES_SYNCED)

    def release(self, watcher: Watcher) -> None:
        self.used_at = time.monotonic()
        self.audience.remove(watcher)

    @asynccontextmanager
    async def wait_explained(self, message: str) -> AsyncIterator[Callable[[], None]]:
        """Gives a function that tells all why they wait. If it is called, an update follows."""
        told_at: int | None = None

        def tell() -> None:
            nonlocal told_at
            told_at = self.history.version
            self.audience.explain_wait(message)

        try:
            yield tell
        finally:
            if told_at == self.history.version:
                async with self._lock:
                    self.audience.send_update(self.audience.watchers, "table")

    def close(self, reason: ApiError) -> None:
        self._closed_for = reason
        self._closed.set()
        for watcher in self.audience.watchers:
            watcher.dismiss(reason)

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
                rendered = await self._work_out(plan, tokens)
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

    async def _work_out(self, plan: Plan, tokens: Sequence[Key]) -> _Rendered | None:
        rules, game = self._around.rules, self.history.game
        step = await rules.run_move(game, partial(plan, self.history))
        if step is None:
            return None
        asking = set(map(step.data.seat_of, tokens))
        readers = self.audience.readers() | {(seat, language.get()) for seat in asking}
        if isinstance(step, Change):
            return await rules.run_move(game, partial(self._finish, step, asking, readers, {}))

        def play(worked_out: RecordedMove | None = None, known: Sights | None = None) -> _Rendered:
            return self._finish(step.change(game, worked_out), asking, readers, known or {})

        if game.spec.instant_moves:
            return await rules.run_move(game, play)
        async with rules.slow_moves.turn(game.spec) as in_worker:
            job = partial(play_ahead, game.without_past(), step.seat, step.notation, readers)
            return await rules.run_move(game, partial(play, *(await in_worker(job) or ())))

    def _finish(
        self, change: Change, asking: set[int], readers: set[Reader], known: Sights
    ) -> _Rendered:
        limits = self._around.limits
        # Moves are exempt, as every game ends; undoing and renaming could go on for ever.
        if change.entry.move is None and self.history.version >= limits.changes_per_table:
            raise ApiError(
                "not_allowed",
                "after {limit} changes a table takes only moves",
                limit=limits.changes_per_table,
            )
        if change.data.turn_seconds:
            looking = asking.union(self.audience.presence.seats)
            now = self._around.store.clock.now()
            data = timers.wound(change, looking, now, limits.arrival_seconds)
            change = replace(change, data=data)
        change = outcomes.with_sequel(self.history, change)
        return self._render(self.history.game, change, readers, known)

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
            work = partial(self._render_missed, row, contents, self.audience.readers())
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
            return [self._render(*step, readers, {}) for step in zip(befores, missed, strict=False)]

    def _render(
        self, before: "AnyGame", change: Change, readers: set[Reader], known: Sights
    ) -> _Rendered:
        told = {}
        for tag in self._logs.keys() - {ENGLISH}:
            with speaking(tag):
                events = change.game.events_since(before) if change.entry.move else ()
                told[tag] = events, retold(change.entry, events)
        return _Rendered(change, rendering.seat_parts(change, readers, self._scribe, known), told)

    def _publish(self, rendered: _Rendered) -> None:
        change, history, audience = rendered.change, self.history, self.audience
        entry = change.entry
        if entry.actor is None:
            audience.dismiss_unseated(change.data)
        history.add(entry)
        history.data, history.game = change.data, change.game
        last_sent, audience.seat_parts = audience.seat_parts, rendered.seat_parts
        self.due_at = change.data.due_at
        self.used_at = self.changed_at = time.monotonic()
        cause: Cause = "move" if entry.move else "table" if entry.undo is None else "undo"
        for tag, (_, lines) in rendered.told.items():
            self._logs[tag] += lines
        in_english = change.events, history.log[len(history.log) - len(entry.lines) :]
        told = {ENGLISH: in_english, **rendered.told}
        audience.send_update(audience.watchers, cause, entry.actor, told, last_sent)
        if entry.said:
            audience.send_chat(audience.watchers, 1)
        self._around.after_change(self)

    async def _state(self, token: Key | None, has_view: bool = True) -> bytes:
        seat = None if token is None else self.history.data.seat_of(token)
        await self._render_seats([seat])
        return self.audience.state(seat, token, has_view)

    async def _render_seats(self, seats: Sequence[int | None]) -> None:
        parts, tag = self.audience.seat_parts, language.get()
        if missing := {(seat, tag) for seat in seats if (seat, tag) not in parts}:
            work = partial(rendering.seat_parts, self.history, missing, self._scribe, {})
            parts |= await self._around.rules.run_move(self.history.game, work)


def _being_read_again() -> ApiError:
    return ApiError("busy", "the table is being read again; try again")
