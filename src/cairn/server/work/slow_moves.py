"""Moves that take a simulation, such as a strike.

A thread makes them, one at a time, as each running thread delays every turn of the event loop. Once
they queue up, workers take over, and so use the other cores. A family never pays for those.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeAlias

from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.errors import ApiError
from cairn.server.limits import Limits
from cairn.server.work import jobs
from cairn.server.work.processes.pool import MOVERS_IDLE_SECONDS, Lane, Pool
from cairn.server.work.processes.turns import Turns

InWorker: TypeAlias = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Gives a job's result, or None if no worker did it."""

_CROWD = 4
_FIRST_WORKERS = 2
_HELP_SECONDS = MOVERS_IDLE_SECONDS / 2


class SlowMoves:
    def __init__(self, pool: Pool, limits: Limits, background: Background) -> None:
        self._pool, self._background = pool, background
        self._here = defaultdict[str, Turns](lambda: Turns(1, limits.queued_work))
        self._under_way: Counter[str] = Counter()
        self._helped_until = defaultdict[str, float](float)
        self._calls: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def turn(self, spec: GameSpec) -> AsyncIterator[InWorker]:
        """For one move. What no worker does, the caller does before it leaves."""
        self._under_way[spec.name] += 1
        try:
            self._see_to_help(spec)
            if not self._is_helped(spec):
                async with self._here[spec.name].take():
                    if not self._is_helped(spec):
                        yield _no_worker
                        return
            yield self._in_worker
        finally:
            self._under_way[spec.name] -= 1

    def _is_helped(self, spec: GameSpec) -> bool:
        return time.monotonic() < self._helped_until[spec.name]

    def _see_to_help(self, spec: GameSpec) -> None:
        name = spec.name
        if self._is_helped(spec):
            if self._under_way[name] > 1:
                self._helped_until[name] = time.monotonic() + _HELP_SECONDS
        elif self._under_way[name] >= _CROWD and name not in self._calls:
            self._calls[name] = self._background.start(self._call_help(spec))

    async def _call_help(self, spec: GameSpec) -> None:
        """No move waits for the first workers to start."""
        try:
            load = partial(self._pool.run, Lane.MOVES, partial(jobs.load, spec))
            await asyncio.gather(*(load() for _ in range(_FIRST_WORKERS)))
            self._helped_until[spec.name] = time.monotonic() + _HELP_SECONDS
            log.info("%s is busy, so workers help with its moves.", spec.title)
        finally:
            del self._calls[spec.name]

    async def _in_worker(self, job: Callable[[], Any]) -> Any:
        try:
            return await self._pool.run(Lane.MOVES, job)
        except ApiError as error:
            if error.code != "worker_failed":
                raise
            return None


async def _no_worker(_: Callable[[], Any]) -> None:
    return None
