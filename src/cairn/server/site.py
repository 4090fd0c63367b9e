"""The parts of a running server, and its rounds."""

import asyncio
import itertools
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial

from cairn.core.hurry import hurrying
from cairn.server.background import Background, log
from cairn.server.catalog import Catalog
from cairn.server.errors import ApiError
from cairn.server.garbage import collect_if_idle
from cairn.server.limits import Allowance, Places
from cairn.server.players.boards import DailyPar
from cairn.server.players.door import Door, note_address
from cairn.server.schemas.lobby import Host
from cairn.server.settings import Settings
from cairn.server.storage.clock import TICK_SECONDS
from cairn.server.storage.database import claim, database_url, faults_reported, open_database
from cairn.server.storage.listener import Listener
from cairn.server.storage.store import Store
from cairn.server.tables.autoplay import Autoplay
from cairn.server.tables.hall import Hall
from cairn.server.tables.watching.presence import REPEAT_SECONDS
from cairn.server.work.processes.pool import Pool
from cairn.server.work.rules import Rules
from cairn.server.work.studies import Studies
from cairn.server.work.training import train_own_sets

_RECONNECTED = json.dumps({"missed": True, "signed_out": None})
_QUICK_ROUND_SECONDS = 0.2
_SLOW_ROUND_SECONDS = 1.0
_ONE_SERVER = "stop it, give this one other --data, or let both share a PostgreSQL --database"


class Site:
    """Making one opens the database, and raises a `CairnError` if the settings will not do."""

    def __init__(self, settings: Settings, host: Host, address: str) -> None:
        self.settings, self.host = settings, host
        self.limits = limits = settings.limits
        self.catalog = Catalog(settings)
        self._url = database_url(settings.database, settings.data)
        self._claim = ExitStack() if settings.is_deputy else claim(self._url, _ONE_SERVER)
        self._background = background = Background()
        engine = open_database(self._url)
        with faults_reported(self._url):
            self.secret = note_address(engine, host.address or address)
        self.store = Store(engine, background)
        self.pool = Pool(limits, background)
        self.rules = Rules(self.pool, limits, background)
        autoplay = Autoplay(self.pool, self.catalog, self.store.clock, background)
        self.hall = Hall(self.store, self.rules, autoplay, limits, background)
        self.studies = Studies(self.store, self.pool, background)
        self.door = Door(self.store, self.hall, self.secret)
        self.daily_par = DailyPar(self.secret, self.pool, background)
        self.new_players = Allowance(limits.players_per_minute / 60, limits.players_per_minute)
        self.messages = Allowance(limits.messages_per_minute / 60, limits.messages_per_minute)
        self.requests = Allowance(limits.requests_per_second, 10 * limits.requests_per_second)
        self.new_tables = Allowance(limits.tables_per_minute / 60, limits.tables_per_minute)
        self.connections = Places(
            limits.connections,
            limits.connections_per_address,
            "too_many_connections",
        )
        # Each is in memory while it waits for its turn.
        self.large_records = Places(16, 4, "busy")
        self._reports = itertools.count()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        listener = None
        if self.store.carries_news:
            listener = Listener(self._url, self.hear, partial(self.hear, _RECONNECTED))
        with suppress(ApiError):
            await self.store.tick()
        if self.settings.compiles_ahead and not self.settings.is_deputy:
            self._background.start(self.rules.compile_all())
        if self.settings.trains and not self.settings.is_deputy:
            self._background.start(train_own_sets(self.catalog, self.pool))
        self._background.start(_every(TICK_SECONDS, self.store.tick))
        self._background.start(_every(_QUICK_ROUND_SECONDS, self._quick_round))
        self._background.start(_every(_SLOW_ROUND_SECONDS, self._slow_round))
        self._background.start(_every(_QUICK_ROUND_SECONDS, self._report_presence))
        try:
            with hurrying():
                yield
        finally:
            if listener:
                listener.stop()
            await self._background.stop()
            await self.pool.close()
            self.rules.close()
            self.store.close()
            self._claim.close()

    def hear(self, text: str) -> None:
        """Takes in news from another server on the database, or another process of this one."""
        news = json.loads(text)
        self.hall.hear(news)
        self.door.hear(news)

    async def _quick_round(self) -> None:
        self.hall.wake_due()

    async def _slow_round(self) -> None:
        self.hall.tidy()
        self.pool.dismiss_idle()
        changes, self.hall.changes = self.hall.changes, 0
        collect_if_idle(changes, self.connections.taken)
        if not self.settings.is_deputy:
            await self.hall.resume_due()

    async def _report_presence(self) -> None:
        everything = next(self._reports) % round(REPEAT_SECONDS / _QUICK_ROUND_SECONDS) == 0
        for report in self.hall.attendance.reports(everything and self.store.is_shared):
            await self.store.notify(report)


async def _every(seconds: float, act: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await act()
        except ApiError:
            pass  # the database is away, which the store reports
        except Exception:
            log.exception("A round failed")
        await asyncio.sleep(seconds)
