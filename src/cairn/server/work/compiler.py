"""Compiling behind a server: a step at a time, and what somebody wants first."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cairn.core.spec import GameSpec
from cairn.server.background import Background, log
from cairn.server.errors import REFUSALS
from cairn.server.work.compiling import STEPS, take_step
from cairn.server.work.processes.pool import Pool

_TRIES = 2
"""A worker may have been killed for want of memory."""


@dataclass
class _Order:
    spec: GameSpec
    step: int = 0
    is_wanted: bool = False
    failures: int = 0
    is_answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_open(self) -> bool:
        return self.step < len(STEPS) and self.failures < _TRIES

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

    async def rules_of(self, spec: GameSpec) -> bool:
        """Puts the game ahead of others. Returns whether a worker has compiled its rules."""
        self.order(spec)
        order = self._orders[spec.name]
        order.is_wanted = True
        await order.is_answered.wait()
        return order.step > 0

    async def _work(self) -> None:
        while self._pool.code_is_cached and (
            waiting := [order for order in self._orders.values() if order.is_open]
        ):
            await self._advance(max(waiting, key=lambda order: order.urgency))
        for order in self._orders.values():
            order.is_answered.set()

    async def _advance(self, order: _Order) -> None:
        title = order.spec.title
        if not order.step:
            log.info("Compiling %s in the background. You can play meanwhile.", title)
        try:
            await self._pool.compile_ahead(partial(take_step, order.spec, order.step))
            order.step += 1
        except REFUSALS as error:
            log.error("%s could not be compiled ahead: %s", title, error)
            order.failures += 1
        if order.step or not order.is_open:
            order.is_answered.set()
