"""The shell in other languages: which one is chosen, and that every screen is whole in it."""

import re

import pytest
from playwright.sync_api import expect

from cairn.core.io.words import PSEUDO, say, speaking
from tests.browser.reading import PSEUDO_PHONE, assert_translated
from tests.browser.visiting import PHONE, wait_for_board
from tests.server.client import Browser, ok, organisers_link
from tests.server.running import RunningServer


@pytest.fixture(scope="module")
def server(built_page, tmp_path_factory):
    """Its own, as other tests' players would show on the boards with their English names."""
    with RunningServer(tmp_path_factory.mktemp("words"), env={"CAIRN_PAGE": built_page}) as running:
        yield running


def said(message, **slots):
    with speaking(PSEUDO):
        return say(message, **slots)


def control(within, message, **slots):
    name = {"name": said(message, **slots), "exact": True}
    return within.get_by_role("button", **name).or_(within.get_by_role("link", **name)).last


def check(page, selector):
    """Once this is in sight, and nothing is still loading."""
    expect(page.locator(selector).first).to_be_visible()
    expect(page.locator(".loading, .awaited")).to_have_count(0)
    assert_translated(page)


def check_dialog(page, *taps, selector=".dialog-body"):
    for message in taps:
        control(page, message).click()
    check(page, f"dialog {selector}")
    page.keyboard.press("Escape")


@pytest.fixture
def person(visit, server):
    """`person(name)` is one device, for the API and as a blank page."""

    def arrive(name, device=PSEUDO_PHONE, **settings):
        browser, page = Browser(server, name), visit("about:blank", device, **settings)
        cookie, _, value = browser.cookie.partition("=")
        page.context.add_cookies([{"name": cookie, "value": value, "url": server.url}])
        return browser, page

    return arrive


def test_the_language_follows_the_browser_until_it_is_chosen_and_comes_alone(visit, new_table):
    page, fetched = visit("about:blank", PHONE, locale="de-AT"), []
    page.on(
        "request", lambda sent: fetched.extend(re.findall(r"/(\w\w-(?:lobby|rest))-", sent.url))
    )
    root, settings = page.locator("html"), page.locator(".lobby-title .tool").last
    page.goto("/")
    expect(root).to_have_attribute("lang", "de")
    expect(settings).not_to_have_text("Settings")
    assert fetched == ["de-lobby"]

    settings.click()
    page.get_by_role("combobox").first.select_option(label="한국어")
    expect(root).to_have_attribute("lang", "ko")
    expect(settings).to_have_text(re.compile("[가-힣]"))
    page.goto(new_table("trek12", ["human"]).link())
    wait_for_board(page)
    assert set(fetched[1:]) == {"ko-lobby", "ko-rest"}

    fetched.clear()
    page.locator(".bar .tool").last.click()
    page.get_by_role("combobox").first.select_option(label="English")
    expect(page.get_by_role("banner")).to_contain_text("Your turn")
    assert fetched == []


def test_the_lobby_and_the_forms(person):
    ada, page = person("Άννα")
    for seats in (["human"], ["human", "novice"], ["human", "human"], ["human", "random"]):
        ada.open(seats=seats)
    page.goto("/")
    check(page, ".yours-table")
    check_dialog(page, "Settings")
    for game in ("relic-hunters", "dinosaur", "trek12"):
        page.goto(f"/games/{game}")
        check(page, ".setup")
    control(page, "Add a player").click()
    page.locator(".seats select").last.select_option(index=0)
    page.locator(".person-mark").first.click()
    page.locator(".component-notes summary").click()
    check(page, ".person-marks")


def test_a_table_from_its_waiting_room_to_its_results(person):
    (ada, hers), (_, his) = person("Άννα"), person(None)
    seat = ada.open(seats=["human", "human", "novice"], turn_seconds=600)
    hers.goto(f"/tables/{seat.id}")
    check(hers, ".share")
    check_dialog(hers, "Add a bot")
    check_dialog(hers, "Sit here")
    his.goto(f"/tables/{seat.id}#invite={seat.invite}")
    check(his, "form.card")
    control(his, "Take a seat").click()
    wait_for_board(hers)
    check_dialog(hers, "Menu")
    check_dialog(hers, "Menu", "Let others watch")
    check_dialog(hers, "Menu", "Play on another device", selector=".share")
    check_dialog(hers, "Menu", "Delete this table")
    control(his, "Chat").click()
    control(his, "Good luck!").click()
    check_dialog(hers, "Chat", selector=".company-line")
    seat.move()
    check(hers, ".standing:not(.mine)")
    for message in ("Menu", "Resign", "Resign"):
        control(his, message).click()
    check(hers, ".notice.news")
    check_dialog(hers, "Log", selector=".log")
    ok(seat.send("resign"))
    check(hers, ".ranking")


def test_the_bar_holds_an_absence_a_timer_and_a_mark(new_table, sit):
    names = {"name": "Άννα", "companions": [{"name": "Κωνσταντίνος"}]}
    table = new_table("trek12", ["human", "human"], seed=7, turn_seconds=600, **names)
    page = sit(table, PSEUDO_PHONE, seats=[0])
    table.play_on(3)
    expect(page.locator(".standing")).to_contain_text(said("{name} (away)", name="Κωνσταντίνος"))
    check(page, ".timer + .marks")


def test_a_shared_device(new_table, sit):
    page = sit(new_table("trek12", ["human", "human"]), PSEUDO_PHONE)
    check(page, ".hand-over")
    page.locator(".bar .tool[aria-label]").click()
    check_dialog(page)


def test_a_made_up_name_and_a_reaction_are_kept_in_english(person):
    (ada, hers), (ben, his) = person(None), person("Ben", PHONE)
    seat = ada.open(seats=["human", "human"])
    ben.join(seat)
    for page in (hers, his):
        page.goto(f"/tables/{seat.id}")
    for message in ("Menu", "Rename"):
        control(hers, message).click()
    hers.locator(".person-mark").click()
    control(hers, "pink heart").click()
    for message in ("Save", "Chat", "Oops!"):
        control(hers, message).click()
    expect(his.locator(".company-latest")).to_have_text("Player 1 Oops!")
    assert seat.state()["players"][0]["colour"] == 6


def test_what_a_player_keeps(person):
    ada, page = person("Ζωή")
    page.goto("/history")
    check(page, ".column .state")
    seats = [ada.open(seats=seats) for seats in (["human", "novice"],) * 2 + (["human"],)]
    for seat in seats:
        seat.finish()
    page.reload()
    check(page, ".rows > li")
    page.goto(f"/tables/{seats[0].id}/replay")
    control(page, "Next move").click()
    check(page, ".stage-board svg")
    page.goto(f"/tables/{seats[0].id}/review")
    page.locator(".causes summary").click()
    check(page, ".causes dl")
    page.locator(".decisions button").last.click()
    check(page, ".stage-board svg")
    page.goto(f"/tables/{seats[0].id}/review?puzzle=1")
    check(page, ".stage-board svg")
    page.goto("/players")
    check(page, ".rows > li")
    check_dialog(page, "Sign out")
    check_dialog(page, "Delete this player")
    page.goto("/sign-in")
    control(page, "Add this device").click()
    check(page, ".fault")


def test_the_daily_climb_and_a_challenge(person, visit):
    ada, page = person("Ήρα")
    page.goto("/daily")
    check(page, ".ladder .icon")
    (seat,) = ada.seats(ada.post("/daily")["id"])
    seat.finish()
    rival = Browser(ada.server, "Νίκος")
    rival.seats(rival.post("/daily")["id"])[0].finish()
    page.reload()
    check(page, ".daily-words")
    page.locator(".ladder button").first.click()
    check_dialog(page, selector=".beside svg")

    seat = ada.open(seats=["human"])
    seat.finish()
    page.goto(f"/tables/{seat.id}")
    check(page, ".same-dice [role=status] b")
    control(page, "Challenge a friend").click()
    check(page, ".share")
    check(visit(page.locator(".share input").input_value(), PSEUDO_PHONE), ".contest")


def test_the_club(visit, server):
    check(visit("/club", PSEUDO_PHONE), ".state h2")
    people = [Browser(server, name) for name in ("Λέων", "Λήδα")]
    page = visit(organisers_link(server), PSEUDO_PHONE)
    page.get_by_label(said("Find a player")).fill("Λ")
    expect(page.locator(".club section").last.locator("li")).to_have_count(2)
    check(page, ".club")
    page.get_by_label(said("A new league\N{RIGHT SINGLE QUOTATION MARK}s name")).fill("Χειμώνας")
    control(page, "Start it").click()
    control(page, "Set up tables").click()
    page.get_by_label(said("Time for a move")).select_option(index=4)
    for name in ("Λέων", "Λήδα"):
        page.get_by_role("button", name=name).click()
    # Players who share a name are told apart by Latin letters.
    page.locator(".player-chips").evaluate("chips => chips.translate = false")
    check(page, ".dialog-actions")
    page.locator(".dialog-actions .primary").click()
    check(page, ".fixture")
    (table,) = people[0].get("/me/tables")["items"]
    ok(people[0].seats(table["id"])[0].send("resign"))
    check(page, ".ladder")
    page.goto(page.url.replace("/club/", "/leagues/"))
    check(page, ".ladder")


def test_dead_ends_and_a_faulty_file_whose_detail_stays_english(visit, new_table):
    page = visit("/", PSEUDO_PHONE, expected="status of 40[01]")
    file = {"name": "1.1", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(said("The record has a fault."))
    check(page, ".fault [lang=en][translate=no]")
    table = f"/tables/{new_table('trek12', ['human']).id}"
    for path in ("/nowhere", "/games/1", "/tables/gone", f"{table}/replay", f"{table}#token=wrong"):
        page.goto(path)
        check(page, ".failure")
