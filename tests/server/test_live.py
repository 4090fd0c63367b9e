"""The WebSocket."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Seat, host, ok, table
from tests.server.running import PATIENCE


def test_every_move_has_its_own_update_with_its_events(server):
    ada = host(server, seats=["human", "random", "random", "human"])
    with ada.socket() as socket:
        assert socket.next()["cause"] == "sync"
        ada.join()
        updates = [socket.next() for _ in range(3)]
    causes = [(each["cause"], each["actor"], each["state"]["step"]) for each in updates]
    assert causes == [("table", None, 0), ("move", 1, 1), ("move", 2, 2)]
    assert [each["state"]["version"] for each in updates] == [2, 3, 4]
    assert [event["seat"] for event in updates[1]["events"]] == [1]
    assert [line["text"] for line in updates[1]["log"]] == [updates[1]["events"][0]["text"]]


def test_a_client_that_reconnects_matches_the_server_and_gets_the_whole_log(server):
    ada, ben = table(server)
    with ada.socket() as socket:
        socket.next()
        ada.move()
        ok(ada.post("/undo"))
        assert [socket.next()["cause"] for _ in range(2)] == ["move", "undo"]
    ada.move()
    ben.move()
    with ada.socket() as socket:
        sync = socket.next()
        assert sync["state"] == ada.state()
    assert [line["text"] for line in sync["log"]] == ada.log()
    assert "takes a move back" in ada.log()


def test_a_shared_device_gets_the_state_of_each_of_its_seats(server):
    ada, _, cy = table(server, players=3)
    with cy.socket(ada) as socket:
        socket.next()
        ada.move()
        update = socket.next()
        assert [update["state"], *update["other_states"]] == [cy.state(), ada.state()]
    assert update["state"]["presence"]["seats"] == [0, 2]


def test_everybody_sees_who_comes_and_goes(server):
    ada, ben = table(server)
    with ada.socket() as socket:
        socket.next()
        with ben.socket():
            assert socket.next("presence")["seats"] == [0, 1]
            with ben.spectator.socket() as watching:
                assert watching.next()["state"]["seat"] is None
                assert socket.next("presence")["spectators"] == 1
            assert socket.next("presence")["spectators"] == 0
        assert socket.next("presence")["seats"] == [0]


def test_a_ping_is_answered(server):
    with host(server).socket() as socket:
        socket.connection.send('{"type": "ping"}')
        assert socket.next("pong") == {"type": "pong"}


def test_a_refused_connection_is_told_why_and_closed(server):
    for client, code in (
        (Seat(server, "0" * 32), "no_table"),
        (Seat(server, host(server).id, token=["no", "text"]), "bad_request"),
    ):
        with client.socket() as socket:
            assert json.loads(socket.text())["code"] == code
            with pytest.raises(ConnectionClosed):
                socket.text()


def test_the_remote_bot_example_plays_a_whole_game(server):
    ada = host(server)
    example = Path(__file__).parents[2] / "examples" / "remote_bot.py"
    command = [sys.executable, example, server.url, ada.id, ada.invite]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={}) as bot:
        try:
            end = ada.finish()
            assert bot.communicate(timeout=PATIENCE)[0] == f"Scores: {end['scores']}\n"
        finally:
            bot.kill()
    assert end["players"][1]["name"] == "Remote bot"
