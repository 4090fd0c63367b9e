"""The page says what happened and to whom, and keeps it in sight on the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import button, expect_roll, played, write
from tests.browser.digging import WITHOUT_WEBGL, in_phase, make_move, reach, sit_without_webgl
from tests.browser.visiting import (
    LANDSCAPE,
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_in_sight,
    wait_for_board,
)


def small_screens(page):
    for device in (SMALL_PHONE, LANDSCAPE):
        page.set_viewport_size(device["viewport"])
        yield device["viewport"]


def test_a_time_out_is_told_to_whose_time_it_was(new_table, sit):
    table = new_table("trek12", ["human", "human"], name="Ann", turn_seconds=1)
    page = sit(table, PHONE, seats=[0])
    news = page.locator(".notice.news")
    expect(news).to_contain_text("Ann (you) runs out of time")


def test_a_stand_in_is_told_to_who_comes_back_and_only_once(new_table, sit):
    table = new_table("trek12", ["human", "human"])
    table.ask("POST", "/seats/1/bot", {}, seat=0)
    page = sit(table, PHONE, seats=[1])
    news = page.locator(".notice.news")
    expect(news).to_contain_text("Player 2 (you) is away")
    assert_accessible(page)
    button(news, "OK").click()
    page.reload()
    wait_for_board(page)
    expect(news).to_have_count(0)


def test_a_resignation_shows_while_the_others_play_on(new_table, sit):
    table = new_table("trek12", ["human"] * 3, name="Ann")
    ann, ben = sit(table, PHONE, seats=[0]), sit(table, PHONE, seats=[1])
    table.play(0, "resign")
    expect(ben.locator(".notice.news")).to_contain_text("Ann ")
    expect(ann.get_by_role("banner")).to_contain_text("You resigned")


def test_a_rematch_is_in_the_lobby_of_who_left_early_until_they_forget_it(new_table, sit):
    table = new_table("trek12", ["human", "human"], name="Ann")
    ben = sit(table, PHONE, seats=[1])
    table.play(0, "resign")
    rematch = table.ask("POST", "/rematch", seat=0)["id"]
    ben.goto("/")
    yours = ben.get_by_role("region", name="Your tables").get_by_role("link")
    yours.filter(has_text="Rematch with Ann").click()
    ben.wait_for_url(f"**/tables/{rematch}")
    expect(ben.get_by_role("banner")).to_contain_text("Your turn")
    for name in ("Menu", "Resign", "Resign"):
        button(ben, name).click()
    button(ben.get_by_role("dialog", name="Ann won"), "Close").click()
    for name in ("Menu", "Forget this table", "Forget"):
        button(ben, name).click()
    expect(yours).to_have_count(1)
    ben.reload()
    expect(yours).to_have_text(re.compile("With Ann"))


def test_from_the_form_to_a_challenge_a_replay_and_a_new_game_over_plain_http(visit, home_network):
    page = visit(f"{home_network}/games/trek12", PHONE)
    assert not page.evaluate("isSecureContext")
    page.route("**/par", lambda route: route.fulfill(json={"bot": "master", "score": 0}))
    button(page, "Remove seat 2").click()
    button(page, "Start").click()
    button(page, "Hint").click()
    page.locator(".trek-target.hinted").click()
    button(page, "Confirm").click()
    expect_roll(page, 2)
    for name in ("Menu", "Resign", "Resign"):
        button(page, name).click()
    expect(page.locator(".results-ending")).to_have_text("You resigned.")

    button(page, "Challenge a friend").click()
    challenge = page.get_by_role("dialog", name="Challenge a friend")
    for _ in small_screens(page):
        assert_in_sight(challenge.locator(".share-code, input, button"))
    button(challenge, "Copy").click()
    expect(button(challenge, "Copied")).to_be_visible()
    button(challenge, "Close").click()
    with page.expect_download():
        page.get_by_role("link", name="Download the record").click()
    page.get_by_role("link", name="Replay").click()
    button(page, "Next move").click()
    page.go_back()
    button(page, "Play again").click()
    expect_roll(page, 1)


def test_a_full_sheet_says_whether_it_reached_the_summit(new_table, sit):
    game, moves = played(rounds=19)
    given = [{"seat": seat, "move": str(move)} for seat, move in moves[:-1]]
    page = sit(new_table("trek12", ["human"], seed=7, moves=given))
    page.route("**/par", lambda route: route.fulfill(json={"bot": "master", "score": 0}))
    write(page, moves[-1][1])
    height = "reaches" if game.winners else "is short of"
    expect(page.locator(".results-ending")).to_contain_text(f"{height} the summit at 65")


def test_a_solo_hunt_that_is_lost_says_that_the_deck_ran_out(new_table, sit):
    table = new_table("relic-hunters", ["human"], seed=1)
    while legal := table.state(0)["legal_moves"]:
        idle = [move for move in legal if move in ("end", "draw", "return", "done")]
        table.play(0, (idle or legal)[0])
    expect(sit(table).locator(".results-ending")).to_contain_text("The Explorer deck ran out")


@pytest.mark.parametrize(("game", "name"), [("trek12", "bdi"), ("dinosaur", ".dino-name")])
@pytest.mark.parametrize("players", [2, 4])
def test_short_names_are_never_cut(new_table, visit, game, name, players):
    page = visit("about:blank", PHONE)
    page.add_init_script(WITHOUT_WEBGL)
    page.goto(new_table(game, ["human"] * (players - 1) + ["novice"]).link(0))
    names = page.get_by_role("list", name="Players").locator(name)
    expect(names).to_have_count(players)
    page.evaluate("document.fonts.ready.then(() => null)")
    for size in small_screens(page):
        assert names.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)"), (
            size
        )


@pytest.mark.parametrize(
    ("game", "needed"),
    [
        ("trek12", ".trek-target.hinted, .trek-operation, .trek-confirm"),
        ("relic-hunters", ".rh-target.lit, .rh-hand .rh-card, [data-verb=end]"),
    ],
    ids=["trek12", "relic-hunters"],
)
def test_a_hint_leaves_all_that_a_move_needs_in_sight(new_table, sit, game, needed):
    page = sit(new_table(game, ["human"] * 2, seed=3), SMALL_PHONE, seats=[0])
    button(page, "Hint").tap()
    for _ in small_screens(page):
        for part in (page.locator(".hints-value").first, *page.locator(needed).all()):
            expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)
    button(page, "Hide the hint").tap()
    assert_in_sight(button(page, "Menu"))


def test_a_phone_shows_who_renounced_and_that_one_more_ends_the_game(new_table, visit):
    table = new_table("dinosaur", ["human"] * 3, options={"mode": "expert"}, name="Ann")
    table.play(0, "renounce")
    page = sit_without_webgl(visit, table)
    prompt = page.locator(".dino-prompt p")
    expect(prompt).to_have_text("Ann renounced.")
    table.play(1, "renounce")
    expect(prompt).to_have_text("2 players renounced. One more ends the game.")
    for _ in small_screens(page):
        assert_in_sight(prompt)
        expect(page.locator(".dino-player .dino-picture:visible")).to_have_count(2)
    button(page, "Renounce").tap()
    question = page.get_by_role("dialog")
    expect(question).to_contain_text("this ends the game")
    assert not table.state()["is_over"]
    button(question, "Renounce").tap()
    expect(page.locator(".results-ending")).to_contain_text("Everybody renounced")


def test_the_flat_rock_invites_a_tap_takes_it_and_names_who_struck(new_table, visit):
    table = reach(new_table, in_phase("excavate"), name="Ann")
    striker = table.state()["players"][table.state()["to_move"][0]]["name"]
    page = sit_without_webgl(visit, table)
    expect(page.locator(".dino-invitation")).to_be_visible()
    button(page, "Boulder C").tap()
    expect(page.locator(".dino-invitation")).to_have_count(0)
    assert make_move(page, page.locator(".dino-strike").tap).startswith("strike")
    expect(page.locator(".dino-verdict")).to_contain_text(striker)


def test_every_boulder_of_a_full_deposit_is_in_sight(new_table, visit):
    table = reach(new_table, lambda view: view["phase"] == "explore" and len(view["deposit"]) > 10)
    page = sit_without_webgl(visit, table)
    for _ in small_screens(page):
        assert_in_sight(page.locator(".dino-find"))
