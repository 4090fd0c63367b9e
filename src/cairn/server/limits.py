"""What a server allows. Each limit can be set with `--limit NAME=VALUE`."""

import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, fields
from typing import Self

from cairn.core.errors import OptionError
from cairn.core.io.text import quoted, unknown
from cairn.server.errors import ApiError

_LARGEST_LIMIT = 10**9
_MOST_ADDRESSES = 10_000

asker: ContextVar[str] = ContextVar("asker", default="")
"""The address whose request led to the running task; empty for the server's own work."""


def _own_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md explains each."""

    body_bytes: int = 256 * 1024
    record_bytes: int = 8 * 1024 * 1024
    message_bytes: int = 4096
    unread_bytes: int = 4 * 1024 * 1024
    request_seconds: int = 30
    requests_per_second: int = 600
    tables_per_minute: int = 600
    players_per_minute: int = 600
    messages_per_minute: int = 20
    connections: int = 5000
    connections_per_address: int = 2000
    tables: int = 100_000
    changes_per_table: int = 50_000
    arrival_seconds: int = 60
    tables_in_memory: int = 1000
    idle_seconds: int = 300
    cores: int = field(default_factory=_own_cores)
    tables_per_core: int = 200
    workers: int = field(default_factory=lambda: min(max(os.cpu_count() or 1, 3), 8))
    queued_work: int = 500
    bot_seconds: int = 180
    review_seconds: int = 900

    @classmethod
    def parse(cls, settings: Iterable[str]) -> Self:
        """The defaults, changed by texts such as "connections=200"."""
        names = [limit.name for limit in fields(cls)]
        given = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            name = name.strip().replace("-", "_")
            if name not in names:
                raise unknown("limit", name, names)
            try:
                given[name] = int(value)
            except ValueError:
                given[name] = 0
            if not 1 <= given[name] <= _LARGEST_LIMIT:
                raise OptionError(
                    f"limit {name} takes a whole number from 1 to {_LARGEST_LIMIT:,}, "
                    f"not {quoted(value)}"
                )
        return cls(**given)


class Allowance:
    """A token bucket for each address: `rate` a second, of which `burst` can be saved up."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, address: str) -> bool:
        """Spends one, if the address has one left."""
        now = time.monotonic()
        left, then = self._buckets.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        allowed = left >= 1
        self._buckets[address] = (left - allowed, now)
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]  # the one heard from longest ago
        return allowed


class Places:
    """Counts what is open at once, in all and for each address."""

    def __init__(self, total: int, each: int, code: str) -> None:
        self._free, self._each, self._code = total, each, code
        self._taken: Counter[str] = Counter()

    @property
    def taken(self) -> int:
        return self._taken.total()

    @contextmanager
    def one_more(self) -> Iterator[None]:
        address = asker.get()
        if not self._free:
            raise ApiError(self._code, "the server has too much to do; try again shortly")
        if self._taken[address] >= self._each:
            raise ApiError(self._code, "this address has too many requests open at once")
        self._free -= 1
        self._taken[address] += 1
        try:
            yield
        finally:
            self._free += 1
            self._taken[address] -= 1
            if not self._taken[address]:
                del self._taken[address]
