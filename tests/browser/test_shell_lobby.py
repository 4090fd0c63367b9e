"""The lobby, the set-up form, and what a device remembers."""

import json
import re

from playwright.sync_api import expect

from tests.browser.climbing import button, circle, expect_roll, played
from tests.browser.visiting import PHONE, Table, assert_accessible, assert_fits, wait_for_board

LOBBY_BUDGET = 150_000


def card(page, title="Trek 12"):
    return page.get_by_role("region", name=title)


def table_in(page, server):
    wait_for_board(page)
    return Table(server.url, page.url.rpartition("/")[2], "").state()


def test_the_lobby_is_light_and_loads_nothing_from_elsewhere(visit, server):
    page = visit()
    expect(button(card(page), "Learn")).to_be_visible()
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(
        """performance.getEntries().filter(entry => 'transferSize' in entry)
            .map(entry => [entry.name, entry.transferSize])"""
    )
    assert all(address.startswith(server.url) for address, _ in loaded)
    assert 0 < sum(size for _, size in loaded) < LOBBY_BUDGET, loaded


def test_one_tap_seats_a_player_against_a_bot_and_the_lobby_remembers(visit, server, device):
    page = visit("/", device)
    expect(card(page)).to_be_visible()
    assert_accessible(page)
    button(card(page), "Play the novice bot").click()
    assert [player["bot"] for player in table_in(page, server)["players"]] == [None, "novice"]
    expect(page).to_have_title(re.compile("^Your turn"))

    button(page, "Rules").click()
    expect(page.get_by_role("dialog", name="How to play Trek 12")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Rules")).to_be_focused()

    page.get_by_role("link", name="Lobby").click()
    yours = page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(yours).to_contain_text("Your turn")
    assert_accessible(page)
    assert_fits(page, scrolls_down=True)
    yours.click()
    expect_roll(page, 1)


def test_the_form_sets_a_table_up_as_asked_and_is_the_same_next_time(visit, server):
    page = visit("/games/trek12", PHONE)
    page.get_by_label("Your name").fill("<b>Ann</b>")
    button(page, "Mark").click()
    button(page, "pink heart").click()
    page.get_by_label("Seat 2", exact=True).select_option(label="Skilled bot")
    button(page, "Add a player").click()
    page.get_by_label("Seat 3", exact=True).select_option(label="A friend on this device")
    page.get_by_label("Name in seat 3").fill("Ben")
    page.get_by_role("radio", name="Kagkot").check()
    page.get_by_label("Time for a move").select_option(label="10 minutes")
    page.get_by_label("Allow hints").uncheck()
    assert_accessible(page)
    assert_fits(page, scrolls_down=True)
    button(page, "Start").click()

    state = table_in(page, server)
    ann, bot, ben = state["players"]
    assert (ann["name"], ann["colour"]) == ("<b>Ann</b>", 6)
    assert (bot["bot"], ben["name"]) == ("skilled", "Ben")
    assert state["options"]["sheet"] == "kagkot"
    assert (state["turn_seconds"], state["hints"]) == (600, False)
    button(page, "I am <b>Ann</b>").click()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"\d:\d\d"))
    expect(button(page, "Hint")).to_have_count(0)

    page.goto("/games/trek12")
    expect(page.get_by_label("Name in seat 3")).to_have_value("Ben")
    expect(page.get_by_role("radio", name="Kagkot")).to_be_checked()


def test_the_form_offers_only_what_fits_and_the_bot_is_played_on_the_last_sheet(visit, server):
    page = visit("/games/trek12", PHONE)
    kagkot = page.get_by_role("radio", name="Kagkot")
    kagkot.check()
    button(page, "Start").click()
    wait_for_board(page)
    page.goto("/")
    button(card(page), "Play the novice bot Kagkot").click()
    assert table_in(page, server)["options"]["sheet"] == "kagkot"

    page.goto("/games/trek12")
    page.get_by_role("radio", name="Expedition").check()
    expect(kagkot).to_be_disabled()
    expect(page.get_by_role("radio", name="Dunai", exact=True)).to_be_checked()
    assert_accessible(page)
    button(page, "Start").click()
    assert table_in(page, server)["options"]["mode"] == "expedition"


def test_every_games_form_starts_a_table_as_it_stands(visit, server):
    page = visit()
    for game in (each["name"] for each in page.request.get("/api/games").json()):
        page.goto(f"/games/{game}")
        expect(button(page, "Start")).to_be_visible()
        assert_accessible(page)
        with page.expect_response("**/api/tables") as created:
            button(page, "Start").click()
        assert created.value.status == 201
        page.wait_for_url("**/tables/*")


def test_a_record_file_is_opened_and_marked_and_a_damaged_one_is_named(visit, tmp_path):
    played(rounds=4)[0].save(tmp_path / "good.json")
    (tmp_path / "bad.json").write_text('{"game": "trek')
    page = visit(expected="status of 400")
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "bad.json")
    expect(page.get_by_role("alert")).to_contain_text("bad.json could not be opened")
    assert_accessible(page)
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "good.json")
    expect_roll(page, 5)
    expect(page.get_by_role("banner")).to_contain_text("From a file")


def test_the_guide_says_each_lesson_once_and_can_be_stopped(visit):
    page = visit("/", PHONE)
    button(card(page), "Learn").click()
    lesson = page.get_by_role("region", name="Guide").get_by_role("heading")
    first = lesson.inner_text()
    expect(page.locator(".lesson-ring").first).to_be_visible()
    assert_accessible(page)
    button(page, "Got it").click()
    page.reload()
    button(page, "Sum").click()
    expect(lesson.filter(has_text=first)).to_have_count(0)
    circle(page, 8).click()
    button(page, "Confirm").click()
    expect_roll(page, 2)
    button(page, "Stop the guide").click()
    expect(lesson).to_have_count(0)


def test_the_chosen_theme_wins_over_the_systems_and_is_kept(visit):
    page = visit(color_scheme="light", reduced_motion="no-preference")
    root = page.locator("html")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Dark").check()
    page.get_by_label("Less motion").check()
    assert_accessible(page)
    page.reload()
    expect(card(page)).to_be_visible()
    expect(root).to_have_css("background-color", "rgb(20, 28, 36)")
    expect(root).to_have_attribute("data-motion", "reduced")
    assert_accessible(page)


def test_dead_ends_say_what_is_wrong(visit, new_table):
    page = visit(expected="status of 401")
    unfinished = new_table("trek12", ["human"])
    for path, words in {
        "/nowhere": "no such page",
        "/games/chess": "no game called",
        "/tables/gone": "no such table",
        f"/tables/{unfinished.id}/replay": "not over yet",
        f"/tables/{unfinished.id}#token=wrong": "holds no seat",
    }.items():
        page.goto(path)
        expect(page.get_by_role("alert")).to_contain_text(words)
    assert_accessible(page)


def test_a_screen_whose_code_does_not_arrive_says_so_and_can_be_tried_again(visit):
    page = visit(expected="ERR_FAILED")
    expect(card(page)).to_be_visible()
    page.route("**/assets/*.js", lambda route: route.abort())
    button(page, "Your results").click()
    expect(page.get_by_role("alert")).to_contain_text("That did not load")
    page.unroute("**/assets/*.js")
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="Your results")).to_be_visible()
    expect(page.locator(".loading")).to_have_count(0)


def test_the_lobby_recovers_from_being_offline(visit):
    page = visit("/history", expected="ERR_INTERNET_DISCONNECTED")
    expect(page.get_by_text("No results yet")).to_be_visible()
    assert_accessible(page)
    page.context.set_offline(True)
    page.get_by_role("link", name="Lobby").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert_accessible(page)
    page.context.set_offline(False)
    expect(card(page)).to_be_visible()


def test_damaged_storage_does_not_stop_the_page(visit):
    page = visit()
    junk = {"tables": "[null, 7]", "profile": "{", "results": "{}", "setup.trek12": '"x"'}
    for key, text in junk.items():
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"cairn.{key}", text])
    page.reload()
    button(card(page), "Play the").click()
    expect_roll(page, 1)


def test_a_phone_finds_every_icon_of_the_manifest(visit):
    page = visit()
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href"))
    icons = json.loads(manifest.text())["icons"]
    assert icons
    for icon in icons:
        assert page.request.get(icon["src"]).headers["content-type"].startswith(icon["type"])


def test_the_form_prints_a_sheet_and_shows_a_set_that_has_gone_faulty(visit, server):
    file = server.data / "components/trek12/knoll.toml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(
        'name = "The knoll behind our house"\ncells = [{ x = 0, y = 0 }, { x = 1, y = 0 }]'
    )
    page = visit("/", PHONE, expected="400")
    card(page).get_by_role("link", name="New table").click()
    form = page.url
    page.get_by_role("combobox", name="Mountain").select_option(label="The knoll behind our house")
    with page.expect_popup() as printed:
        page.get_by_role("link", name="Print The knoll").click()
    expect(printed.value.locator("circle")).to_have_count(2)
    button(page, "Start").click()
    wait_for_board(page)

    file.write_text(file.read_text() + "\nsumit = 5")
    page.goto(form)
    fault = page.get_by_role("alert").filter(has_text="line 3: sumit: is not a known key; did you")
    expect(fault).to_have_count(1)
    page.get_by_text("Add your own").click()
    assert_accessible(page)
    assert_fits(page, scrolls_down=True)
    button(page, "Start").click()
    expect(fault).to_have_count(2)
    file.unlink()
