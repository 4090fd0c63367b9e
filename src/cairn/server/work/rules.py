"""Running games' rules in this process, off the event loop if it may be slow.

This process never waits for the compiler. Workers compile, and until a function's machine code is
on disk it runs here as plain Python.
"""

from __future__ import annotations

import asyncio
import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from cairn import games
from cairn.core.hurry import hurry, hurrying
from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.errors import REFUSALS
from cairn.server.limits import Limits
from cairn.server.work import jobs
from cairn.server.work.compiler import Compiler
from cairn.server.work.compiling import is_compiled, rehearse
from cairn.server.work.processes.pool import Lane, Pool
from cairn.server.work.processes.turns import Turns
from cairn.server.work.slow_moves import SlowMoves

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

ResultT = TypeVar("ResultT")

LONG_GAME = 2000
"""Going through more moves than this takes long enough for other tables to notice."""
_THREADS = 8


class Rules:
    def __init__(self, pool: Pool, limits: Limits, background: Background) -> None:
        self._pool, self._background = pool, background
        self._threads = ThreadPoolExecutor(_THREADS, "cairn-rules", _always_hurry)
        # Apart, so that tables never queue behind a game that is loading.
        self._loader = ThreadPoolExecutor(1, "cairn-load")
        # One at a time, as each running thread delays every turn of the event loop.
        self._aside = Turns(1, limits.queued_work)
        self._long_tables = Turns(1, limits.queued_work)
        self.slow_moves = SlowMoves(pool, limits, background)
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._ready: set[str] = set()
        self._compiler = Compiler(pool, background)
        self._compiled: set[str] = set()

    async def run(self, work: Callable[[], ResultT]) -> ResultT:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, copy_context().run, work)

    async def run_move(self, game: AnyGame, work: Callable[[], ResultT]) -> ResultT:
        """`run` for one change and its views."""
        if game.moves_played > LONG_GAME:  # where an undo replays them all
            async with self._long_tables.take():
                return await self.run(work)
        if game.spec.instant_moves and game.name in self._compiled:
            return work()  # handing over to a thread would make it twice as dear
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

    async def compile_all(self) -> None:
        """Ahead of need. A game that somebody wants meanwhile goes ahead of those that wait."""
        for spec in map(games.find, games.names()):
            if not await asyncio.to_thread(is_compiled, spec):
                self._compiler.order(spec)

    async def _load(self, spec: GameSpec) -> None:
        try:
            is_cold = not await asyncio.to_thread(is_compiled, spec)
            if is_cold:
                self._background.start(self._start_bots(spec))
            if await self._rehearse(spec, True):
                self._compiled.add(spec.name)
            if is_cold or spec.name not in self._compiled:
                self._background.start(self._take_up_code(spec))
        finally:
            del self._loading[spec.name]
        self._ready.add(spec.name)

    async def _start_bots(self, spec: GameSpec) -> None:
        with suppress(*REFUSALS):  # a bot's own move will tell
            await self._pool.run(Lane.BOTS, partial(jobs.load, spec))

    async def _take_up_code(self, spec: GameSpec) -> None:
        was_compiled = await self._compiler.rules_of(spec)
        if not await self._rehearse(spec, True):
            if was_compiled and self._pool.code_is_cached:
                log.warning("The cache folder cannot be written, so each start compiles anew.")
                self._pool.code_is_cached = False
            await self._rehearse(spec, False)
        self._compiled.add(spec.name)

    async def _rehearse(self, spec: GameSpec, in_hurry: bool) -> bool:
        def work() -> bool:
            with hurrying(in_hurry):
                return rehearse(spec)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._loader, work)
        finally:
            gc.freeze()  # or each full collection would walk all of Numba, with all tables waiting

    def close(self) -> None:
        for threads in (self._threads, self._loader):
            threads.shutdown(wait=False, cancel_futures=True)


def _always_hurry() -> None:
    hurry.is_on = True
