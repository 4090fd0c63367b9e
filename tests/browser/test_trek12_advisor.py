"""The paper advisor: real dice go in, advice and the score come out."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import cairn
from cairn.games.trek12.text.notation import read_move
from tests.browser.climbing import button, circle, expect_roll, expect_total, played, write
from tests.browser.visiting import PHONE, assert_accessible, assert_fits

ADVISOR = "/games/trek12/advisor"
RELEASED = Path(__file__).parents[1] / "compatibility/browser/trek12-paper.json"
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
LANDSCAPE = {"width": 640, "height": 360}


def tap_in(page, yellow, red):
    button(page, f"yellow {yellow}").last.click()
    button(page, f"red {red}").last.click()


def open_notebook(visit, notebook, device=SMALL_PHONE, **settings):
    page = visit("/healthz", device, **settings)
    page.evaluate("text => localStorage.setItem('cairn.trek12.paper', text)", json.dumps(notebook))
    page.goto(ADVISOR)
    return page


def notebook_of(game, moves, names, settled):
    """The first rounds of a game, as if they had been tapped in."""
    rounds = []
    for step in range(0, settled * len(names), len(names)):
        view = game.at(step).view(0)
        written = [str(move) for _, move in moves[step : step + len(names)]]
        dice = [view.dice.yellow, view.dice.red]
        rounds.append({"stage": view.stage, "dice": dice, "moves": written})
    plan = {"mode": game.options.mode, "sheet": "dunai", "uses": 4, "names": names}
    return plan | {"rounds": rounds, "settled": settled, "entered": []}


def enter_round(page, game, moves, number):
    first = number * game.players
    dice = game.at(first).view(0).dice
    tap_in(page, dice.yellow, dice.red)
    for seat, move in moves[first : first + game.players]:
        expect(tab(page, seat)).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".trek-advice")).to_be_visible()
        write(page, move)


def tab(page, seat):
    return page.locator(".trek-tabs button").nth(seat)


def expect_asked_for(page, roll):
    expect(page.get_by_role("heading", name=f"Roll {roll} of 19: tap")).to_be_visible()


def expect_number(page, cell, number):
    expect(circle(page, cell)).to_have_accessible_name(re.compile(f"^Circle {cell}: {number},"))


def expect_in_sight(page, *locators):
    """Whole and without scrolling, on a small phone held either way."""
    for size in (LANDSCAPE, SMALL_PHONE["viewport"]):
        page.set_viewport_size(size)
        page.locator(".trek-climb").evaluate("box => box.scrollTo(0, 0)")
        for locator in (*locators, page.locator(".trek-mountain")):
            expect(locator).to_be_in_viewport(ratio=0.99)
        assert_fits(page)


def saved_table(page):
    button(page, "Save and review").tap()
    page.wait_for_url("**/review")
    return page.request.get(f"/api/tables/{page.url.split('/')[-2]}").json()


def test_an_expedition_of_four_is_finished_corrected_and_saved(visit):
    names = ["Ana", "Bo", "<i>Cy</i>", "Dee Dee Featherstonehaugh"]
    game, moves = played(57, players=4, mode="expedition")
    notebook = notebook_of(game, moves, names, 56)
    del notebook["rounds"][53]
    page = open_notebook(visit, notebook | {"settled": 53})
    button(page, "Correct").tap()
    button(page, "Insert a roll before roll 16 of Dhaulagiri").tap()
    enter_round(page, game, moves, 53)
    expect_asked_for(page, 19)
    enter_round(page, game, moves, 56)

    standings = page.get_by_role("table", name="Final scores")
    totals = [f"{game.points(seat)} {stars}" for seat, stars in enumerate(game.scores)]
    expect(standings.locator("td:last-child")).to_have_text(totals)
    expect(standings.locator(".trek-winner th")).to_have_text([names[n] for n in game.winners])
    assert game.scores.count(max(game.scores)) == 2
    expect(page.get_by_role("heading", name="Bo wins on points")).to_be_visible()
    expect_in_sight(page, standings, button(page, "Save and review"))
    assert_accessible(page)
    saved = saved_table(page)
    assert (saved["is_over"], saved["scores"]) == (True, list(game.scores))
    assert [player["name"] for player in saved["players"]] == names


def test_a_correction_moves_no_roll_to_another_sheet_of_an_expedition(visit):
    game, moves = played(20, players=2, mode="expedition")
    page = open_notebook(visit, notebook_of(game, moves, ["Ana", "Bo"], 19))
    expect_in_sight(page, button(page, "On to Kagkot"))
    expect(page.get_by_role("banner")).to_contain_text("Dunai, summit")
    button(page, "On to Kagkot").tap()
    expect(page.get_by_role("banner")).to_contain_text("Kagkot, summit")
    enter_round(page, game, moves, 19)
    expect_asked_for(page, 2)
    button(page, "Correct").tap()
    button(page, "Remove roll 19 of Dunai").tap()
    page.get_by_role("button", name="Remove", exact=True).tap()
    expect_asked_for(page, 19)
    enter_round(page, game, moves, 18)
    expect_asked_for(page, 2)
    tab(page, 1).tap()
    expect_total(page, game.view(1).climbers[1].pad.total)


def test_a_second_expedition_stops_at_its_first_summit_too(visit):
    game, moves = played(19, mode="expedition")
    page = open_notebook(visit, notebook_of(game, moves, ["Ana"], 19))
    button(page, "On to Kagkot").tap()
    button(page, "New game").tap()
    button(page, "Start").tap()
    button(page, "Replace").tap()
    for roll, (_, move) in enumerate(moves):
        expect_asked_for(page, roll + 1)
        dice = game.at(roll).view(0).dice
        tap_in(page, dice.yellow, dice.red)
        expect(page.locator(".trek-advice")).to_be_visible()
        write(page, move)
    expect(button(page, "On to Kagkot")).to_be_visible()


def test_a_notebook_of_the_first_format_opens_whole(visit):
    """It was left while roll 18 of a full sheet was being corrected."""
    released = json.loads(RELEASED.read_text())
    dice = [roll["dice"] for roll in released["rounds"]]
    game = cairn.new("trek12", players=1, sheet=released["sheet"], uses=released["uses"], dice=dice)
    for roll in released["rounds"]:
        game.play(0, roll["move"])
    page = open_notebook(visit, released)
    expect_roll(page, 18)
    expect(page.get_by_text("Correcting roll 18")).to_be_visible()
    button(page, "Confirm").tap()
    expect(page.get_by_role("heading", name=f"{game.scores[0]} points")).to_be_visible()
    expect_in_sight(page, button(page, "Save and review"))
    assert saved_table(page)["view"]["ascents"] == game.view(0).model_dump(mode="json")["ascents"]

    page.goto(ADVISOR)
    button(page, "Correct").tap()
    button(page, "Names").tap()
    page.get_by_label("Name of player 1").fill("Ada")
    button(page, "Done").tap()
    page.keyboard.press("Escape")
    corrected = saved_table(page)["id"]
    results = page.request.get("/api/me/results").json()["items"]
    assert [(each["id"], each["name"]) for each in results] == [(corrected, "Ada")]


def test_the_advice_is_the_coachs_and_says_what_its_figures_count(visit):
    page = visit("/", SMALL_PHONE, real_taps=True)
    page.get_by_role("link", name="Paper advisor").tap()
    expect_asked_for(page, 1)
    expect(page.locator(".trek-die, .trek-tip, .trek-target.open")).to_have_count(0)
    expect_in_sight(page, button(page, "red 6"), button(page, "Take back"))
    with page.expect_response("**/api/advice") as response:
        tap_in(page, 3, 4)
    answer = response.value.json()
    analysis, best = answer["analysis"], answer["analysis"]["moves"][0]
    first, figure = page.locator(".trek-advice button").first, page.locator(".trek-expected").first
    first.tap()
    expect(circle(page, read_move(best["move"]).cell)).to_have_attribute("aria-pressed", "true")
    reason = page.locator(".trek-picked-reason")
    expect(reason).to_have_text(best["reason"])
    expect_in_sight(page, first, reason, tab(page, 0), button(page, "Confirm"))
    assert_accessible(page)

    page.route("**/api/advice", lambda route: route.fulfill(json=answer))
    for is_calibrated, chance, shown in (
        (True, None, "81.3"),
        (True, 0.31, "31%"),
        (False, None, ""),
    ):
        analysis.update(aim="What counts.", is_calibrated=is_calibrated)
        best.update(value=81.26, chance=chance)
        page.reload()
        expect(page.get_by_text("What counts.")).to_be_in_viewport()
        expect(figure).to_have_text(shown)


def test_later_moves_survive_a_correction_unless_they_no_longer_fit(visit):
    written = [([3, 3], "sum@2"), ([4, 4], "sum@3"), ([4, 5], "sum@4/3")]
    rounds = [{"dice": dice, "moves": [move]} for dice, move in written]
    page = open_notebook(visit, {"rounds": rounds, "settled": 3})
    button(page, "Correct").tap()
    assert_accessible(page)
    button(page, "Remove roll 1").tap()
    button(page, "Cancel").tap()
    button(page, "Change roll 1").tap()
    button(page, "Change dice").tap()
    tap_in(page, 3, 4)
    expect(circle(page, 2)).to_have_attribute("aria-pressed", "true")
    button(page, "Confirm").tap()
    expect_asked_for(page, 4)
    right = cairn.new("trek12", players=1, dice=[(3, 4), (4, 4), (4, 5)])
    for move in ("sum@2", "sum@3/2", "sum@4/3"):
        right.play(0, move)
    expect_total(page, right.scores[0])

    button(page, "Take back").tap()
    expect_roll(page, 3)
    button(page, "Correct").tap()
    button(page, "Change roll 1").tap()
    write(page, read_move("sum@18"))
    expect(page.get_by_text("roll 2 no longer fits")).to_be_in_viewport()


def test_a_refused_game_gives_way_only_when_asked_and_a_move_outlasts_the_server(visit):
    gone = {"sheet": "atlantis", "rounds": [{"dice": [1, 1], "moves": [""]}], "settled": 0}
    page = open_notebook(visit, gone, expected="Failed to load resource")
    expect(page.get_by_role("alert")).to_contain_text("atlantis")
    button(page, "New game").tap()
    page.get_by_role("radio", name="Kagkot").check()
    page.get_by_role("radio", name="2", exact=True).check()
    page.get_by_label("Name of player 2").fill("Bo")
    button(page, "Start").tap()
    expect(page.get_by_text("1 roll that you entered will be lost")).to_be_visible()
    button(page, "Replace").tap()
    expect(page.locator(".bar-subtitle")).to_contain_text("Kagkot")

    tap_in(page, 3, 4)
    tab(page, 1).tap()
    expect(page.get_by_role("heading", name="Advice for Bo")).to_be_attached()
    write(page, read_move("sum@5"))
    expect(page.get_by_role("heading", name="Advice for Player 1")).to_be_attached()
    page.route("**/api/advice", lambda route: route.abort())
    write(page, read_move("low@5"))
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/advice")
    page.reload()
    expect_number(page, 5, 3)
    tab(page, 1).tap()
    expect_number(page, 5, 7)
