"""What the board of Dinosaur Expedition shows and sounds, for everybody."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.digging import (
    DESKTOP,
    PHONE,
    TWO_PEOPLE,
    WITHOUT_WEBGL,
    boulders_in_sight,
    in_phase,
    make_move,
    movers_state,
    pull,
    reach,
    sit_without_webgl,
    wait_for_scene,
)
from tests.browser.visiting import PATIENCE, assert_accessible, assert_fits

COUNT_CALLS = """([kind, method]) => {
    const {prototype} = window[kind], original = prototype[method];
    window.calls = 0;
    prototype[method] = function (...given) {
        window.calls++;
        return original.apply(this, given);
    };
}"""
CALLS_IN_TEN_FRAMES = """async () => {
    const before = window.calls;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return window.calls - before;
}"""
GREY_OF = """card => {
    const [red, green, blue] = getComputedStyle(card).backgroundColor.match(/[\\d.]+/g);
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}"""


@pytest.mark.parametrize(
    ("size", "theme"), [(PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_leaning_dinosaur_is_flagged_on_an_accessible_board(new_table, sit, size, theme):
    table = reach(new_table, lambda view: view["dinosaur"]["leaning"] and view["tool"])
    page = sit(table, size, color_scheme=theme)
    wait_for_scene(page)
    expect(page.locator(".dino-leaning")).to_be_visible()
    page.get_by_label("Menu of strikes").select_option(index=1)
    assert_fits(page)
    assert_accessible(page)


def test_exploring_needs_no_hover_and_is_shown_and_announced(new_table, visit):
    table = reach(new_table, in_phase("explore"))
    state = movers_state(table)
    page = sit_without_webgl(visit, table)
    finds = page.get_by_role("button", name=re.compile("^Roll boulder"))
    expect(finds).to_have_count(len(state["view"]["deposit"]))
    assert_fits(page)
    assert_accessible(page)
    make_move(page, finds.last.tap)
    was_kept = table.state()["scores"] != state["scores"]
    expect(page.locator(".dino-roll")).to_be_enabled()
    # The next player has the device by now, and can still see why.
    expect(page.locator(".dino-verdict b")).to_have_text("A bone!" if was_kept else "No bone")
    expect(page.locator(".dino-verdict > svg")).to_be_visible()
    told = table.ask("GET", "/log")["lines"][-1]["text"]
    expect(page.locator("[aria-live], [role=log]").filter(has_text=told)).to_have_count(1)
    expect(page.locator(".dino-count b")).to_have_text(list(map(str, table.state()["scores"])))


def test_five_players_differ_in_greyscale_and_the_mover_stands_out(new_table, visit):
    table = new_table("dinosaur", ["human"] * 5, options={"mode": "expert"})
    page = sit_without_webgl(visit, table)
    marks = page.locator(".dino-player .seat-mark path").all()
    assert len({mark.get_attribute("d") for mark in marks}) == 5
    mover, *others = (card.evaluate(GREY_OF) for card in page.locator(".dino-player").all())
    assert all(abs(mover - other) > 0.5 for other in others)
    expect(page.locator(".dino-leaning")).to_have_count(0)
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("button", name="Rules").tap()
    for ours in ("Stand-in components", "The table shake is modelled"):
        expect(page.get_by_role("dialog")).to_contain_text(ours)
    assert_accessible(page)


def test_a_finger_orbits_and_strikes_without_moving_the_page(new_table, sit):
    table = reach(new_table, in_phase("excavate"))
    page = sit(table, PHONE)
    wait_for_scene(page)
    screen = page.context.new_cdp_session(page)

    def swipe(*fingers):
        """Each finger is (x, y, across, down)."""
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [{"x": x + dx * share, "y": y + dy * share} for x, y, dx, dy in fingers]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    first_sight = boulders_in_sight(page)
    swipe((40, 560, 100, -30))
    walked = boulders_in_sight(page)
    swipe((150, 600, -40, 0), (230, 600, 40, 0))
    closer = boulders_in_sight(page)
    assert walked != first_sight
    assert len(closer) > len(walked)
    move = make_move(page, lambda: swipe((*closer[len(closer) // 2], 10, 90)))
    assert move.startswith("strike")
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_pull_sets_direction_and_strength_and_can_be_taken_back(new_table, sit):
    table = reach(new_table, in_phase("excavate"))
    step = table.state()["step"]
    page = sit(table, DESKTOP)
    wait_for_scene(page)
    x, y = boulders_in_sight(page)[10]
    direction, strength = page.get_by_label("Direction"), page.get_by_label("Strength")
    pull(page, (x, y), (-60, 8))
    expect(direction).to_have_value("90")
    assert float(strength.input_value()) < 8
    page.mouse.move(x + 350, y - 45)
    expect(direction).to_have_value("270")
    expect(strength).to_have_value("15")
    page.mouse.move(x + 3, y)
    page.mouse.up()
    expect(strength).to_be_disabled()
    assert table.state()["step"] == step


def test_nothing_is_drawn_while_nothing_changes(new_table, sit):
    page = sit(reach(new_table, in_phase("roll")), PHONE)
    wait_for_scene(page)
    page.evaluate(COUNT_CALLS, ["WebGL2RenderingContext", "drawArrays"])
    make_move(page, page.locator(".dino-roll").tap)
    expect(page.locator(".dino-prompt h2")).to_have_text(re.compile("Dig with|deposit is empty"))
    page.evaluate(CALLS_IN_TEN_FRAMES)
    assert page.evaluate("calls") > 0
    assert page.evaluate(CALLS_IN_TEN_FRAMES) == 0


def test_outcomes_sound_until_muted_and_the_choice_is_kept(new_table, visit):
    table = new_table("dinosaur", ["human"] * 3, options={"mode": "expert"})
    page = sit_without_webgl(visit, table)
    page.evaluate(COUNT_CALLS, ["AudioNode", "connect"])
    mute, renounce = (page.get_by_role("button", name=name) for name in ("Mute", "Renounce"))

    def nodes_made_by_a_move(next_seat):
        before = page.evaluate("calls")
        renounce.tap()
        make_move(page, page.locator("dialog .danger").tap)
        expect(page.locator(".dino-player").nth(next_seat)).to_have_attribute(
            "aria-current", "true"
        )
        return page.evaluate("calls") - before

    page.locator(".dino-prompt").tap()
    assert nodes_made_by_a_move(1) > 0
    mute.tap()
    assert nodes_made_by_a_move(2) == 0
    page.reload()
    expect(mute).to_have_attribute("aria-pressed", "true")


def test_a_review_marks_a_faulted_strike_and_the_boulders_that_it_speaks_of(new_table, visit):
    table = new_table("dinosaur", TWO_PEOPLE, seed=4)
    table.play_on()
    address = f"/tables/{table.id}/review"
    sent = httpx.get(f"{table.server_url}/api{address}", timeout=PATIENCE).text
    decisions = json.loads(sent.split("data: ")[-1])["review"]["seats"][0]["decisions"]
    number, made = next(
        (number, made)
        for number, made in enumerate(decisions, 1)
        if made["fault"] and made["move"].startswith("strike")
    )
    page = visit(f"{address}?decision={number}", PHONE)
    wait_for_scene(page)
    expect(page.locator(".dino-pin:visible")).to_have_text(["?", *sorted(made["marks"])])
    expect(page.get_by_role("button", name="Played", exact=True)).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Show best").click()
    expect(page.locator(".dino-marked, [data-fault=true]")).to_have_count(0)

    page.add_init_script(WITHOUT_WEBGL)
    page.reload()
    expect(page.locator(".dino-boulder .dino-marked")).to_have_count(len(made["marks"]))
