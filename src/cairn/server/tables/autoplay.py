"""Moving for bots, for absent players and for those whose time is up.

Any server may do this for any table. A move names the decision that it answers, and the database
takes one change at a time, so each lands once.
"""

from __future__ import annotations

import asyncio
import hmac
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from cairn.core.errors import CairnError
from cairn.core.io.words import later
from cairn.core.offers.bots import BuiltInBot, decision_seed
from cairn.server.background import Background, log
from cairn.server.catalog import Catalog, stand_in_level
from cairn.server.errors import ApiError
from cairn.server.storage.clock import Clock
from cairn.server.tables import playing
from cairn.server.tables.history import History
from cairn.server.tables.log import OTHER_BOT, RANDOM_MOVE, note
from cairn.server.tables.table import Table
from cairn.server.work import jobs
from cairn.server.work.processes.pool import Lane, Pool

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

_PAUSE_AFTER_REFUSAL = 1.0
_PAUSE_AFTER_FAULT = 30.0
_COMPILING = later("The bot is warming up. This is needed only once, and can take half a minute.")


@dataclass(frozen=True)
class _Turn:
    seat: int
    decision: int
    bot: str
    seed: int
    world: AnyGame


class Autoplay:
    def __init__(self, pool: Pool, catalog: Catalog, clock: Clock, background: Background) -> None:
        self._now = clock.now
        self._pool, self._catalog, self._background = pool, catalog, background
        self._running: set[str] = set()

    def is_running(self, table: Table) -> bool:
        return table.id in self._running

    def wake(self, table: Table) -> None:
        if table.id not in self._running and playing.due_seats(table.history.data, self._now()):
            self._running.add(table.id)
            self._background.start(self._play_on(table))

    async def _play_on(self, table: Table) -> None:
        """After any trouble it stops, and the hall's next round wakes it again."""
        try:
            while playing.due_seats(table.history.data, self._now()) and not table.is_closed:
                if turn := await table.read(partial(_next_turn, self._now())):
                    async with table.wait_explained(_COMPILING) as tell:
                        await self._move(table, turn, tell)
        except ApiError:
            await asyncio.sleep(_PAUSE_AFTER_REFUSAL)
        except Exception:
            log.exception("No bot can move at table %s...", table.id[:8])
            await asyncio.sleep(_PAUSE_AFTER_FAULT)
        finally:
            self._running.discard(table.id)

    async def _move(self, table: Table, turn: _Turn, on_compile: Callable[[], None]) -> None:
        def play(move: str, remark: str | None, history: History) -> playing.Play | None:
            return playing.bot_move(history, turn.seat, turn.decision, move, remark, self._now())

        for bot in self._bots_to_ask(turn):
            own_class = self._catalog.own_bots.get(bot)
            may_hurry = self._pool.code_is_cached  # or its machine code would never arrive
            job = partial(jobs.choose, bot, own_class, turn.seed, turn.world, turn.seat, may_hurry)
            remark = None if bot == turn.bot else note(OTHER_BOT, bot)
            try:
                move = await self._pool.run(Lane.BOTS, job, on_compile=on_compile)
                return await table.change(partial(play, move, remark))
            except ApiError as error:
                if error.code != "worker_failed":
                    raise
                log.error("The bot %r failed", bot)
            except CairnError as error:
                log.error("The bot %r failed: %s", bot, error)
        return await table.change(lambda history: play(_any_move(turn), note(RANDOM_MOVE), history))

    def _bots_to_ask(self, turn: _Turn) -> list[str]:
        """One of ours fails for a reason outside it, such as a killed worker or a damaged file."""
        if turn.bot in self._catalog.own_bots:
            return [turn.bot]
        return [turn.bot, turn.bot, stand_in_level(turn.world.spec)]


def _next_turn(now: float, table: History) -> _Turn | None:
    due = playing.due_seats(table.data, now)
    if not due:
        return None
    seat, game = due[0], table.game
    held = table.data.seats[seat]
    # From the key, so that a seeded table repeats; through a hash, so that the key stays here.
    seed = int.from_bytes(hmac.digest(table.key, b"bot %d" % seat, "sha256")[:4]) >> 1
    world = game.resample(seat, decision_seed(seed, game, seat))
    bot = held.bot or held.stand_in or stand_in_level(game.spec)
    return _Turn(seat, held.decision, bot, seed, world)


def _any_move(turn: _Turn) -> str:
    return str(BuiltInBot("random", turn.seed).choose(turn.world, turn.seat))
