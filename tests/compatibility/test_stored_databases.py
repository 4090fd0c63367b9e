"""Databases as released versions left them, dumped as SQL. Never rewrite one.

Beside each dump, a JSON file holds a seat at each of its tables, and what that seat then saw.
"""

import json
from pathlib import Path

import pytest

from tests.compatibility.released import load_dump
from tests.server.client import Seat, ok
from tests.server.running import RunningServer

DUMPS = sorted(Path(__file__).with_name("databases").glob("*.sql"))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_every_table_of_a_stored_database_goes_on(dump, database, tmp_path):
    load_dump(dump, database)
    with RunningServer(tmp_path, "--database", database) as server:
        for held in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")).values():
            seat = Seat(server, held["id"], token=held["token"], invite=held["invite"])
            state = seat.state()
            assert {name: state[name] for name in held["state"]} == held["state"]
            assert [player["name"] for player in state["players"]] == held["names"]
            assert seat.log() == held["log"]
            if state["status"] == "waiting":
                assert seat.join().state()["status"] == "playing"
            elif state["status"] == "playing":
                assert seat.move()["step"] == state["step"] + 1
            else:
                assert ok(seat.get("/record"))["result"]["scores"] == state["scores"]
