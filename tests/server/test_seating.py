from concurrent.futures import ThreadPoolExecutor

import cairn
from cairn import games
from cairn.server.tables.stored import TableData
from tests.server.client import create, host, ok, refusal, seats_of, table, upload


def players(seat, field):
    return [player[field] for player in seat.state()["players"]]


def test_play_starts_when_every_seat_is_taken(server):
    ada = host(server, seats=["random", "human", "human"], name="Ada")
    state = ada.state()
    assert (ada.seat, state["host"], state["status"]) == (1, 1, "waiting")
    assert (state["view"], state["legal_moves"], state["to_move"]) == (None, [], [])
    assert players(ada, "open") == [False, False, True]
    assert refusal(ada.send("sum@0")) == (409, "not_started")

    ben = ada.join(name="  Ben ")
    assert ben.seat == 2
    assert players(ben, "name") == ["Random bot", "Ada", "Ben"]
    assert ben.state()["legal_moves"]
    assert refusal(ada.post("/join", invite=ada.invite)) == (409, "table_full")


def test_the_id_lets_one_watch_but_only_the_invite_lets_one_sit(server):
    ada = host(server, seats=["human"] * 3)
    ben = ada.join()
    assert refusal(ada.spectator.post("/join", invite=ada.id)) == (403, "bad_invite")
    assert [seat.state()["invite"] for seat in (ada, ben, ada.spectator)] == [
        ada.invite,
        None,
        None,
    ]


def test_people_who_join_at_once_get_different_seats(server):
    ada = host(server, seats=["human"] * 5)
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda _: ada.post("/join", invite=ada.invite), range(8)))
    assert sorted(each.json()["seat"] for each in answers if each.is_success) == [1, 2, 3, 4]


def test_one_device_holds_several_seats(server):
    response = create(
        server, seats=["human", "random", "human", "human"], companions=[{"name": "Cy"}]
    )
    ada, cy = seats_of(server, response)
    assert (ada.seat, cy.seat) == (0, 2)
    assert players(cy, "open") == [False, False, False, True]


def test_no_two_seats_share_a_colour(server):
    ada = host(server, seats=["human", "random", "human", "human"], colour=1)
    ben = ada.join(colour=1, seat=3)
    assert players(ada, "colour") == [1, 0, 2, 3]
    ok(ben.ask("PATCH", "/seats/3", {"colour": 11, "name": "<b>Ben</b> 😀"}))
    assert players(ada, "colour") == [1, 0, 2, 11]
    assert players(ada, "name")[3] == "<b>Ben</b> 😀"
    assert refusal(ada.ask("PATCH", "/seats/3", {"name": "Fool"})) == (403, "not_allowed")


def test_the_host_opens_a_seat_again_and_its_token_stops_working(server):
    ada = host(server, seats=["human"] * 4)
    ben, cy = ada.join(name="Ben"), ada.join()
    assert refusal(cy.ask("DELETE", "/seats/1")) == (403, "not_allowed")
    with ben.socket() as socket:
        socket.next()
        ok(ada.ask("DELETE", "/seats/1"))
        error = socket.next("error")
    assert (error["code"], error["retry"]) == ("bad_token", False)
    assert refusal(ben.get()) == (401, "bad_token")
    ok(cy.ask("DELETE", "/seats/2"))
    assert players(ada, "open") == [False, True, True, True]
    assert players(ada, "name")[1] == "Player 2"


def test_the_host_fills_open_seats_with_bots(server):
    ada = host(server, seats=["human"] * 4)
    ben = ada.join()
    assert refusal(ben.post("/seats/2/bot", bot="random")) == (403, "not_allowed")
    assert refusal(ada.post("/seats/1/bot", bot="random")) == (409, "conflict")
    assert refusal(ada.post("/seats/9/bot", bot="random")) == (400, "bad_option")
    ok(ada.post("/seats/2/bot", bot="random"))
    assert ok(ada.post("/seats/3/bot", bot="random"))["status"] == "playing"
    assert players(ada, "name")[2:] == ["Random bot", "Random bot 2"]
    ada.wait(lambda state: state["to_move"] == [0, 1])
    assert refusal(ada.ask("DELETE", "/seats/1")) == (409, "conflict")


def test_only_the_host_deletes_a_table_and_everybody_is_told(server):
    ada, ben = table(server)
    assert refusal(ben.ask("DELETE")) == (403, "not_allowed")
    assert refusal(ben.spectator.ask("DELETE")) == (401, "bad_token")
    with ben.socket() as socket:
        socket.next()
        assert ada.ask("DELETE").status_code == 204
        error = socket.next("error")
    assert (error["code"], error["retry"]) == ("no_table", False)
    assert refusal(ben.get()) == refusal(ben.send("resign")) == (404, "no_table")


def test_nobody_gets_a_name_that_another_has(server):
    ada = host(server, seats=["human", "random", "human", "human"], name="Player 3")
    ben = ada.join(name="random  BOT")
    ok(ada.ask("PATCH", "/seats/0", {"name": "x" * 40}))
    cy = ada.join(name="x" * 40)
    assert players(ada, "name") == ["x" * 40, "Random bot", "random  BOT 2", "x" * 38 + " 2"]
    ok(cy.ask("PATCH", "/seats/3", {"name": "Cy"}))
    ok(ben.ask("PATCH", "/seats/2", {"name": "C\u200by"}))
    assert players(ada, "name")[2:] == ["C\u200by 2", "Cy"]


def test_tables_and_records_that_were_stored_with_one_name_twice_tell_them_apart(server):
    seats = [{"name": name, "colour": 0} for name in ("Ada", "ada", "Ada 2")]
    stored = TableData.model_validate({"game": "trek12", "host": 0, "seats": seats})
    assert [seat.name for seat in stored.seats] == ["Ada", "ada 3", "Ada 2"]
    record = cairn.new("trek12", 2, seed=0).record().model_copy(update={"names": ("Ada", "Ada")})
    assert games.from_record(record).names == ("Ada", "Ada 2")
    ada, _ = seats_of(server, upload(server, record.to_json()))
    ok(ada.send("resign"))
    assert ok(ada.get("/record"))["names"] == players(ada, "name") == ["Ada", "Ada 2"]
