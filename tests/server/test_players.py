"""Players, their devices, and what a browser hands over."""

import json
from dataclasses import replace

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.client import HTTP, Browser, eventually, host, ok, play_out, refusal, table
from tests.server.running import RunningServer


def test_the_first_visit_makes_one_player_with_a_cookie_that_plain_http_keeps(server):
    first = HTTP.get(f"{server.url}/api/me")
    flags = first.headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax", "max-age=34560000"} <= set(flags)
    assert "secure" not in flags
    ada = Browser(server)
    assert ada.get("/me")["players"] == [
        {"id": ada.player, "name": None, "colour": None, "ratings": {}}
    ]
    behind_tls = HTTP.get(f"{server.url}/api/me", headers={"X-Forwarded-Proto": "https"})
    assert "secure" in behind_tls.headers["set-cookie"].lower().split("; ")


def test_two_databases_on_one_host_have_their_own_cookies(server, tmp_path):
    with RunningServer(tmp_path) as other:
        names = {Browser(each).cookie.partition("=")[0] for each in (server, other)}
    assert len(names) == 2


def test_a_program_needs_no_cookie_and_gets_none(server):
    made = HTTP.post(f"{server.url}/api/tables", json={"game": "trek12", "seats": ["human"]})
    assert made.status_code == 201
    assert "set-cookie" not in made.headers
    assert refusal(HTTP.get(f"{server.url}/api/me/tables")) == (401, "no_player")


def test_each_seat_of_a_tablet_says_who_sits_in_it(server):
    tablet = Browser(server, "Ada")
    ben = tablet.post("/me/players", name="Ben", colour=5)["id"]
    first = tablet.open(seats=["human"] * 3, companions=[{"player": ben}, {"name": "Gran"}])
    seated = [(each["name"], each["player"]) for each in first.state()["players"]]
    assert seated == [("Ada", tablet.player), ("Ben", ben), ("Gran", None)]
    play_out(tablet.seats(first.id))
    assert [each["name"] for each in tablet.results()] == ["Ada"]
    assert [each["name"] for each in tablet.results(f"?player={ben}")] == ["Ben"]
    assert [each["seats"] for each in tablet.get("/me/tables")["items"]] == [[0, 1, 2]]


def test_a_link_adds_one_device_and_signing_it_out_takes_its_seats_at_once(server):
    laptop = Browser(server, "Ada")
    seat = laptop.open(seats=["human"])
    key = laptop.post(f"/me/players/{laptop.player}/link")["key"]
    phone = Browser(server)
    phone.post("/me/link", key=key)
    assert [each["id"] for each in phone.get("/me")["players"]] == [laptop.player]
    assert refusal(Browser(server).ask("POST", "/me/link", key=key)) == (403, "bad_link")
    (on_phone,) = phone.seats(seat.id)
    on_phone.move()
    devices = f"/me/players/{laptop.player}/devices"
    (other,) = [each["id"] for each in laptop.get(devices) if not each["is_this"]]
    with on_phone.socket() as socket:
        socket.next()
        ok(laptop.ask("DELETE", f"{devices}/{other}"))
        socket.next("error")
    assert refusal(on_phone.get()) == (401, "bad_token")
    assert phone.get("/me")["players"][0]["id"] != laptop.player
    assert seat.move()["step"] == 2


def test_a_device_that_is_signed_out_on_one_server_is_refused_by_the_other(postgres, tmp_path):
    flags = "--database", postgres.new_database()
    with RunningServer(tmp_path / "a", *flags) as one, RunningServer(tmp_path / "b", *flags) as two:
        laptop = Browser(one)
        phone = laptop.linked().via(two)
        (seat,) = phone.seats(laptop.open(seats=["human"]).id)
        seat.move()
        devices = f"/me/players/{laptop.player}/devices"
        (other,) = [each["id"] for each in laptop.get(devices) if not each["is_this"]]
        ok(laptop.ask("DELETE", f"{devices}/{other}"))
        eventually(lambda: seat.get().status_code == 401)


def test_one_player_can_neither_read_nor_change_what_is_anothers(server):
    ada, eve = Browser(server, "Ada"), Browser(server, "Eve")
    seat = ada.open("relic-hunters")
    device = ada.get(f"/me/players/{ada.player}/devices")[0]["id"]
    hers = f"/me/players/{ada.player}"
    for method, path, body in [
        ("PATCH", hers, {"name": "Oaf"}),
        ("DELETE", hers, {}),
        *[("GET", f"{hers}/{part}", {}) for part in ("progress", "data", "devices")],
        ("DELETE", f"{hers}/devices/{device}", {}),
        ("POST", f"{hers}/link", {}),
        *[
            ("GET", f"/{part}?player={ada.player}", {})
            for part in ("me/tables", "me/results", "daily")
        ],
        ("POST", "/daily", {"player": ada.player}),
        ("POST", "/tables", {"game": "trek12", "seats": ["human"], "player": ada.player}),
    ]:
        assert refusal(eve.ask(method, path, **body)) == (403, "not_allowed"), path
    ok(eve.ask("DELETE", f"/me/players/{eve.player}/devices/{device}"))
    ok(eve.ask("DELETE", f"/me/tables/{seat.id}"))
    eve.post("/me/handover", tables=[{"id": seat.id, "tokens": [seat.token]}])
    assert eve.seats(seat.id) == []
    for cookie in (eve.cookie, None):
        posing = replace(seat, cookie=cookie)
        for answer in (posing.get(), posing.send("resign"), posing.ask("DELETE")):
            assert refusal(answer) == (401, "bad_token")
    assert [each["id"] for each in ada.get("/me/tables")["items"]] == [seat.id]


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_no_other_site_can_act_with_the_cookie(server, origin):
    ada = Browser(server)
    seat, headers = ada.open(), {"Cookie": ada.cookie, "Origin": origin}
    for method, path in [
        ("GET", "/me"),
        ("POST", "/daily"),
        ("DELETE", f"/me/players/{ada.player}"),
    ]:
        answer = HTTP.request(method, f"{server.url}/api{path}", headers=headers)
        assert refusal(answer) == (403, "bad_origin")
    with pytest.raises(InvalidStatus), seat.socket(origin=origin):
        pass


def test_a_browser_hands_over_its_seats_and_results_once(server):
    playing, (ada, ben) = host(server, seats=["human"], name="Ada"), table(server, name="Ada")
    ok(ben.ask("PATCH", "/seats/1", {"name": "Ben"}))
    scores = play_out([ada, ben])["scores"]
    rematch = ok(ada.post("/rematch"))["id"]
    changed_at = ok(HTTP.post(f"{server.url}/api/summaries", json={"ids": [ada.id]}))["tables"][0][
        "updated_at"
    ]
    kept = {
        "seat": 0,
        "game": "trek12",
        "name": "Ada",
        "time": 1.7e9,
        "unit": "point",
        "won": True,
        "resigned": False,
        "rivals": [],
    }
    handover = {
        "tables": [
            {"id": playing.id, "tokens": [playing.token]},
            {"id": ada.id, "tokens": [ada.token, ben.token]},
            {"id": "0" * 32, "tokens": ["gone"]},
        ],
        "results": [
            kept | {"table": ada.id, "score": scores[0], "lost": {"amount": 3.5, "unit": "points"}},
            kept | {"table": "1" * 32, "score": 77},
        ],
    }
    tablet = Browser(server)
    for _ in range(2):
        tablet.post("/me/handover", **handover)
    players = tablet.get("/me")["players"]
    assert [(each["name"], each["ratings"]) for each in players] == [("Ada", {}), ("Ben", {})]
    listed = {each["id"]: each for each in tablet.get("/me/tables")["items"]}
    assert listed.keys() == {playing.id, ada.id, rematch}
    assert listed[ada.id]["updated_at"] == changed_at
    figures = [(each["score"], each["lost"], each["has_table"]) for each in tablet.results()]
    assert figures == [(scores[0], 3.5, True), (77, None, False)]
    assert [each["score"] for each in tablet.results(f"?player={players[1]['id']}")] == scores[1:]
    assert tablet.seats(playing.id)[0].move()["step"] == 1

    phone = Browser(server)  # which was once given the seat's private link
    phone.post("/me/handover", tables=handover["tables"][:1])
    assert phone.seats(playing.id)[0].move()["players"][0]["player"] == tablet.player


def test_a_second_try_in_anothers_seat_gives_no_player_their_name(server):
    (stranger,) = table(server, players=1, name="Stranger")
    ok(stranger.send("resign"))
    again = ok(stranger.spectator.post("/retry", step=0))
    phone = Browser(server)
    phone.post("/me/handover", tables=[{"id": again["id"], "tokens": [again["token"]]}])
    assert [each["name"] for each in phone.get("/me")["players"]] == [None]
    assert phone.seats(again["id"])[0].move()["step"] == 1


def test_a_player_downloads_their_data_and_deletes_themselves(server):
    ada, ben = Browser(server, "Ada"), Browser(server, "Ben")
    solo, shared = ada.open(seats=["human"]), ada.open(seats=["human", "human"])
    bens = ben.join(shared)
    solo.finish()
    ok(shared.post("/messages", text="Good luck"))
    ok(bens.post("/messages", text="You too"))
    data = ada.get(f"/me/players/{ada.player}/data")
    assert (data["player"]["name"], len(data["devices"])) == ("Ada", 1)
    assert [each["id"] for each in data["results"]] == [solo.id]
    assert {each["id"]: each["messages"] for each in data["tables"]} == {
        solo.id: [],
        shared.id: ["Good luck"],
    }
    assert "hash" not in json.dumps(data)

    ok(ada.ask("DELETE", f"/me/players/{ada.player}"))
    assert refusal(solo.spectator.get()) == (404, "no_table")
    assert refusal(shared.get()) == (401, "bad_token")
    assert [each["name"] for each in bens.finish()["players"]] == ["Player 1", "Ben"]
    assert ada.get("/me")["players"][0]["id"] != ada.player
    assert ada.results() == []


def test_messages_reach_the_seats_only_within_limits(server):
    one, two = table(server)
    with two.socket() as seated, two.spectator.socket() as watching:
        seated.next()
        watching.next()
        ok(one.post("/messages", text=" <b>Hi</b>\n\x1b[2J "))
        assert seated.next("chat")["lines"] == [{"seat": 0, "text": "<b>Hi</b> \\x1b[2J"}]
        one.move()
        while (heard := json.loads(watching.text())).get("cause") != "move":
            assert "Hi" not in json.dumps(heard)
    assert not any("Hi" in line for line in one.spectator.log())
    with one.socket() as later:
        assert later.next("chat")["total"] == 1
    assert refusal(one.spectator.post("/messages", text="Boo")) == (401, "bad_token")
    for text in (" ", "x" * 201):
        assert refusal(one.post("/messages", text=text)) == (400, "bad_request")
    statuses = [two.post("/messages", text="x" * 200).status_code for _ in range(25)]
    assert set(statuses[:20]) == {204}
    assert 429 in statuses


def test_a_rematch_keeps_a_running_score(server):
    ada, ben = Browser(server), Browser(server)
    first = ada.open(seats=["human", "human"])
    seats = [first, ben.join(first)]
    for loser in (0, 1, 1):
        ok(seats[loser].send("resign"))
        rematch = ok(seats[0].post("/rematch"))["id"]
        seats = [replace(seat, id=rematch) for seat in seats]
    listed = ben.get("/me/tables?unfinished=true")["items"]
    assert [(each["id"], each["earlier_games"]) for each in listed] == [(rematch, 3)]
    assert [each["wins"] for each in seats[0].state()["players"]] == [2, 1]
