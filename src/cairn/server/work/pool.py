"""A bounded pool of worker processes.

Each worker costs over 100 MB, so one does all the work until a job has had to wait, and the others
leave again when idle. `concurrent.futures` can neither do that, nor end a job that hangs.
"""

import asyncio
import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, TypeVar

from cairn.server.background import log
from cairn.server.errors import ApiError
from cairn.server.limits import Limits
from cairn.server.work.wire import LENGTH, pack, unpack

ResultT = TypeVar("ResultT")

_WAIT_BEFORE_GROWING = 1.0
_SPARE_SECONDS = 20.0
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "1"}


class Lane(Enum):
    """Each has a queue of its own, and only the bots' may take every worker."""

    BOTS = auto()
    COACH = auto()
    LONG = auto()
    """Reviews and compiles."""


@dataclass(eq=False)
class _Worker:
    process: asyncio.subprocess.Process
    idle_since: float = field(default_factory=time.monotonic)
    has_compiled: bool = False

    async def send(self, content: bytes) -> None:
        assert self.process.stdin is not None
        self.process.stdin.write(content)
        await self.process.stdin.drain()

    async def receive(self) -> Any:
        assert self.process.stdout is not None
        header = await self.process.stdout.readexactly(LENGTH.size)
        return unpack(await self.process.stdout.readexactly(*LENGTH.unpack(header)))


class Pool:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._size = 0
        self._workers: set[_Worker] = set()
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        self._queued: Counter[Lane] = Counter()
        self._running = {
            lane: asyncio.Semaphore(max(1, limits.workers - (lane is not Lane.BOTS)))
            for lane in Lane
        }

    async def run(
        self,
        lane: Lane,
        job: Callable[..., ResultT],
        *,
        on_compile: Callable[[], None] | None = None,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> ResultT:
        """The result of a job that can be pickled. With `on_progress`, it is passed `progress`."""
        if self._queued[lane] >= self._limits.queued_work:
            raise ApiError("busy", "the bots and the coach have too much to do; try again shortly")
        self._queued[lane] += 1
        try:
            async with self._running[lane]:
                content = pack((job, on_progress is not None))
                kind, value = await self._ask(content, lane, on_compile, on_progress)
        finally:
            self._queued[lane] -= 1
        if kind == "refused":
            raise value
        if kind == "failed":
            log.error("A worker failed: %s", value)
            raise ApiError("worker_failed", "the server could not work that out; its log says why")
        result: ResultT = value
        return result

    async def _ask(
        self,
        content: bytes,
        lane: Lane,
        on_compile: Callable[[], None] | None,
        on_progress: Callable[[int, int], None] | None,
    ) -> tuple[str, Any]:
        seconds = self._limits.review_seconds if lane is Lane.LONG else self._limits.bot_seconds
        worker, is_sound = None, False
        try:
            worker = await self._free_worker()
            async with asyncio.timeout(seconds) as deadline:
                await worker.send(content)
                while True:
                    kind, value = await worker.receive()
                    if kind == "compiling":
                        worker.has_compiled = True
                        now = asyncio.get_running_loop().time()
                        deadline.reschedule(now + max(seconds, self._limits.review_seconds))
                        if on_compile:
                            on_compile()
                    elif kind == "progress" and on_progress:
                        on_progress(*value)
                    else:
                        is_sound = True
                        return kind, value
        except TimeoutError:
            return "failed", f"it was stopped after {seconds} s"
        except (OSError, asyncio.IncompleteReadError) as error:
            return "failed", "it ended in mid-job" if worker else f"it could not start: {error}"
        finally:
            if worker and is_sound:
                worker.idle_since = time.monotonic()
                self._idle.put_nowait(worker)
            elif worker:
                self._end(worker)

    async def _free_worker(self) -> _Worker:
        while self._size:
            try:
                async with asyncio.timeout(_WAIT_BEFORE_GROWING):
                    worker = await self._idle.get()
            except TimeoutError:
                if self._size < self._limits.workers:
                    break
            else:
                if worker.process.returncode is None:
                    return worker
                self._end(worker)
        self._size += 1
        try:
            worker = _Worker(await _start_process())
        except BaseException:
            self._size -= 1
            raise
        self._workers.add(worker)
        return worker

    def _end(self, worker: _Worker) -> None:
        self._size -= 1
        self._workers.discard(worker)
        with suppress(ProcessLookupError):
            worker.process.kill()

    def dismiss_idle(self) -> None:
        """Ends the workers that are spare, or that hold on to the memory of a compile."""
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for worker in reversed(idle):
            is_spare = self._size > 1 or worker.has_compiled
            patience = _SPARE_SECONDS if is_spare else self._limits.idle_seconds
            if time.monotonic() - worker.idle_since > patience:
                self._end(worker)
            else:
                self._idle.put_nowait(worker)

    async def close(self) -> None:
        workers = list(self._workers)
        for worker in workers:
            self._end(worker)
        await asyncio.gather(*(worker.process.communicate() for worker in workers))


async def _start_process() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "cairn.server.work.worker"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={**_ONE_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,  # Ctrl-C is for the server, which then ends its workers
    )
