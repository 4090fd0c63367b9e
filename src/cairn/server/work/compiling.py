"""Loading Numba, and noticing that it is about to compile what its disk cache lacks."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

_SCIPY_BLAS = "scipy.linalg.cython_blas"


def load_numba() -> None:
    """Imports Numba without SciPy's BLAS, which no game uses, but which it loads if it is there.

    That saves each process 16 MB and a third of a second. Code that asks for BLAS still gets it.
    """
    if _SCIPY_BLAS not in sys.modules:
        sys.modules[_SCIPY_BLAS] = None  # type: ignore[assignment]  # makes its import fail
        try:
            with suppress(ModuleNotFoundError):
                import_module("numba.np.arraymath")
        finally:
            del sys.modules[_SCIPY_BLAS]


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
