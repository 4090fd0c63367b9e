"""Learning from a game: hints, the replay, the review and a device's results."""

import json
import re
import shutil
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import cairn
from cairn.games.trek12.text.notation import read_move
from tests.browser.climbing import button, expect_roll, expect_total, write
from tests.browser.visiting import PATIENCE, PHONE, Table, assert_accessible, assert_fits


@pytest.fixture(scope="module")
def finished(server):
    """A solo game of random moves, so that there is plenty for the coach to fault."""
    table = Table.create(server.url, "trek12", ["human"], name="Ann", seed=7)
    table.play_on()
    return table


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_hint_lists_the_best_moves_and_everybody_sees_who_asked(new_table, sit, device):
    table = new_table("trek12", ["human", "human"], name="Ann", seed=7)
    page = sit(table, device, seats=[0])
    with page.expect_response("**/hint") as asked:
        button(page, "Hint").click()
    best = asked.value.json()["moves"][0]
    hint = page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("listitem").first).to_contain_text(best["reason"])
    expect(hint).not_to_contain_text(best["move"])
    assert_accessible(page)
    assert_fits(page)

    button(page, "Hide the hint").click()
    button(page, "Hint").click()
    expect(hint).to_be_visible()
    table.play(0, best["move"])
    expect(hint).to_have_count(0)
    button(page, "Menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 hint")


def test_the_record_downloads_and_the_replay_steps_through_it(finished, sit):
    page = sit(finished, PHONE)
    with page.expect_download() as download:
        link(page, "Download the record").click()
    game = cairn.load(download.value.path())
    assert list(game.scores) == finished.state()["scores"]

    link(page, "Replay").click()
    expect_roll(page, 1)
    button(page, "Next move").click()
    page.keyboard.press("ArrowRight")
    expect_roll(page, 3)
    page.get_by_role("slider").fill("11")
    expect_roll(page, 12)
    expect_total(page, game.at(11).scores[0])
    assert_accessible(page)
    assert_fits(page)
    button(page, "To the end").click()
    button(page, "Previous move").click()
    expect_roll(page, 19)
    page.get_by_role("button", name="Play", exact=True).click()
    expect_total(page, game.scores[0])
    expect(page.get_by_role("banner")).to_contain_text("Move 19 of 19")


def reviewed(table):
    """Seat 0's part of the review, as the server sends it."""
    events = httpx.get(f"{table.server_url}/api/tables/{table.id}/review", timeout=PATIENCE).text
    return json.loads(events.split("data: ")[-1])["review"]["seats"][0]


def test_a_review_opens_with_what_matters_and_marks_a_fault_on_the_board(finished, sit, device):
    page, part = sit(finished, device), reviewed(finished)
    link(page, "Review").click()
    overview = page.locator(".overview")
    expect(overview.locator(".accuracy-dial")).to_have_text(f"{part['accuracy']:.0f}")
    for words in (part["habit"], *(moment["text"][1:] for moment in part["moments"])):
        expect(overview).to_contain_text(words)
    assert_accessible(page)

    fault = page.locator(".decisions button").last
    number = int(re.search(r"(\d+)\. ", fault.inner_text())[1])
    made = part["decisions"][number - 1]
    fault.click()
    expect(page.locator(".judged")).to_contain_text(made["fault"])
    expect(page.locator(".trek-tip.faulted")).to_be_visible()
    expect_roll(page, made["step"] + 1)
    button(page, "Show best").click()
    expect(page.locator(".trek-tip")).to_contain_text("Best")
    expect_roll(page, made["step"] + 1)
    assert_accessible(page)
    assert_fits(page)
    page.go_back()
    expect(overview).to_be_visible()

    fault.click()
    button(page, "Try again from here").click()
    expect(page.get_by_role("banner")).to_contain_text("Second try")
    expect_roll(page, made["step"] + 1)


def test_a_mistake_is_a_puzzle_that_refuses_the_same_move_and_takes_the_best(finished, visit):
    page = visit(f"/tables/{finished.id}/review", PHONE)
    button(page, "Learn from your mistakes").click()
    coach = page.get_by_role("region", name="The coach")
    expect(coach).to_contain_text("Find a better move")
    step = int(re.search(r"Roll (\d+)", page.locator(".trek-round").inner_text())[1]) - 1
    made = next(made for made in reviewed(finished)["decisions"] if made["step"] == step)
    expect(page.locator(".trek-tip")).to_have_count(0)
    assert_fits(page)

    write(page, read_move(made["move"]))
    expect(coach).to_contain_text(made["fault"])
    button(page, "Try again").click()
    write(page, read_move(made["best"]))
    expect(coach).to_contain_text(f"You found it: {made['best_text']}", ignore_case=True)
    assert_accessible(page)
    button(page, "Next").click()
    expect(coach).to_contain_text("Find a better move (2 of")


def test_a_long_verdict_keeps_its_buttons_above_the_overview(finished, visit):
    page = visit(f"/tables/{finished.id}/review")
    page.locator(".judged-reason").evaluate("reason => reason.append(' And so on.'.repeat(20))")
    retry = button(page, "Try again from here").bounding_box()
    assert retry["y"] + retry["height"] < page.locator(".overview").bounding_box()["y"]


def test_a_friend_takes_the_challenge_and_both_see_the_masters_score(finished, sit, visit, server):
    page = sit(finished)
    par, score = finished.ask("GET", "/par"), finished.state()["scores"][0]
    expect(page.get_by_role("dialog")).to_contain_text(f"master bot scores {par['score']} points")
    button(page, "Challenge a friend").click()
    address = page.get_by_role("textbox", name="Challenge link").input_value()
    assert_accessible(page)

    friend = visit(address, PHONE)
    expect(friend.get_by_role("heading", name=f"Ann scored {score}")).to_be_visible()
    assert_accessible(friend)
    with friend.expect_response(
        lambda answer: answer.request.method == "POST" and "/challenges/" in answer.url
    ) as accepted:
        button(friend, "Take the challenge").click()
    made = accepted.value.json()
    # The same choices with the same dice come to the same score.
    Table(server.url, made["id"], "", {0: made["token"]}).play_on()
    expect(friend.locator(".ranking-score b")).to_have_text(str(score))
    expect(friend.get_by_role("row", name="Ann")).to_contain_text(str(score))


def test_the_review_of_an_untrained_sheet_shows_and_keeps_no_accuracy(server, visit):
    sheets = server.data / "components/trek12"
    sheets.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent / "data/hillock.toml", sheets)
    page = visit("/", PHONE)
    page.request.get("/api/me")
    wish = {"game": "trek12", "seats": ["human"], "seed": 7, "options": {"sheet": "hillock"}}
    made = page.request.post("/api/tables", data=wish).json()
    Table(server.url, made["id"], made["invite"], {0: made["token"]}).play_on()
    page.goto(f"/tables/{made['id']}/review")
    expect(page.get_by_text("The coach is still learning these components")).to_be_visible()
    expect(page.get_by_text("Accuracy, out of 100")).to_have_count(0)
    (result,) = page.request.get("/api/me/results").json()["items"]
    assert (result["accuracy"], result["lost"]) == (None, None)
