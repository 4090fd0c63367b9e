"""Running games' rules in this process, never cold, and off the event loop if it may be slow."""

import asyncio
import gc
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.work import jobs
from cairn.server.work.compiling import before_compiling, load_numba
from cairn.server.work.pool import Lane, Pool

ResultT = TypeVar("ResultT")

_THREADS = 8


class _NotCompiledError(Exception):
    """Stops a rehearsal at the first function that is not in the disk cache."""


class Rules:
    def __init__(self, pool: Pool, background: Background) -> None:
        self._pool, self._background = pool, background
        self._threads = ThreadPoolExecutor(_THREADS, "cairn-rules")
        # Apart, so that tables never queue behind a game that is loading.
        self._loader = ThreadPoolExecutor(1, "cairn-load")
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._ready: set[str] = set()

    async def run(self, work: Callable[[], ResultT]) -> ResultT:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def run_move(self, spec: GameSpec, work: Callable[[], ResultT]) -> ResultT:
        """`run` for one move and its views. Handing an instant one to a thread doubles its cost."""
        return work() if spec.instant_moves else await self.run(work)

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
        loop = asyncio.get_running_loop()
        try:
            if not await loop.run_in_executor(self._loader, _rehearse_from_cache, spec):
                log.info("Compiling %s. This is needed only once, and takes a while.", spec.title)
                await self._pool.run(Lane.LONG, partial(jobs.rehearse, spec))
                await loop.run_in_executor(self._loader, jobs.rehearse, spec)
                log.info("%s is ready.", spec.title)
        finally:
            del self._loading[spec.name]
        self._ready.add(spec.name)
        gc.freeze()  # or each full collection would walk all of Numba, with every table waiting

    def close(self) -> None:
        for threads in (self._threads, self._loader):
            threads.shutdown(wait=False, cancel_futures=True)


def _rehearse_from_cache(spec: GameSpec) -> bool:
    """Whether the rehearsal got through without compiling."""
    load_numba()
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
