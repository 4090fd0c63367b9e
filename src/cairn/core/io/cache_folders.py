"""The folders that machine code is kept in. This loads no Numba."""

import hashlib
import os
import shutil
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_UNUSED_DAYS = 7
_NAME_LENGTH = 16

has_kept = threading.Event()
"""Set once this process has written to such a folder."""


def folder_for(sources: Iterable[bytes]) -> Path:
    """A folder named for the source, and for the tools that compile it. It may not exist yet."""
    tools = sys.version, _numba_version(), os.environ.get("NUMBA_BOUNDSCHECK")
    digest = hashlib.sha256(repr(tools).encode())
    for source in sources:
        digest.update(source)
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("cairn") / "compiled"
    folder = Path(root, digest.hexdigest()[:_NAME_LENGTH])
    with suppress(OSError):
        os.utime(folder)  # in use
    return folder


@cache
def _numba_version() -> str:
    return version("numba")


def keep(file: Path, content: bytes) -> None:
    """Writes it if that can be done. A new folder means new source, so unused ones then go."""
    with suppress(OSError):
        if not file.parent.is_dir():
            file.parent.mkdir(parents=True, exist_ok=True)
            _remove_unused(file.parent.parent)
        file.write_bytes(content)
        has_kept.set()


def _remove_unused(root: Path) -> None:
    long_ago = time.time() - _UNUSED_DAYS * 24 * 3600
    for folder in root.glob("[0-9a-f]" * _NAME_LENGTH):
        with suppress(OSError):
            if folder.stat().st_mtime < long_ago:
                shutil.rmtree(folder)
