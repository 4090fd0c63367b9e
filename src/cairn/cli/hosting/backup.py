"""`cairn backup` and `cairn restore`: all that a server keeps, as one file."""

from pathlib import Path
from typing import Annotated

import typer

from cairn.cli.hosting.serve import Database, DataFolder, data_folder
from cairn.core.io.text import counted, printable

_File = Annotated[Path, typer.Argument(metavar="FILE")]


def backup(file: _File, data: DataFolder = None, database: Database = None) -> None:
    """Save tables, players, your own components and trained weights. The server may be running."""
    from cairn.server.storage.backup import back_up
    from cairn.server.storage.database import database_url

    folder = data_folder(data)
    saved = back_up(file.expanduser(), database_url(database, folder), folder)
    print(printable(f"Saved {_in_words(*saved)} in {file}"))


def restore(
    file: _File,
    data: DataFolder = None,
    database: Database = None,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Delete what the database holds, and overwrite files."),
    ] = False,
) -> None:
    """Bring a backup back. Stop the server first."""
    from cairn.server.storage import backup
    from cairn.server.storage.database import database_url

    folder = data_folder(data)
    restored = backup.restore(file.expanduser(), database_url(database, folder), folder, replace)
    print(f"Restored {_in_words(*restored)}")


def _in_words(tables: int, files: int) -> str:
    return f"{counted(tables, 'table')} and {counted(files, 'file')} of components and weights"
