"""The daily climb, and challenges."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from cairn.server.tables.stored import TableData
from tests.server.client import HTTP, Browser, ok, refusal

PARTS = ("", "/log", "/record", "/steps/1", "/review", "/par")


def climb(browser, path="/daily"):
    return browser.seats(browser.post(path)["id"])[0]


def dice(seat):
    return [move["chance"] for move in ok(seat.get("/record"))["moves"][:-1]]


def watcher(browser, seat):
    return replace(seat, token=None, cookie=browser and browser.cookie)


def test_everybody_has_one_try_at_the_same_dice_beside_the_master(server):
    ada, ben = Browser(server, "Ada Daily"), Browser(server, "Ben Daily")
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: ada.post("/daily"), range(4)))
    assert answers == answers[:1] * 4
    seats = climb(ada), climb(ben)
    assert refusal(seats[0].post("/hint")) == (403, "not_allowed")
    assert refusal(seats[0].post("/seats/0/bot", bot="master")) == (403, "not_allowed")
    assert refusal(seats[0].ask("DELETE")) == (403, "not_allowed")
    scores = [seat.finish()["scores"][0] for seat in seats]
    assert dice(seats[0]) == dice(seats[1])
    assert ada.post("/daily") == answers[0]
    board = ada.get("/daily")
    assert (board["date"], board["streak"]) == (date.today().isoformat(), 1)
    listed = {each["name"]: each["score"] for each in board["scores"]}
    assert (
        listed.items()
        >= {
            "Ada Daily": scores[0],
            "Ben Daily": scores[1],
            "Master bot": ok(seats[0].get("/par"))["score"],
        }.items()
    )
    assert list(listed.values()) == sorted(listed.values(), reverse=True)


def test_nobody_reads_the_days_dice_before_finishing(server):
    ada, ben = Browser(server), Browser(server)
    hers, his = climb(ada), climb(ben)
    hers.finish()
    for outsider in (ben, None):
        watching = watcher(outsider, hers)
        for answer in (
            *map(watching.get, PARTS),
            watching.post("/retry", step=0),
            watching.post("/attempt", step=0),
            watching.post("/challenge"),
        ):
            assert refusal(answer) == (403, "not_allowed")
        with watching.socket() as socket:
            assert json.loads(socket.text())["code"] == "not_allowed"
    assert hers.id not in json.dumps(
        [ben.get("/daily?wait=false"), ok(HTTP.get(f"{server.url}/api/daily?wait=false"))]
    )
    for part in ("", "/log"):
        assert refusal(watcher(ada, his).get(part)) == (403, "not_allowed")
    assert ada.post("/summaries", ids=[his.id])["tables"] == []
    # One who has finished cannot pass the dice on at another table either.
    assert refusal(hers.post("/challenge")) == (403, "not_allowed")
    again = replace(hers, id=ok(hers.post("/retry", step=18))["id"])
    again.finish()
    assert refusal(watcher(ben, again).get("/record")) == (403, "not_allowed")

    his.finish()
    assert hers.id in [each["table"] for each in ben.get("/daily?wait=false")["scores"]]
    assert dice(watcher(ben, hers)) == dice(his)


@pytest.mark.parametrize(("days_ago", "is_sealed"), [(0, True), (1, True), (2, False)])
def test_the_dice_are_secret_while_a_try_can_still_count(days_ago, is_sealed):
    day = (date.today() - timedelta(days_ago)).isoformat()
    assert TableData(game="trek12", seats=(), host=0, day=day).is_sealed == is_sealed


def test_a_streak_counts_the_days_in_a_row(server):
    ada = Browser(server)
    seats = [ada.open(seats=["human"]) for _ in range(3)]
    with closing(sqlite3.connect(server.data / "cairn.db")) as database:
        for seat, days_ago in zip(seats, (1, 2, 4), strict=True):
            seat.finish()
            day = (date.today() - timedelta(days_ago)).isoformat()
            with database:
                database.execute(
                    "UPDATE cairn_outcomes SET contest = ? WHERE table_id = ?", (day, seat.id)
                )
    assert ada.get("/daily?wait=false")["streak"] == 2
    climb(ada).finish()
    assert ada.get("/daily?wait=false")["streak"] == 3


def test_a_challenge_hides_its_dice_and_shows_the_sender_the_friends_score(server):
    ada, ben = Browser(server, "Ada"), Browser(server, "Ada")
    hers = ada.open(seats=["human"])
    hers.finish()
    path = f"/challenges/{ok(hers.ask('PUT', '/challenge'))['code']}"
    his = climb(ben, path)
    assert hers.id not in json.dumps([path, ben.get(path), his.state()])
    ok(his.send(his.state()["legal_moves"][-1]))
    score = his.finish()["scores"][0]
    assert dice(his) == dice(hers)
    assert ben.post(path)["id"] == ben.post(f"/tables/{hers.id}/challenge")["id"] == his.id
    climb(ada, path).finish()  # with dice that she knows, so it does not count
    board = ada.get(path)["scores"]
    assert len({each["name"] for each in board}) == len(board) == 2
    assert [(each["score"], each["table"]) for each in board if not each["is_you"]] == [
        (score, his.id)
    ]
    assert ok(his.ask("PUT", "/challenge"))["code"] in path
    assert ada.get("/me/tables")["items"][-1]["answers"] == 1
