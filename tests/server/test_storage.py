"""The store, on each kind of database."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from cairn.server.background import Background
from cairn.server.errors import StartError
from cairn.server.limits import asker
from cairn.server.storage import database as opening
from cairn.server.storage.clock import Clock
from cairn.server.storage.database import database_url, open_database
from cairn.server.storage.rows import Write
from cairn.server.storage.schema import REVISION, REVISION_TABLE, entries, metadata, results, tables
from cairn.server.storage.store import Store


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


def write(table_id, base, *contents, due_at=None):
    return Write(table_id, base, contents, f"after {contents[-1]}", due_at)


def test_of_changes_that_build_on_one_version_just_one_lands(engine):
    async def scenario(store):
        assert await store.commit(write("a", 0, "origin", "é😀"))
        rivals = [(write("a", 2, f"move {n}"), write(f"next {n}", 0, "origin")) for n in range(5)]
        landed = await asyncio.gather(*(store.commit(*writes) for writes in rivals))
        assert sum(landed) == 1
        winner = landed.index(True)
        row, contents = await store.read("a")
        assert (row.version, row.data) == (3, f"after move {winner}")
        assert contents == ["origin", "é😀", f"move {winner}"]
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
            row
            for table in (tables, entries, results)
            for row in connection.execute(table.select())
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


def test_sqlite_syncs_through_to_the_disk_on_every_platform(tmp_path):
    engine = open_database(database_url(None, tmp_path))
    with engine.connect() as connection:
        pragmas = [
            connection.scalar(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")
        ]
    engine.dispose()
    assert pragmas == [2, 1]


def test_room_is_made_from_the_address_with_most_empty_tables_and_never_from_a_played_one(engine):
    async def scenario(store):
        for address, ids in (("calm", ["old"]), ("flood", ["played", "watched", "a", "b"])):
            asker.set(address)
            for table_id in ids:
                await store.add(write(table_id, 0, "origin"))
        await store.commit(replace(write("played", 1, "move"), is_played=True))
        await store.add(replace(write("file", 0, *map(str, range(2500))), is_played=True))
        removed = [await store.remove_empty({"watched"}) for _ in range(4)]
        assert removed == ["a", "b", "old", None]
        assert (await store.read("file"))[1] == list(map(str, range(2500)))
        await store.check()
        assert await store.count() == 3

    run(engine, scenario)


def test_of_the_first_releases_tables_only_those_without_a_persons_move_give_way(url):
    old = opening.engine_for(url)
    opening.migrate(old, "old", "0001")
    stored = {
        "waiting": ("{}", "{}"),
        "bots": ("{}", '{"move":{}}'),
        "played": ("{}", '{"move":{},"request":{}}'),
        "paper": ('{"marks":["entered"]}', '{"move":{}}'),
    }
    with old.begin() as connection:
        for table_id, (data, entry) in stored.items():
            given = {"id": table_id, "data": data, "entry": entry}
            connection.execute(
                text("INSERT INTO cairn_tables VALUES (:id, 1, :data, NULL, 0)"), given
            )
            connection.execute(text("INSERT INTO cairn_entries VALUES (:id, 0, :entry)"), given)
    old.dispose()

    async def scenario(store):
        assert {await store.remove_empty(()) for _ in range(3)} == {"waiting", "bots", None}

    run(open_database(url), scenario)


def test_the_clock_stands_still_through_an_outage_unless_another_server_is_up(engine, monkeypatch):
    wall = SimpleNamespace(time=lambda: now, monotonic=lambda: now)
    monkeypatch.setattr("cairn.server.storage.clock.time", wall)
    monkeypatch.setattr("cairn.server.storage.writing.time", wall)
    now = 1000.0

    async def scenario(store):
        nonlocal now
        await store.tick()
        await store.add(write("timed", 0, "origin", due_at=1010.0))
        now += 3600
        assert store.clock.now() < 1010
        await store.tick()
        assert store.clock.now() == 1000
        other = Clock()
        other.tick(engine)
        for _ in range(8):
            now += 1
            other.tick(engine)
        await store.tick()
        assert store.clock.now() == other.now() == 1008

    run(engine, scenario)
