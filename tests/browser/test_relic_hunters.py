"""Relic Hunters as its players meet it: whole games, and each step of a turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hunting import (
    GAME,
    button,
    card,
    click,
    expect_phase,
    install_islet,
    pass_turn,
    pool,
    press,
    settle,
    tap,
    tile,
)
from tests.browser.visiting import DESKTOP, PHONE, assert_accessible, assert_fits

LIT = re.compile(r"\blit\b")


@pytest.fixture
def islet(server, new_table):
    options = install_islet(server)
    return lambda rival="human", **fields: new_table(
        GAME, ["human", rival], seed=1, options=options, name="Ada", **fields
    )


def me(table):
    return table.state(0)["view"]["players"][0]


@pytest.mark.parametrize(
    ("size", "act"),
    [(DESKTOP, click), (PHONE, tap), (DESKTOP, press)],
    ids=["mouse", "touch", "keyboard"],
)
def test_a_game_from_the_first_card_through_a_purchase_and_a_relic_to_the_win(
    islet, sit, size, act
):
    table = islet("novice")
    page = sit(table, size)

    act(card(page, "manager-lizard"))
    expect(pool(page, "move")).to_have_text("2")
    act(tile(page, "b1"))
    act(card(page, "signaler-viper"))
    act(button(page, "1 Dig"))
    act(button(page, "Dig"))
    act(tile(page, "c1"))
    assert (me(table)["space"], me(table)["coins"]) == ("c1", 6)

    act(button(page, "End turn"))
    act(button(page, "End turn anyway"))
    act(button(page, "Keep 1, draw"))
    act(button(page, "Return"))
    act(card(page, "professor-crocodile-bird", ".rh-market"))
    act(card(page, "climber-goat", ".rh-market"))
    assert (me(table)["space"], me(table)["coins"]) == ("camp", 0)
    act(button(page, "Shuffle and finish"))

    expect(page.locator(".rh-round")).to_have_text("Round 2")
    expect_phase(page, "act")
    act(tile(page, "c1"))
    act(tile(page, "d1"))
    expect(tile(page, "d1")).to_have_accessible_name(re.compile("a relic for 3 Dig.*Ada is here"))
    act(card(page, "professor-crocodile-bird"))
    act(button(page, "Dig"))

    results = page.get_by_role("dialog", name="You won")
    expect(results).to_contain_text("From the mountain.")
    expect(results.get_by_role("list", name="Cards gained").first).to_contain_text("Climber Goat")
    assert table.state()["winners"] == [0]


def test_the_lit_tiles_are_the_servers_routes_and_any_other_is_only_explained(islet, sit):
    table = islet()
    for move in ["play manager-lizard", "move b1", "move camp"]:
        table.play(0, move)
    page = sit(table, seats=[0])
    routes = table.state(0)["view"]["choices"]["routes"]
    expect(page.locator(".rh-target.lit")).to_have_count(len(routes))
    for route in routes:
        named = re.compile(f"^Walk for {route['cost']} Move")
        expect(tile(page, route["space"])).to_have_accessible_name(named)

    expect(tile(page, "c1")).not_to_have_class(LIT)
    click(tile(page, "c1"))
    expect(page.locator(".rh-news")).to_contain_text("c1: level-2 forest, 2 Move to enter")
    assert me(table)["space"] == "camp"


def test_undo_goes_back_as_far_as_the_last_flip(islet, sit):
    page = sit(islet(), seats=[0])
    undo = button(page, "Undo")
    click(tile(page, "b1"))
    expect(pool(page, "move")).to_have_text("1")
    expect(undo).to_be_disabled()
    click(card(page, "manager-lizard"))
    expect(pool(page, "move")).to_have_text("3")
    click(undo)
    expect(pool(page, "move")).to_have_text("1")
    expect(card(page, "manager-lizard")).to_be_visible()
    expect(undo).to_be_disabled()


def test_ending_a_turn_with_points_to_spend_asks_first(islet, sit):
    table = islet()
    page = sit(table, seats=[0])
    click(card(page, "manager-lizard"))
    click(button(page, "End turn"))
    expect(page.get_by_role("dialog")).to_contain_text("2 Move")
    assert_accessible(page)
    click(button(page, "Think again"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert table.state(0)["view"]["phase"] == "act"


@pytest.mark.parametrize(("effect", "pile"), [("Rest", "rested"), ("Remove", "removed")])
def test_points_are_spent_on_a_discard_that_then_shows_in_its_pile(islet, sit, effect, pile):
    table = islet()
    page = sit(table, PHONE, seats=[0])
    tap(card(page, "manager-lizard"))
    tap(card(page, "porter-wombat"))
    tap(button(page, f"1 {effect}"))
    tap(button(page, effect))
    expect(page.locator("dialog .usable")).to_have_count(1)
    assert_accessible(page)
    tap(card(page, "manager-lizard", "dialog"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert me(table)[pile] == ["manager-lizard"]

    tap(page.locator(".rh-seat").first)
    spread = page.locator(".rh-spread", has=page.get_by_role("heading", name=pile))
    expect(spread.get_by_role("img")).to_have_accessible_name("Manager Lizard: 2 Move.")


def test_a_shared_device_shows_no_hand_until_its_owner_has_it(islet, sit):
    table = islet(companions=[{"name": "Ben"}])
    page = sit(table, PHONE)
    tap(button(page, "I am Ada"))
    tap(button(page, "End turn"))
    tap(card(page, "porter-wombat"))
    tap(button(page, "Keep 3, draw"))
    tap(button(page, "Stay here"))
    expect(page.get_by_role("heading", name="Pass the device to Ben")).to_be_visible()
    expect(page.locator(".rh-card")).to_have_count(0)
    tap(button(page, "I am Ben"))
    expect(page.locator(".rh-hand .usable")).to_have_count(4)


def test_a_spectator_sees_the_moves_but_no_hand(islet, visit):
    table = islet()
    page = visit(f"/tables/{table.id}")
    expect(page.locator(".rh-hand")).to_have_text("Hands are secret")
    table.play(0, "play manager-lizard")
    expect(page.locator(".rh-news")).to_contain_text("Manager Lizard")
    expect(pool(page, "move")).to_have_text("2")
    expect(page.locator(".rh-target.lit, .rh-card.usable")).to_have_count(0)


def test_alone_one_keeps_a_single_card_and_may_pay_to_rescue_an_explorer(new_table, sit):
    table = new_table(GAME, ["human"], seed=3)
    page = sit(table, PHONE)
    tap(button(page, "End turn"))
    expect(button(page, "Keep 5, draw")).to_be_disabled()
    tap(button(page, "Discard all"))
    tap(button(page, "Return"))
    while not table.state(0)["view"]["choices"]["rescues"]:
        table.play(0, "burn")
        table.play(0, "done")
        for play in table.state(0)["view"]["choices"]["plays"]:
            if play["effects"]["coin"]:
                table.play(0, play["move"])
        pass_turn(table, 0, "return")
    page.reload()
    expect_phase(page, "rescue")
    assert_fits(page)
    assert_accessible(page)
    chosen = page.locator(".rh-market .usable").first
    name = chosen.get_attribute("data-card")
    tap(chosen)
    assert table.state(0)["view"]["supply"]["rescued"] == [name]
    tap(button(page, "Let the rest go"))
    expect_phase(page, "shop")


def test_alone_one_is_warned_before_a_return_that_may_lose_the_game(new_table, sit):
    table = new_table(GAME, ["human"], seed=3)
    pass_turn(table, 0, None)
    while not (warning := table.state(0)["view"]["choices"]["go_back"]["warning"]):
        for move in ["return", "burn", "done"]:
            table.play(0, move)
        pass_turn(table, 0, None)
    page = sit(table)
    click(button(page, "Return"))
    expect(page.get_by_role("dialog")).to_contain_text(warning)
    assert re.search("loses? the game", warning)
    page.keyboard.press("Escape")
    settle(page)
    assert table.state(0)["view"]["phase"] == "decide"


def test_the_coachs_best_move_is_marked_on_the_board(islet, sit):
    page = sit(islet(), seats=[0])
    click(button(page, "Hint"))
    best = page.locator(".hints-value").first.text_content()
    expect(page.locator(".rh-hint.best, .rh-flag.best").first).to_have_text(best)


def test_on_a_phone_a_lesson_covers_nothing_of_the_board(visit):
    page = visit("/", PHONE)
    button(page.get_by_role("region", name="Relic Hunters"), "Learn to play").tap()
    expect_phase(page, "act")
    lesson = page.locator(".lesson").bounding_box()
    assert lesson["y"] + lesson["height"] <= page.locator(".stage-board").bounding_box()["y"] + 1
    assert_fits(page)


def test_the_guided_game_teaches_each_step_as_it_comes(visit):
    page = visit("/")
    button(page.get_by_role("region", name="Relic Hunters"), "Learn to play").click()

    def read(title):
        expect(page.locator(".lesson h2")).to_contain_text(title)
        expect(page.locator(".lesson-ring")).to_be_visible()
        button(page, "Got it").click()

    read("Two relics win")
    read("Play a card")
    click(page.get_by_role("button", name=re.compile("^Play .* Lizard")).last)
    read("Walk")
    click(tile(page, "b2"))
    read("A dig site")
    expect(page.locator(".lesson h2")).to_contain_text("Recruit")
    ring = page.locator(".lesson-ring").bounding_box()
    assert ring["width"] == pytest.approx(tile(page, "b2").bounding_box()["width"], rel=0.1)
