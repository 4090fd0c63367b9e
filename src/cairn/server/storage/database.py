"""Opening a database and bringing its layout up to date."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from cairn.core.errors import FileError
from cairn.core.io.plugins import needs_extra
from cairn.server.errors import StartError
from cairn.server.storage.locks import try_lock
from cairn.server.storage.schema import REVISION, REVISION_TABLE

FILE_NAME = "cairn.db"
MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = int.from_bytes(b"cairn")
SERVING_LOCK = _MIGRATION_LOCK + 1
"""All servers on a PostgreSQL database share it, so that a restore can tell that they run."""
_LOCK_SECONDS = 5
_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
# The last one frees the rows of a server that froze or vanished in mid-commit.
_POSTGRES_SESSION = """
    SET synchronous_commit = on;
    SET statement_timeout = '30s';
    SET idle_in_transaction_session_timeout = '10s'
"""


def database_url(given: str | None, data: Path) -> URL:
    """The URL that the host gave, or else that of the file in the data folder."""
    if given is None:
        return URL.create("sqlite", database=str(data / FILE_NAME))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql", query={**_POSTGRES_DEFAULTS, **url.query})
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=url.database)
    raise StartError("--database takes postgresql://USER@HOST/NAME or sqlite:///FILE")


def require_database(url: URL) -> None:
    """For a command that would otherwise make an empty file."""
    if url.drivername == "sqlite" and not Path(str(url.database)).is_file():
        raise FileError(f"there is no database at {name_of(url)}; check --data and --database")


def open_database(url: URL) -> Engine:
    """Connects and migrates. A database from a newer release is refused untouched."""
    with faults_reported(url):
        engine = engine_for(url)
        migrate(engine, name_of(url))
        if engine.name == "sqlite":
            _use_write_ahead_log(engine)
    return engine


def engine_for(url: URL) -> Engine:
    return _sqlite_engine(url) if url.drivername == "sqlite" else _postgres_engine(url)


def name_of(url: URL) -> str:
    is_file = url.drivername == "sqlite"
    return str(url.database) if is_file else url.set(query={}).render_as_string(hide_password=True)


@contextmanager
def faults_reported(url: URL, doing: str = "open") -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        name = name_of(url)
        raise StartError(f"cannot {doing} the database {name}: {reason_of(error)}") from None


def claim(url: URL, advice: str) -> ExitStack:
    """Keeps other servers off a SQLite file until it is closed: they would not hear each other."""
    held = ExitStack()
    if url.drivername == "sqlite":
        path = Path(str(url.database)).resolve()
        with faults_reported(url):
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = try_lock(path.with_name(f"{path.name}.lock"))
        if lock is None:
            raise StartError(f"a Cairn server is running on {name_of(url)}; {advice}")
        held.callback(lock.close)
    return held


def reason_of(error: BaseException) -> str:
    """The driver's own words, without the statement or its values."""
    cause = getattr(error, "orig", None) or error
    return str(getattr(cause, "strerror", None) or cause).partition("\n")[0] or "no answer"


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    with engine.begin() as connection:
        if engine.name == "sqlite":
            # The driver would begin only at the first change of a row, leaving out all before it.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds the future of every game
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # A row that is no longer text must fail by itself, and not the query that found it.
        connection.text_factory = lambda content: content.decode(errors="replace")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    # SQLite waits for other writers by itself, but not for this statement.
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            is_busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not is_busy or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _postgres_engine(url: URL) -> Engine:
    with needs_extra("postgres"):
        import psycopg
    url = url.set(drivername="postgresql+psycopg")
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True)

    @event.listens_for(engine, "connect")
    def configure(connection: psycopg.Connection, _: object) -> None:
        connection.execute(_POSTGRES_SESSION)
        connection.commit()

    return engine


def migrate(engine: Engine, name: str, revision: str = "head") -> None:
    with engine.connect() as connection:
        if revision_of(connection) == REVISION:
            return
    # Importing Alembic is slow, and most starts need no migration.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with transaction(engine) as connection:
        if engine.name == "postgresql":
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        found = revision_of(connection)
        if unknown := {found, revision} - {None, "head", *known}:
            raise StartError(
                f"the database {name} is from a newer release (schema {unknown.pop()!r}, where "
                f"this one knows {REVISION!r}), and was left as it is; update Cairn"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, revision)


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(REVISION_TABLE):
        return None
    found: str | None = connection.scalar(text(f"SELECT version_num FROM {REVISION_TABLE}"))
    return found
