"""Trek 12 at the table: whole games, and each thing that a player can do."""

import re

from playwright.sync_api import expect

import cairn
from cairn.games.trek12.text.notation import read_move
from tests.browser.climbing import (
    button,
    circle,
    circles_that_are,
    expect_roll,
    expect_total,
    operation,
    played,
    table_after,
    write,
)
from tests.browser.visiting import PHONE, assert_accessible, assert_fits

ROUNDS = 19


def test_a_whole_game_against_a_bot_by_clicks_with_a_reload(new_table, sit):
    table = new_table("trek12", ["human", "novice"], seed=7)
    page = sit(table)
    alone, moves = played(ROUNDS)
    for number, (_, move) in enumerate(moves, 1):
        if number == 10:
            page.reload()
        expect_roll(page, number)
        expect_total(page, alone.at(number - 1).scores[0])
        write(page, move)

    results = page.get_by_role("dialog")
    totals = results.locator(".trek-breakdown tr:last-child td:last-child")
    expect(totals).to_have_count(2)
    scores = table.state()["scores"]
    assert scores[0] == alone.scores[0]
    assert sorted(map(int, totals.all_text_contents())) == sorted(scores)
    assert_accessible(page)


def test_a_whole_game_by_keyboard_alone(new_table, sit):
    table = new_table("trek12", ["human"], seed=3)
    page = sit(table)
    focused = page.locator(":focus")
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(".trek-operation:focus").count():
            break
    for number in range(1, ROUNDS + 1):
        expect_roll(page, number)
        while not page.locator(".trek-operation[aria-disabled=false]:focus").count():
            page.keyboard.press("Tab")
            expect(page.locator(".trek-operation:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(focused).to_have_class(re.compile("lit"))
        page.keyboard.press("Enter")
        expect(focused).to_contain_text("Confirm")
        expect(focused).to_be_enabled()
        page.keyboard.press("Enter")
        expect(focused).not_to_have_class(re.compile("trek-confirm"))
    expect(page.get_by_role("dialog")).to_be_visible()
    assert table.state()["is_over"]


def test_digits_arrows_and_escape(new_table, sit):
    table = new_table("trek12", ["human"], options={"dice": [[3, 4]]})
    page = sit(table)
    operation(page, "low").focus()
    page.keyboard.press("5")
    expect(circle(page, 0)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".trek-target.lit")).to_have_count(0)
    page.keyboard.press("4")
    expect(circle(page, 0)).to_be_focused()
    for key in ("ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(button(page, "Confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(circle(page, 1)).to_have_accessible_name(re.compile("^Circle 1: 7, on its own"))


def test_the_lit_circles_and_their_points_are_the_servers(new_table, sit):
    table, game = table_after(new_table, 8, sheet="kagkot")
    page = sit(table)
    view = game.view(0)
    for result in view.results:
        expect(operation(page, result.operation).locator(".trek-result")).to_have_text(
            str(result.number)
        )
    offers = [choice for choice in view.choices if choice.operation == "sum"]
    operation(page, "sum").click()
    cells = sorted({choice.cell for choice in offers})
    gains = [max(choice.gain for choice in offers if choice.cell == cell) for cell in cells]
    tags = page.locator(".trek-tag")
    expect(tags).to_have_text([f"{gain:+}".replace("-", "\N{MINUS SIGN}") for gain in gains])
    assert circles_that_are(page, "lit") == cells

    button(page, "Show points").click()
    page.reload()
    operation(page, "sum").click()
    expect(page.locator(".trek-target.lit")).to_have_count(len(cells))
    expect(tags).to_have_count(0)


def test_a_link_is_chosen_on_the_sheet_and_nothing_counts_until_confirmed(new_table, sit):
    moves = [{"move": "high@2"}, {"move": "high@3"}]
    dice = [[1, 5], [1, 5], [1, 6]]
    table = new_table("trek12", ["human"], options={"dice": dice}, moves=moves)
    page = sit(table, PHONE)
    circle(page, 8).tap()
    operation(page, "high").tap()
    expect(circle(page, 3)).to_have_class(re.compile("link"))
    circle(page, 3).tap()
    expect(circle(page, 2)).to_have_class(re.compile("link"))
    assert table.state()["step"] == 2
    button(page, "Confirm").tap()
    expect_roll(page, 4)
    (rope,) = table.state()["view"]["climbers"][0]["pad"]["ropes"]
    assert rope["cells"] == [3, 8]


def test_a_move_is_hidden_and_can_be_taken_back_until_all_have_chosen(new_table, sit):
    table = new_table("trek12", ["human", "human"], options={"dice": [[3, 4]]})
    page, rival = sit(table, seats=[0]), sit(table, seats=[1])
    write(page, read_move("sum@4"))
    expect(page.get_by_text("Waiting for Player 2.")).to_be_visible()
    expect(circle(page, 4)).to_have_accessible_name(re.compile("^Circle 4: 7"))
    expect(rival.locator(".trek-status")).to_have_text(["Ready", "Thinking"])
    expect(rival.locator(".trek-entry")).to_have_count(0)

    button(page, "Take back").click()
    expect(rival.locator(".trek-status")).to_have_text(["Thinking", "Thinking"])
    write(page, read_move("product@9"))
    write(rival, read_move("low@0"))
    expect_roll(page, 2)
    expect(button(page, "Take back")).to_be_disabled()

    button(rival, "Player 1").click()
    expect(circle(rival, 9)).to_have_accessible_name(re.compile("^Circle 9: 12"))
    button(rival, "My sheet").click()
    expect(circle(rival, 0)).to_have_accessible_name(re.compile("^Circle 0: 3"))


def test_a_shared_device_hides_each_choice_from_the_next_player(new_table, sit):
    table, game = table_after(new_table, ROUNDS - 2, ["human", "human"])
    page = sit(table, PHONE)
    for seat in (0, 1, 1, 0):
        if not (game.view(seat).round == ROUNDS and seat == 1):
            button(page, f"I am Player {seat + 1}").tap()
        expect_roll(page, game.view(seat).round)
        written = 2 * (game.view(seat).round - 1)
        expect(page.locator(".trek-players .trek-entry")).to_have_count(written)
        expect(page.locator(".trek-operation[aria-pressed=true]")).to_have_count(0)
        move = game.legal_moves(seat)[0]
        write(page, move)
        game.play(seat, move)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert tuple(table.state()["scores"]) == game.scores


def test_an_expedition_shows_a_stage_and_its_stars_before_going_on(new_table, sit):
    # One zone of nineteen fives: 5 + 18, and a bonus of 75.
    fives = {"low": [5, 6], "high": [5, 1], "diff": [0, 5], "sum": [0, 5], "product": [5, 1]}
    names = (list(fives) * 4)[:ROUNDS]
    *before, last = (f"{name}@{cell}" for cell, name in enumerate(names))
    options = {"mode": "expedition", "dice": [fives[name] for name in names]}
    moves = [{"move": move} for move in before]
    page = sit(new_table("trek12", ["human"], options=options, moves=moves), PHONE)
    write(page, read_move(last))
    expect(page.get_by_role("heading", name="Dunai is behind you")).to_be_visible()
    expect_total(page, 98)
    expect(page.locator(".trek-stage-result").get_by_role("img", name="2 stars")).to_be_visible()
    assert_accessible(page)
    button(page, "On to Kagkot").tap()
    expect_roll(page, 1)
    expect(page.get_by_text("max 6")).to_have_count(4)
    expect(page.get_by_text("70 points earn 5 stars.")).to_be_in_viewport()
    assert_fits(page)
    button(page, "Dunai").tap()
    expect_total(page, 98)


def test_hints_for_one_circle_each_have_a_badge(new_table, sit):
    table, _ = table_after(new_table, 18)
    page = sit(table, PHONE)
    button(page, "Hint").tap()
    expect(page.locator(".trek-tip .rank + text")).to_have_text(["1", "2", "3"])
    expect(page.locator(".trek-target.hinted")).to_have_accessible_name(
        re.compile("Hint 1. Hint 2. Hint 3$")
    )


def test_a_hint_is_marked_on_the_sheet_and_one_tap_previews_it(new_table, sit):
    table, _ = table_after(new_table, 6)
    page = sit(table, PHONE)
    with page.expect_response("**/hint") as answer:
        button(page, "Hint").tap()
    move = read_move(answer.value.json()["moves"][0]["move"])
    expect(circle(page, move.cell)).to_have_accessible_name(re.compile("Hint 1$"))
    # With a sign before it, the final score to expect would read as points won or lost.
    expected = page.locator(".hints-value").first.text_content()
    expect(page.locator(".trek-tip:has(.best) .trek-tag")).to_have_text(expected)
    expect(page.locator(".trek-tip .best")).to_be_visible()
    assert_accessible(page)
    circle(page, move.cell).tap()
    expect(operation(page, move.operation)).to_have_attribute("aria-pressed", "true")
    button(page, "Confirm").tap()
    expect_roll(page, 8)
    assert table.state()["view"]["climbers"][0]["pad"]["last_cell"] == move.cell


def test_a_users_own_sheet_is_played_to_its_end(visit, tmp_path):
    sheet = tmp_path / "ridge.toml"
    sheet.write_text(
        'name = "<b>Ridge</b>"\n'
        "cells = [{x = -50, y = 9}, {x = -20, y = -9, limit = 3}, {x = 10, y = 9}]\n"
        "edges = [[0, 1], [1, 2]]\n"
    )
    game = cairn.new("trek12", players=1, sheet=str(sheet), dice=[(3, 4)] * 3)
    game.save(tmp_path / "game.json")
    page = visit("/", PHONE)
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(page.locator(".trek-signpost")).to_have_text("<b>Ridge</b>")
    for number, move in enumerate(["sum@0", "sum@1", "low@2"], 1):
        expect_roll(page, number)
        write(page, read_move(move))
    expect(page.get_by_role("dialog")).to_contain_text("2 lone, 1 frown")


def test_a_replay_shows_the_sheet_without_buttons_that_do_nothing(new_table, visit):
    table, _ = table_after(new_table, ROUNDS)
    page = visit(f"/tables/{table.id}/replay")
    expect_roll(page, 1)
    expect(page.locator(".trek-actions button")).to_have_count(0)
    expect(page.get_by_text("Thinking")).to_have_count(0)
