"""Slow answers about finished games: worked out once while anybody waits, and then kept."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cairn.coach import Decision, Review
from cairn.core.io.words import ENGLISH, language
from cairn.core.spec import Setup
from cairn.server.background import Background
from cairn.server.errors import ApiError
from cairn.server.release import VERSION
from cairn.server.schemas.coach import ReviewProgress
from cairn.server.storage.store import Store
from cairn.server.work.processes.pool import Lane, Pool

# A page that is reloaded finds its review still under way.
_LINGER_SECONDS = 1.0
_TRANSLATED_KEPT = 16


@dataclass
class Study:
    key: tuple[str, str]
    task: asyncio.Task[str] = field(init=False)
    progress: ReviewProgress = field(default_factory=lambda: ReviewProgress(done=0, total=0))
    waiters: int = 0

    def advance(self, done: int, total: int, found: Sequence[Decision] = ()) -> None:
        self.progress = ReviewProgress(done=done, total=total, found=tuple(found))


class Studies:
    def __init__(self, store: Store, pool: Pool, background: Background) -> None:
        self._store, self._pool, self._background = store, pool, background
        self._running: dict[tuple[str, str], Study] = {}
        self._translated: dict[tuple[str, str], str] = {}
        """The database holds only English."""

    async def start(
        self, table_id: str, name: str, setup: Setup[Any], job: Callable[..., str]
    ) -> Study:
        """The study of that name, which `job` works out if it is neither kept nor under way."""
        key = table_id, f"{name} {await asyncio.to_thread(_edition, setup)}"
        if key not in self._running or self._running[key].task.done():
            self._running[key] = study = Study(key)
            study.task = self._background.start(self._work_out(study, job))
            self._check_on(study)
        return self._running[key]

    async def result(self, study: Study) -> str:
        study.waiters += 1
        try:
            return await asyncio.shield(study.task)
        finally:
            study.waiters -= 1
            self._check_on(study)

    def _check_on(self, study: Study) -> None:
        def drop_if_unwanted() -> None:
            if not study.waiters and self._running.get(study.key) is study:
                del self._running[study.key]
                study.task.cancel()

        asyncio.get_running_loop().call_later(_LINGER_SECONDS, drop_if_unwanted)

    async def _work_out(self, study: Study, job: Callable[..., str]) -> str:
        content = self._translated.get(study.key) or await self._store.result(*study.key)
        if content is None:
            content = await self._pool.run(Lane.REVIEW, job, on_progress=study.advance)
            if language.get() == ENGLISH:
                with suppress(ApiError):  # it is worth showing even if it cannot be kept
                    await self._store.keep_result(*study.key, content)
            else:
                latest = [*self._translated.items(), (study.key, content)]
                self._translated = dict(latest[-_TRANSLATED_KEPT:])
        return content


def _edition(setup: Setup[Any]) -> str:
    """Differs for another coach: that of another release, or one that has learned the set since."""
    files = filter(None, map(setup.spec.weights_file, setup.components))
    digest = hashlib.sha256(_release())
    for file in files:
        with suppress(OSError):  # which the job then reports
            digest.update(b"%d" % file.stat().st_mtime_ns)
    return digest.hexdigest()[:16]


@cache
def _release() -> bytes:
    return f"{VERSION} {Review.model_json_schema()}".encode()
