"""Collecting reference cycles when nobody waits for it.

Play makes no cycles, yet at Python's usual pace collecting takes a sixth of the time of a server
with 250 tables, and stops them all for 0.3 s at each full pass. Closed connections do leave some.
"""

import gc

_WORTH_COLLECTING = 20_000
_EVEN_IF_BUSY = 1_000_000
_FOR_EACH_SEAT = 600
"""The objects that a connected player keeps alive, which are no sign of garbage."""
_IDLE_CHANGES = 10


def postpone_collections() -> None:
    gc.freeze()
    gc.set_threshold(_EVEN_IF_BUSY, 2, 2)


def collect_if_idle(changes: int, sockets: int) -> None:
    """Given how many changes the tables have had in the last second, and the sockets now open."""
    gc.set_threshold(_EVEN_IF_BUSY + _FOR_EACH_SEAT * sockets)
    if changes < _IDLE_CHANGES and gc.get_count()[0] > _WORTH_COLLECTING:
        gc.collect()
