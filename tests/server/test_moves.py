import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import cairn
from tests.server.client import host, ok, refusal, table

GAMES = ["trek12", "relic-hunters", "dinosaur"]


@pytest.mark.parametrize("name", GAMES)
def test_a_seeded_table_follows_the_library_through_moves_and_undos(server, name):
    """The same seed and moves give the same game in another process, and undo crosses nothing."""
    seats, game, rng = table(server, name, seed=7), cairn.new(name, 2, seed=7), random.Random(0)
    decisions, refused_undos = [set(), set()], 0
    for _ in range(30):
        if game.is_over:
            break
        number = rng.choice(game.to_move)
        seat, move = seats[number], str(rng.choice(game.legal_moves(number)))
        decision = seat.state()["decision"]
        assert decision not in decisions[number]
        decisions[number].add(decision)
        game.play(number, move)
        state = ok(seat.send(move, decision=decision))
        assert state["can_undo"] == game.can_undo(number)
        if not game.can_undo(number):
            assert refusal(seat.post("/undo")) == (400, "illegal_move")
            refused_undos += 1
        elif rng.random() < 0.3:
            game.undo(number)
            state = ok(seat.post("/undo"))
        assert state["view"] == json.loads(game.view(number).to_json())
        assert state["legal_moves"] == list(map(str, game.legal_moves(number)))
        assert (state["to_move"], state["scores"]) == (list(game.to_move), list(game.scores))
    assert refused_undos


def test_a_refused_move_names_its_rule_and_changes_nothing(server):
    (ada,) = table(server, players=1, options={"dice": [[1, 2], [1, 2]]})
    ok(ada.send(" SUM@0 "))
    before = ada.state()
    response = ada.send("sum@18")
    assert refusal(response) == (400, "illegal_move")
    assert "touches no filled circle" in response.text
    assert refusal(ada.send("fly")) == (400, "malformed_move")
    assert ada.state() == before


def test_a_resent_move_applies_once(server):
    ada, ben = table(server)
    state = ada.state()
    move, other = state["legal_moves"][:2]
    request = {"id": "one", "decision": state["decision"]}
    with ThreadPoolExecutor(4) as threads:
        assert all(threads.map(lambda _: ada.send(move, **request).is_success, range(4)))
    ok(ben.send(move, id="one"))  # ids are counted per seat
    assert ok(ada.send(move, **request))["step"] == 2
    assert refusal(ada.send(other, id="one")) == (409, "id_reused")


def test_a_resent_move_does_not_come_back_after_an_undo(server):
    ada, _ = table(server)
    decision = ok(ada.send("sum@0", id=1))["decision"]
    ok(ada.post("/undo", decision=decision))
    assert ok(ada.send("sum@0", id=1))["step"] == 0
    ada.move()
    assert refusal(ada.post("/undo", decision=decision)) == (409, "stale_decision")


def test_a_late_move_cannot_land_on_the_next_roll(server):
    ada, ben = table(server)
    late = ada.state()["decision"]
    ada.move()
    ben.move()
    move = ada.state()["legal_moves"][0]
    assert refusal(ada.send(move, decision=late)) == (409, "stale_decision")


def test_all_seats_move_in_the_same_instant_and_every_move_lands_once(server):
    seats = table(server, players=12)
    for round_number in (1, 2):
        states = [seat.state() for seat in seats]
        with ThreadPoolExecutor(12) as threads:
            sent = threads.map(
                lambda seat, state: seat.send(state["legal_moves"][0], decision=state["decision"]),
                seats,
                states,
            )
            assert sorted(ok(each)["step"] for each in sent) == [
                12 * (round_number - 1) + count for count in range(1, 13)
            ]


def test_one_resigns_out_of_turn_and_the_others_play_on(server):
    ada, ben, cy = table(server, "dinosaur", 3)
    state = ok(cy.send("resign"))
    assert [player["resigned"] for player in state["players"]] == [False, False, True]
    ada.move()
    state = ok(ada.send("resign"))
    assert (state["status"], state["winners"]) == ("over", [ben.seat])
    assert refusal(ben.send("resign")) == (400, "illegal_move")


def test_a_whole_game_against_a_bot_repeats_with_its_seed(server):
    spellings = [{"seed": 3}, {"options": {"seed": 3, "players": 2}}]
    ends = [host(server, seats=["human", "novice"], **seed).finish() for seed in spellings]
    assert ends[0]["view"] == ends[1]["view"]
    assert (ends[0]["step"], ends[0]["marks"]) == (38, ["seed"])
