"""Learning from a game: hints, the replay, the review and a device's results."""

import re

import pytest
from playwright.sync_api import expect

import cairn
from tests.browser.climbing import button, expect_roll, expect_total
from tests.browser.visiting import PHONE, Table, assert_accessible, assert_fits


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


def test_the_review_adds_up_and_leads_to_a_second_try(finished, sit, device):
    page = sit(finished, device)
    link(page, "Review").click()
    figures = page.locator(".figures dd")
    expect(figures).to_have_count(4)
    texts = figures.all_inner_texts()
    start, luck, decisions, result = (float(text.replace("\N{MINUS SIGN}", "-")) for text in texts)
    assert decisions < 0
    assert start + luck + decisions == pytest.approx(result, abs=0.21)
    assert result == pytest.approx(finished.state()["scores"][0], abs=0.5)
    assert_accessible(page)

    fault = page.locator(".decisions button").last
    number = int(re.search(r"(\d+)\. ", fault.inner_text())[1])
    fault.click()
    expect(page.get_by_role("region", name="The coach")).to_contain_text("Better:")
    expect_roll(page, number)
    assert_accessible(page)
    assert_fits(page)
    button(page, "Try again from here").click()
    expect(page.get_by_role("banner")).to_contain_text("Second try")
    expect_roll(page, number)

    page.goto("/history")
    expect(link(page, f"Review: {texts[2]}")).to_be_visible()
    assert_accessible(page)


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
    with friend.expect_response("**/api/tables/*/challenge") as accepted:
        button(friend, "Take the challenge").click()
    made = accepted.value.json()
    # The same choices with the same dice come to the same score.
    Table(server.url, made["id"], "", {0: made["token"]}).play_on()
    expect(friend.locator(".ranking-score b")).to_have_text(str(score))
    expect(friend.get_by_role("dialog")).to_contain_text(f"Ann scored {score} points")
