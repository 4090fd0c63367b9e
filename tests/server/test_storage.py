"""The store, on each kind of database."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from cairn.server.background import Background
from cairn.server.errors import StartError
from cairn.server.storage import database as opening
from cairn.server.storage.database import database_url, open_database
from cairn.server.storage.schema import REVISION, REVISION_TABLE, metadata
from cairn.server.storage.store import Store, Write


@pytest.fixture
def url(database, tmp_path):
    return database_url(database, tmp_path)


@pytest.fixture
def engine(url):
    engine = open_database(url)
    yield engine
    engine.dispose()


def run(engine, scenario):
    store = Store(engine, Background())
    try:
        asyncio.run(scenario(store))
    finally:
        store.close()


def write(table_id, base, *entries, due_at=None):
    return Write(table_id, base, entries, f"after {entries[-1]}", due_at)


def test_of_changes_that_build_on_one_version_just_one_lands(engine):
    async def scenario(store):
        assert await store.commit(write("a", 0, "origin", "é😀"))
        rivals = [(write("a", 2, f"move {n}"), write(f"next {n}", 0, "origin")) for n in range(5)]
        landed = await asyncio.gather(*(store.commit(*writes) for writes in rivals))
        assert sum(landed) == 1
        winner = landed.index(True)
        row, entries = await store.read("a")
        assert (row.version, row.data) == (3, f"after move {winner}")
        assert entries == ["origin", "é😀", f"move {winner}"]
        assert (await store.read("a", 2))[1] == [f"move {winner}"]
        founded = await store.rows([f"next {n}" for n in range(5)])
        assert [row.id for row in founded] == [f"next {winner}"]

    run(engine, scenario)


def test_due_tables_are_found_longest_overdue_first(engine):
    async def scenario(store):
        for table_id, due_at in (("a", 20.0), ("b", None), ("c", 10.0), ("d", 99.0)):
            await store.commit(write(table_id, 0, "origin", due_at=due_at))
        assert await store.due(50.0) == ["c", "a"]

    run(engine, scenario)


def test_deleting_a_table_leaves_nothing_of_it(engine):
    async def scenario(store):
        await store.commit(write("a", 0, "origin"))
        await store.keep_result("a", "review", "first")
        await store.keep_result("a", "review", "second")
        assert await store.result("a", "review") == "first"
        await store.delete("a")
        await store.keep_result("a", "par", "late")
        assert not await store.commit(write("a", 1, "late"))

    run(engine, scenario)
    with engine.connect() as connection:
        assert not [
            row for table in metadata.sorted_tables for row in connection.execute(table.select())
        ]


def test_the_migrations_build_the_layout_that_the_code_uses(engine):
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": REVISION_TABLE})
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_a_newer_schema_is_refused_untouched(url, engine):
    with engine.begin() as connection:
        connection.execute(text(f"UPDATE {REVISION_TABLE} SET version_num = '9999'"))
    with pytest.raises(StartError, match=r"newer release.*update Cairn"):
        open_database(url)
    with engine.connect() as connection:
        assert connection.scalar(text(f"SELECT version_num FROM {REVISION_TABLE}")) == "9999"


def test_a_later_migration_runs_on_start_and_a_failed_one_leaves_no_trace(
    url, engine, tmp_path, monkeypatch
):
    later = shutil.copytree(opening.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(opening, "MIGRATIONS", later)
    monkeypatch.setattr(opening, "REVISION", "next")
    script = (
        f"from alembic import op\nrevision, down_revision = 'next', '{REVISION}'\n"
        "def upgrade():\n    op.execute('CREATE TABLE added (n INTEGER)')\n"
    )
    (later / "versions" / "next.py").write_text(script + "    op.execute('NO SUCH STATEMENT')\n")
    with pytest.raises(StartError):
        open_database(url)
    (later / "versions" / "next.py").write_text(script)
    open_database(url).dispose()
    with engine.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM added")) == 0


def test_a_start_waits_for_another_writer_before_changing_the_journal(tmp_path):
    url = database_url(None, tmp_path)
    open_database(url).dispose()
    with closing(sqlite3.connect(url.database)) as other, ThreadPoolExecutor(1) as thread:
        other.execute("PRAGMA journal_mode = DELETE")
        other.execute("BEGIN IMMEDIATE")
        start = thread.submit(open_database, url)
        assert not wait([start], timeout=0.3).done
        other.rollback()
        engine = start.result()
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    engine.dispose()


def test_servers_that_start_together_migrate_once(url):
    with ThreadPoolExecutor(3) as threads:
        engines = list(threads.map(open_database, [url] * 3))
    for engine in engines:
        with engine.connect() as connection:
            assert connection.scalar(text(f"SELECT count(*) FROM {REVISION_TABLE}")) == 1
        engine.dispose()
