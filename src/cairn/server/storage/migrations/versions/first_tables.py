"""Tables, their entries and their results."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def _table_id() -> Column[str]:
    table = ForeignKey("cairn_tables.id", ondelete="CASCADE")
    return Column("table_id", String(32), table, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "cairn_tables",
        Column("id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("data", Text, nullable=False),
        Column("due_at", Double, index=True),
        Column("updated_at", Double, nullable=False),
    )
    op.create_table(
        "cairn_entries",
        _table_id(),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("content", Text, nullable=False),
    )
    op.create_table(
        "cairn_results",
        _table_id(),
        Column("name", String(100), primary_key=True),
        Column("content", Text, nullable=False),
    )
