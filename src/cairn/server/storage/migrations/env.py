"""Run by Alembic, on the connection that `database.py` opened."""

from alembic import context

from cairn.server.storage.schema import REVISION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=REVISION_TABLE)
context.run_migrations()
