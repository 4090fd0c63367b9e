"""Dinosaur Expedition in the pseudo-language, on a phone: all is marked, and nothing is clipped."""

from playwright.sync_api import expect

from cairn.core.io.words import PSEUDO, say, speaking
from tests.browser.digging import (
    WITHOUT_WEBGL,
    in_phase,
    make_move,
    reach,
    sit_without_webgl,
    wait_for_scene,
    wait_for_turn,
)
from tests.browser.reading import PSEUDO_PHONE, assert_translated

PHONE = PSEUDO_PHONE | {"device_scale_factor": 0.5}
NAMED = {"name": "Ада", "companions": [{"name": "Ян"}]}

# The pause after a move can be over before the test looks, so the page notes it.
NOTE_PAUSE = """move => new MutationObserver((_, observer) => {
    if (!document.querySelector(".dino[data-mine=false]")) return;
    document.body.dataset.pausedAfter = move;
    observer.disconnect();
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


def button(page, english):
    with speaking(PSEUDO):
        return page.get_by_role("button", name=say(english).rstrip(" ·]"))


def make_any_move(page, choice):
    menu = page.locator(".dino-menu select")
    if menu.count():
        menu.select_option(index=1 + choice % (menu.locator("option").count() - 1))
        assert_translated(page)
    make_move(page, page.locator(".dino-find, .dino-go").first.tap)


def hurry(page):
    """Looks at the board on the way to the next turn. Returns whether there is one."""
    while not page.locator(".dino[data-mine=true], .ranking").count():
        assert_translated(page)
        page.clock.fast_forward(1200)
    assert_translated(page)
    return not page.locator(".ranking").count()


def test_a_game_on_the_flat_rock_its_log_and_its_rules(new_table, visit):
    table = reach(new_table, in_phase("explore"), options={"mode": "expert"}, **NAMED)
    page = sit_without_webgl(visit, table, PHONE)
    page.clock.install()
    for tool in ("Rules", "Log"):
        button(page, tool).tap()
        expect(page.locator("dialog li").first).to_be_visible()
        assert_translated(page)
        page.keyboard.press("Escape")
    moves = 0
    while hurry(page):
        moves += 1
        page.evaluate(NOTE_PAUSE, moves)
        if moves > 6 and page.locator(".dino-decline").count():
            page.locator(".dino-decline").tap()
            assert_translated(page)
            make_move(page, page.locator("dialog .danger").tap)
        else:
            make_any_move(page, 3 * moves)
        expect(page.locator("body")).to_have_attribute("data-paused-after", str(moves))


def test_a_hint_and_a_strike_in_the_valley(new_table, sit):
    table = reach(
        new_table, lambda view: view["dinosaur"]["leaning"] and view["tool"], hints=True, **NAMED
    )
    page = sit(table, PHONE)
    wait_for_scene(page)
    page.locator(".dino-tune").tap()
    assert_translated(page)
    button(page, "Hint").tap()
    page.locator(".dino-hinted > button").first.tap()
    assert_translated(page)
    make_move(page, page.locator(".dino-strike").tap)
    expect(page.locator(".dino-verdict")).to_be_visible()
    assert_translated(page)


def test_the_guided_game(visit):
    page = visit("about:blank", PHONE)
    page.add_init_script(WITHOUT_WEBGL)
    page.clock.install()
    page.goto("/")
    button(page.locator(".game").last, "Learn to play").tap()
    wait_for_turn(page)
    lessons = set()
    while len(lessons) < 4 and hurry(page):
        page.clock.run_for(300)
        if page.locator(".lesson").count():
            lessons.add(page.locator(".lesson h2").inner_text())
            assert_translated(page)
            button(page, "Got it").tap()
        else:
            make_any_move(page, 1)
    assert len(lessons) == 4


def test_a_review_and_a_puzzle(new_table, visit):
    table = new_table("dinosaur", ("human", "human"), seed=4, **NAMED)
    table.play_on()
    page = visit("about:blank", PHONE)
    page.add_init_script(WITHOUT_WEBGL)
    page.goto(f"/tables/{table.id}/review")
    fault = page.locator(".decisions button").last
    expect(fault).to_be_visible()
    assert_translated(page)
    fault.tap()
    expect(page.locator(".dino-hinted [data-fault=true], .dino-hint")).to_be_visible()
    assert_translated(page)
    page.go_back()
    button(page, "Learn from your mistakes").tap()
    wait_for_turn(page)
    assert_translated(page)
    button(page, "Show best").tap()
    expect(page.locator(".dino-hinted, .dino-hint")).to_be_visible()
    assert_translated(page)
