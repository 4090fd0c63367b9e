"""Whole games and single moves of Dinosaur Expedition, as a player makes them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.digging import (
    DINOSAUR,
    FRAME_PRECISION,
    PHONE,
    TWO_PEOPLE,
    assert_same_poses,
    boulders_in_sight,
    in_phase,
    make_move,
    movers_state,
    poses_drawn,
    poses_in,
    pull,
    reach,
    sit_without_webgl,
    wait_for_rest,
    wait_for_scene,
)
from tests.browser.visiting import assert_accessible, assert_fits

# Pulls in pixels, for the side from which a table is first seen.
ALONG_THE_ROW = (-85, 10)
HARD_ACROSS = (130, 55)

WATCH_POSES = """canvas => {
    window.earlierPoses = [];
    new MutationObserver(changes => earlierPoses.push(...changes.map(change => change.oldValue)))
        .observe(canvas, {attributeFilter: ['data-poses'], attributeOldValue: true});
}"""


def hurry_to_next_turn(page):
    """Winds the page's clock past the pause after a move, as these games have many."""
    while not page.evaluate(
        """() => new Promise(done => requestAnimationFrame(() =>
            done(Boolean(document.querySelector('.dino[data-mine=true], dialog')))))"""
    ):
        page.clock.fast_forward(1500)


def dig_to_the_end(page, table):
    """Careful strikes until there has been an exploration, then wild ones. Returns the moves."""
    moves = []
    while not table.state()["is_over"]:
        phase = table.state()["view"]["phase"]
        if phase == "excavate":
            has_explored = any(move.startswith("explore") for move in moves)
            places = boulders_in_sight(page)
            place = places[len(moves) % 5 % len(places)]
            pull(page, place, HARD_ACROSS if has_explored else ALONG_THE_ROW)
            gesture = page.mouse.up
        else:
            gesture = page.locator(".dino-find, .dino-roll").first.tap
        moves.append(make_move(page, gesture))
        hurry_to_next_turn(page)
    return moves


def test_drags_and_an_exploration_play_a_game_to_the_dinosaurs_fall(new_table, sit):
    # If the dinosaur falls before anyone explores, or outlasts the rock, another game is played.
    for seed in range(2, 8):
        table = new_table("dinosaur", TWO_PEOPLE, seed=seed)
        page = sit(table, PHONE)
        wait_for_scene(page)
        page.clock.install()
        moves = dig_to_the_end(page, table)
        view = table.state()["view"]
        if view["ending"] == "toppled" and any(move.startswith("explore") for move in moves):
            break
        page.close()
    else:
        pytest.fail("no game had both an exploration and a fall")

    expect(page.locator(".dino-verdict")).to_contain_text("The dinosaur falls!")
    assert_same_poses(poses_drawn(page), poses_in(view))
    expect(page.locator(".dino-count b")).to_have_text(list(map(str, table.state()["scores"])))
    expect(page.locator(".dino-tray > *")).to_have_count(len(view["deposit"]))
    ending = f"Player {view['toppled_by'] + 1} brought the dinosaur down"
    expect(page.get_by_role("dialog")).to_contain_text(ending)
    assert_accessible(page)


def test_a_strike_ends_the_same_on_the_server_the_page_and_in_the_replay(new_table, sit):
    table = reach(new_table, in_phase("excavate"))
    seat, before = table.state()["to_move"][0], table.state()["view"]
    page = sit(table, PHONE, reduced_motion="no-preference")
    wait_for_scene(page)

    def watch(gesture):
        """The poses where the frames ended, and those after the fallen were cleared away."""
        page.locator("canvas").evaluate(WATCH_POSES)
        gesture()
        # They are told when the move begins, when its frames end, and when it is over.
        page.wait_for_function("() => earlierPoses.length >= 3")
        wait_for_rest(page)
        return json.loads(page.evaluate("earlierPoses[2]")), poses_drawn(page)

    pull(page, boulders_in_sight(page)[2], HARD_ACROSS)
    live = watch(page.mouse.up)
    state = table.state()
    if not state["is_over"]:
        table.play(seat, "resign")
    page.goto(f"/tables/{table.id}/replay")
    wait_for_scene(page)
    page.get_by_role("slider", name="Move").fill(str(state["step"] - 1))
    expect(page.locator(".dino-strikes")).to_be_visible()
    wait_for_rest(page)
    assert_same_poses(poses_drawn(page), poses_in(before))
    replayed = watch(page.get_by_role("button", name="Next move").click)

    strike = table.ask("GET", f"/steps/{state['step']}")["events"][0]
    landed = poses_in(state["view"])
    for fallen in strike["fallen"]:
        landed[fallen["boulder"]] = fallen["pose"]
    assert landed[:DINOSAUR] != poses_in(before)[:DINOSAUR]
    assert_same_poses(live[0], landed, FRAME_PRECISION)
    assert_same_poses(live[1], poses_in(state["view"]))
    assert replayed == live


def tab_to(page, selector):
    for _ in range(25):
        if page.locator(f":is({selector}):focus").count():
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard cannot reach {selector}")


def test_a_game_can_be_finished_by_keyboard_alone(new_table, sit):
    table = new_table("dinosaur", TWO_PEOPLE, seed=2, options={"mode": "expert"})
    page = sit(table, PHONE)
    wait_for_scene(page)
    page.clock.install()
    keys = page.keyboard
    tab_to(page, ".dino-roll")
    strikes = []
    while not (state := table.state())["is_over"]:
        # After each move the focus is handed to the next phase's first control.
        expect(page.locator(".dino [data-first]")).to_be_focused()
        if state["view"]["phase"] == "excavate":
            keys.press("ArrowDown")
            tab_to(page, ".dino-tune")
            keys.press("Enter")
            for key in ("Tab", "ArrowRight", "Tab", "End"):
                keys.press(key)
            strikes.append(make_move(page, lambda: keys.press("Enter")))
        elif state["view"]["phase"] == "roll" and len(strikes) >= 2:
            keys.press("Shift+Tab")
            keys.press("Enter")
            tab_to(page, "dialog .danger")
            assert make_move(page, lambda: keys.press("Enter")) == "renounce"
        else:
            make_move(page, lambda: keys.press("Enter"))
        hurry_to_next_turn(page)
    assert {move.split()[-1] for move in strikes} == {"15"}
    expect(page.get_by_role("dialog")).to_be_visible()


def test_with_assist_a_tap_on_a_boulder_sets_up_the_strike(new_table, sit):
    table = reach(new_table, in_phase("excavate"), options={"assist": [3, 3]})
    choices = movers_state(table)["view"]["choices"]
    page = sit(table, PHONE)
    wait_for_scene(page)
    page.touchscreen.tap(*boulders_in_sight(page)[3])
    move = make_move(page, page.get_by_role("button", name="Strike", exact=True).tap)
    assert move in [suggestion["strike"]["move"] for suggestion in choices["suggestions"]]


def test_a_hint_is_marked_on_the_rock_and_can_be_played(new_table, sit):
    table = reach(new_table, in_phase("excavate"), hints=True)
    page = sit(table, PHONE)
    wait_for_scene(page)
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Hint", exact=True).tap()
    best = answer.value.json()["moves"][0]["move"]
    page.get_by_role("button", name=re.compile("^Hint 1:")).tap()
    assert_fits(page)
    assert_accessible(page)
    assert make_move(page, page.get_by_role("button", name="Strike", exact=True).tap) == best


def test_without_webgl_the_page_says_so_and_offers_the_menu(new_table, visit):
    table = reach(new_table, in_phase("excavate"))
    menu = movers_state(table)["view"]["choices"]["strikes"]
    page = sit_without_webgl(visit, table)
    expect(page.get_by_text("This browser has no WebGL")).to_be_visible()
    offered = page.get_by_label("Menu of strikes")
    values = offered.evaluate("menu => [...menu.options].map(option => option.value)")
    assert values[1:] == [strike["move"] for strike in menu]
    offered.select_option(values[2])
    assert_fits(page)
    assert_accessible(page)
    assert make_move(page, page.get_by_role("button", name="Strike", exact=True).tap) == values[2]
    expect(page.locator(".dino-verdict")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert not list(filter(re.compile("/scene-").search, fetched)), "three.js was fetched in vain"
