"""Collecting reference cycles when nobody waits for it.

Play makes no cycles, yet at Python's usual pace collecting takes a sixth of the time of a server
with 250 tables, and stops them all for 0.3 s at each full pass. Closed connections do leave some.
"""

import gc
import time

_WORTH_COLLECTING = 20_000
_EVEN_IF_BUSY = 1_000_000
_IDLE_SHARE = 0.2


def postpone_collections() -> None:
    gc.freeze()
    gc.set_threshold(_EVEN_IF_BUSY, 2, 2)


class Collector:
    def __init__(self) -> None:
        self._clock, self._spent = time.monotonic(), time.process_time()

    def collect_if_idle(self) -> None:
        """Idle means that the process has had little to do since the last call."""
        clock, spent = time.monotonic(), time.process_time()
        is_idle = spent - self._spent < _IDLE_SHARE * (clock - self._clock)
        if is_idle and gc.get_count()[0] > _WORTH_COLLECTING:
            gc.collect()
        self._clock, self._spent = clock, spent
