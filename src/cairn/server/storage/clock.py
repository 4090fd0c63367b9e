"""The clock that turn timers run on. It stands still while no server can store a move."""

import time

from sqlalchemy import Engine, func, select

from cairn.server.storage.database import transaction
from cairn.server.storage.schema import clock, tables

TICK_SECONDS = 1.0
_OUTAGE_SECONDS = 3 * TICK_SECONDS

_LAST_TIMED_CHANGE = select(func.max(tables.c.updated_at)).where(tables.c.due_at.is_not(None))
_READING = select(clock.c.lost, clock.c.ticked_at, _LAST_TIMED_CHANGE.scalar_subquery())


class Clock:
    """Wall time less all outages. An outage is a gap between the ticks of all servers."""

    def __init__(self) -> None:
        self._lost_and_ticked = (0.0, 0.0)

    def now(self) -> float:
        lost, ticked_at = self._lost_and_ticked
        return min(time.time(), ticked_at + _OUTAGE_SECONDS) - lost

    @property
    def has_stopped(self) -> bool:
        return time.time() > self._lost_and_ticked[1] + _OUTAGE_SECONDS

    def tick(self, engine: Engine) -> None:
        """Writes only while a timer runs, so that an idle server leaves its disk alone."""
        with engine.connect() as connection:
            lost, _, changed_at = connection.execute(_READING).one()
        now = time.time()
        if changed_at is not None:
            with transaction(engine) as connection:
                lost, last = connection.execute(clock.select().with_for_update()).one()[1:]
                now, last = time.time(), max(last, changed_at)
                is_first = not self._lost_and_ticked[1]  # however quick a restart was
                if now - last > (0 if is_first else _OUTAGE_SECONDS):
                    lost += now - last
                connection.execute(clock.update().values(lost=lost, ticked_at=max(now, last)))
        self._lost_and_ticked = lost, now
