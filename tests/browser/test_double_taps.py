"""One tap, one decision: the second half of a double tap does nothing."""

import shutil
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import button, circle, expect_roll, operation
from tests.browser.digging import (
    PHONE,
    TWO_PEOPLE,
    WITHOUT_WEBGL,
    boulders_in_sight,
    in_phase,
    make_move,
    reach,
    wait_for_scene,
    wait_for_turn,
)
from tests.browser.hunting import ISLET, action, card, install_islet, tile

DELIBERATE = 0.6
TOUCH = 0.03


class Finger:
    """Taps through the browser's own input, and taps again after `gap` seconds if there is one.

    Each touch carries its time, so that a busy machine cannot stretch a gap.
    """

    def __init__(self, page, gap=None):
        self.page, self.gap = page, gap
        self.screen = page.context.new_cdp_session(page)
        self.clock = time.time()
        self.taps = 0
        page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++, true)")

    def touch(self, x, y, after):
        for kind, points, wait in (("Start", [{"x": x, "y": y}], after), ("End", [], TOUCH)):
            self.clock += wait
            event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.clock}
            self.screen.send("Input.dispatchTouchEvent", event)

    def tap(self, target, after=DELIBERATE):
        expect(target).to_be_enabled()
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.touch(x, y, after)
        self.taps += 1
        if self.gap:
            time.sleep(self.gap)
            self.touch(x + 3, y - 2, self.gap)

    def assert_each_counted_once(self):
        assert self.page.evaluate("clicks") == self.taps


def climb(finger, table):
    page = finger.page
    for roll in range(1, 5):
        expect_roll(page, roll)
        finger.tap(page.locator(".trek-target.open").first)
        finger.tap(page.locator(".trek-confirm[aria-disabled=false]"))


def dig(finger, table):
    """Two turns by the flat rock and the big button, and then both experts renounce."""
    page = finger.page
    while not (state := table.state())["is_over"]:
        wait_for_turn(page)
        view = state["view"]
        if view["phase"] == "excavate":
            finger.tap(page.locator(".dino-boulder").first)
            last = page.locator(".dino-strike")
        elif view["phase"] == "roll" and view["round"] > 1:
            finger.tap(button(page, "Renounce"))
            last = button(page.get_by_role("dialog"), "Renounce")
        else:
            last = page.locator(".dino-find, .dino-roll").first
        make_move(page, partial(finger.tap, last))


def hunt(finger, table):
    """The islet: a dig, a chest, a Return to hire two cards, and the relic in the second turn."""
    page = finger.page
    for target in (
        card(page, "manager-lizard"),
        tile(page, "b1"),
        action(page, "dig"),
        tile(page, "c1"),
        action(page, "end"),
        action(page, "draw"),
        action(page, "return"),
        card(page, "professor-crocodile-bird", ".rh-market"),
        card(page, "climber-goat", ".rh-market"),
        action(page, "done"),
        tile(page, "c1"),
        tile(page, "d1"),
        action(page, "dig"),
    ):
        expect(page.locator('.rh-layout[data-mine="true"][aria-busy="false"]')).to_be_visible()
        make_move(page, partial(finger.tap, target))


GAMES = {
    "relic-hunters": (hunt, {"seats": ["human", "novice"], "options": {"components": "islet"}}),
    "trek12": (climb, {"seats": ["human"], "options": {"sheet": "hillock"}}),
    "dinosaur": (dig, {"seats": TWO_PEOPLE, "options": {"mode": "expert", "assist": [3, 3]}}),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_every_tap_doubled_has_the_same_record(game, server, new_table, visit):
    install_islet(server)
    sheets = server.data / "components/trek12"
    sheets.mkdir(exist_ok=True)
    shutil.copy(ISLET.with_name("hillock.toml"), sheets)
    play, fields = GAMES[game]
    records = []
    for gap in (None, 0.15, 0.25):
        table = new_table(game, seed=1, **fields)
        page = visit("about:blank", PHONE, real_taps=True)
        page.add_init_script(WITHOUT_WEBGL)
        page.goto(table.link())
        # The strongest bot's score is no concern of this test.
        page.route("**/par", lambda route: route.fulfill(json={"bot": "master", "score": 0}))
        finger = Finger(page, gap)
        play(finger, table)
        expect(page.locator(".ranking")).to_be_visible()
        finger.assert_each_counted_once()
        records.append(table.ask("GET", "/record")["moves"])
        page.close()
    assert records[0] == records[1] == records[2]


def test_quick_taps_elsewhere_keys_and_steppers_all_count(new_table, sit):
    table = new_table("trek12", ["human"], seed=7)
    page = sit(table, PHONE, real_taps=True)
    finger = Finger(page)
    finger.tap(operation(page, "sum"))
    finger.tap(circle(page, 8), after=0.1)
    finger.tap(button(page, "Confirm"), after=0.1)
    expect_roll(page, 2)
    points = button(page, "Show points")
    finger.tap(points)
    points.press("Enter")
    expect(points).to_have_attribute("aria-pressed", "true")

    table.play_on()
    page.goto(f"/tables/{table.id}/replay")
    finger = Finger(page)
    for _ in range(3):
        finger.tap(button(page, "Next move"), after=0.1)
    expect(page.get_by_role("slider")).to_have_value("3")


def test_a_dialog_outlasts_the_double_tap_that_opened_it_and_shields_what_it_covered(
    new_table, sit
):
    page = sit(new_table("trek12", ["human"], seed=7), PHONE, real_taps=True)
    finger = Finger(page, 0.15)
    finger.tap(button(page, "Menu"))
    finger.tap(button(page, "Resign"))
    finger.tap(button(page, "Cancel"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    finger.assert_each_counted_once()


def test_the_rock_ignores_the_tail_of_a_tap_that_uncovered_it(new_table, sit):
    table = reach(new_table, in_phase("excavate"))
    page = sit(table, PHONE, real_taps=True)
    wait_for_scene(page)
    finger, boulder = Finger(page), boulders_in_sight(page)[0]
    finger.tap(button(page, "Log"))
    finger.touch(*boulder, after=DELIBERATE)
    expect(page.get_by_role("dialog")).to_have_count(0)
    finger.touch(*boulder, after=0.15)
    expect(page.locator(".dino-invitation")).to_be_attached()
    expect(page.locator(".dino-strike")).to_have_count(0)
    finger.touch(*boulder, after=DELIBERATE)
    expect(page.locator(".dino-strike")).to_be_visible()
