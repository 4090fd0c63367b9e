"""The tables that this server has in memory: loading them, looking after them, letting them go."""

import asyncio
import time
from collections.abc import Callable, Collection
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from cairn import games
from cairn.server.background import Background
from cairn.server.errors import REFUSALS, ApiError, may_pass, no_table
from cairn.server.limits import Limits
from cairn.server.passes import Pass
from cairn.server.storage.rows import Row
from cairn.server.storage.store import DELETED, Store
from cairn.server.tables.autoplay import Autoplay
from cairn.server.tables.founding import Founding
from cairn.server.tables.history import restore
from cairn.server.tables.stored import TableData
from cairn.server.tables.table import Surroundings, Table, damage_reported
from cairn.server.tables.watching.presence import NOBODY, Attendance
from cairn.server.tokens import is_id
from cairn.server.work.rules import Rules

# How long a bot's move is left to the server that made it due, before the others step in.
_GRACE_SECONDS = 4.0
_RETRY_LOAD_SECONDS = 60.0
_RESUMED_AT_ONCE = 20


class Hall:
    def __init__(
        self, store: Store, rules: Rules, autoplay: Autoplay, limits: Limits, background: Background
    ) -> None:
        self.attendance = Attendance()
        self.changes = 0
        """Since the site last looked."""
        self._store, self._rules, self._autoplay = store, rules, autoplay
        self._limits, self._background = limits, background
        self._around = Surroundings(store, rules, self.attendance, limits, self._after_change)
        self._kept: dict[str, Table] = {}
        # A request may still hold a table that was let go, and there must never be two of one.
        self._alive: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._unreadable: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._kept)

    @property
    def _grace(self) -> float:
        return _GRACE_SECONDS if self._store.is_shared else 0.0

    async def open(self, table_id: str, on_wait: Callable[[], None] | None = None) -> Table:
        """The table, loaded if need be. Calls `on_wait` if its rules have to be loaded first."""
        table = self._alive.get(table_id)
        if table is None or table.is_closed:
            data = await self.peek(table_id)
            with damage_reported(table_id):
                spec = games.find(data.game)
            if on_wait and not self._rules.is_ready(spec):
                on_wait()
            await self._rules.prepare(spec)
            if table_id not in self._loading:
                self._loading[table_id] = self._background.start(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        elif table.may_be_behind:
            await table.refresh()
        return self._keep(table)

    async def peek(self, table_id: str) -> TableData:
        """What is stored of a table besides its moves. This needs no rules."""
        rows = await self._store.rows([table_id]) if is_id(table_id) else []
        if not rows:
            raise no_table()
        return data_of(rows[0])

    async def _load(self, table_id: str) -> Table:
        try:
            table = self._alive.get(table_id)
            if table is not None and not table.is_closed:
                return table
            found = await self._store.read(table_id)
            if found is None:
                raise no_table()
            with damage_reported(table_id):
                history = await self._rules.replay(found[0].version, partial(restore, *found))
            return self._keep(Table(table_id, history, self._around))
        finally:
            del self._loading[table_id]

    def _keep(self, table: Table) -> Table:
        table.used_at = time.monotonic()
        if self._kept.get(table.id) is not table:
            self._kept[table.id] = self._alive[table.id] = table
        return table

    async def make_room(self, spared: str = "") -> None:
        """On a full server, a table that nobody has moved at gives way to a new one."""
        if await self._store.count() < self._limits.tables:
            return
        removed = await self._store.remove_empty({spared, *self.attendance.attended()})
        if removed is None:
            raise ApiError(
                "too_many_tables",
                "this server holds its limit of {limit} tables; delete one first",
                limit=self._limits.tables,
            )
        self._close(removed)

    async def found(self, founding: Founding) -> None:
        write = founding.write
        await self.make_room()
        if not await self._store.add(write):
            return  # a counted try that another request has just opened
        if founding.history:
            table = self._keep(Table(write.table_id, founding.history, self._around))
            table.changed_here = True
            self._autoplay.wake(table)
        elif write.due_at is not None:
            self.take_up(write.table_id)

    def take_up(self, table_id: str) -> None:
        """Loads a table in the background, and starts its bots."""
        self._unreadable[table_id] = time.monotonic() + _RETRY_LOAD_SECONDS  # until it has loaded
        self._background.start(self._resume(table_id))

    async def delete(self, table_id: str) -> None:
        await self._store.delete(table_id)
        self._close(table_id)

    def _close(self, table_id: str) -> None:
        if table := self._alive.get(table_id):
            table.close(no_table())

    def _after_change(self, table: Table) -> None:
        self.changes += 1
        if table.changed_here and table.due_at is not None:
            self._autoplay.wake(table)

    def hear(self, news: Any) -> None:
        """Takes in a notification from a server on the same database, perhaps this one."""
        for table_id, version in news.get("versions", {}).items():
            table = self._alive.get(table_id)
            if table is None or version <= table.history.version:
                continue
            if self._is_attended(table) or version == DELETED:
                self._background.start(self._follow(table, version))
            else:  # it is played elsewhere, and following would cost as much again
                table.may_be_behind = True
        if "missed" in news:
            for table in self._kept.values():
                table.may_be_behind = True
        if "present" in news:
            self._share_presence(self.attendance.hear(news))

    def _is_attended(self, table: Table) -> bool:
        return bool(table.audience.watchers) or table.is_busy or self._autoplay.is_running(table)

    async def _follow(self, table: Table, version: int | None) -> None:
        try:
            await table.refresh(version)
        except ApiError:
            table.may_be_behind = True

    def dismiss(self, devices: Collection[str] | None) -> None:
        """Makes these devices, or all, connect again, and so show that they still hold a seat."""
        for table in self._kept.values():
            for watcher in table.audience.watchers:
                passes = [key for key in watcher.tokens if isinstance(key, Pass)]
                if passes and (devices is None or passes[0].device.id in devices):
                    watcher.dismiss(ApiError("busy", "this device's players have changed"))

    def _share_presence(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            if table := self._alive.get(table_id):
                table.audience.share_presence()

    def wake_due(self) -> None:
        """Starts the bots of tables in memory whose time has come."""
        now, settled = self._store.clock.now(), time.monotonic() - self._grace
        for table in self._kept.values():
            due_at = table.due_at
            if due_at is None or table.is_closed:
                continue
            if table.changed_here or (due_at + self._grace <= now and table.changed_at <= settled):
                self._autoplay.wake(table)

    async def resume_due(self) -> None:
        """Takes up tables that wait for a bot, after a restart or the loss of another server."""
        now = time.monotonic()
        self._unreadable = {i: until for i, until in self._unreadable.items() if until > now}
        due = await self._store.due(self._store.clock.now() - self._grace)
        left = [i for i in due if i not in self._kept and i not in self._unreadable]
        # A server that somebody is connected to sees to that table itself.
        left = [i for i in left if self.attendance.at(i) == NOBODY]
        for table_id in left[:_RESUMED_AT_ONCE]:
            self.take_up(table_id)

    async def _resume(self, table_id: str) -> None:
        try:
            self._autoplay.wake(await self.open(table_id))
        except REFUSALS as error:
            if not may_pass(error):
                return
        self._unreadable.pop(table_id, None)

    def tidy(self) -> None:
        """Lets idle tables go, and catches up those that may be behind."""
        self._share_presence(self.attendance.forget_silent())
        idle = []
        for table in list(self._kept.values()):
            if table.is_closed:
                del self._kept[table.id]
            elif not self._is_attended(table):
                idle.append(table)
            elif table.may_be_behind:
                table.may_be_behind = False
                self._background.start(self._follow(table, None))
        now = time.monotonic()
        for table in sorted(idle, key=lambda table: table.used_at):
            patience = _GRACE_SECONDS if table.may_be_behind else self._limits.idle_seconds
            if now - table.used_at > patience or len(self._kept) > self._limits.tables_in_memory:
                del self._kept[table.id]


def data_of(row: Row) -> TableData:
    with damage_reported(row.id):
        return TableData.model_validate_json(row.data)
