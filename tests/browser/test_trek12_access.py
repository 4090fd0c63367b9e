"""Trek 12 for everybody: without colour, without sight, on a phone."""

import pytest
from playwright.sync_api import expect

from cairn.games.trek12.text.notation import read_move
from tests.browser.climbing import button, circle, expect_roll, operation, table_after, write
from tests.browser.visiting import DESKTOP, PHONE, assert_accessible, assert_fits


@pytest.mark.parametrize(
    ("screen", "scheme", "sheet"),
    [(PHONE, "dark", "dhaulagiri"), (DESKTOP, "light", "kagkot")],
    ids=["phone", "desktop"],
)
def test_a_full_table_fits_and_is_accessible(new_table, sit, screen, scheme, sheet):
    table, game = table_after(new_table, 9, ["human"] * 12, sheet=sheet)
    page = sit(table, screen, seats=[0], color_scheme=scheme)
    move = game.legal_moves(0)[-1]
    operation(page, move.operation).click()
    circle(page, move.cell).click()
    assert_fits(page)
    assert page.locator(".trek-climb").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    for part in page.locator(".trek-player, .trek-target, .trek-confirm").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert circle(page, 0).bounding_box()["width"] >= 44
    assert_accessible(page)
    button(page, "Rules").click()
    expect(page.get_by_role("heading", name="Ropes")).to_be_visible()
    assert_accessible(page)


def test_nothing_is_told_by_colour_alone(new_table, sit):
    moves = ["high@0", "high@1", "high@2", "high@3"]
    table = new_table("trek12", ["human"] * 3, options={"dice": [[1, 4]] * 2 + [[1, 6]] * 2})
    for move in moves:
        for seat in range(3):
            table.play(seat, move)
    table.play(1, table.state(1)["legal_moves"][0])
    page = sit(table, PHONE, seats=[0])

    def shapes(selector):
        return page.locator(selector).evaluate_all("all => all.map(one => one.getAttribute('d'))")

    assert len(set(shapes(".trek-player .seat-mark path"))) == 3
    assert len(set(shapes(".trek-writing .trek-zone pattern path"))) == 2
    thinking, ready, also_thinking = shapes(".trek-status path")
    assert thinking == also_thinking != ready


def test_every_move_is_announced(new_table, sit):
    table = new_table("trek12", ["human", "human"], options={"dice": [[3, 4], [0, 2]]})
    page = sit(table, seats=[0])
    heard = page.get_by_role("log", name="Moves")
    table.play(1, "low@5")
    expect(heard).to_contain_text("Player 2 has chosen")
    write(page, read_move("sum@4"))
    expect(heard).to_contain_text("Player 1 writes 7 (sum) in circle 4")
    expect(heard).to_contain_text("Player 2 writes 3 (lower die) in circle 5")
    expect(page.get_by_role("img", name="yellow die: 0")).to_be_visible()


def test_a_finger_dragged_over_the_sheet_moves_and_writes_nothing(new_table, sit):
    page = sit(new_table("trek12", ["human"]), PHONE)
    operation(page, "low").tap()
    before = circle(page, 11).bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, rise in (("touchStart", 0), ("touchMove", 60), ("touchMove", 150)):
        finger = {"x": before["x"] + 25, "y": before["y"] + 25 - rise}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button(page, "Confirm")).to_be_disabled()
    assert circle(page, 11).bounding_box() == before
    assert page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


@pytest.mark.parametrize(("motion", "tumbles"), [("no-preference", True), ("reduce", False)])
def test_the_dice_roll_unless_motion_is_reduced(new_table, sit, motion, tumbles):
    page = sit(new_table("trek12", ["human"]), reduced_motion=motion)
    write(page, read_move("low@0"))
    expect_roll(page, 2)
    cube = page.locator(".trek-cube").first
    seconds = cube.evaluate("cube => parseFloat(getComputedStyle(cube).animationDuration)")
    assert (seconds > 0.1) == tumbles


def test_a_short_phone_has_all_that_a_move_needs_in_sight(new_table, sit):
    short = PHONE | {"viewport": {"width": 360, "height": 610}}
    page = sit(new_table("trek12", ["human"] * 2, options={"sheet": "kagkot"}), short, seats=[0])
    for part in page.locator(".trek-target, .trek-operation, .trek-confirm").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert circle(page, 0).bounding_box()["width"] >= 32
    assert_fits(page)
