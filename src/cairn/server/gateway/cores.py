"""Spreading a busy server's tables over the machine's cores.

The first process takes every connection. Once it has many tables it starts deputies, which are
whole servers on the same database. A connection goes to the process that its table is at home in.
That only spares work: any process answers any request rightly, as several servers do.
"""

import asyncio
import json
import pickle
import re
import socket
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from cairn import games
from cairn.server.background import Background, log
from cairn.server.gateway.link import Link
from cairn.server.gateway.network import OwnNames
from cairn.server.gateway.protocol import Adopt, BoundedHttp
from cairn.server.schemas.lobby import Host
from cairn.server.settings import Settings
from cairn.server.site import Site
from cairn.server.work.processes.crew import module_command

TABLE_REQUEST = re.compile(rb"[A-Z]{3,7} /api/tables/([0-9a-f]{32})(/events)?")
ROUND_SECONDS = 0.5
# Windows cannot send a socket this way, and macOS may drop one that is under way.
_CAN_PASS_SOCKETS = sys.platform == "linux"
# A deputy may have stored a change, and not lived to tell.
_MISSED = json.dumps({"missed": True, "signed_out": []})
_NEARLY_FULL = 0.75
_ARRIVAL_SECONDS = 30.0
"""How long a table keeps its home while nobody is known to be connected."""
_PAUSE_AFTER_LOSS = 10.0
_FAREWELL_SECONDS = 5.0
_DEPUTYS_WORKERS = 2


class Orders(NamedTuple):
    """What a deputy is started with."""

    settings: Settings
    host: Host
    address: str
    names: OwnNames
    games: list[str]
    """Those that are being played, to load at once."""
    ends: list[int]
    """The descriptors of its `Link`."""


@dataclass
class _Home:
    deputy: Link | None
    seen_at: float


class Spreader:
    """The first process's `Usher`."""

    def __init__(self, site: Site, address: str, names: OwnNames) -> None:
        self._site, self._address, self._names = site, address, names
        self._homes: dict[str, _Home] = {}
        self._tables: Counter[Link | None] = Counter({None: 0})
        self._needed_at: dict[Link, float] = {}
        """For each deputy that takes connections."""
        self._may_start_at = 0.0
        self._background = Background()

    async def attend(self, adopt: Adopt) -> None:
        self._adopt = adopt
        try:
            while True:
                await asyncio.sleep(ROUND_SECONDS)
                self._fit_deputies(time.monotonic())
        finally:
            await self._background.stop()

    def passes_on(self, connection: BoundedHttp, request: bytes) -> bool:
        if not (found := TABLE_REQUEST.match(request)):
            return False
        table_id = found[1].decode()
        if found[2] and table_id not in self._homes:
            self._house(table_id)
        home = self._homes.get(table_id)
        return bool(home and home.deputy and home.deputy.pass_on(connection.transport, request))

    def _house(self, table_id: str) -> None:
        room, emptiest = self._site.limits.tables_per_core, None
        if self._tables[None] >= room:
            emptiest = min(self._tables, key=self._tables.__getitem__)
        self._homes[table_id] = _Home(emptiest, time.monotonic())
        self._tables[emptiest] += 1

    def _start_deputy(self) -> None:
        try:
            deputy, ends = Link.pair()
            with ends[0], ends[1]:
                process = self._launch(ends)
        except OSError as error:
            log.error("No further core can be used: %s", error)
            self._may_start_at = time.monotonic() + _PAUSE_AFTER_LOSS
            return
        self._tables[deputy], self._needed_at[deputy] = 0, time.monotonic()
        self._site.store.tell_others = self._tell
        self._background.start(self._attend(deputy, process))
        log.info("The server is busy, and now uses %d cores.", len(self._tables))

    def _launch(self, ends: list[socket.socket]) -> "subprocess.Popen[bytes]":
        site, numbers = self._site, [end.fileno() for end in ends]
        limits = replace(site.limits, workers=min(site.limits.workers, _DEPUTYS_WORKERS))
        settings = replace(site.settings, limits=limits, is_deputy=True)
        played = [name for name in games.names() if site.rules.is_ready(games.find(name))]
        orders = Orders(settings, site.host, self._address, self._names, played, numbers)
        command, env = module_command(f"{__package__}.deputy")
        # In a group of its own, as Ctrl-C is for this process.
        process = subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, pass_fds=numbers, process_group=0
        )
        assert process.stdin is not None
        with process.stdin:
            pickle.dump(orders, process.stdin)
        return process

    async def _attend(self, deputy: Link, process: "subprocess.Popen[bytes]") -> None:
        def hear(news: str) -> None:
            self._site.hear(news)
            self._tell(news, deputy)

        try:
            await deputy.listen(hear, self._adopt)
        finally:
            if deputy in self._needed_at:
                self._dismiss(deputy)
                self._may_start_at = time.monotonic() + _PAUSE_AFTER_LOSS
            try:
                await asyncio.to_thread(process.wait, _FAREWELL_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
        if process.wait():
            log.error("A serving process was lost. Its players connect again.")
        hear(_MISSED)
        if not self._needed_at:
            self._site.store.tell_others = None

    def _tell(self, news: str, source: Link | None = None) -> None:
        for deputy in self._needed_at:
            if deputy is not source:
                deputy.tell(news)

    def _dismiss(self, deputy: Link) -> None:
        del self._tables[deputy], self._needed_at[deputy]
        self._homes = {i: home for i, home in self._homes.items() if home.deputy is not deputy}
        deputy.close()

    def _count_attended(self, now: float) -> int:
        """Forgets the homes of tables that have been left, or that never existed."""
        attended = self._site.hall.attendance.attended()
        patience = min(_ARRIVAL_SECONDS, self._site.limits.idle_seconds)
        for table_id, home in list(self._homes.items()):
            if table_id in attended:
                home.seen_at = now
            elif now - home.seen_at > patience:
                self._tables[self._homes.pop(table_id).deputy] -= 1
        return len(attended & self._homes.keys())

    def _fit_deputies(self, now: float) -> None:
        limits = self._site.limits
        filled = self._count_attended(now) / (_NEARLY_FULL * limits.tables_per_core)
        wanted = min(1 + int(filled), limits.cores if _CAN_PASS_SOCKETS else 1)
        for deputy, needed_at in list(self._needed_at.items()):
            if now - deputy.heard_at > limits.request_seconds:
                deputy.close()  # it hangs, and so counts as lost
            elif self._tables[deputy] or len(self._tables) <= wanted:
                self._needed_at[deputy] = now
            elif now - needed_at > limits.idle_seconds:
                self._dismiss(deputy)
        if len(self._tables) < wanted and now > self._may_start_at:
            self._start_deputy()
