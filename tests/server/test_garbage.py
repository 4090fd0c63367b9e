import gc
import time
import weakref

import pytest

from cairn.server.garbage import Collector


class Loop:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("cycles", "busy_seconds", "is_collected"),
    [(30_000, 0.05, True), (30_000, 0.9, False), (10, 0.05, False)],
)
def test_cycles_are_collected_once_there_are_many_and_the_server_is_idle(
    monkeypatch, cycles, busy_seconds, is_collected
):
    gc.collect()
    gc.disable()
    try:
        with monkeypatch.context() as clocks:
            clocks.setattr(time, "monotonic", iter([0, 1]).__next__)
            clocks.setattr(time, "process_time", iter([0, busy_seconds]).__next__)
            collector = Collector()
            loops = [weakref.ref(Loop()) for _ in range(cycles)]
            collector.collect_if_idle()
        assert (loops[0]() is None) == is_collected
    finally:
        gc.enable()
