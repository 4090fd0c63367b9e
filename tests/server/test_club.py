"""An organiser's evening."""

import csv
import time
from dataclasses import replace

import pytest

from tests.server.client import HTTP, Browser, Seat, ok, organisers_link, refusal


@pytest.fixture(scope="module")
def organiser(server):
    address, _, key = organisers_link(server).partition("/club#key=")
    assert address == server.url
    browser = Browser(server)
    browser.post("/club/key", key=key)
    return browser


@pytest.fixture
def league(organiser):
    return f"/leagues/{organiser.post('/leagues', name='Winter')['id']}"


def test_an_evening_fills_the_standings_and_a_csv_in_which_names_stay_text(
    server, organiser, league
):
    ada, ben, cy = (Browser(server, name) for name in ("=SUM(A1)", 'Bén, "B"', "Cy"))
    seats = [[ada.player, ben.player], ["human", "novice"]]
    second, first = organiser.post(f"{league}/tables", game="trek12", tables=seats)["tables"]
    assert (first["status"], second["status"]) == ("playing", "waiting")
    assert organiser.get("/me/tables")["items"] == []
    assert [each["id"] for each in ada.get("/me/tables")["items"]] == [first["id"]]
    (hers,) = ada.seats(first["id"])
    assert refusal(hers.ask("DELETE")) == (403, "not_allowed")
    ok(hers.send("resign"))
    ok(cy.join(Seat(server, second["id"], invite=second["invite"])).send("resign"))
    ok(organiser.ask("DELETE", f"/club/tables/{first['id']}"))

    standings = ok(HTTP.get(f"{server.url}/api{league}"))["standings"]
    assert [(each["place"], each["name"], each["points"]) for each in standings] == [
        (1, 'Bén, "B"', 1),
        (2, "=SUM(A1)", 0),
        (2, "Cy", 0),
    ]
    content = organiser.ask("GET", f"{league}/games.csv").content.decode("utf-8-sig")
    rows = [
        (row["player"], row["place"], row["marks"]) for row in csv.DictReader(content.splitlines())
    ]
    assert rows == [
        ("'=SUM(A1)", "2", "resigned"),
        ('Bén, "B"', "1", "cut short"),
        ("Cy", "2", "resigned"),
    ]


def test_a_faulty_evening_opens_no_table(server, organiser, league):
    ada = Browser(server).player
    for last in ([ada, "human"], ["human", "nobody"], ["novice"], ["0" * 32]):
        assert organiser.ask(
            "POST", f"{league}/tables", game="trek12", tables=[[ada], last]
        ).is_client_error
    assert organiser.get(f"{league}/tables")["tables"] == []


def test_a_paused_timer_stands_still(server, organiser, league):
    ada = Browser(server)
    evening = {"game": "trek12", "tables": [[ada.player]], "turn_seconds": 1}
    table_id = organiser.post(f"{league}/tables", **evening)["tables"][0]["id"]
    ok(organiser.ask("PUT", f"/club/tables/{table_id}/pause", is_paused=True))
    (seat,) = ada.seats(table_id)
    assert seat.state()["seconds_left"] == [1]
    time.sleep(1.5)
    state = seat.state()
    assert (state["is_paused"], state["seconds_left"], state["step"]) == (True, [1], 0)
    ok(organiser.ask("PUT", f"/club/tables/{table_id}/pause", is_paused=False))
    seat.wait(lambda state: state["step"] > 0)
    ok(organiser.ask("DELETE", f"/club/tables/{table_id}"))


def test_an_organiser_renames_a_player_and_gives_them_back_but_sees_no_hand(
    server, organiser, league
):
    ada = Browser(server, "Rude word")
    evening = {"game": "relic-hunters", "tables": [[ada.player, "novice"]]}
    (seat,) = ada.seats(organiser.post(f"{league}/tables", **evening)["tables"][0]["id"])
    assert [each["id"] for each in organiser.get("/club?name=rude")["members"]] == [ada.player]
    ok(organiser.ask("PATCH", f"/club/players/{ada.player}", name="Ada"))
    assert seat.state()["players"][0]["name"] == ada.get("/me")["players"][0]["name"] == "Ada"

    posing = replace(seat, cookie=organiser.cookie)
    assert refusal(posing.get()) == (401, "bad_token")
    assert replace(posing, token=None).state() == seat.spectator.state()
    private = ada.open()
    assert refusal(organiser.ask("DELETE", f"/club/tables/{private.id}")) == (403, "not_allowed")

    key = organiser.post(f"/club/players/{ada.player}/link")["key"]
    assert refusal(organiser.ask("POST", "/me/link", key=key)) == (403, "not_allowed")
    new_phone = Browser(server)
    new_phone.post("/me/link", key=key)
    assert new_phone.seats(seat.id)[0].state()["seat"] == 0
    assert refusal(seat.get()) == (401, "bad_token")


def test_only_the_latest_link_makes_an_organiser(server, organiser):
    eve = Browser(server)
    assert refusal(eve.ask("POST", "/club/key", key="é" * 32)) == (403, "bad_link")
    routes = ok(HTTP.get(f"{server.url}/openapi.json"))["paths"]
    for path, methods in routes.items():
        if path.startswith(("/api/club", "/api/leagues")) and path not in (
            "/api/club/key",
            "/api/leagues/{id}",
        ):
            address = path[4:].format(id="0" * 32, player=eve.player, seat=0)
            for method in methods:
                assert refusal(eve.ask(method, address)) == (403, "not_allowed"), path
    key = organisers_link(server, "--new").partition("#key=")[2]
    assert refusal(organiser.ask("GET", "/club")) == (403, "not_allowed")
    organiser.post("/club/key", key=key)
    assert organiser.get("/me")["is_organiser"]
