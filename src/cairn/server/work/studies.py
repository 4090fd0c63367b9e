"""Slow answers about finished games: worked out once, however many ask, and then kept."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cairn.server.background import Background
from cairn.server.errors import ApiError
from cairn.server.release import VERSION
from cairn.server.schemas.coach import ReviewProgress
from cairn.server.storage.store import Store
from cairn.server.work.pool import Lane, Pool

_REPORT_SECONDS = 0.2
_REPEAT_SECONDS = 10.0


@dataclass
class Study:
    task: asyncio.Task[str] = field(init=False)
    progress: ReviewProgress = field(default_factory=lambda: ReviewProgress(done=0, total=0))

    def advance(self, done: int, total: int) -> None:
        self.progress = ReviewProgress(done=done, total=total)

    async def follow(self) -> AsyncIterator[ReviewProgress]:
        """Its progress until it ends, repeated now and then so that proxies keep waiting."""
        told, silence = None, 0.0
        while not self.task.done():
            if self.progress != told or silence > _REPEAT_SECONDS:
                told, silence = self.progress, 0.0
                yield told
            await asyncio.wait([self.task], timeout=_REPORT_SECONDS)
            silence += _REPORT_SECONDS

    async def result(self) -> str:
        return await asyncio.shield(self.task)


class Studies:
    def __init__(self, store: Store, pool: Pool, background: Background) -> None:
        self._store, self._pool, self._background = store, pool, background
        self._running: dict[tuple[str, str], Study] = {}

    def start(self, table_id: str, name: str, job: Callable[..., str], reports: bool) -> Study:
        """The study of that name, which `job` works out if it is neither kept nor under way."""
        key = table_id, f"{name} {VERSION}"  # another release has another coach
        if key not in self._running:
            self._running[key] = study = Study()
            progress = study.advance if reports else None
            study.task = self._background.start(self._work_out(key, job, progress))
        return self._running[key]

    async def _work_out(
        self,
        key: tuple[str, str],
        job: Callable[..., str],
        on_progress: Callable[[int, int], None] | None,
    ) -> str:
        try:
            content = await self._store.result(*key)
            if content is None:
                content = await self._pool.run(Lane.LONG, job, on_progress=on_progress)
                with suppress(ApiError):  # it is worth showing even if it cannot be kept
                    await self._store.keep_result(*key, content)
            return content
        finally:
            del self._running[key]
