"""The database's layout. A change here needs a migration in migrations/versions."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

REVISION = "0002"
REVISION_TABLE = "cairn_schema"

metadata = MetaData()

tables = Table(
    "cairn_tables",
    metadata,
    Column("id", String(32), primary_key=True),
    # The number of its entries. A change names the version it builds on, which orders all changes.
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),
    # When a bot must next move, so that any server can take the table up.
    Column("due_at", Double, index=True),
    Column("updated_at", Double, nullable=False),
    # Until a person moves: a keyed hash of the address that opened it. Such a table may give way.
    Column("opened_by", String(16)),
)
is_empty = tables.c.opened_by.is_not(None)
Index(
    "ix_cairn_tables_empty",
    tables.c.opened_by,
    tables.c.updated_at,
    sqlite_where=is_empty,
    postgresql_where=is_empty,
)

# Entry 0 is the record of the game before its first move; each later one is a change.
entries = Table(
    "cairn_entries",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("content", Text, nullable=False),
)

# Reviews and other answers that are slow to work out.
results = Table(
    "cairn_results",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("name", String(100), primary_key=True),
    Column("content", Text, nullable=False),
)

# One row. Deadlines and `due_at` are in wall time less `lost`, the seconds of all outages so far.
clock = Table(
    "cairn_clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("lost", Double, nullable=False),
    Column("ticked_at", Double, nullable=False),
)
