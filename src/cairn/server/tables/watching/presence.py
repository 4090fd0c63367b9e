"""Who is connected to which table, on this server and on the others."""

import json
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Any

from cairn.server.schemas.tables import Presence

NOBODY = Presence(seats=(), spectators=0)
REPEAT_SECONDS = 4.0
# What a server said is forgotten if it stops repeating it, as a killed one says no goodbye.
_TRUSTED_SECONDS = 3 * REPEAT_SECONDS
_TABLES_PER_REPORT = 60


class Attendance:
    def __init__(self) -> None:
        self._server = secrets.token_hex(8)
        self._here: dict[str, Presence] = {}
        self._elsewhere: dict[str, dict[str, tuple[Presence, float]]] = {}
        self._unreported: set[str] = set()

    def at(self, table_id: str) -> Presence:
        here = self._here.get(table_id, NOBODY)
        if table_id not in self._elsewhere:
            return here
        parts = [here, *(presence for presence, _ in self._elsewhere[table_id].values())]
        seats = sorted({seat for part in parts for seat in part.seats})
        return Presence(seats=tuple(seats), spectators=sum(part.spectators for part in parts))

    def attended(self) -> set[str]:
        """The tables that somebody is connected to."""
        return {*self._here, *self._elsewhere}

    def count(self, table_id: str, held: Sequence[tuple[int, ...]]) -> None:
        """Notes the seats of each connection to this server."""
        self._unreported.add(table_id)
        if held:
            seats = sorted({seat for seats in held for seat in seats})
            self._here[table_id] = Presence(seats=tuple(seats), spectators=held.count(()))
        else:
            self._here.pop(table_id, None)

    def reports(self, everything: bool) -> Iterator[str]:
        """Payloads that tell the other servers what has changed here, or everything."""
        ids = list(self._unreported | set(self._here) if everything else self._unreported)
        self._unreported = set()
        for start in range(0, len(ids), _TABLES_PER_REPORT):
            part = {i: self._here.get(i, NOBODY) for i in ids[start : start + _TABLES_PER_REPORT]}
            present = {i: (each.seats, each.spectators) for i, each in part.items()}
            yield json.dumps({"server": self._server, "present": present})

    def hear(self, report: Any) -> list[str]:
        """Takes in a server's report, and returns the tables that it is about."""
        if report["server"] == self._server:
            return []
        until = time.monotonic() + _TRUSTED_SECONDS
        for table_id, (seats, spectators) in report["present"].items():
            presence = Presence(seats=seats, spectators=spectators)
            self._elsewhere.setdefault(table_id, {})[report["server"]] = presence, until
        return list(report["present"])

    def forget_silent(self) -> list[str]:
        """Drops what is no longer repeated, and returns the tables that it was about."""
        now, changed = time.monotonic(), []
        for table_id, servers in list(self._elsewhere.items()):
            if silent := [server for server, (_, until) in servers.items() if until < now]:
                changed.append(table_id)
                for server in silent:
                    del servers[server]
                if not servers:
                    del self._elsewhere[table_id]
        return changed
