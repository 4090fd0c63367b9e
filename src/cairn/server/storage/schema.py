"""The database's layout. A change here needs a migration in migrations/versions."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

REVISION = "0001"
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
