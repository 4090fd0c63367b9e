"""The timers' clock, and which tables nobody has moved at."""

from alembic import op
from sqlalchemy import Column, Double, Integer, String, text

revision = "0002"
down_revision = "0001"

# A person's move has a request, unless the table started with it.
_MARK_EMPTY = """
    UPDATE cairn_tables SET opened_by = ''
    WHERE data NOT LIKE '%"file"%' AND data NOT LIKE '%"entered"%' AND data NOT LIKE '%"retry"%'
    AND NOT EXISTS (
        SELECT 1 FROM cairn_entries WHERE table_id = cairn_tables.id AND content LIKE '%"request"%'
    )
"""


def upgrade() -> None:
    op.create_table(
        "cairn_clock",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("lost", Double, nullable=False),
        Column("ticked_at", Double, nullable=False),
    )
    op.execute("INSERT INTO cairn_clock VALUES (1, 0, 0)")
    op.add_column("cairn_tables", Column("opened_by", String(16)))
    op.execute(_MARK_EMPTY)
    is_empty = text("opened_by IS NOT NULL")
    op.create_index(
        "ix_cairn_tables_empty",
        "cairn_tables",
        ["opened_by", "updated_at"],
        sqlite_where=is_empty,
        postgresql_where=is_empty,
    )
