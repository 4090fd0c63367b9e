"""Reading and changing tables, off the event loop."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, Executable, bindparam, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from cairn.server.background import Background, log
from cairn.server.errors import ApiError
from cairn.server.storage.database import reason_of, transaction
from cairn.server.storage.schema import entries, results, tables

ResultT = TypeVar("ResultT")

CHANNEL = "cairn"
DELETED = 2**31
"""The version that is announced for a deleted table."""
_PATIENCE_SECONDS = 15
_GATHERING_SECONDS = 0.008
"""How long a busy server lets changes gather, as a commit costs little more for several."""
_READERS = 4

_ROWS = select(tables.c.id, tables.c.version, tables.c.data, tables.c.updated_at)
_ONE_ROW = _ROWS.where(tables.c.id == bindparam("id"))
_ADVANCE = tables.update().where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("base")
)
_ADD_ENTRIES = entries.insert()
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Row(NamedTuple):
    id: str
    version: int
    data: str
    updated_at: float


@dataclass(frozen=True)
class Write:
    """Takes a table from version `base`, which is 0 for a new one, to `version`."""

    table_id: str
    base: int
    entries: Sequence[str]
    data: str
    due_at: float | None

    @property
    def version(self) -> int:
        return self.base + len(self.entries)


_Queued: TypeAlias = tuple[Sequence[Write], asyncio.Future[bool]]


class Store:
    """Every method raises the `ApiError` "storage_unavailable" if the database fails."""

    def __init__(self, engine: Engine, background: Background) -> None:
        self.is_shared = engine.name == "postgresql"
        self._engine = engine
        self._background = background
        self._readers = ThreadPoolExecutor(_READERS, "cairn-read")
        self._writer = ThreadPoolExecutor(1, "cairn-write")
        self._queue: list[_Queued] = []
        self._is_writing = False
        self._last_complaint = -float("inf")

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

        return await self._reading(read)

    async def due(self, before: float) -> list[str]:
        """The tables where a bot should have moved by then, longest overdue first."""
        overdue = select(tables.c.id).where(tables.c.due_at <= before).order_by(tables.c.due_at)
        return [table_id for (table_id,) in await self._select(overdue)]

    async def count(self) -> int:
        return int((await self._select(select(func.count()).select_from(tables)))[0][0])

    async def check(self) -> None:
        await self._select(select(tables.c.id).limit(1))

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

    async def delete(self, table_id: str) -> None:
        def delete() -> None:
            with transaction(self._engine) as connection:
                connection.execute(tables.delete().where(tables.c.id == table_id))
                self._announce(connection, [(table_id, DELETED)])

        await self._run(self._writer, delete)

    async def notify(self, payload: str) -> None:
        """Tells every server on a shared database."""

        def notify(connection: Connection) -> None:
            connection.execute(_NOTIFY, {"payload": payload})
            connection.commit()

        await self._reading(notify)

    async def commit(self, *writes: Write) -> bool:
        """Makes a change durable. False if its table has moved on or gone; then nothing is written.

        Writes after the first make new tables. After an error it is open whether the change stands.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._queue.append((writes, outcome))
        if not self._is_writing:
            self._is_writing = True
            self._background.start(self._drain())
        return bool(await outcome)

    async def _drain(self) -> None:
        """All that queued up during one commit shares the next, and its one sync to disk."""
        try:
            while self._queue:
                # In one order on all servers, or two of them could deadlock.
                batch = sorted(self._queue, key=lambda queued: queued[0][0].table_id)
                self._queue = []
                await self._commit_batch(batch)
                if self._queue or len(batch) > 1:
                    await asyncio.sleep(_GATHERING_SECONDS)
        finally:
            self._is_writing = False

    async def _commit_batch(self, batch: list[_Queued]) -> None:
        try:
            landed = await self._run(self._writer, lambda: self._write([w for w, _ in batch]))
        except Exception as error:
            for _, outcome in batch:
                if not outcome.done():
                    outcome.set_exception(error)
        else:
            for (_, outcome), has_landed in zip(batch, landed, strict=True):
                if not outcome.done():
                    outcome.set_result(has_landed)

    def _write(self, changes: list[Sequence[Write]]) -> list[bool]:
        with transaction(self._engine) as connection:
            landed = [all(_advance(connection, write) for write in writes) for writes in changes]
            done = [w for writes, ok in zip(changes, landed, strict=True) if ok for w in writes]
            if done:
                added = [
                    {"table_id": write.table_id, "number": number, "content": content}
                    for write in done
                    for number, content in enumerate(write.entries, write.base)
                ]
                connection.execute(_ADD_ENTRIES, added)
                self._announce(connection, [(write.table_id, write.version) for write in done])
        return landed

    def _announce(self, connection: Connection, versions: list[tuple[str, int]]) -> None:
        if self.is_shared:
            for start in range(0, len(versions), 100):  # a payload holds 8,000 bytes
                payload = json.dumps({"versions": dict(versions[start : start + 100])})
                connection.execute(_NOTIFY, {"payload": payload})

    async def _select(self, statement: Executable) -> Sequence[Any]:
        return await self._reading(lambda connection: connection.execute(statement).all())

    async def _reading(self, read: Callable[[Connection], ResultT]) -> ResultT:
        def connected() -> ResultT:
            with self._engine.connect() as connection:
                return read(connection)

        return await self._run(self._readers, connected)

    async def _run(self, threads: Executor, work: Callable[[], ResultT]) -> ResultT:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, work)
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


def _advance(connection: Connection, write: Write) -> bool:
    values = {
        "version": write.version,
        "data": write.data,
        "due_at": write.due_at,
        "updated_at": time.time(),
    }
    if write.base == 0:
        connection.execute(tables.insert(), {"id": write.table_id, **values})
        return True
    place = {"table": write.table_id, "base": write.base}
    return connection.execute(_ADVANCE, place | values).rowcount == 1
