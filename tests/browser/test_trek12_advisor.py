"""The paper advisor: real dice go in, advice and the score come out."""

import json
import re

from playwright.sync_api import expect

import cairn
from cairn.games.trek12.text.notation import read_move
from tests.browser.climbing import button, circle, expect_roll, expect_total, played, write
from tests.browser.visiting import PHONE, assert_accessible, assert_fits

ADVISOR = "/games/trek12/advisor"


def tap_in(page, yellow, red):
    button(page, f"yellow {yellow}").click()
    button(page, f"red {red}").click()


def enter(page, rounds):
    for dice, move in rounds:
        tap_in(page, *dice)
        write(page, read_move(move))


def expect_asked_for(page, roll):
    expect(page.get_by_role("heading", name=f"Roll {roll} of 19: tap")).to_be_visible()


def expect_number(page, cell, number):
    expect(circle(page, cell)).to_have_accessible_name(re.compile(f"^Circle {cell}: {number},"))


def test_a_paper_game_survives_a_reload_and_is_saved_and_reviewed(visit):
    game, moves = played(19, uses=4)
    page = visit("/", PHONE)
    page.get_by_role("link", name="Paper advisor").tap()
    for number, (_, move) in enumerate(moves):
        dice = game.at(number).view(0).dice
        tap_in(page, dice.yellow, dice.red)
        if number == 9:
            page.reload()
            expect_roll(page, 10)
            expect_total(page, game.at(9).scores[0])
        write(page, move)
    expect(page.get_by_role("heading", name=f"{game.scores[0]} points")).to_be_visible()
    assert_accessible(page)

    button(page, "Save and review").tap()
    page.wait_for_url("**/review")
    table = page.url.split("/")[-2]
    saved = page.request.get(f"/api/tables/{table}").json()
    assert (saved["is_over"], saved["scores"]) == (True, list(game.scores))
    assert saved["view"]["uses"] == 4


def test_the_advice_is_the_coachs_and_a_tap_previews_it(visit, device):
    page = visit(ADVISOR, device)
    expect_asked_for(page, 1)
    expect(page.locator(".trek-die, .trek-tip, .trek-target.open")).to_have_count(0)
    assert_accessible(page)
    with page.expect_response("**/api/advice") as answer:
        tap_in(page, 3, 4)
    best = answer.value.json()["analysis"]["moves"][0]
    first = page.locator(".trek-advice button").first
    expect(first).to_contain_text(best["reason"])
    first.click()
    expect(circle(page, read_move(best["move"]).cell)).to_have_attribute("aria-pressed", "true")
    assert_fits(page)
    assert_accessible(page)


def test_wrong_dice_in_an_early_roll_are_corrected_and_later_rolls_kept(visit):
    page = visit(ADVISOR)
    enter(page, [((3, 3), "sum@2"), ((4, 4), "sum@3"), ((4, 5), "sum@4/3")])
    expect_asked_for(page, 4)
    button(page, "Correct").click()
    assert_accessible(page)
    button(page, "Change roll 1").click()
    button(page, "Change dice").click()
    tap_in(page, 3, 4)
    button(page, "Confirm").click()

    expect_asked_for(page, 4)
    right = cairn.new("trek12", players=1, dice=[(3, 4), (4, 4), (4, 5)])
    for move in ("sum@2", "sum@3/2", "sum@4/3"):
        right.play(0, move)
    expect_total(page, right.scores[0])
    expect_number(page, 2, 7)


def test_a_later_roll_that_no_longer_fits_is_asked_for_again(visit):
    page = visit(ADVISOR)
    enter(page, [((3, 3), "sum@0"), ((4, 4), "sum@1")])
    button(page, "Take back").click()
    expect_roll(page, 2)
    button(page, "Correct").click()
    button(page, "Change roll 1").click()
    expect(circle(page, 0)).to_have_attribute("aria-pressed", "true")
    circle(page, 18).click()
    button(page, "Confirm").click()
    expect(page.get_by_text("no longer fits")).to_be_visible()
    write(page, read_move("sum@17"))
    expect_asked_for(page, 3)
    expect_number(page, 17, 8)

    button(page, "Correct").click()
    button(page, "Remove roll 1").click()
    expect_asked_for(page, 2)
    expect_number(page, 18, "empty")


def test_a_move_is_kept_while_the_server_is_away(visit):
    page = visit(ADVISOR, expected="Failed to load resource")
    tap_in(page, 3, 4)
    expect(page.locator(".trek-advice")).to_be_visible()
    page.route("**/api/advice", lambda route: route.abort())
    write(page, read_move("sum@5"))
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/advice")
    page.reload()
    expect_number(page, 5, 7)


def test_a_notebook_that_the_server_refuses_gives_way_to_a_new_sheet(visit):
    page = visit(ADVISOR, expected="400")
    gone = json.dumps({"sheet": "atlantis", "uses": 4, "rounds": [], "settled": 0})
    page.evaluate("text => localStorage.setItem('cairn.trek12.paper', text)", gone)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("atlantis")
    button(page, "New sheet").click()
    page.get_by_role("radio", name="Kagkot").check()
    button(page, "Start").click()
    expect(page.locator(".trek-signpost")).to_contain_text("Kagkot")
