"""Bots in their own seats, and in those of people who are absent or slow."""

import pytest

from tests.server.client import eventually, host, ok, refusal, table


def test_the_others_finish_when_a_player_leaves(server):
    ada, _ = table(server)
    assert ok(ada.post("/seats/1/bot", bot="random"))["players"][1]["stand_in"] == "random"
    assert ada.finish()["step"] == 38
    assert "is away, so the random bot stands in" in ada.log()


def test_a_stand_in_gives_the_seat_back_when_its_player_connects(server):
    ada, ben = table(server)
    ok(ada.post("/seats/1/bot", bot="random"))
    ada.wait(lambda state: state["to_move"] == [0])
    with ben.socket() as socket:
        update = socket.until(lambda state: state["players"][1]["stand_in"] is None)
        assert [line["text"] for line in update["log"]] == ["is back"]
        assert refusal(ada.post("/seats/1/bot")) == (409, "seat_present")
        ada.move()
        assert ben.move()["step"] == 3


def test_others_hand_seats_to_bots_only_while_the_host_is_away(server):
    ada, ben, _ = table(server, players=3)
    with ada.socket() as socket:
        socket.next()
        assert refusal(ben.post("/seats/2/bot", bot="random")) == (403, "not_allowed")
    ben.wait(lambda state: not state["presence"]["seats"])
    ok(ben.post("/seats/0/bot", bot="random"))
    ben.wait(lambda state: state["to_move"] == [1, 2])


def test_a_bot_finishes_the_turn_of_one_whose_time_is_up(server):
    ada, ben = table(server, "dinosaur", turn_seconds=1)
    ada.state()
    with ben.socket() as socket:
        state = socket.until(lambda state: state["to_move"] != [0])["state"]
    assert state["step"] >= 2
    assert state["seconds_left"][0] is None
    lines = [line for line in ok(ada.get("/log"))["lines"] if line["step"] <= state["step"]]
    assert [line["seat"] for line in lines if "out of time" in line["text"]] == [0]
    ok(ada.ask("DELETE"))


def test_a_timer_runs_only_for_people_who_are_to_move(server):
    ada, ben = table(server, turn_seconds=3600)
    ben.state()
    mine, theirs = ada.move()["seconds_left"]
    assert mine is None
    assert 3000 < theirs <= 3600


def test_a_hosts_bot_plays_its_own_moves(server):
    ada = host(server, seats=["human", "last"], options={"dice": [[1, 2]]})
    last = ada.wait(lambda state: state["to_move"] == [0])["legal_moves"][-1]
    climbers = ok(ada.send(last))["view"]["climbers"]
    assert climbers[0]["pad"] == climbers[1]["pad"]


@pytest.mark.parametrize("bot", ["raiser", "cheat", "quitter"])
def test_a_bot_that_fails_is_named_and_the_game_goes_on(server, bot):
    ada = host(server, seats=["human", bot])
    ada.wait(lambda state: state["to_move"] == [0])
    assert "could not choose, so a random move is played" in ada.log()
    assert f"The bot '{bot}' failed" in server.output()


def test_a_thinking_bot_holds_nobody_up(server):
    hold = server.data.with_name("hold")
    hold.touch()
    try:
        ada = host(server, seats=["human", "sleeper"])
        eventually(hold.with_suffix(".begun").exists)
        assert ada.move()["to_move"] == [1]
        host(server, seats=["human", "random"]).wait(lambda state: state["to_move"] == [0])
        assert ada.state()["to_move"] == [1]
    finally:
        hold.unlink()
    ada.wait(lambda state: state["step"] >= 2)


def test_a_wait_for_a_compile_is_told_and_ended_even_if_the_move_is_dropped(server):
    hold = server.data.with_name("hold")
    hold.with_suffix(".begun").unlink(missing_ok=True)
    hold.touch()
    ada = host(server, seats=["human", "compiler"])
    with ada.socket() as socket:
        try:
            socket.next()
            eventually(hold.with_suffix(".begun").exists)
            version = ok(ada.send("resign"))["version"]
        finally:
            hold.unlink()
        assert "warming up" in socket.next("preparing")["message"]
        assert socket.next()["state"]["version"] == version
