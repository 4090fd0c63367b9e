"""`cairn backup` and `cairn restore`."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from cairn.core.offers.weights import trained_folder
from tests.server.client import HTTP, Browser, eventually, ok, table
from tests.server.running import RunningServer

FIRST_RELEASE = Path(__file__).parents[1] / "compatibility" / "databases" / "schema-0001.sql"


@pytest.fixture(autouse=True)
def own_weights_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("cairn.core.offers.weights.user_data_path", lambda _: tmp_path / "user")
    monkeypatch.delenv("CAIRN_DATABASE", raising=False)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def rows(path, query="SELECT * FROM cairn_entries ORDER BY 1, 2"):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(tmp_path / "old" / "cairn.db")) as database:
        database.executescript(FIRST_RELEASE.read_text(encoding="utf-8"))
    return tmp_path / "old" / "cairn.db"


def test_a_backup_of_a_running_server_brings_back_tables_components_and_weights(
    cairn_command, database, tmp_path
):
    with RunningServer(tmp_path, "--database", database) as server:
        place = ("--data", server.data, "--database", database)
        sheet = write(server.data / "components" / "trek12" / "crête.toml", "# ours")
        weights = write(trained_folder() / "trek12-ab-v1.npz", "learned")
        ada, ben = table(server)
        saved = ada.move()
        status, out, _ = cairn_command("backup", "all.zip", *place)
        assert (status, "1 table and 2 files" in out) == (0, True)
        assert (tmp_path / "all.zip").stat().st_mode & 0o077 == 0
        later = ben.move()
        assert "server is running" in cairn_command("restore", "all.zip", "--replace", *place)[2]
        server.kill()
        sheet.write_text("# edited")
        weights.unlink()
        refusal = eventually(
            lambda: "--replace" in (err := cairn_command("restore", "all.zip", *place)[2]) and err
        )
        assert "1 table" in refusal
        assert sheet.name in refusal
        assert (sheet.read_text(), weights.exists()) == ("# edited", False)
        assert cairn_command("restore", "all.zip", "--replace", *place)[0] == 0
        assert (sheet.read_text(), weights.read_text()) == ("# ours", "learned")
        HTTP.get(f"{server.start().url}/healthz")
        assert ada.state() == saved
        assert ben.move()["view"] == later["view"]
    assert cairn_command("restore", "all.zip", "--data", "moved")[0] == 0
    assert len(rows(tmp_path / "moved" / "cairn.db")) == 2


def test_an_earlier_releases_database_is_backed_up_unchanged_and_restores(
    cairn_command, old, tmp_path
):
    before = old.read_bytes()
    assert cairn_command("backup", "old.zip", "--data", "old")[0] == 0
    for file, data in (("old.zip", "one"), (old, "two")):
        assert cairn_command("restore", file, "--data", data)[0] == 0
        assert rows(tmp_path / data / "cairn.db") == rows(old) != []
    assert old.read_bytes() == before


@pytest.mark.parametrize("start", [0, 8192], ids=["its header", "its tables"])
def test_a_damaged_database_is_set_aside_only_when_asked(cairn_command, old, start):
    cairn_command("backup", "all.zip", "--data", "old")
    saved, sound = rows(old), old.read_bytes()
    old.write_bytes(damaged := sound[:start].ljust(len(sound), b"\xff"))
    assert "damaged; to set it aside" in cairn_command("restore", "all.zip", "--data", "old")[2]
    assert old.read_bytes() == damaged
    assert cairn_command("restore", "all.zip", "--data", "old", "--replace")[0] == 0
    assert rows(old) == saved
    assert [file.read_bytes() for file in old.parent.glob("damaged-*/cairn.db")] == [damaged]


def test_a_backup_overwrites_nothing_and_is_never_made_of_nothing(cairn_command, old, tmp_path):
    notes = write(tmp_path / "notes.txt", "mine")
    assert "exists" in cairn_command("backup", notes, "--data", "old")[2]
    assert "no database" in cairn_command("backup", "new.zip", "--data", "typo")[2]
    assert (notes.read_text(), sorted(tmp_path.iterdir())) == ("mine", [notes, old.parent])


def test_a_bad_backup_gets_one_line_and_changes_nothing(cairn_command, old, tmp_path):
    cairn_command("backup", "good.zip", "--data", "old")
    good, before = (tmp_path / "good.zip").read_bytes(), old.read_bytes()
    bad = {
        "cut": good[:-30],
        "flipped": good[:200] + b"xx" + good[202:],
        "empty": b"",
        "db": before[:9000],
    }
    for name, content in {**bad, "stray": good, "newer": before}.items():
        (tmp_path / name).write_bytes(content)
    with zipfile.ZipFile(tmp_path / "stray", "a") as zipped:
        zipped.writestr("components/../../stray.txt", "")
    with closing(sqlite3.connect(tmp_path / "newer")) as database, database:
        database.execute("UPDATE cairn_schema SET version_num = '9999'")
    for name in (*bad, "stray", "newer", "missing", "old"):
        status, _, err = cairn_command("restore", name, "--data", "old", "--replace")
        assert (status, len(err.splitlines()), name in err) == (1, 1, True), err
    assert old.read_bytes() == before
    assert not (tmp_path / "stray.txt").exists()


def test_a_backup_brings_back_players_with_their_cookies_results_and_ratings(
    cairn_command, database, tmp_path
):
    with RunningServer(tmp_path / "first", "--database", database) as server:
        ada = Browser(server, "Ada")
        ok(ada.open().send("resign"))
        today = ada.post("/daily")
        kept = ada.get(f"/me/players/{ada.player}/data")
        assert (
            cairn_command("backup", "all.zip", "--data", server.data, "--database", database)[0]
            == 0
        )
    moved = RunningServer(tmp_path / "second")
    assert cairn_command("restore", "all.zip", "--data", moved.data)[0] == 0
    with moved:
        assert ada.via(moved).get(f"/me/players/{ada.player}/data") == kept
        assert ada.via(moved).post("/daily") == today
    assert kept["results"][0]["rating"] == kept["player"]["ratings"]["trek12"]["rating"]
