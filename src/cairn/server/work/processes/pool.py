"""Jobs for worker processes: each kind in a queue of its own, and live play ahead of the rest."""

import asyncio
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from cairn.core.io.words import language
from cairn.server.background import Background, log
from cairn.server.errors import ApiError
from cairn.server.limits import Limits
from cairn.server.work.processes.crew import Crew, Worker
from cairn.server.work.processes.turns import Turns
from cairn.server.work.processes.wire import pack

ResultT = TypeVar("ResultT")

MOVERS_IDLE_SECONDS = 40.0
STOPS_FOR_REVIEWS = 3
"""In one step of compiling. Without a limit, a busy server would never get its code."""
_THRIFTY_MALLOC = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": "32768"}
"""With these, glibc gives back what LLVM frees."""
_MOVES_IN_LINE = 32
"""These wait at the crew, which grows when it sees them wait."""
# A job that nobody wants any more may run on for about as long as a new worker takes to start.
_GRACE_SECONDS = 1.0
_LONG_REVIEW_SECONDS = 20.0
_SECONDS_TO_JUDGE_PACE = 1.0


class Lane(Enum):
    MOVES = auto()
    """Simulations, while there are too many for the serving process."""
    BOTS = auto()
    COACH = auto()
    """Hints, advice and short records."""
    COMPILE = auto()
    REVIEW = auto()
    LONG_REVIEW = auto()
    """Where a review starts again if it would keep others waiting for long."""
    LONG_GAME = auto()
    """Opening, loading and replaying games of thousands of moves."""
    TRAINING = auto()


@dataclass(frozen=True)
class _Queue:
    crew: Crew
    turns: Turns
    seconds: int | None


@dataclass
class _Job:
    work: Callable[..., Any]
    on_compile: Callable[[], None] | None
    on_progress: Callable[[int, int], None] | None
    has_begun: bool = False


class Pool:
    def __init__(self, limits: Limits, background: Background) -> None:
        self.code_is_cached = True
        """False once compiled code has been found not to reach the disk."""
        self._limits, self._background = limits, background
        all_but_one = max(1, limits.workers - 1)
        play = Crew(limits.workers, 0, limits.idle_seconds)
        self._study = study = Crew(all_but_one + 2, 5, limits.idle_seconds)
        training = Crew(1, 19, 0)
        compilers = Crew(1, 15, 0, env=_THRIFTY_MALLOC)
        cores = min(limits.workers, os.cpu_count() or 1)
        movers = Crew(cores, 4, MOVERS_IDLE_SECONDS, wait_before_growing=0.1)
        self._compiling_ahead: asyncio.Task[object] | None = None
        self._going_first: set[asyncio.Task[Any]] = set()
        self._stops_left = 0
        self._crews = play, study, training, compilers, movers
        self._queues = {
            lane: _Queue(crew, Turns(places, limits.queued_work), seconds)
            for lane, crew, places, seconds in (
                (Lane.MOVES, movers, _MOVES_IN_LINE, limits.bot_seconds),
                (Lane.BOTS, play, limits.workers, limits.bot_seconds),
                (Lane.COACH, play, all_but_one, limits.bot_seconds),
                (Lane.COMPILE, compilers, 1, limits.review_seconds),
                (Lane.REVIEW, study, all_but_one, limits.review_seconds),
                (Lane.LONG_REVIEW, study, 1, limits.review_seconds),
                (Lane.LONG_GAME, study, 1, limits.review_seconds),
                (Lane.TRAINING, training, 1, None),
            )
        }

    async def run(
        self,
        lane: Lane,
        work: Callable[..., ResultT],
        *,
        on_compile: Callable[[], None] | None = None,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> ResultT:
        """The result of work that can be pickled. With `on_progress`, it is passed `progress`."""
        job = _Job(work, on_compile, on_progress)
        task = self._background.start(self._take_turn(lane, job))
        try:
            kind, value = await asyncio.shield(task)
        except asyncio.CancelledError:
            spares_worker = job.has_begun and lane is not Lane.COMPILE  # which ends anyway
            task.get_loop().call_later(_GRACE_SECONDS if spares_worker else 0, task.cancel)
            raise
        if kind == "long":
            return await self.run(Lane.LONG_REVIEW, work, on_progress=on_progress)
        if kind == "refused":
            raise value
        if kind == "failed":
            log.error("A worker failed: %s", value)
            raise ApiError("worker_failed", "the server could not work that out; its log says why")
        result: ResultT = value
        return result

    async def compile_ahead(self, work: Callable[[], object]) -> None:
        """Stops for a few reviews and for any job that compiles, and then begins again.

        Either would take a small server past 400 MB, and two compilers do much of the work twice.
        """
        self._stops_left = STOPS_FOR_REVIEWS
        while True:
            while self._going_first:
                await asyncio.wait(self._going_first)
            self._study.dismiss_idle(at_once=True)
            task = self._compiling_ahead = self._background.start(self.run(Lane.COMPILE, work))
            await asyncio.wait([task])
            if not task.cancelled():
                task.result()
                return

    def _make_way(self) -> None:
        job = asyncio.current_task()
        assert job is not None
        self._going_first.add(job)
        job.add_done_callback(self._going_first.discard)
        if self._compiling_ahead:
            self._compiling_ahead.cancel()

    async def _take_turn(self, lane: Lane, job: _Job) -> tuple[str, Any]:
        queue = self._queues[lane]
        async with queue.turns.take():
            job.has_begun = True
            if lane is Lane.REVIEW and self._stops_left:
                self._stops_left -= 1
                self._make_way()
            worker, kind = None, None
            try:
                worker = await queue.crew.take()
                kind, value = await self._ask(worker, lane, job)
                return kind, value
            except TimeoutError:
                return "failed", f"it was stopped after {queue.seconds} s"
            except (OSError, asyncio.IncompleteReadError) as error:
                return "failed", "it ended in mid-job" if worker else f"it could not start: {error}"
            finally:
                if worker and kind in (None, "long"):
                    queue.crew.end(worker)
                elif worker:
                    queue.crew.give_back(worker)

    async def _ask(self, worker: Worker, lane: Lane, job: _Job) -> tuple[str, Any]:
        queue, pace = self._queues[lane], _Pace()
        async with asyncio.timeout(queue.seconds) as deadline:
            await worker.send(pack((job.work, job.on_progress is not None, language.get())))
            while True:
                kind, value = await worker.receive()
                if kind == "compiling":
                    self._study.dismiss_idle(at_once=True)
                    if lane not in (Lane.COMPILE, Lane.TRAINING):
                        self._make_way()
                    if queue.seconds:
                        seconds = max(queue.seconds, self._limits.review_seconds)
                        deadline.reschedule(asyncio.get_running_loop().time() + seconds)
                    if job.on_compile:
                        job.on_compile()
                elif kind == "spent":
                    worker.is_spent = True
                elif kind == "progress" and job.on_progress:
                    job.on_progress(*value)
                    is_long = pace.seconds_left(*value[:2]) > _LONG_REVIEW_SECONDS
                    if is_long and lane is Lane.REVIEW and queue.turns.has_queue:
                        return "long", None
                else:
                    return kind, value

    def dismiss_idle(self) -> None:
        for crew in self._crews:
            crew.dismiss_idle()

    async def close(self) -> None:
        for crew in self._crews:
            await crew.close()


class _Pace:
    """Judges how long a job has to go. It starts at the first step done, after all loading."""

    def __init__(self) -> None:
        self._first: tuple[float, int] | None = None

    def seconds_left(self, done: int, total: int) -> float:
        """Without a total, as long again as it has taken."""
        if not done:
            return 0.0
        began, skipped = self._first = self._first or (time.monotonic(), done)
        spent = time.monotonic() - began
        if spent < _SECONDS_TO_JUDGE_PACE or done <= skipped:
            return 0.0
        return spent * (total - done) / (done - skipped) if total else spent
