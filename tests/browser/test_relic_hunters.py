"""Relic Hunters as its players meet it: whole games, and each step of a turn."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.hunting import (
    GAME,
    ISLET,
    action,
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
from tests.browser.visiting import (
    DESKTOP,
    LANDSCAPE,
    PATIENCE,
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
)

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
    act(button(page, "Dig"))
    act(tile(page, "c1"))
    assert (me(table)["space"], me(table)["coins"]) == ("c1", 6)

    act(button(page, "End turn"))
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
    act(button(page, "Dig"))

    results = page.get_by_role("dialog", name="You won")
    expect(results).to_contain_text("Found in: mountain.")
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
    expect(page.locator(".rh-news")).to_contain_text(
        "Needs 3 Move, you have 2. c1: forest, level 2"
    )
    assert me(table)["space"] == "camp"


def test_undo_takes_back_a_whole_tap_and_goes_as_far_as_the_last_flip(islet, sit):
    table = islet()
    page = sit(table, seats=[0])
    undo = button(page, "Undo")
    click(tile(page, "b1"))
    expect(undo).to_be_disabled()
    click(button(page, "Dig"))
    assert me(table)["coins"] == 3
    click(undo)
    assert me(table)["coins"] == 0
    expect(card(page, "signaler-viper")).to_be_visible()
    expect(undo).to_be_disabled()


def test_a_goal_out_of_reach_says_what_is_missing(islet, sit):
    table = islet()
    for move in ["play manager-lizard", "move b1", "play viper coin"]:
        table.play(0, move)
    page = sit(table, seats=[0])
    click(button(page, "Dig"))
    expect(page.locator(".rh-news")).to_have_text("Needs 1 Dig, you have 0.")
    click(page.locator('.rh-market [data-card="climber-goat"]'))
    expect(page.locator(".rh-news")).to_contain_text("Needs 3 coins, you have 1.")


def test_ending_with_value_left_says_so_and_can_be_taken_back(islet, sit):
    page = sit(islet(), seats=[0])
    click(card(page, "manager-lizard"))
    click(button(page, "Just end"))
    expect(page.get_by_role("alert")).to_contain_text("Left unused: 1 coin and 2 Move.")
    assert_accessible(page)
    click(button(page, "Undo"))
    expect(pool(page, "move")).to_have_text("2")


def test_a_card_on_sale_makes_the_return_and_a_shop_is_not_left_by_one_stray_tap(islet, sit):
    table = islet()
    for move in ["play manager-lizard", "move b1", "play viper dig", "dig"]:
        table.play(0, move)
    page = sit(table, SMALL_PHONE, seats=[0])
    tap(button(page, "Market"))
    tap(card(page, "climber-goat", "dialog"))
    assert table.state(0)["view"]["phase"] == "act"
    tap(button(page, "Return and hire Climber Goat"))
    assert (me(table)["space"], me(table)["coins"]) == ("camp", 0)

    page.reload()
    tap(button(page, "Undo"))
    tap(button(page, "Shuffle and finish"))
    expect(page.get_by_role("dialog")).to_contain_text("Your 3 coins could hire")
    tap(button(page, "Think again"))
    tap(button(page, "Undo"))
    tap(card(page, "professor-crocodile-bird", ".rh-hires"))
    assert "professor-crocodile-bird" in me(table)["team"]


def test_a_return_with_nothing_to_afford_skips_the_shop(islet, sit):
    table = islet()
    pass_turn(table, 0, None)
    tap(button(sit(table, PHONE, seats=[0]), "Return"))
    assert table.state()["to_move"] == [1]


@pytest.mark.parametrize(("effect", "pile"), [("Rest", "rested"), ("Remove", "removed")])
def test_a_tap_on_a_discard_plays_the_card_that_it_needs(islet, sit, effect, pile):
    table = islet()
    page = sit(table, PHONE, seats=[0])
    tap(card(page, "manager-lizard"))
    assert_accessible(page)
    tap(card(page, "manager-lizard", ".rh-discards"))
    tap(button(page, f"{effect} Manager Lizard"))
    assert me(table)[pile] == ["manager-lizard"]

    tap(page.locator(".rh-seat").first)
    spread = page.locator(".rh-spread", has=page.get_by_role("heading", name=pile))
    expect(spread.get_by_role("img")).to_have_accessible_name("Manager Lizard: 2 Move.")


def test_a_rival_with_an_empty_deck_shows_a_team_and_the_sizes_of_its_piles(islet, sit):
    table = islet()
    table.play(0, "play manager-lizard")
    page = sit(table, PHONE, seats=[1])
    tap(page.locator(".rh-seat").first)
    expect(page.locator(".rh-spread h3")).to_have_text(["Team 4", "Discards 1"])
    expect(page.get_by_role("dialog")).to_contain_text("3 in hand, 0 in the deck and 1 discarded")


@pytest.mark.parametrize("size", [SMALL_PHONE, LANDSCAPE], ids=["small", "low"])
def test_all_four_answers_of_a_card_are_in_sight(server, new_table, sit, size):
    two = "{ rest = 1 }, { remove = 1 }"
    four = two + ", { move = 2, coin = 1, dig = 1 }, { recruit = 1, rest = 2 }"
    install_islet(server)
    richer = server.data / "components" / GAME / "richer.toml"
    richer.write_text(ISLET.read_text().replace(two, four))
    page = sit(new_table(GAME, ["human"] * 2, options={"components": "richer"}), size, seats=[0])
    tap(card(page, "porter-wombat"))
    expect(page.locator(".rh-answer")).to_have_count(4)
    for answer in page.locator(".rh-answer").all():
        expect(answer).to_be_in_viewport(ratio=1)
    assert_fits(page)


def test_a_shared_device_shows_no_hand_until_its_owner_has_it(islet, sit):
    table = islet(companions=[{"name": "Ben"}])
    page = sit(table, PHONE)
    tap(button(page, "I am Ada"))
    tap(button(page, "Just end"))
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
    tap(action(page, "end"))
    tap(page.get_by_role("button", name=re.compile("^Keep ")).first)
    assert (len(me(table)["discards"]), me(table)["hand_size"]) == (4, 5)
    tap(button(page, "Return"))
    while not (choices := table.state(0)["view"]["choices"])["rescues"]:
        for step in filter(None, [choices["burn"], choices["done"]]):
            table.play(0, step["move"])
        for play in choices["plays"]:
            if play["effects"]["coin"]:
                table.play(0, play["move"])
        if choices["end"]:
            pass_turn(table, 0, "return")
    page.reload()
    expect_phase(page, "rescue")
    assert_fits(page)
    assert_accessible(page)
    expect(page.get_by_role("region", name="Rescue")).to_contain_text("These leave the game")
    chosen = page.locator(".rh-market .usable").first
    name = chosen.get_attribute("data-card")
    tap(chosen)
    assert table.state(0)["view"]["supply"]["rescued"] == [name]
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


@pytest.mark.parametrize("is_trained", [True, False])
def test_the_coachs_best_move_is_marked_on_the_board(is_trained, islet, new_table, sit):
    page = sit(new_table(GAME, ["human", "human"], seed=1) if is_trained else islet(), seats=[0])
    click(button(page, "Hint"))
    figure = page.locator(".hints-value").first.text_content()
    assert figure.endswith("%") if is_trained else not figure
    expect(page.locator(".rh-hint.best, .rh-flag.best").first).to_have_text(figure or "Try")


def reviewed_solo_game(new_table):
    """The address of its review, and the decisions in that."""
    table = new_table(GAME, ["human"], seed=2)
    table.play_on()
    address = f"/tables/{table.id}/review"
    sent = httpx.get(f"{table.server_url}/api{address}", timeout=PATIENCE).text
    return address, json.loads(sent.split("data: ")[-1])["review"]["seats"][0]["decisions"]


def test_a_review_marks_the_tiles_that_a_fault_speaks_of(new_table, visit):
    address, decisions = reviewed_solo_game(new_table)
    number, made = next(each for each in enumerate(decisions, 1) if each[1]["marks"])
    page = visit(f"{address}?decision={number}", PHONE)
    expect(page.locator(".judged")).to_contain_text(made["fault"])
    expect(page.locator(".rh-marked")).to_have_count(len(set(made["marks"])))
    assert_accessible(page)


def test_a_puzzle_in_camp_keeps_its_cards_in_sight_and_says_when_it_is_solved(new_table, visit):
    address, decisions = reviewed_solo_game(new_table)
    faults = enumerate((made for made in decisions if made["fault"]), 1)
    number, made = next(each for each in faults if each[1]["best"] == "burn")
    page, rescued = visit(f"{address}?puzzle={number}", PHONE), made["move"].split()[1]
    coach = page.get_by_role("region", name="The coach")
    tap(card(page, rescued, ".rh-market"))
    expect(coach).to_contain_text(made["fault"])
    expect(page.locator(f'.rh-market [data-card="{rescued}"]')).to_be_visible()
    tap(button(page, "Try again"))
    tap(action(page, "burn"))
    expect(coach).to_contain_text("You found it")
    assert_fits(page)
