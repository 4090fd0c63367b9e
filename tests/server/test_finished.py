"""Records, replays, and the tables that come of finished ones."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import cairn
from cairn import games
from cairn.core.records.format import parse_record
from tests.server.client import host, ok, play_out, refusal, seats_of, table, upload

RECORDS = sorted((Path(__file__).parents[1] / "compatibility" / "records").glob("*.json"))


@pytest.fixture(scope="module")
def played(server):
    seats = table(server, name='Ada "A" <b>', options={"sheet": "kagkot"})
    play_out(seats)
    return seats


def game_at(seat):
    return games.from_record(parse_record(seat.get("/record").text))


def test_the_record_holds_the_names_and_the_result(played):
    ada = played[0]
    game = game_at(ada.spectator)
    assert game.names == ('Ada "A" <b>', "Player 2")
    assert list(game.scores) == ada.state()["scores"]
    disposition = ada.get("/record").headers["content-disposition"]
    assert disposition == f'attachment; filename="trek12-{ada.id[:8]}.json"'


@pytest.mark.parametrize("path", ["/record", "/steps/0", "/review", "/par"])
def test_nothing_is_looked_back_on_before_the_end(server, path):
    assert refusal(table(server)[0].get(path)) == (409, "not_over")


def test_a_replay_shows_any_step_as_any_seat_saw_it(played):
    watcher, game = played[0].spectator, game_at(played[0])
    for step, seat in ((0, None), (1, 0), (2, 1), (38, None)):
        shown = ok(watcher.get(f"/steps/{step}" + ("" if seat is None else f"?seat={seat}")))
        assert shown["view"] == json.loads(game.at(step).view(seat).to_json())
        assert (bool(shown["events"]), shown["steps"]) == (step > 0, 38)
    assert shown["played"] == {"seat": 1, "move": str(game.history[-1].move)}
    for path in ("/steps/39", "/steps/-1", "/steps/1?seat=2"):
        assert refusal(watcher.get(path)) == (400, "bad_option")


def test_all_who_ask_for_a_rematch_find_their_seat_at_one_new_table(server):
    seats = table(server, "dinosaur", 3, name="Ada", seed=1, hints=False)
    assert refusal(seats[0].post("/rematch")) == (409, "not_over")
    ok(seats[1].send("resign"))
    ok(seats[2].send("resign"))
    assert refusal(seats[0].spectator.post("/rematch")) == (401, "bad_token")
    with ThreadPoolExecutor(3) as threads:
        (next_id,) = set(threads.map(lambda seat: ok(seat.post("/rematch"))["id"], seats))
    assert seats[2].state()["rematch"] == next_id
    states = [replace(seat, id=next_id).state() for seat in seats]
    assert [state["seat"] for state in states] == [0, 1, 2]
    assert (states[0]["to_move"], states[0]["marks"], states[0]["hints"]) == ([1], [], False)
    assert states[0]["players"][0]["name"] == "Ada"
    assert not any(player["resigned"] for player in states[0]["players"])


def test_trying_again_starts_from_the_step_against_bots(server, played):
    game = game_at(played[0])
    (ben,) = seats_of(server, played[0].spectator.post("/retry", step=11, seat=1))
    state = ben.state()
    assert (state["seat"], state["step"], state["marks"]) == (1, 11, ["retry"])
    assert state["view"] == json.loads(game.at(11).view(1).to_json())
    assert state["players"][0]["bot"] == "skilled"
    assert ben.move()["view"]["dice"] == game.at(12).view(1).dice.model_dump()
    assert refusal(played[0].post("/retry", step=38)) == (400, "bad_option")


def test_a_challenge_is_a_solo_game_with_the_same_dice(server, played):
    game = game_at(played[0])
    (friend,) = seats_of(server, played[0].spectator.post("/challenge", name="Cy"))
    assert len(friend.state()["players"]) == 1
    for round_number in range(19):
        view = friend.state()["view"]
        assert view["dice"] == game.at(2 * round_number).view(0).dice.model_dump()
        state = friend.move()
    assert view["sheet"]["name"] == "Kagkot"
    assert (state["marks"], state["source"]) == (["challenge"], played[0].id)


def test_par_is_the_strongest_bots_score_with_the_same_dice(server):
    (ada,) = table(server, players=1, seed=5)
    ok(ada.send("resign"))
    game = cairn.new("trek12", 1, seed=5)
    bot = cairn.bot(game.spec.bot_levels[-1], seed=0)
    while not game.is_over:
        game.play(0, bot.choose(game, 0))
    assert ok(ada.get("/par")) == {"bot": bot.level, "score": game.scores[0]}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_record_of_any_release_opens_as_a_table(server, path):
    game = cairn.load(path)
    seats = seats_of(server, upload(server, path.read_bytes()))
    state = seats[-1].state()
    assert state["view"] == json.loads(game.view(game.players - 1).to_json())
    assert (state["is_over"], state["marks"]) == (game.is_over, ["file"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_downloaded_record_opens_again_however_it_was_saved(server, played, encoding):
    content = played[0].get("/record").text.replace("\n", "\r\n").encode(encoding)
    ada, _ = seats_of(server, upload(server, content))
    assert ada.get("/record").text == played[0].get("/record").text
    assert ada.log() == played[0].log()
    assert not ada.state()["repeatable"]
    assert refusal(ada.post("/challenge")) == (409, "conflict")


def test_an_unfinished_record_is_played_on_with_bots(server):
    game = cairn.new("trek12", 2, seed=2)
    game.play(1, "sum@3")
    (ben,) = seats_of(server, upload(server, game.record().to_json(), seats="random,human"))
    assert ben.wait(lambda state: state["step"] == 3)["to_move"] == [1]
    assert refusal(upload(server, game.record().to_json(), seats="human")) == (400, "bad_option")


def test_a_damaged_record_is_refused_with_the_place(server, played):
    text = played[0].get("/record").text
    for content, place in (
        (text[:-40], "line"),
        (text.replace('"seat":1', '"seat":0', 1), "move 2"),
        (text.replace('"format": 1', '"format": 99'), "newer"),
        (text.replace('"trek12"', '"chess"'), "unknown game"),
        (text.replace('"players": 2', '"players": 99999999999'), "players"),
        (text.replace('"kagkot"', r'"\ud800"'), "Unicode"),
        ("", "line 1"),
    ):
        response = upload(server, content)
        assert refusal(response) == (400, "bad_record")
        assert place in response.json()["message"]


def test_a_deleted_table_leaves_its_rematch_standing(server):
    ada = host(server, seats=["human"])
    ok(ada.send("resign"))
    rematch = replace(ada, id=ok(ada.post("/rematch"))["id"])
    ok(ada.ask("DELETE"))
    assert rematch.move()["step"] == 1


def test_a_deleted_rematch_gives_way_to_a_new_one(server):
    ada = host(server, seats=["human"])
    ok(ada.send("resign"))
    ok(replace(ada, id=ok(ada.post("/rematch"))["id"]).ask("DELETE"))
    second = replace(ada, id=ok(ada.post("/rematch"))["id"])
    assert second.move()["step"] == 1
    assert ok(ada.post("/rematch"))["id"] == ada.state()["rematch"] == second.id
