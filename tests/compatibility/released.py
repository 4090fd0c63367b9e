"""Putting a dump of a released database into an empty one of either kind."""

import sqlite3
from contextlib import closing

from sqlalchemy import MetaData

from cairn.server.storage.database import database_url, engine_for, migrate, transaction


def load_dump(dump, database):
    """The database is left in the layout of that release, for a server to migrate."""
    url = database_url(database, None)
    with closing(
        sqlite3.connect(url.database if url.drivername == "sqlite" else ":memory:")
    ) as source:
        source.executescript(dump.read_text(encoding="utf-8"))
        if url.drivername == "sqlite":
            return
        engine = engine_for(url)
        source.row_factory = sqlite3.Row
        migrate(engine, "", source.execute("SELECT * FROM cairn_schema").fetchone()[0])
        with transaction(engine) as connection:
            layout = MetaData()
            layout.reflect(connection, only=lambda name, _: name != "cairn_schema")
            for table in layout.sorted_tables:
                for row in source.execute(f"SELECT * FROM {table.name}"):
                    connection.execute(table.insert(), dict(row))
    engine.dispose()
