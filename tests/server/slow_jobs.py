"""Jobs for a worker, in a module that is quick to import."""

import os
import time


def endless_review(progress):
    for done in range(1, 30_000):
        progress(done, 30_000)
        time.sleep(0.01)


def quick_review(progress):
    return os.nice(0)
