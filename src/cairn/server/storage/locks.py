"""Locks between the processes of one machine, which end with their holder however it ends."""

import sqlite3
from pathlib import Path

from cairn.core.errors import FileError
from cairn.core.io.files import make_folder


def try_lock(path: Path) -> sqlite3.Connection | None:
    """Holds the file until it is closed; None if another does. SQLite locks on every platform."""
    make_folder(path.parent)
    try:
        lock = sqlite3.connect(path, timeout=0, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise FileError(f"{path}: cannot lock it: {error}") from None
    return lock
