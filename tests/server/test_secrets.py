import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

import cairn
from cairn import games
from tests.server.client import HTTP, host, ok, refusal, seats_of, table, upload
from tests.server.test_moves import GAMES


def heard_by(seat, act):
    """Every byte that a client can get while `act` happens, but for the table's id."""
    with seat.socket() as socket:
        texts = [json.dumps(socket.next())]
        for _ in range(act()):
            texts.append(json.dumps(socket.next()))
        answers = [
            seat.get(path) for path in ("", "/log", "/record", "/steps/0", "/review", "/par")
        ]
        answers += [seat.send("sum@18"), seat.send("buy 0"), seat.post("/retry", step=0)]
        answers += [seat.post("/challenge"), seat.post("/rematch")]
        summary = ok(HTTP.post(f"{seat.server.url}/api/summaries", json={"ids": [seat.id]}))
    del summary["tables"][0]["updated_at"]
    texts += [answer.text for answer in answers] + [json.dumps(summary)]
    return [text.replace(seat.id, "ID") for text in texts]


def twin_of(game):
    """The record of a deal that differs in all it can without seat 0 or a spectator noticing."""
    record = game.record().model_copy(update={"key": "5" * 64})
    for place in range(len(record.setup_chance)):
        draws = (*record.setup_chance[:place], 0, *record.setup_chance[place + 1 :])
        changed = record.model_copy(update={"setup_chance": draws})
        other = games.from_record(changed)
        if (other.view(0), other.view(None)) == (game.view(0), game.view(None)):
            record = changed
    return record


@pytest.mark.parametrize("watching", [False, True], ids=["seat", "spectator"])
@pytest.mark.parametrize("name", GAMES)
def test_deals_that_differ_only_in_secrets_send_the_same_bytes(server, name, watching):
    game = cairn.new(name, 3, seed=1)
    twin = twin_of(game)
    if name == "relic-hunters":
        assert games.from_record(twin).view(1) != game.view(1)
    heard = []
    for record in (game.record(), twin):
        ada, _, cy = seats_of(server, upload(server, record.to_json()))
        client = ada.spectator if watching else ada
        heard.append(heard_by(client, lambda cy=cy: bool(ok(cy.send("resign")))))
    assert heard[0] == heard[1]


@pytest.mark.parametrize("watching", [False, True], ids=["seat", "spectator"])
def test_a_rivals_choice_and_the_dice_to_come_send_the_same_bytes(server, watching):
    heard = []
    for choice, next_roll in (("sum@0", [5, 6]), ("low@9", [0, 1])):
        ada, ben, _ = table(server, players=3, options={"dice": [[2, 3], next_roll]})

        def choose_twice(ben=ben, choice=choice):
            return len([ok(ben.send(choice)), ok(ben.post("/undo")), ok(ben.send(choice))])

        heard.append(heard_by(ada.spectator if watching else ada, choose_twice))
        assert (ada.state()["marks"], ada.state()["options"].get("dice") or None) == (
            ["dice"],
            None,
        )
    assert heard[0] == heard[1]


def test_a_seeded_bots_move_does_not_change_with_dice_it_cannot_see(server):
    views = []
    for next_roll in ([5, 6], [0, 1]):
        ada = host(
            server, seats=["human", "skilled"], seed=1, options={"dice": [[2, 3], next_roll]}
        )
        ada.wait(lambda state: state["to_move"] == [0])
        views.append(ada.move()["view"]["climbers"][1])
    assert views[0] == views[1]


def test_a_hosts_bot_is_shown_only_resampled_games(server):
    ada = host(server, seats=["human", "seer"], options={"dice": [[2, 3]] * 5})
    for _ in range(3):
        state = ada.wait(lambda state: 1 not in state["to_move"])
        assert not state["players"][1]["resigned"]
        ada.move()


def test_tables_made_in_the_same_instant_get_different_undisclosed_keys(server):
    with ThreadPoolExecutor(8) as threads:
        hosts = list(threads.map(lambda _: host(server, seats=["human"]), range(8)))
    with closing(sqlite3.connect(server.data / "cairn.db")) as database:
        first = "SELECT content FROM cairn_entries WHERE table_id = ? AND number = 0"
        keys = [json.loads(database.execute(first, [h.id]).fetchone()[0])["key"] for h in hosts]
    assert len(set(keys)) == 8
    ada = hosts[0]
    assert ada.state()["marks"] == []
    texts = [ada.get().text, ada.send("resign").text, ada.get("/record").text]
    assert not re.search("[0-9a-f]{64}", "".join(texts))


def test_tokens_and_invites_are_neither_stored_nor_logged(server):
    ada = host(server)
    ben = ada.join()
    with ben.socket() as socket:
        socket.next()
        ben.move()
    kept = b"".join(path.read_bytes() for path in server.data.glob("cairn.db*"))
    assert ada.id.encode() in kept
    for secret in (ada.token, ben.token, ada.invite):
        assert secret.encode() not in kept
        assert secret not in server.output()
    assert (server.data / "cairn.db").stat().st_mode & 0o077 == 0


def test_nobody_moves_or_looks_as_another_seat(server):
    (ada, _), (stranger, _) = table(server), table(server)
    for token in (stranger.token, ada.invite, ada.token[:-1]):
        intruder = replace(ada, token=token)
        assert refusal(intruder.get()) == refusal(intruder.send("resign")) == (401, "bad_token")
        with ada.socket(intruder) as socket:
            assert json.loads(socket.text())["code"] == "bad_token"
    assert refusal(ada.spectator.send("resign")) == (401, "bad_token")
    assert refusal(ada.send("resign", seat=1)) == (400, "bad_request")
    assert ok(ada.spectator.get("?seat=0"))["legal_moves"] == []
    assert ada.state()["step"] == 0
