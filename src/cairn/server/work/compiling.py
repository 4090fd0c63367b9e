"""Noticing that Numba is about to compile what its disk cache lacks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def before_compiling(act: Callable[[], None], or_loading: bool = False) -> Iterator[None]:
    """Calls `act` in whichever thread starts to compile. If it raises, nothing is compiled."""
    from numba.core import event

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: Any) -> None:
            act()

        def on_end(self, _: Any) -> None:
            """Numba requires it."""

    with event.install_listener(
        "numba:compiler_lock" if or_loading else "numba:compile", Listener()
    ):
        yield
