"""Code that a user names, and extras that a user may not have installed."""

import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cairn.core.errors import OptionError, UnavailableError
from cairn.core.io.text import quoted


def load_named(kind: str, name: str) -> Any:
    """The object that "module:attribute" names. The working folder is searched last."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return pkgutil.resolve_name(name)
    except Exception as error:  # importing runs the user's code, which may raise anything
        reason = f"{type(error).__name__}: {error}"
        raise OptionError(f"cannot load {kind} {quoted(name)}: {reason}") from error


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turns a failed import inside the block into the command that mends it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise UnavailableError(
            f"this needs {error.name}, from Cairn's '{extra}' extra; "
            f'in a clone of Cairn, run: pip install ".[{extra}]"'
        ) from None
