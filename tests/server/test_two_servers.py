"""Servers that share a PostgreSQL database."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.client import HTTP, eventually, host, ok, refusal, table
from tests.server.running import RunningServer


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def pair(url, tmp_path_factory):
    one, two = (RunningServer(tmp_path_factory.mktemp("pair"), "--database", url) for _ in range(2))
    with one, two:
        yield one, two
    assert "Traceback" not in one.output() + two.output()


def test_any_server_serves_any_request_and_passes_updates_on(pair):
    one, two = pair
    ada = host(one)
    with ada.socket() as socket:
        socket.next()
        ben = ada.via(two).join()
        assert socket.next()["state"]["status"] == "playing"
        ok(ben.send("sum@0", id="once"))
        assert ok(ben.via(one).send("sum@0", id="once"))["step"] == 1
        ok(ben.post("/undo"))
        ada.via(two).move()
        ben.move()
        updates = [socket.next() for _ in range(4)]
        assert [each["cause"] for each in updates] == ["move", "undo", "move", "move"]
        assert updates[-1]["events"]
        assert updates[-1]["state"] == ada.state()
        with ben.socket():
            assert socket.next("presence")["seats"] == [0, 1]
            assert refusal(ada.post("/seats/1/bot")) == (409, "seat_present")
        assert socket.next("presence")["seats"] == [0]
        ok(ada.via(two).ask("DELETE"))
        assert socket.next("error")["code"] == "no_table"


def test_moves_sent_to_both_servers_at_once_each_land_once(pair):
    seats = table(pair[0], players=8)
    with seats[0].via(pair[1]).socket() as socket, ThreadPoolExecutor(16) as threads:
        socket.next()
        senders = [seat.via(server) for seat in seats for server in pair]
        assert all(threads.map(lambda seat: seat.send("sum@0", id="one").is_success, senders))
        assert [socket.next()["state"]["step"] for _ in seats] == list(range(1, 9))
    assert [seats[0].via(server).state()["step"] for server in pair] == [8, 8]


def test_a_game_finishes_on_the_other_server_when_one_is_killed(pair):
    one, two = pair
    ada = host(one, seats=["human", "random", "random"])
    with ada.spectator.via(two).socket() as socket:
        first = socket.next()["state"]["step"]
        for _ in range(5):
            ada.wait(lambda state: state["to_move"] == [0])
            ada.move()  # which ends the round, so the bots are due as the server dies
        one.kill()
        try:
            ada.via(two).finish()
        finally:
            one.start()
        assert [socket.next()["state"]["step"] for _ in range(first, 57)] == [*range(first + 1, 58)]
    moves = json.loads(ada.get("/record").text)["moves"]
    assert [sum(move["seat"] == seat for move in moves) for seat in range(3)] == [19] * 3


def test_an_unreachable_database_refuses_the_move_and_play_goes_on_afterwards(postgres, pair):
    one, two = pair
    ada, ben = table(one)
    with ben.via(two).socket() as socket:
        socket.next()
        postgres.stop()
        try:
            assert refusal(ada.send("sum@0", id="again")) == (503, "storage_unavailable")
            assert HTTP.get(f"{one.url}/healthz").status_code == 503
            assert HTTP.get(f"{one.url}/api/games").status_code == 200
        finally:
            postgres.start()
        eventually(lambda: ada.send("sum@0", id="again").is_success)
        assert socket.next()["state"]["step"] == 1
    assert ada.state()["step"] == 1
