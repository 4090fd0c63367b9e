"""Kills, full disks, lost databases and damage."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

import cairn
from tests.server import own_bots
from tests.server.client import HTTP, eventually, host, ok, refusal, table
from tests.server.running import RunningServer

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_kill_loses_nothing_and_bots_and_timers_resume(tmp_path, database):
    hold = tmp_path / "hold"
    hold.touch()
    env = {**own_bots.ENV, "HOLD": str(hold)}
    with RunningServer(tmp_path, "--database", database, *own_bots.FLAGS, env=env) as server:
        ada, ben = table(server, seed=9)
        ok(ada.send("low@1"))
        ok(ada.post("/undo"))
        ok(ada.send("sum@4", id="kept"))
        before = [ada.state(), ben.state(), ada.log()]
        waiting = host(server)
        thinking = host(server, seats=["human", "sleeper"])
        eventually(hold.with_suffix(".begun").exists)
        workers = psutil.Process(server.pid).children()
        (timed,) = table(server, players=1, turn_seconds=1)
        timed.state()
        server.kill()
        assert workers
        eventually(lambda: all(map(has_ended, workers)))
        hold.unlink()
        server.start()

        def steps():  # from the lobby, which loads no table and so wakes none
            listed = HTTP.post(f"{server.url}/api/summaries", json={"ids": [thinking.id, timed.id]})
            return [each["step"] for each in ok(listed)["tables"]]

        at_restart = steps()
        eventually(lambda: steps()[0] == 1 and steps()[1] > at_restart[1])
        assert [ada.state(), ben.state(), ada.log()] == before
        assert ok(ada.send("sum@4", id="kept"))["step"] == 1
        assert waiting.join().state()["status"] == "playing"
        game = cairn.new("trek12", 2, seed=9)
        game.play(0, "sum@4")
        game.play(1, "high@7")
        assert ok(ben.send("high@7"))["view"] == json.loads(game.view(1).to_json())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_full_disk_refuses_the_move_and_play_goes_on_afterwards(server):
    ada, ben = table(server)
    process = psutil.Process(server.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    with ben.socket() as socket:
        socket.next()
        before = ada.state()
        # No write gets past the first bytes of any file, but for the log's few pages.
        process.rlimit(psutil.RLIMIT_FSIZE, (len(server.output()) + 2000, usual[1]))
        try:
            response = ada.send("sum@0", id="again")
            assert refusal(response) == (503, "storage_unavailable")
            assert ada.state() == before
            assert refusal(HTTP.get(f"{server.url}/healthz")) == (503, "storage_unavailable")
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert ok(ada.send("sum@0", id="again"))["step"] == 1
        assert socket.next()["state"]["version"] == before["version"] + 1
    assert "The database failed" in server.output()
    ok(HTTP.get(f"{server.url}/healthz"))


def test_one_damaged_table_harms_no_other(tmp_path):
    damages = [
        "UPDATE cairn_entries SET content = '{' WHERE table_id = ? AND number = 0",
        "UPDATE cairn_entries SET content = replace(content, '@', '@9') WHERE table_id = ?",
        "DELETE FROM cairn_entries WHERE table_id = ? AND number = 1",
        "UPDATE cairn_tables SET data = replace(data, 'trek12', 'chess') WHERE id = ?",
        "UPDATE cairn_tables SET data = CAST(x'fffe' AS TEXT), due_at = 1 WHERE id = ?",
    ]
    with RunningServer(tmp_path) as server:
        sound, *damaged = [table(server)[0] for _ in range(len(damages) + 1)]
        for seat in (sound, *damaged):
            ok(seat.send("sum@10"))
        server.kill()
        with closing(sqlite3.connect(server.data / "cairn.db")) as database, database:
            for seat, damage in zip(damaged, damages, strict=True):
                assert database.execute(damage, [seat.id]).rowcount
        server.start()
        assert {refusal(seat.get()) for seat in damaged} == {(409, "damaged_table")}
        with damaged[0].socket() as socket:
            assert socket.next("error")["code"] == "damaged_table"
        ids = [sound.id, damaged[-1].id]
        listed = ok(HTTP.post(f"{server.url}/api/summaries", json={"ids": ids}))
        assert ([each["id"] for each in listed["tables"]], listed["damaged"]) == (ids[:1], ids[1:])
        assert ok(sound.post("/undo"))["step"] == 0
        ok(damaged[0].ask("DELETE"))
    assert "Traceback" not in server.output()
