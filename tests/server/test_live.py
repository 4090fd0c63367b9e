"""The WebSocket."""

import json
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from cairn.server.tables.watching.rendering import SeatPart
from tests.languages.catalogues import OUR_GAMES
from tests.server.client import HTTP, Seat, host, ok, table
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


@pytest.mark.parametrize("game", OUR_GAMES)
def test_the_changes_alone_add_up_to_the_whole_updates(server, game):
    ada = host(server, game, seed=1)
    with ExitStack() as sockets:
        pairs = [
            [sockets.enter_context(seat.socket(changes_only=asked)) for asked in (False, True)]
            for seat in (ada, ada.spectator.reading("de"))
        ]
        views, left_out = [None] * len(pairs), 0

        def follow():
            nonlocal left_out
            for place, pair in enumerate(pairs):
                whole, changes = (socket.next()["state"]["view"] for socket in pair)
                views[place] = changes if views[place] is None else views[place] | changes
                assert views[place] == whole
                left_out += len(whole or ()) - len(changes or ())

        follow()
        seats = [ada, ada.join()]
        follow()
        for number in range(12):
            if not (movers := [seat for seat in seats if seat.state()["legal_moves"]]):
                break
            if movers[0].move()["can_undo"] and number % 3 == 0:
                follow()
                ok(movers[0].post("/undo"))
            follow()
    assert left_out > 20


def test_a_field_that_a_view_has_lost_is_sent_as_null():
    earlier = SeatPart(b"", {"bid": b'"bid":3', "pot": b'"pot":1'})
    assert SeatPart(b"", {"pot": b'"pot":1'}).since(earlier).view == {"bid": b'"bid":null'}


def test_a_move_can_be_answered_without_the_view(server):
    ada, _ = table(server)
    headers = {"Authorization": f"Bearer {ada.token}", "Prefer": "return=minimal"}
    move = {"move": ada.state()["legal_moves"][0], "id": 1}
    answer = ok(HTTP.post(f"{server.url}/api/tables/{ada.id}/moves", json=move, headers=headers))
    assert answer == ada.state() | {"view": None}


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
