"""Backups: a ZIP file of the database, the host's component sets and the trained weights.

The database is a SQLite file whichever kind it came from, so a backup restores into either kind.
"""

import filecmp
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

from sqlalchemy import URL, Connection, Engine, MetaData, Table, func, select
from sqlalchemy.exc import DatabaseError, OperationalError

from cairn.core.errors import FileError
from cairn.core.io.files import make_folder, require_new, require_writable, write_atomically
from cairn.core.io.text import counted, quoted
from cairn.core.offers.weights import trained_folder
from cairn.server.background import log
from cairn.server.storage import database, schema
from cairn.server.storage.database import FILE_NAME, faults_reported, name_of

_ROWS_AT_ONCE = 2000
_SQLITE_MARK = b"SQLite format 3\0"
_SQLITE_ENDINGS = ("-wal", "-shm", "-journal", "")
_STOP_FIRST = "stop it before restoring"
_NO_TIME_LIMITS = (
    "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
)


class Contents(NamedTuple):
    tables: int
    files: int


def back_up(file: Path, url: URL, data: Path) -> Contents:
    """Only reads, and sees the database as of one moment, so servers may run meanwhile."""
    require_new(file)
    require_writable(file)
    database.require_database(url)
    with _scratch(file.parent) as scratch:
        with faults_reported(url, "back up"):
            tables = _snapshot(url, scratch / FILE_NAME)
        files = {
            f"{name}/{path.relative_to(folder).as_posix()}": path
            for name, folder in _folders(data).items()
            for path in sorted([*folder.glob("*"), *folder.glob("*/*")])
            if path.is_file() and not path.name.startswith(".")
        }
        draft = scratch / "backup"
        draft.touch(mode=0o600)  # it holds the future of every game
        with draft.open("wb") as output:
            with zipfile.ZipFile(
                output, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
            ) as zipped:
                for name, path in {FILE_NAME: scratch / FILE_NAME, **files}.items():
                    zipped.write(path, name)
            output.flush()
            os.fsync(output.fileno())
        require_new(file)
        draft.replace(file)
    return Contents(tables, len(files))


def restore(file: Path, url: URL, data: Path, replace: bool) -> Contents:
    """Reads all of the backup before it changes anything, and then all tables or none."""
    with database.claim(url, _STOP_FIRST), _scratch(make_folder(data)) as scratch:
        files = _unpack(file, scratch, data)
        with (
            _disposed(_open_unpacked(file, scratch)) as source,
            _disposed(_open_target(url, replace)) as target,
            faults_reported(url, "restore"),
            source.connect() as reading,
            database.transaction(target) as writing,
        ):
            if target.name == "postgresql":
                writing.exec_driver_sql(_NO_TIME_LIMITS)
                if not writing.scalar(
                    select(func.pg_try_advisory_xact_lock(database.SERVING_LOCK))
                ):
                    raise FileError(f"a Cairn server is running on {name_of(url)}; {_STOP_FIRST}")
            if not replace:
                _require_no_loss(url, writing, files)
            _copy_rows(schema.metadata.sorted_tables, reading, writing)
            for path, unpacked in files.items():
                make_folder(path.parent)
                write_atomically(path, unpacked.read_bytes())
            return Contents(_count(writing, schema.tables), len(files))


def _open_target(url: URL, replace: bool) -> Engine:
    """A damaged file is set aside, as it cannot be written and may hold games worth salvaging."""
    path = Path(str(url.database)).resolve()
    if url.drivername == "sqlite" and path.is_file() and _is_damaged(url):
        if not replace:
            raise FileError(
                f"the database {name_of(url)} is damaged; to set it aside, add --replace"
            )
        aside = Path(tempfile.mkdtemp(prefix="damaged-", dir=path.parent))
        for part in filter(Path.exists, (Path(f"{path}{end}") for end in _SQLITE_ENDINGS)):
            part.rename(aside / part.name)
        log.warning("The damaged database is now in %s", aside)
    return database.open_database(url)


def _is_damaged(url: URL) -> bool:
    with faults_reported(url), _disposed(database.engine_for(url)) as engine:
        try:
            with engine.connect() as connection:
                return connection.exec_driver_sql("PRAGMA integrity_check").scalar() != "ok"
        except DatabaseError as error:
            if isinstance(error, OperationalError):  # such as a lock, or a full disk
                raise
            return True


def _folders(data: Path) -> dict[str, Path]:
    return {"components": data / "components", "trained": trained_folder()}


def _snapshot(url: URL, path: Path) -> int:
    """Copies a database in the layout that it has, as migrating it is a server's business."""
    with (
        _disposed(database.engine_for(url)) as source,
        _disposed(database.engine_for(URL.create("sqlite", database=str(path)))) as copy,
        source.connect() as reading,
    ):
        if source.name == "sqlite":
            reading.exec_driver_sql("BEGIN")
        else:
            reading.execution_options(isolation_level="REPEATABLE READ")
            reading.exec_driver_sql(_NO_TIME_LIMITS)
        revision = database.revision_of(reading)
        if revision is None:
            raise FileError(f"the database {name_of(url)} holds nothing of Cairn's")
        database.migrate(copy, name_of(url), revision)
        with database.transaction(copy) as writing:
            layout = MetaData()
            layout.reflect(writing, only=lambda name, _: name != schema.REVISION_TABLE)
            _copy_rows(layout.sorted_tables, reading, writing)
            return _count(writing, schema.tables)


def _copy_rows(tables: list[Table], reading: Connection, writing: Connection) -> None:
    for table in reversed(tables):
        writing.execute(table.delete())
    for table in tables:
        rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for part in rows.mappings().partitions():
            writing.execute(table.insert(), list(map(dict, part)))


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _unpack(file: Path, scratch: Path, data: Path) -> dict[Path, Path]:
    """Leaves the database in `scratch`. Returns where each other file belongs, and where it is."""
    with file.open("rb") as given:
        if given.read(len(_SQLITE_MARK)) == _SQLITE_MARK:  # as SQLite's own tools back up
            if Path(f"{file}-wal").is_file() and Path(f"{file}-wal").stat().st_size:
                raise FileError(f"{file}: part of it is in its -wal file; use cairn backup on it")
            shutil.copyfile(file, scratch / FILE_NAME)
            return {}
    files, folders = {}, _folders(data)
    try:
        with zipfile.ZipFile(file) as zipped:
            zipped.extract(FILE_NAME, scratch)
            for name in zipped.namelist():
                if name != FILE_NAME and not name.endswith("/"):
                    top, *rest = PurePosixPath(name).parts
                    is_inside = all(p != ".." and PureWindowsPath(p).name == p for p in rest)
                    if top not in folders or not rest or not is_inside:
                        raise FileError(f"{file}: {quoted(name)} does not belong in a backup")
                    files[folders[top].joinpath(*rest)] = Path(zipped.extract(name, scratch))
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError):
        raise FileError(f"{file}: damaged, or not made by cairn backup") from None
    return files


def _open_unpacked(file: Path, scratch: Path) -> Engine:
    url = URL.create("sqlite", database=str(scratch / FILE_NAME))
    with faults_reported(URL.create("sqlite", database=f"in {file}"), "read"):
        engine = database.engine_for(url)
        with engine.connect() as connection:
            is_sound = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            if not is_sound or database.revision_of(connection) is None:
                raise FileError(f"{file}: damaged, or not made by cairn backup")
        database.migrate(engine, f"in {file}")
    return engine


def _require_no_loss(url: URL, connection: Connection, files: dict[Path, Path]) -> None:
    kept = {"table": schema.tables, "result": schema.outcomes, "league": schema.leagues}
    counts = {noun: _count(connection, table) for noun, table in kept.items()}
    rows = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
    losses = [f"{rows} in {name_of(url)}"] if rows else []
    losses += [
        str(path)
        for path, unpacked in files.items()
        if path.exists() and not filecmp.cmp(path, unpacked, shallow=False)
    ]
    if losses:
        more = f" and {counted(len(losses) - 3, 'more file')}" if len(losses) > 3 else ""
        raise FileError(
            f"restoring would overwrite {', '.join(losses[:3])}{more}; to do so, add --replace"
        )


@contextmanager
def _scratch(parent: Path) -> Iterator[Path]:
    """A private folder on the disk that is meant for the data. Faults of files get one line."""
    try:
        with tempfile.TemporaryDirectory(
            prefix=".cairn-", dir=parent, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)
    except OSError as error:
        raise FileError(
            f"{error.filename or parent}: {database.reason_of(error).lower()}"
        ) from None


@contextmanager
def _disposed(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()
