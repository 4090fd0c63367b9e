"""Worker processes of one priority.

Each costs over 100 MB, so one does all the work until a job has had to wait, and the others leave
again when idle. `concurrent.futures` can neither do that, nor end a job that hangs.
"""

import asyncio
import os
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from cairn.server.work.processes.wire import LENGTH, unpack

_SPARE_SECONDS = 20.0
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "NUMBA_NUM_THREADS": "1"}


@dataclass(eq=False)
class Worker:
    process: asyncio.subprocess.Process
    idle_since: float = field(default_factory=time.monotonic)
    is_spent: bool = False
    """It holds the memory of a compile, whose code a new worker finds on disk."""

    async def send(self, content: bytes) -> None:
        assert self.process.stdin is not None
        self.process.stdin.write(content)
        await self.process.stdin.drain()

    async def receive(self) -> Any:
        assert self.process.stdout is not None
        header = await self.process.stdout.readexactly(LENGTH.size)
        return unpack(await self.process.stdout.readexactly(*LENGTH.unpack(header)))


class Crew:
    def __init__(
        self,
        most: int,
        niceness: int,
        idle_seconds: float,
        wait_before_growing: float = 1.0,
        env: dict[str, str] | None = None,
    ) -> None:
        self._wait_before_growing, self._env = wait_before_growing, env or {}
        self._most, self._niceness, self._idle_seconds = most, niceness, idle_seconds
        self._size = 0
        self._workers: set[Worker] = set()
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()

    async def take(self) -> Worker:
        """A free worker, which the caller must `give_back` or `end`."""
        while self._size:
            try:
                async with asyncio.timeout(
                    self._wait_before_growing if self._size < self._most else 1.0
                ):
                    worker = await self._idle.get()
            except TimeoutError:
                if self._size < self._most:
                    break
            else:
                if worker.process.returncode is None:
                    return worker
                self.end(worker)
        self._size += 1
        try:
            worker = Worker(await self._start_process())
        except BaseException:
            self._size -= 1
            raise
        self._workers = {worker, *(w for w in self._workers if w.process.returncode is None)}
        return worker

    def give_back(self, worker: Worker) -> None:
        if worker.is_spent:
            self.end(worker)
        else:
            worker.idle_since = time.monotonic()
            self._idle.put_nowait(worker)

    def end(self, worker: Worker) -> None:
        self._size -= 1
        _kill(worker)

    def dismiss_idle(self, at_once: bool = False) -> None:
        idle = [self._idle.get_nowait() for _ in range(self._idle.qsize())]
        for worker in reversed(idle):
            patience = _SPARE_SECONDS if self._size > 1 else self._idle_seconds
            if at_once or time.monotonic() - worker.idle_since > patience:
                self.end(worker)
            else:
                self._idle.put_nowait(worker)

    async def close(self) -> None:
        for worker in self._workers:
            _kill(worker)
        await asyncio.gather(*(worker.process.communicate() for worker in self._workers))

    async def _start_process(self) -> asyncio.subprocess.Process:
        command, env = module_command(f"{__package__}.worker")
        pipe = asyncio.subprocess.PIPE
        # In our own session, as Linux weighs priorities only within one.
        return await asyncio.create_subprocess_exec(
            *command, str(self._niceness), stdin=pipe, stdout=pipe, env=env | self._env
        )


def module_command(module: str) -> tuple[list[str], dict[str, str]]:
    """The command and the environment that run a module with this process's imports."""
    env = {**_ONE_THREAD, **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    return [sys.executable, "-P", "-m", module], env


def _kill(worker: Worker) -> None:
    with suppress(ProcessLookupError):
        worker.process.kill()
