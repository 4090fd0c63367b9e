"""The Relic Hunters board for everybody: screen readers, greyscale, fingers and keys."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hunting import GAME, action, button, click, expect_phase, pass_turn, pool, tile
from tests.browser.visiting import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SMALL_PHONE,
    assert_accessible,
    assert_fits,
)


@pytest.fixture
def four(new_table):
    return new_table(GAME, ["human"] * 4, seed=3, name="Ada")


def map_box(page):
    return [float(part) for part in page.locator(".rh-map").get_attribute("viewBox").split()]


def touch(page, *steps):
    """Puts fingers down at the first step's points, moves them through the others, and lifts."""
    session = page.context.new_cdp_session(page)
    for number, points in enumerate([*steps, []]):
        kind = "touchEnd" if not points else "touchMove" if number else "touchStart"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


@pytest.mark.parametrize("device", [SMALL_PHONE, LANDSCAPE, DESKTOP], ids=["small", "low", "wide"])
def test_every_step_of_a_turn_fits_and_passes_axe(new_table, sit, device):
    # The last of four seats starts with coins for the shop.
    four = new_table(GAME, ["human"] * 4, seed=11, options={"first": 1})
    for seat in (1, 2, 3):
        pass_turn(four, seat, "stay")
    # One size in each theme covers both palettes in half the time.
    page = sit(four, device, seats=[0], color_scheme="dark" if device is SMALL_PHONE else "light")
    steps = [("act", "end"), ("arrange", "draw"), ("decide", "return"), ("shop", None)]
    for phase, onward in steps:
        expect_phase(page, phase)
        assert_fits(page)
        assert_accessible(page)
        if onward:
            click(action(page, onward))


@pytest.mark.parametrize("players", [1, 2, 4])
def test_on_a_phone_the_round_covers_no_tile(new_table, sit, players):
    page = sit(new_table(GAME, ["human"] * players, seed=3), PHONE, seats=[0])
    covered = page.locator(".rh-round").evaluate(
        """round => {
            const a = round.getBoundingClientRect();
            return [...document.querySelectorAll('[data-space]')].filter(tile => {
                const b = tile.getBoundingClientRect();
                return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            }).map(tile => tile.dataset.space);
        }"""
    )
    assert covered == []


def test_the_rules_pass_axe_and_say_whose_values_these_are(four, sit):
    page = sit(four, PHONE, seats=[0])
    click(button(page, "Rules"))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("ours and not the publisher"))
    assert_accessible(page)


def test_owners_terrains_and_the_turn_are_told_without_colour(four, sit):
    page = sit(four, seats=[0])
    outlines = """pieces => pieces.map(piece =>
        [...piece.querySelectorAll('path')].map(path => path.getAttribute('d')).join())"""
    assert len(set(page.locator(".rh-hop").evaluate_all(outlines))) == 4

    drawings = {}
    for space in four.state()["view"]["spaces"]:
        if space["level"] == 1:
            drawn = page.locator(f'[data-tile="{space["id"]}"]').evaluate_all(outlines)
            drawings[space["terrain"]] = drawn[0]
    assert len(set(drawings.values())) == len(drawings) > 1

    expect(page.locator(".rh-seat", has_text="To play")).to_contain_text("Ada")
    pass_turn(four, 0, "stay")
    expect(page.locator(".rh-seat", has_text="To play")).not_to_contain_text("Ada")


def test_a_rivals_move_is_announced_and_shown(four, sit):
    page = sit(four, seats=[1])
    play = four.state(0)["view"]["choices"]["plays"][0]
    four.play(0, play["move"])
    told = re.compile(f"Ada plays {play['card'].replace('-', ' ')}", re.IGNORECASE)
    expect(page.locator("[aria-live], [role=log]").filter(has_text=told)).to_have_count(1)
    expect(page.locator(".rh-news")).to_contain_text(told)


def test_fingers_move_the_map_and_neither_the_page_nor_the_pawn(four, sit):
    page = sit(four, PHONE, seats=[0])
    whole = map_box(page)
    touch(page, *([(195 - gap, 350), (195 + gap, 350)] for gap in (30, 45, 60, 75)))
    page.wait_for_function(
        "width => document.querySelector('.rh-map').viewBox.baseVal.width < width / 2", arg=whole[2]
    )
    for _ in range(3):
        button(page, "Zoom out").tap()
    assert map_box(page) == whole

    lit = page.locator(".rh-target.lit").first.bounding_box()
    x, y = lit["x"] + lit["width"] / 2, lit["y"] + lit["height"] / 2
    touch(page, *([(x, y - lift)] for lift in (0, 10, 20, 30)))
    page.wait_for_function(
        "top => document.querySelector('.rh-map').viewBox.baseVal.y > top + 10", arg=whole[1]
    )
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert four.state()["step"] == 0


def test_arrow_keys_reach_every_space_and_the_focus_survives_a_played_card(four, sit):
    page = sit(four, seats=[0])
    spaces = sorted(four.state()["view"]["spaces"], key=lambda s: (s["row"], s["column"]))
    tile(page, spaces[0]["id"]).focus()
    for _ in spaces[1:]:
        page.keyboard.press("ArrowRight")
    expect(tile(page, spaces[-1]["id"])).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(page.locator(":focus")).to_have_attribute("data-space", re.compile("^b"))

    page.get_by_role("button", name=re.compile("^Play .* Lizard")).first.press("Enter")
    expect(pool(page, "move")).not_to_have_text("0")
    expect(page.locator(".rh-hand .rh-card:focus")).to_have_count(1)
