"""Running games' rules in this process, never cold, and off the event loop if it may be slow."""

from __future__ import annotations

import asyncio
import gc
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.limits import Limits
from cairn.server.work import jobs
from cairn.server.work.compiling import before_compiling
from cairn.server.work.pool import Lane, Pool
from cairn.server.work.turns import Turns

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

ResultT = TypeVar("ResultT")

LONG_GAME = 2000
"""Going through more moves than this takes long enough for other tables to notice."""
_THREADS = 8


class _NotCompiledError(Exception):
    """Stops work at the first function that is not at hand as machine code."""


class Rules:
    def __init__(self, pool: Pool, limits: Limits, background: Background) -> None:
        self._pool, self._background = pool, background
        self._threads = ThreadPoolExecutor(_THREADS, "cairn-rules")
        # Apart, so that tables never queue behind a game that is loading.
        self._loader = ThreadPoolExecutor(1, "cairn-load")
        # One at a time, as each running thread delays every turn of the event loop.
        self._aside = Turns(1, limits.queued_work)
        self._long_tables = Turns(1, limits.queued_work)
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._ready: set[str] = set()
        self._unwaiting_thread: int | None = None
        self._listening = ExitStack()

    async def run(self, work: Callable[[], ResultT]) -> ResultT:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def run_move(self, game: AnyGame, work: Callable[[], ResultT]) -> ResultT:
        """`run` for one change and its views. The work may be broken off and started again."""
        if game.moves_played > LONG_GAME:  # where an undo replays them all
            async with self._long_tables.take():
                return await self.run(work)
        if game.spec.instant_moves:  # which handing over to a thread would make twice as dear
            self._unwaiting_thread = threading.get_ident()
            try:
                with suppress(_NotCompiledError):
                    return work()
            finally:
                self._unwaiting_thread = None
        return await self.run(work)

    async def replay(self, moves: int, job: Callable[[], ResultT]) -> ResultT:
        """For a job that goes through that many moves, and can be pickled."""
        if moves > LONG_GAME:
            return await self._pool.run(Lane.LONG_GAME, job)
        return await self.run_aside(job)

    async def run_aside(self, work: Callable[[], ResultT]) -> ResultT:
        """`run` for what no move waits for."""
        async with self._aside.take():
            return await self.run(work)

    def is_ready(self, spec: GameSpec) -> bool:
        return spec.name in self._ready

    async def prepare(self, spec: GameSpec) -> None:
        """Returns once the game's rules are loaded."""
        if spec.name not in self._ready:
            if spec.name not in self._loading:
                self._loading[spec.name] = self._background.start(self._load(spec))
            await asyncio.shield(self._loading[spec.name])

    async def _load(self, spec: GameSpec) -> None:
        """A compile would slow every table down and swell this process, so a worker does it."""
        in_loader = partial(asyncio.get_running_loop().run_in_executor, self._loader)
        try:
            if not await in_loader(_rehearse_from_cache, spec):
                log.info("Compiling %s. This is needed only once, and takes a while.", spec.title)
                if self._pool.code_is_cached:
                    await self._pool.run(Lane.COMPILE, partial(jobs.rehearse, spec))
                if not await in_loader(_rehearse_from_cache, spec):
                    log.warning("The cache folder cannot be written, so each start compiles anew.")
                    self._pool.code_is_cached = False
                    await in_loader(jobs.rehearse, spec)
                log.info("%s is ready.", spec.title)
        finally:
            del self._loading[spec.name]
        if not self._ready:
            self._listening.enter_context(before_compiling(self._keep_loop_free, or_loading=True))
        self._ready.add(spec.name)
        gc.freeze()  # or each full collection would walk all of Numba, with every table waiting

    def _keep_loop_free(self) -> None:
        """A move may need code that the rehearsal did not."""
        if threading.get_ident() == self._unwaiting_thread:
            raise _NotCompiledError

    def close(self) -> None:
        self._listening.close()
        for threads in (self._threads, self._loader):
            threads.shutdown(wait=False, cancel_futures=True)


def _rehearse_from_cache(spec: GameSpec) -> bool:
    """Whether the rehearsal got through without compiling."""
    this_thread = threading.get_ident()

    def refuse() -> None:
        if threading.get_ident() == this_thread:
            raise _NotCompiledError

    try:
        with before_compiling(refuse):
            jobs.rehearse(spec)
    except _NotCompiledError:
        return False
    return True
