"""Numbered jobs on local processes or a Dask cluster, with their results in order."""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any, Protocol, TypeVar

from cairn.core.errors import CairnError, OptionError
from cairn.core.io.plugins import needs_extra

ResultT = TypeVar("ResultT")

# Long enough to hide the cost of sending a batch, and short enough to lose little with a worker.
_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 200
_BATCHES_PER_WORKER = 3
_TRIES = 3
_GLANCE_SECONDS = 2
_SECONDS_WITHOUT_WORKERS = 60


class _Workers(Protocol):
    @property
    def size(self) -> int: ...

    @property
    def lost(self) -> type[BaseException]:
        """What a result raises when its worker died."""

    def submit(self, job: Callable[[int], Any], numbers: range) -> Any:
        """A future for `_run_batch(job, numbers)`."""

    def result(self, future: Any) -> tuple[list[Any], float]: ...

    def recover(self) -> None: ...

    def close(self) -> None: ...


def in_order(
    job: Callable[[int], ResultT], numbers: range, workers: int, scheduler: str | None
) -> Generator[ResultT, None, None]:
    """`map(job, numbers)` with only a few batches in flight. A dead worker's are played again."""
    if scheduler is None and workers == 1:
        yield from map(job, numbers)
        return
    with closing(_Processes(workers, job) if scheduler is None else _Cluster(scheduler)) as pool:
        yield from _gather(pool, job, numbers)


def _gather(
    pool: _Workers, job: Callable[[int], ResultT], unsent: range
) -> Generator[ResultT, None, None]:
    flying: deque[tuple[range, Any]] = deque()
    size, failures = 1, 0
    while unsent or flying:
        while unsent and len(flying) < _BATCHES_PER_WORKER * pool.size:
            batch, unsent = unsent[:size], unsent[size:]
            flying.append((batch, pool.submit(job, batch)))
        batch, future = flying[0]
        try:
            results, seconds = pool.result(future)
        except pool.lost:
            if (failures := failures + 1) == _TRIES:
                raise CairnError(
                    f"workers died {_TRIES} times over deal {batch.start}: a bot may be ending its "
                    'process, or the calling script may lack `if __name__ == "__main__":`'
                ) from None
            pool.recover()
            flying.clear()
            unsent = range(batch.start, unsent.stop)
            continue
        flying.popleft()
        fitting = int(len(batch) * _BATCH_SECONDS / max(seconds, 1e-6))
        size, failures = max(1, min(fitting, 4 * len(batch), _LARGEST_BATCH)), 0
        yield from results


def _run_batch(job: Callable[[int], ResultT], numbers: range) -> tuple[list[ResultT], float]:
    started = time.perf_counter()
    return [job(number) for number in numbers], time.perf_counter() - started


class _Processes:
    lost = BrokenExecutor

    def __init__(self, size: int, job: object) -> None:
        try:
            pickle.dumps(job)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise OptionError(
                f"workers need bots defined at the top of a module; or use workers=1 ({error})"
            ) from None
        self.size = size
        self._executor = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # Forking after a parallel Numba kernel kills the child.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, context, initializer=_follow_parent)

    def submit(self, job: Callable[[int], Any], numbers: range) -> Future[Any]:
        try:
            return self._executor.submit(_run_batch, job, numbers)
        except BrokenExecutor as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            return failed

    def result(self, future: Future[tuple[list[Any], float]]) -> tuple[list[Any], float]:
        return future.result()

    def recover(self) -> None:
        self.close()
        self._executor = self._start()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Makes a worker end quietly on Ctrl-C, and when its parent is killed.

    Standard output is left to the parent, whose results may be going there.
    """
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait_and_end() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=wait_and_end, daemon=True).start()


class _Cluster:
    def __init__(self, address: str) -> None:
        with needs_extra("cluster"):
            import distributed
        dask: Any = distributed
        self._address, self._closed = address, dask.client.ClosedClientError
        self.lost: type[BaseException] = dask.KilledWorker
        try:
            # A client that fails on a malformed address takes 20 s to close.
            if not address.startswith("inproc://"):
                dask.comm.get_address_host_port(address)
            self._client = dask.Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise OptionError(f"cannot reach a Dask scheduler at {address}: {error}") from None

    @property
    def size(self) -> int:
        return max(1, self._threads())

    def submit(self, job: Callable[[int], Any], numbers: range) -> Any:
        with self._talking():
            return self._client.submit(_run_batch, job, numbers, pure=False)

    def result(self, future: Any) -> tuple[list[Any], float]:
        """Dask would wait for a worker for ever. It gets time to start one, as some clusters do."""
        idle = 0
        while True:
            with self._talking(), suppress(TimeoutError):
                answer: tuple[list[Any], float] = future.result(timeout=_GLANCE_SECONDS)
                return answer
            idle = 0 if self._threads() else idle + _GLANCE_SECONDS
            if idle >= _SECONDS_WITHOUT_WORKERS:
                raise CairnError(
                    f"the Dask scheduler at {self._address} has had no worker for {idle} s; "
                    f"start one with: dask worker {self._address} --nthreads 1"
                )
            if idle == _GLANCE_SECONDS:
                logging.getLogger(__name__).warning("Waiting for a Dask worker to join...")

    def _threads(self) -> int:
        with self._talking():
            return sum(self._client.nthreads().values())

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except (OSError, CancelledError, self._closed):
            raise CairnError(f"lost the Dask scheduler at {self._address}") from None

    def recover(self) -> None:
        """Dask replaces its own workers."""

    def close(self) -> None:
        with suppress(OSError):
            self._client.close()
