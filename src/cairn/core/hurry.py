"""Whether a thread waits for the compiler. This loads no Numba."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class _Hurry(threading.local):
    is_on = False
    """Whether a function whose machine code is not on disk yet runs as plain Python."""
    has_run_plain = False


hurry = _Hurry()


@contextmanager
def hurrying(is_on: bool = True) -> Iterator[None]:
    """Plain Python gives the same results, and is quick enough for tables and the lower bots."""
    before, hurry.is_on, hurry.has_run_plain = hurry.is_on, is_on, False
    try:
        yield
    finally:
        hurry.is_on = before
