"""The statements that move tables on to their next versions.

The writing thread gives up the interpreter for each row that SQLite steps through, and on a busy
server waits a millisecond to get it back. So there one statement takes many rows.
"""

import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam

from cairn.server.storage.ledger import insert
from cairn.server.storage.rows import Write
from cairn.server.storage.schema import entries, tables

_ROWS_AT_ONCE = 50

_ADVANCE = tables.update().where(
    tables.c.id == bindparam("table"), tables.c.version == bindparam("base")
)
_ADVANCE_ALL = f"""
    UPDATE {tables.name} AS stored
    SET opened_by = iif(column3, NULL, opened_by),
        version = column4, data = column5, due_at = column6, updated_at = column7
    FROM (VALUES {{}}) WHERE stored.id = column1 AND stored.version = column2
"""
_ADD_ALL = f"INSERT INTO {entries.name} (table_id, number, content) VALUES {{}}"


class OvertakenError(Exception):
    """One of several tables has moved on or gone. The transaction must be rolled back."""


def advance(connection: Connection, write: Write, opener: str, now: float) -> bool:
    values = _values(write, now)
    if write.is_played:
        values["opened_by"] = None
    if write.base == 0:
        new = insert(connection, tables).on_conflict_do_nothing().returning(tables.c.id)
        row = {"id": write.table_id, "opened_by": opener} | values
        return connection.scalar(new, row) is not None
    place = {"table": write.table_id, "base": write.base}
    return connection.execute(_ADVANCE, place | values).rowcount == 1


def advance_all(connection: Connection, writes: Sequence[Write], now: float) -> None:
    """For SQLite, and tables that are stored already."""
    rows = [(w.table_id, w.base, w.is_played, *_values(w, now).values()) for w in writes]
    if _for_rows(connection, _ADVANCE_ALL, rows) != len(rows):
        raise OvertakenError


def add_entries(connection: Connection, writes: Sequence[Write]) -> None:
    rows = [
        (write.table_id, number, content)
        for write in writes
        for number, content in enumerate(write.entries, write.base)
    ]
    if connection.dialect.name == "sqlite":
        _for_rows(connection, _ADD_ALL, rows)
    else:
        names = entries.c.keys()
        connection.execute(entries.insert(), [dict(zip(names, row, strict=True)) for row in rows])


def probe(connection: Connection) -> None:
    write = Write(secrets.token_hex(8), 0, [""], "", None)
    advance(connection, write, "", 0)
    add_entries(connection, [write])
    connection.execute(tables.delete().where(tables.c.id == write.table_id))


def _values(write: Write, now: float) -> dict[str, Any]:
    return {
        "version": write.version,
        "data": write.data,
        "due_at": None if write.due_at is None else max(write.due_at, now),
        "updated_at": (write.sequel and write.sequel.at) or time.time(),
    }


def _for_rows(connection: Connection, statement: str, rows: Sequence[tuple[Any, ...]]) -> int:
    """Returns how many rows it changed."""
    changed = 0
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        places = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
        values = tuple(value for row in some for value in row)
        changed += connection.exec_driver_sql(statement.format(places), values).rowcount
    return changed
