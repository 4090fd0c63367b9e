import json
import sqlite3
from contextlib import closing

from pydantic import TypeAdapter

import cairn
from cairn import coach
from cairn.server.schemas.coach import ReviewMessage
from tests.server.client import HTTP, ok, refusal, table

DICE = [[1, 2], [4, 4], [0, 6]]


def advice(server, moves, **fields):
    given = [{"move": move} for move in moves]
    body = {"game": "trek12", "options": {"dice": DICE}, "moves": given, **fields}
    return HTTP.post(f"{server.url}/api/advice", json=body)


def review_messages(seat, query=""):
    response = seat.get(f"/review{query}")
    assert response.headers["content-type"].startswith("text/event-stream")
    texts = [
        event.removeprefix("data: ")
        for event in response.text.split("\n\n")
        if event[:5] == "data:"
    ]
    return [TypeAdapter(ReviewMessage).validate_json(text) for text in texts]


def test_a_hint_is_the_coachs_and_everybody_sees_that_it_was_used(server):
    ada, ben = table(server, seed=4)
    expected = coach.hint(cairn.new("trek12", 2, seed=4), 0).model_dump(mode="json")
    for _ in range(2):
        assert ok(ada.post("/hint")) == expected | {"decision": ada.state()["decision"]}
    assert [player["hints_used"] for player in ben.state()["players"]] == [1, 0]
    assert ben.log() == ["asks the coach for a hint"]
    ada.move()
    assert refusal(ada.post("/hint")) == (400, "illegal_move")
    assert refusal(ada.spectator.post("/hint")) == (401, "bad_token")


def test_a_table_can_do_without_hints(server):
    ada, _ = table(server, hints=False)
    assert refusal(ada.post("/hint")) == (403, "not_allowed")


def test_a_review_shows_progress_and_is_worked_out_once(server):
    (ada,) = table(server, players=1, seed=4)
    game = cairn.new("trek12", 1, seed=4)
    for move in [None, None, None, "resign"]:
        move = move or str(game.legal_moves(0)[0])
        game.play(0, move)
        ok(ada.send(move))
    *progress, last = review_messages(ada.spectator)
    assert {message.type for message in progress} == {"progress"}
    assert last.review == coach.review(game)

    with closing(sqlite3.connect(server.data / "cairn.db")) as database, database:
        marked = last.review.model_copy(update={"seats": ()}).to_json()
        database.execute(
            "UPDATE cairn_results SET content = ? WHERE table_id = ?", [marked, ada.id]
        )
    assert review_messages(ada, "?seat=0")[-1].review.seats == ()
    assert refusal(ada.get("/review?seat=1")) == (400, "bad_option")


def test_advice_follows_the_dice_and_moves_of_a_paper_game(server):
    game = cairn.new("trek12", 1, seed=0, dice=DICE)
    game.play(0, "sum@0")
    position = ok(advice(server, ["sum@0"]))
    assert position["view"] == json.loads(game.view(0).to_json())
    assert position["legal_moves"] == list(map(str, game.legal_moves(0)))
    assert position["analysis"] == coach.hint(game, 0).model_dump(mode="json")
    assert ok(advice(server, [], analyse=False))["analysis"] is None
    slip = advice(server, ["sum@0", "sum@18"])
    assert refusal(slip) == (400, "illegal_move")
    assert slip.json()["message"].startswith("move 2")


def test_a_paper_game_is_saved_as_a_table(server):
    (ada,) = table(server, players=1, options={"dice": DICE}, moves=[{"move": "sum@0"}])
    state = ada.state()
    assert state["view"] == ok(advice(server, ["sum@0"], analyse=False))["view"]
    assert state["marks"] == ["dice", "entered"]
    assert ada.log()


def test_an_attempt_goes_on_through_a_turn_until_a_move_is_faulted_or_stands(server):
    (ada,) = table(server, "relic-hunters", players=1, seed=4)
    game, moves = cairn.new("relic-hunters", 1, seed=4), []
    assert refusal(ada.post("/attempt", step=0)) == (409, "not_over")
    ok(ada.send("resign"))
    while True:
        answer = ok(ada.spectator.post("/attempt", step=0, moves=moves))
        if answer["judgement"]:
            break
        assert answer["legal_moves"] == list(map(str, game.legal_moves(0)))
        moves.append(coach.hint(game, 0).moves[0].move)
        expected = coach.judge(game, 0, moves[-1])
        game.play(0, moves[-1])
    assert (len(moves) > 1, game.can_undo(0), expected.verdict) == (True, False, "best")
    assert answer["judgement"] == expected.model_dump(mode="json")
    assert refusal(ada.post("/attempt", step=0, moves=[*moves, "done"])) == (400, "illegal_move")
    assert refusal(ada.post("/attempt", step=0, moves=["resign"])) == (400, "illegal_move")
    assert refusal(ada.post("/attempt", step=2)) == (400, "bad_option")
