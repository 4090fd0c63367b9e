"""Each reader has their own language, and nothing stored holds one."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cairn.core.io.words import PSEUDO
from tests.compatibility.released import load_dump
from tests.languages.catalogues import OUR_GAMES
from tests.server.client import HTTP, Seat, host, ok, seats_of, table
from tests.server.running import RunningServer

RELEASED = Path(__file__).parents[1] / "compatibility/databases/schema-0001.sql"
MARK = "··]"


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}", text.replace("{player}", ""))


@pytest.mark.parametrize(
    ("header", "query", "is_marked"),
    [
        ("EL-xa", "", True),
        ("tlh, el-XA;q=0.8, en;q=0.5", "", True),
        ("en-GB, el-XA;q=0.8", "", False),
        ("el-XA", "?language=en", False),
        ("en", "?language=el-XA", True),
        ("*", "?language=../de", False),
    ],
)
def test_a_refusal_is_in_the_language_asked_for_and_keeps_its_code(
    server, header, query, is_marked
):
    answer = HTTP.get(f"{server.url}/api/tables/x{query}", headers={"Accept-Language": header})
    assert answer.json()["code"] == "no_table"
    assert (MARK in answer.json()["message"]) == is_marked


def test_the_games_on_offer_hold_no_english(tmp_path):
    with RunningServer(tmp_path) as server:
        offers = ok(HTTP.get(f"{server.url}/api/games?language={PSEUDO}"))
    assert len(offers) == len(OUR_GAMES)
    for offer in offers:
        words = [offer["title"], offer["summary"]]
        for field in offer["options"]:
            words += [field["title"], field["description"], *(c["label"] for c in field["choices"])]
        assert not english_in(" ".join(words))


def test_two_people_at_one_table_each_read_their_own(server):
    first, second = table(server, "relic-hunters", seed=1)
    second = second.reading(PSEUDO)
    with first.socket() as plain, second.socket() as marked:
        assert plain.next()["state"]["players"][0]["name"] == "Player 1"
        assert not english_in(marked.next()["state"]["players"][0]["name"])
        first.reading(PSEUDO).move()
        english, other = plain.next(), marked.next()
    assert len(english["log"]) == len(other["log"]) > 0
    assert MARK not in json.dumps(english, ensure_ascii=False)
    assert not english_in(" ".join(each["text"] for each in other["log"] + other["events"]))


@pytest.mark.parametrize("game", OUR_GAMES)
def test_a_log_told_afresh_is_the_one_that_was_told_live(server, game):
    live, afresh = (table(server, game, seed=2) for _ in range(2))
    live[0].reading(PSEUDO).log()
    for seats in (live, afresh):
        for _ in range(8):
            mover = seats[seats[0].state()["to_move"][0]]
            if mover.move()["can_undo"]:
                ok(mover.post("/undo"))
                mover.move()
        ok(seats[1].send("resign"))
    readers = live[0], live[0].reading(PSEUDO), afresh[0].reading(PSEUDO)
    english, told_live, told_afresh = (ok(each.get("/log"))["lines"] for each in readers)
    assert told_afresh == told_live
    assert [line | {"text": ""} for line in told_live] == [line | {"text": ""} for line in english]
    assert not english_in(" ".join(line["text"] for line in told_live))


def test_a_game_played_and_reviewed_in_another_language_is_stored_in_english(tmp_path):
    with RunningServer(tmp_path) as server:
        cookie = HTTP.get(f"{server.url}/api/me").headers["set-cookie"].partition(";")[0]
        headers = {"Accept-Language": PSEUDO, "Cookie": cookie}
        body = {"game": "trek12", "seats": ["human", "novice"], "options": {"uses": 4}}
        made = HTTP.post(f"{server.url}/api/tables", json=body, headers=headers)
        seat = seats_of(server, made)[0].reading(PSEUDO)
        assert MARK in ok(seat.post("/hint"))["moves"][0]["reason"]
        seat.finish()
        assert MARK in seat.get("/review").text
        assert MARK not in seat.reading("en").get("/review").text
        assert MARK not in seat.get("/record").text
        (result,) = ok(HTTP.get(f"{server.url}/api/me/results", headers=headers))["items"]
        assert not english_in(" ".join([result["name"], result["variant"], *result["rivals"]]))
    with closing(sqlite3.connect(server.data / "cairn.db")) as database:
        stored = "\n".join(database.iterdump())
    assert "asks the coach for a hint" in stored
    assert not re.search(r"··|u00b7", stored)


def test_a_stand_in_is_announced_in_the_readers_language(server):
    seat = host(server, "trek12", ["human", "human"])
    seat.join()
    ok(seat.post("/seats/1/bot", bot="novice"))
    assert seat.log()[0] == "is away, so the novice bot stands in"
    assert not english_in(seat.reading(PSEUDO).log()[0])


def test_the_games_of_the_first_release_read_in_any_language(database, tmp_path):
    load_dump(RELEASED, database)
    with RunningServer(tmp_path, "--database", database) as server:
        for held in json.loads(RELEASED.with_suffix(".json").read_text("utf-8")).values():
            log = Seat(server, held["id"], token=held["token"], language=PSEUDO).log()
            assert len(log) >= len(held["log"])
            assert not english_in(" ".join(log))
