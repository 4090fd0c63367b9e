"""What the tests of Dinosaur Expedition do at its board."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser import visiting

# The same layouts with a quarter of the pixels, as software WebGL pays for each.
PHONE, DESKTOP = (
    size | {"device_scale_factor": 0.5} for size in (visiting.PHONE, visiting.DESKTOP)
)
TWO_PEOPLE = ("human", "human")
DINOSAUR = 24
# Frames hold thousandths, and leave out a body that hardly moves.
FRAME_PRECISION = 0.02

WITHOUT_WEBGL = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
};"""
_BOULDERS_IN_SIGHT = """canvas => {
    const {left, top, width, height} = canvas.getBoundingClientRect();
    const found = [];
    for (let y = top + 70; y < top + height * 0.7; y += height / 30) {
        for (let x = left + width * 0.25; x < left + width * 0.75; x += width / 30) {
            canvas.dispatchEvent(new PointerEvent('pointermove', {clientX: x, clientY: y}));
            if (canvas.style.cursor === 'crosshair') found.push([x, y]);
        }
    }
    return found;
}"""


def reach(new_table, wanted, **fields):
    """A table of two people, played at random until the mover's view is as `wanted`.

    Physics differs between processors, so this searches instead of trusting one seed.
    """
    for seed in range(30):
        table = new_table("dinosaur", TWO_PEOPLE, seed=seed, **fields)
        chooser = random.Random(seed)
        while not table.state()["is_over"]:
            state = movers_state(table)
            if wanted(state["view"]):
                return table
            moves = [move for move in state["legal_moves"] if move not in ("stop", "renounce")]
            table.play(state["seat"], chooser.choice(moves))
    pytest.fail("no game reached the position")


def in_phase(phase):
    return lambda view: view["phase"] == phase


def movers_state(table):
    return table.state(table.state()["to_move"][0])


def sit_without_webgl(visit, table, device=PHONE, **settings):
    """Also the quick way to a board, for a test that does not look at the scene."""
    page = visit("about:blank", device, **settings)
    page.add_init_script(WITHOUT_WEBGL)
    page.goto(table.link())
    wait_for_turn(page)
    return page


def wait_for_scene(page):
    expect(page.locator("canvas[data-poses]")).to_be_visible()


def wait_for_rest(page):
    expect(page.locator(".dino[data-playing=false]")).to_be_visible()


def wait_for_turn(page):
    expect(page.locator(".dino[data-mine=true]")).to_be_visible()


def make_move(page, gesture):
    """Runs a gesture that must make a move, and returns what the page sent."""
    with page.expect_response("**/moves") as sent:
        gesture()
    assert sent.value.ok, sent.value.text()
    return sent.value.request.post_data_json["move"]


def boulders_in_sight(page):
    """Places on the screen where the cursor offers a strike, the highest first."""
    return page.locator("canvas").evaluate(_BOULDERS_IN_SIGHT)


def pull(page, place, by):
    """Presses on a boulder and pulls back, without letting go."""
    x, y = place
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + by[0], y + by[1])


def poses_drawn(page):
    return json.loads(page.locator("canvas").get_attribute("data-poses"))


def poses_in(view):
    return [boulder["pose"] for boulder in view["boulders"]] + [view["dinosaur"]["pose"]]


def assert_same_poses(drawn, known, precision=1e-4):
    assert [pose is None for pose in drawn] == [pose is None for pose in known]
    for one, other in zip(filter(None, drawn), filter(None, known), strict=True):
        assert one[:3] == pytest.approx(other[:3], abs=precision)
        # A quaternion and its negative are the same turn.
        turns = (other[3:], [-part for part in other[3:]])
        assert any(one[3:] == pytest.approx(turn, abs=precision) for turn in turns)
