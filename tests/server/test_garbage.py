import gc
import weakref

import pytest

from cairn.server.garbage import collect_if_idle


class Loop:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("cycles", "changes", "is_collected"),
    [(30_000, 2, True), (30_000, 200, False), (10, 2, False)],
)
def test_cycles_are_collected_once_there_are_many_and_the_server_is_idle(
    cycles, changes, is_collected
):
    gc.collect()
    gc.disable()
    thresholds = gc.get_threshold()
    try:
        loops = [weakref.ref(Loop()) for _ in range(cycles)]
        collect_if_idle(changes, 0)
        assert (loops[0]() is None) == is_collected
    finally:
        gc.set_threshold(*thresholds)
        gc.enable()
