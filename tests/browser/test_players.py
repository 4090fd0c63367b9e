"""What a player keeps, and comes back for."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.climbing import button, expect_roll
from tests.browser.visiting import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
    assert_in_sight,
    wait_for_board,
)
from tests.compatibility.released import load_dump
from tests.server.client import Browser, Seat, ok, organisers_link
from tests.server.running import RunningServer

RELEASED = Path(__file__).parents[1] / "compatibility"
MARKUP = "<img src=x onerror=alert(1)>"


def link(page, name):
    return page.get_by_role("link", name=name)


def your_tables(page):
    return page.get_by_role("region", name="Your tables").get_by_role("link")


def as_device(visit, server, name, path, device=PHONE):
    """A page, and the same device for the API."""
    browser, page = Browser(server, name), visit("about:blank", device)
    cookie, _, value = browser.cookie.partition("=")
    page.context.add_cookies([{"name": cookie, "value": value, "url": server.url}])
    page.goto(path)
    return browser, page


def seat_in_sight(server, page):
    wait_for_board(page)
    (cookie,) = page.context.cookies()
    table_id = page.url.rpartition("/")[2]
    return Seat(server, table_id, 0, "seat:0", cookie=f"{cookie['name']}={cookie['value']}")


def shared_link(page, label):
    address = page.get_by_role("textbox", name=label).input_value()
    page.keyboard.press("Escape")
    return address


def test_seats_and_results_outlive_local_storage_and_reach_a_second_device(visit, server):
    page = visit("/", PHONE)
    seats = []
    for _ in range(4):
        page.get_by_role("region", name="Trek 12").get_by_role("button", name="Play the").click()
        seats.append(seat_in_sight(server, page))
        page.goto("/")
    scores = [seat.finish()["scores"][0] for seat in seats[:3]]  # while the player is away
    page.evaluate("localStorage.clear()")
    page.reload()
    button(page, "Show all 4").click()
    expect(your_tables(page)).to_have_count(4)
    expect(page.get_by_role("region", name="Trek 12")).to_contain_text("Your rating")
    assert_accessible(page)
    button(page, "Your results").click()
    expect(page.locator(".figures dd").nth(2)).to_have_text(
        str(max(scores)).replace("-", "\N{MINUS SIGN}")
    )
    expect(page.locator(".rows > li")).to_have_count(3)
    assert_accessible(page)
    assert_fits(page, scrolls_down=True)

    button(page, "Players").click()
    button(page, "Add a device").click()
    laptop = visit(shared_link(page, "Private link"), DESKTOP, expected="401")
    assert_accessible(laptop)
    button(laptop, "Add this device").click()
    your_tables(laptop).filter(has_text="Your turn").click()
    expect_roll(laptop, 1)
    other = page.get_by_role("listitem").filter(has_text="Last used")
    expect(other).to_be_visible()
    assert_accessible(page)
    button(other, "Sign out").click()
    button(page.get_by_role("dialog"), "Sign out").click()
    expect(laptop.get_by_role("dialog", name="You no longer have a seat")).to_be_visible()


def test_the_last_releases_database_and_storage_open_whole(visit, built_page, database, tmp_path):
    load_dump(RELEASED / "databases/schema-0001.sql", database)
    stored = json.loads((RELEASED / "browser/schema-0001.json").read_text())
    with RunningServer(tmp_path, "--database", database, env={"CAIRN_PAGE": built_page}) as server:
        page = visit(f"{server.url}/healthz", expected="404")
        page.evaluate("stored => Object.assign(localStorage, stored) && null", stored)
        page.goto(server.url)
        button(page, "Show all").click()
        expect(your_tables(page)).to_have_count(6)  # less a deleted one, and with a rematch
        assert page.evaluate("Object.keys(localStorage)") == ["cairn.theme"]
        your_tables(page).filter(has_text="With Ada").click()
        expect(page.get_by_role("banner")).to_contain_text("Your turn")
        page.goto(f"{server.url}/history")
        results = page.locator(".rows > li")
        expect(results).to_have_text(
            [re.compile("31Against Ben.*89.7"), re.compile("Solo.*Resigned")]
        )
        assert_accessible(page)
        button(page, "Ben").click()
        expect(results).to_have_text([re.compile("31Against Ada")])
        page.close()


def test_a_family_shares_a_tablet_and_each_keeps_their_own_results(visit):
    page = visit("/games/trek12", PHONE)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Seat 2", exact=True).select_option(label="A friend on this device")
    page.get_by_label("Name in seat 2").fill("Ben")
    button(page, "Start").click()
    page.locator(".hand-over .primary").click()
    for name in ("Menu", "Resign", "Resign"):
        button(page, name).click()
    expect(page.locator(".results-earned a")).to_have_text(
        [re.compile("Ben.s rating.*\\+"), re.compile("Ada.s rating")]
    )
    assert_accessible(page)
    page.goto("/games/trek12")
    button(page.get_by_role("group", name="Players on this device").first, "Ben").click()
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("Ben")
    assert_accessible(page)


def test_the_daily_climb_has_a_board_words_to_share_and_sheets_side_by_side(visit, server, device):
    rival = Browser(server, f"{MARKUP} {device['viewport']['width']}")
    rival.seats(rival.post("/daily")["id"])[0].finish()
    page = visit("/", device)
    link(page, "The daily climb").click()
    board = page.get_by_role("table", name="Scores with these dice")
    expect(board).to_contain_text("Master bot")
    expect(board).to_contain_text(MARKUP)
    expect(button(page, "Compare")).to_have_count(0)
    assert_accessible(page)
    button(page, "Start today").click()
    seat = seat_in_sight(server, page)
    ok(seat.send(seat.state()["legal_moves"][-1]))
    score = seat.finish()["scores"][0]
    words = page.get_by_label("Your result, to share")
    expect(words).to_have_value(re.compile(f"{abs(score)} points?.*master"))
    assert seat.id not in words.input_value()
    assert_accessible(page)
    page.goto("/daily")
    expect(page.locator(".streak")).to_contain_text("1 day")
    assert_accessible(page)
    button(page, "Compare").first.click()
    beside = page.get_by_role("dialog", name="Side by side")
    expect(beside).to_contain_text("Roll 1 of 19")
    beside.get_by_role("slider").fill("18")
    button(beside, "Next roll").click()
    expect(beside.locator("figcaption b").first).to_contain_text(f"{abs(score)} point")
    assert_in_sight(beside.locator("figure, button"))
    assert_accessible(page)


def test_the_sender_of_a_challenge_sees_the_friends_score(visit, server):
    ada, page = as_device(visit, server, None, "about:blank")
    hers = ada.open(seats=["human"])
    hers.finish()
    page.goto(f"/tables/{hers.id}")
    button(page, "Challenge a friend").click()
    page.get_by_label("Your name").fill("Ada")
    button(page, "Save").click()
    expect(button(page, "Save")).to_have_count(0)
    friend = visit(shared_link(page, "Challenge link"), PHONE)
    expect(friend.get_by_role("heading", name="Ada scored")).to_be_visible()
    assert hers.id not in friend.url
    friend.get_by_label("Your name").fill("Ben")
    assert_accessible(friend)
    button(friend, "Take the challenge").click()
    seat_in_sight(server, friend).finish()
    page.goto("/")
    your_tables(page).filter(has_text="1 answer").click()
    expect(button(page, "Compare with Ben")).to_be_visible()


def test_seats_talk_mute_and_keep_a_running_score(visit, server):
    ada, hers = as_device(visit, server, "Ada", "about:blank", SMALL_PHONE)
    ben, his = as_device(visit, server, "Ben", "about:blank", DESKTOP)
    seat = ada.open(seats=["human", "human"])
    ben.join(seat)
    for page in (hers, his):
        page.goto(f"/tables/{seat.id}")
    button(hers, "Chat").click()
    button(hers, "Good luck!").click()
    expect(his.locator(".company-latest")).to_have_text("Ada Good luck!")
    button(his, "Chat").click()
    his.get_by_role("textbox", name="Message").fill(MARKUP)
    his.keyboard.press("Enter")
    expect(hers.locator(".company-latest")).to_have_text(f"Ben {MARKUP}")
    assert_accessible(hers)
    assert_fits(hers)
    button(hers, "Chat").click()
    assert_in_sight(hers.get_by_role("dialog").locator("button, input"))
    assert_accessible(hers)
    hers.get_by_label("Mute").check()
    hers.keyboard.press("Escape")
    button(his, "Oops!").click()
    expect(his.locator(".company-latest")).to_have_text("Ben Oops!")
    expect(hers.locator(".company-latest")).to_be_empty()
    ok(seat.send("resign"))
    button(hers, "Rematch").click()
    expect(hers.get_by_role("banner")).to_contain_text("0\N{EN DASH}1")


def test_an_organiser_runs_an_evening(visit, server, device):
    names = [f"{name} {device['viewport']['width']}" for name in ("Cy", "Di", "<b>Ed</b>")]
    people = [Browser(server, name) for name in names]
    page = visit(organisers_link(server), device)
    page.get_by_label("new league").fill("Winter")
    assert "key" not in page.url
    assert_accessible(page)
    button(page, "Start it").click()
    button(page, "Set up tables").click()
    page.get_by_role("group", name="Which game").locator("select").select_option(label="Trek 12")
    for name in names:
        button(page, name).click()
    page.get_by_label("Most seats at a table").select_option(label="2")
    page.get_by_label("Time for a move").select_option(label="10 minutes")
    assert_accessible(page)
    button(page, "Open 2 tables").click()
    first, second = (page.get_by_role("region", name=f"Table {number}") for number in (1, 2))
    button(first, "Pause").click()
    expect(first).to_contain_text("Timer paused")
    button(second, "Invite").click()
    guest = visit(shared_link(page, "Invite link"), PHONE)
    button(guest, "Take a seat").click()
    expect_roll(guest, 1)
    for name in ("Menu", "Resign", "Resign"):
        button(guest, name).click()
    link(guest, "standings").click()
    for shown in (guest, page):
        expect(shown.get_by_role("table", name="Standings").locator("tbody tr")).to_have_count(2)
        assert_accessible(shown)
        assert_fits(shown, scrolls_down=True)
    with page.expect_download():
        link(page, "Games as CSV").click()

    link(page, "The club").click()
    button(page.get_by_role("listitem").filter(has_text=names[0]), "Give back").click()
    guest.goto(shared_link(page, "Private link"))
    button(guest, "Add this device").click()
    expect(your_tables(guest).first).to_be_visible()
    assert people[0].ask("GET", "/me/tables").status_code == 401
