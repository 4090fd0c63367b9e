"""Reading and changing tables, off the event loop."""

import asyncio
import hmac
import json
import secrets
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from itertools import compress
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import ColumnElement, Connection, Engine, Executable, bindparam, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from cairn.server.background import Background, log
from cairn.server.errors import ApiError
from cairn.server.limits import asker
from cairn.server.storage import writing
from cairn.server.storage.clock import Clock
from cairn.server.storage.database import reason_of, transaction
from cairn.server.storage.ledger import write_sequels
from cairn.server.storage.rows import Row, Write
from cairn.server.storage.schema import entries, is_empty, results, tables

ResultT = TypeVar("ResultT")
Given = ParamSpec("Given")

CHANNEL = "cairn"
DELETED = 2**31
"""The version that is announced for a deleted table."""
_PATIENCE_SECONDS = 15
_GATHERING_SECONDS = 0.012
"""How long a busy server lets changes gather, as a commit costs little more for several."""
_READERS = 4
_CANDIDATES = 100
"""Requests that make room at the same time cannot all remove the same table."""
_ENTRIES_AT_ONCE = 1000
"""Of a new table, as the moves of all others wait for each commit."""

_ROWS = select(tables.c.id, tables.c.version, tables.c.data, tables.c.updated_at)
_ONE_ROW = _ROWS.where(tables.c.id == bindparam("id"))
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class _Change(NamedTuple):
    writes: Sequence[Write]
    opener: str
    outcome: asyncio.Future[bool]


class Store:
    """Every method raises the `ApiError` "storage_unavailable" if the database fails."""

    def __init__(self, engine: Engine, background: Background) -> None:
        self.carries_news = engine.name == "postgresql"
        self.tell_others: Callable[[str], None] | None = None
        """While this server has several processes. It stands in for what SQLite cannot carry."""
        self.clock = Clock()
        self._engine = engine
        self._background = background
        self._readers = ThreadPoolExecutor(_READERS, "cairn-read")
        self._writer = ThreadPoolExecutor(1, "cairn-write")
        self._queue: list[_Change] = []
        self._opener_key = secrets.token_bytes(16)
        self._is_writing = False
        self._last_complaint = -float("inf")

    @property
    def is_shared(self) -> bool:
        return self.carries_news or self.tell_others is not None

    async def rows(self, ids: Sequence[str]) -> list[Row]:
        return [Row(*row) for row in await self._select(_ROWS.where(tables.c.id.in_(ids)))]

    async def read(self, table_id: str, known: int = 0) -> tuple[Row, list[str]] | None:
        """A table's row and its entries after the first `known`, or None if there is no table."""

        def read(connection: Connection) -> tuple[Row, list[str]] | None:
            found = connection.execute(_ONE_ROW, {"id": table_id}).first()
            if found is None:
                return None
            if found.version == known:
                return Row(*found), []
            missed = select(entries.c.content).where(
                entries.c.table_id == table_id,
                entries.c.number >= known,
                entries.c.number < found.version,
            )
            return Row(*found), list(connection.scalars(missed.order_by(entries.c.number)))

        return await self.query(read)

    async def due(self, before: float) -> list[str]:
        """The tables where a bot should have moved by then, longest overdue first."""
        overdue = select(tables.c.id).where(tables.c.due_at <= before).order_by(tables.c.due_at)
        return [table_id for (table_id,) in await self._select(overdue)]

    async def count(self) -> int:
        return int((await self._select(select(func.count()).select_from(tables)))[0][0])

    async def check(self) -> None:
        """Fails unless a move could be stored: it writes a table and takes it away again."""
        await self.commit()

    async def tick(self) -> None:
        await self._run(self._writer, lambda: self.clock.tick(self._engine))

    async def remove_empty(self, spared: Collection[str]) -> str | None:
        """Of the address with most tables that nobody has moved at, removes the longest idle."""
        openers = select(tables.c.opened_by).where(is_empty).group_by(tables.c.opened_by)
        for (opener,) in await self._select(openers.order_by(func.count().desc())):
            # Looking at the entries too, as a server of an earlier release may still be running.
            moves = entries.c.table_id == tables.c.id, entries.c.content.contains('"request"')
            unplayed = is_empty & ~select(entries).where(*moves).exists()
            theirs = select(tables.c.id).where(unplayed, tables.c.opened_by == opener)
            oldest = theirs.where(tables.c.id.not_in(spared)).order_by(tables.c.updated_at)
            for (table_id,) in await self._select(oldest.limit(_CANDIDATES)):
                if await self.delete(table_id, unplayed):
                    return str(table_id)
        return None

    async def result(self, table_id: str, name: str) -> str | None:
        wanted = (results.c.table_id == table_id, results.c.name == name)
        found = await self._select(select(results.c.content).where(*wanted))
        return str(found[0][0]) if found else None

    async def keep_result(self, table_id: str, name: str, content: str) -> None:
        def keep() -> None:
            # Another server may have kept it first, or the table may be gone.
            with suppress(IntegrityError), transaction(self._engine) as connection:
                connection.execute(results.insert().values((table_id, name, content)))

        await self._run(self._writer, keep)

    async def delete(self, table_id: str, *only_if: ColumnElement[bool]) -> bool:
        def delete(connection: Connection) -> bool:
            deletion = tables.delete().where(tables.c.id == table_id, *only_if)
            if is_gone := connection.execute(deletion).rowcount == 1:
                self._announce(connection, [(table_id, DELETED)])
            return is_gone

        if is_gone := await self.transact(delete):
            self._tell([(table_id, DELETED)])
        return is_gone

    async def notify(self, payload: str) -> None:
        """Tells every server on a shared database."""

        def notify(connection: Connection) -> None:
            connection.execute(_NOTIFY, {"payload": payload})
            connection.commit()

        if self.carries_news:
            await self.query(notify)
        elif self.tell_others:
            self.tell_others(payload)

    async def add(self, table: Write) -> bool:
        """Stores a new table, unless one has its id.

        One that is cut off half way counts as empty, and is never due.
        """
        for base in range(0, len(table.entries), _ENTRIES_AT_ONCE):
            part = replace(table, base=base, entries=table.entries[base : base + _ENTRIES_AT_ONCE])
            if part.version < table.version:
                part = replace(part, due_at=None, is_played=False, sequel=None)
            if not await self.commit(part):
                if base == 0:
                    return False
                raise ApiError("busy", "the server is nearly full; try again shortly")
        return True

    async def commit(self, *writes: Write) -> bool:
        """Makes a change durable. False if its table has moved on or gone; then nothing is written.

        Writes after the first make new tables. After an error it is open whether the change stands.
        """
        outcome = asyncio.get_running_loop().create_future()
        opener = self._opener() if any(write.base == 0 for write in writes) else ""
        self._queue.append(_Change(writes, opener, outcome))
        if not self._is_writing:
            self._is_writing = True
            self._background.start(self._drain())
        return bool(await outcome)

    def _opener(self) -> str:
        return hmac.digest(self._opener_key, asker.get().encode(), "sha256").hex()[:16]

    async def _drain(self) -> None:
        """All that queued up during one commit shares the next, and its one sync to disk."""
        try:
            while self._queue:
                # In one order on all servers, or two of them could deadlock.
                batch = sorted(self._queue, key=lambda change: [w.table_id for w in change.writes])
                self._queue = []
                await self._commit_batch(batch)
                if self._queue or len(batch) > 1:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._is_writing = False

    async def _commit_batch(self, batch: list[_Change]) -> None:
        try:
            landed = await self._run(self._writer, lambda: self._write(batch))
        except Exception as error:
            for change in batch:
                if not change.outcome.done():
                    change.outcome.set_exception(error)
        else:
            done = (w for change in compress(batch, landed) for w in change.writes)
            self._tell([(write.table_id, write.version) for write in done])
            for change, has_landed in zip(batch, landed, strict=True):
                if not change.outcome.done():
                    change.outcome.set_result(has_landed)

    def _write(self, batch: list[_Change]) -> list[bool]:
        if not self.carries_news:  # on SQLite, where a table is hardly ever overtaken
            with suppress(writing.OvertakenError):
                return self._transact(
                    batch, [len(c.writes) == 1 and c.writes[0].base > 0 for c in batch]
                )
        return self._transact(batch, [False] * len(batch))

    def _transact(self, batch: list[_Change], together: list[bool]) -> list[bool]:
        now, changes = self.clock.now(), list(zip(batch, together, strict=True))
        with transaction(self._engine) as connection:
            if not all(change.writes for change in batch):
                writing.probe(connection)
            writing.advance_all(connection, [c.writes[0] for c, is_in in changes if is_in], now)
            landed = [
                is_in or all(writing.advance(connection, w, c.opener, now) for w in c.writes)
                for c, is_in in changes
            ]
            done = [w for c, ok in zip(batch, landed, strict=True) if ok for w in c.writes]
            if done:
                writing.add_entries(connection, done)
                if sequels := [(write.table_id, write.sequel) for write in done if write.sequel]:
                    write_sequels(connection, sequels)
                self._announce(connection, [(write.table_id, write.version) for write in done])
        return landed

    def _announce(self, connection: Connection, versions: list[tuple[str, int]]) -> None:
        if self.carries_news:
            for payload in _news_of(versions):
                connection.execute(_NOTIFY, {"payload": payload})

    def _tell(self, versions: list[tuple[str, int]]) -> None:
        if self.tell_others and not self.carries_news:
            for payload in _news_of(versions):
                self.tell_others(payload)

    async def _select(self, statement: Executable) -> Sequence[Any]:
        return await self.query(lambda connection: connection.execute(statement).all())

    async def query(
        self,
        read: Callable[Concatenate[Connection, Given], ResultT],
        *args: Given.args,
        **named: Given.kwargs,
    ) -> ResultT:
        def connected() -> ResultT:
            with self._engine.connect() as connection:
                return read(connection, *args, **named)

        return await self._run(self._readers, connected)

    async def transact(
        self,
        write: Callable[Concatenate[Connection, Given], ResultT],
        *args: Given.args,
        **named: Given.kwargs,
    ) -> ResultT:
        def whole() -> ResultT:
            with transaction(self._engine) as connection:
                return write(connection, *args, **named)

        return await self._run(self._writer, whole)

    async def _run(self, threads: Executor, work: Callable[[], ResultT]) -> ResultT:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(threads, copy_context().run, work)
        except (SQLAlchemyError, TimeoutError) as error:
            if time.monotonic() - self._last_complaint > 10:
                self._last_complaint = time.monotonic()
                log.error("The database failed: %s", reason_of(error))
            raise ApiError(
                "storage_unavailable",
                "the server cannot use its database just now: its disk may be full, or the "
                "database out of reach; the game is safe, so try again shortly",
            ) from None

    def close(self) -> None:
        self._readers.shutdown(wait=False, cancel_futures=True)
        self._writer.shutdown(wait=False)
        self._engine.dispose()


def _news_of(versions: list[tuple[str, int]]) -> Iterator[str]:
    for start in range(0, len(versions), 100):  # a payload holds 8,000 bytes
        yield json.dumps({"versions": dict(versions[start : start + 100])})
