"""Jobs for a worker, in a module that is quick to import."""

import os
import time

from numba.core import event

from cairn.core.io.cache_folders import keep


def endless_review(progress):
    for done in range(1, 30_000):
        progress(done, 30_000)
        time.sleep(0.01)


def quick_review(progress):
    return os.nice(0)


def note_and_wait(folder, name):
    """Says that it has begun, and ends once there is a file of that name."""
    (folder / f"{name}-{os.getpid()}").touch()
    while not (folder / name).exists():
        time.sleep(0.01)


def compile_and_wait(folder, name, is_kept):
    with event.trigger_event("numba:compile", data={}):
        note_and_wait(folder, name)
    if is_kept:
        keep(folder / "code", b"")
    return os.getpid()
