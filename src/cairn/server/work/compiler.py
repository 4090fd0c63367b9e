"""Compiling behind a server: a step at a time, and what somebody wants first."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.errors import REFUSALS
from cairn.server.work.compiling import STEPS, take_step
from cairn.server.work.processes.pool import Pool


@dataclass
class _Order:
    spec: GameSpec
    step: int = 0
    is_wanted: bool = False
    has_rules: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def urgency(self) -> tuple[bool, bool]:
        return self.is_wanted, self.is_wanted and not self.step


class Compiler:
    def __init__(self, pool: Pool, background: Background) -> None:
        self._pool, self._background = pool, background
        self._orders: dict[str, _Order] = {}
        self._working: asyncio.Task[None] | None = None

    def order(self, spec: GameSpec) -> None:
        self._orders.setdefault(spec.name, _Order(spec))
        if self._working is None or self._working.done():
            self._working = self._background.start(self._work())

    async def rules_of(self, spec: GameSpec) -> None:
        """Puts the game ahead of others, and returns once its rules are compiled or have failed."""
        self.order(spec)
        self._orders[spec.name].is_wanted = True
        await self._orders[spec.name].has_rules.wait()

    async def _work(self) -> None:
        while waiting := [each for each in self._orders.values() if each.step < len(STEPS)]:
            order = max(waiting, key=lambda each: each.urgency)
            title = order.spec.title
            if not order.step:
                log.info("Compiling %s in the background. You can play meanwhile.", title)
            try:
                await self._pool.compile_ahead(partial(take_step, order.spec, order.step))
                order.step += 1
            except REFUSALS as error:
                log.error("%s could not be compiled ahead: %s", title, error)
                order.step = len(STEPS)
            order.has_rules.set()
