"""A newcomer follows each guided game, and does nothing that no lesson has told them to."""

import pytest
from playwright.sync_api import expect

from tests.browser.digging import WITHOUT_WEBGL
from tests.browser.visiting import LANDSCAPE, PATIENCE, PHONE, SMALL_PHONE, assert_accessible

READY = {
    "Trek 12": '.trek-operation[aria-disabled="false"]',
    "Relic Hunters": '.rh-layout[data-mine="true"][aria-busy="false"]',
    "Dinosaur Expedition": '.dino[data-mine="true"]',
}
# What a lesson may ask for, and the taps that this means. Between lessons the newcomer repeats
# the first of these that they have been taught and can see a way to do.
ORDERS = {
    "Tap an operation, then a lit circle, then Confirm": (
        '.trek-operation[aria-disabled="false"]',
        '.trek-target[aria-disabled="false"]',
        ".trek-confirm",
    ),
    "tap Dig": ('[data-verb="dig"].rh-lit',),
    "Tap your Recruit card": ('.rh-hand .usable:has([data-effect="recruit"])',),
    "Tap a lit tile": ('.rh-target.lit[data-underfoot="false"]',),
    "Tap a small card": (".rh-discards .usable",),
    "tap Take": ('[data-verb="cash-in"]',),
    "Tap End turn": ('button:text-is("End turn")',),
    "Tap Return to camp": ('button:text-is("Return to camp")',),
    "tap Discard all": ('[data-verb="discard-all"]',),
    "tap Stay here": ('[data-verb="stay"]',),
    "Tap Return.": ('[data-verb="return"]',),
    "Tap a card that you can afford": ('[data-phase="shop"] .rh-market .usable',),
    "Tap Shuffle and finish": ('[data-verb="done"]',),
    "Tap the green die": (".dino-roll",),
    "Tap the boulder under the finger, then Strike": (".dino-invitation circle", ".dino-strike"),
    "Tap the one with the most bones": (".dino-find",),
}
# The page's own questions, which need no lesson.
ANSWERS = ('.rh-answer:has-text("Recruit")', ".rh-answer", "dialog .danger")

# For each element, why it cannot be seen whole; empty if it can.
FAULTS = """elements => Promise.all(elements.map(async one => {
    const [{boundingClientRect: box, intersectionRect: seen}] = await new Promise(resolve =>
        new IntersectionObserver((entries, observer) => resolve(entries) ?? observer.disconnect())
            .observe(one));
    const name = one.outerHTML.slice(0, 90);
    const cut = Math.max(box.width - seen.width, box.height - seen.height);
    if (cut > 2) return `${name} is cut off by ${cut} pixels`;
    one.style.pointerEvents = 'all';
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    one.style.pointerEvents = '';
    // A drawing may be several layers, and its parts lie over each other.
    const drawing = part => part?.closest('svg')?.parentElement;
    if (one.contains(top) || (drawing(one) && drawing(one) === drawing(top))) return '';
    return `${name} is under ${top?.outerHTML.slice(0, 90)}`;
}))"""


class Newcomer:
    def __init__(self, visit, title, size, seed, *, has_webgl=False):
        """Opens the guided game from the lobby, on its own deal or on that of `seed`."""
        self.page = page = visit("about:blank", size)
        self.ready = page.locator(READY[title])
        self.read, self.taught = [], set()
        if not has_webgl:
            page.add_init_script(WITHOUT_WEBGL)
        if seed is not None:
            page.route("**/api/tables", lambda route: redeal(route, seed))
        page.clock.install()
        page.goto("/")
        page.get_by_role("region", name=title).get_by_role("button", name="Learn").tap()

    def wait(self):
        """Hurries the rival's turn along. Returns whether the game goes on."""
        for _ in range(PATIENCE * 10):
            was_ready = self.ready.count()
            self.page.clock.fast_forward(3000)
            self.page.clock.run_for(300)
            if self.page.locator(".ranking").count():
                return False
            if was_ready and self.ready.count():
                return True
            self.page.wait_for_timeout(50)
        raise AssertionError("the turn never came")

    def assert_in_sight(self, things):
        """The board may take a frame or two to make room."""
        for _ in range(20):
            if not any(faults := things.evaluate_all(FAULTS)):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"after {self.read[-1]!r}: {faults}")

    def tap(self, selector):
        target = self.page.locator(selector).first
        target.wait_for(state="attached")
        self.assert_in_sight(target)
        box = target.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def can_do(self, order):
        faults = self.page.locator(ORDERS[order][0]).evaluate_all(FAULTS)
        return [place for place, fault in enumerate(faults) if not fault]

    def do(self, order):
        first, *others = ORDERS[order]
        expect(self.page.locator(first).first).to_be_visible()
        places = self.can_do(order)
        assert places, f"{order!r} cannot be done after {self.read[-1]!r}"
        with self.page.expect_response("**/moves"):
            for selector in (f"{first} >> nth={places[0]}", *others):
                self.tap(selector)
            while answers := [each for each in ANSWERS if self.page.locator(each).count()]:
                self.tap(answers[0])

    def study(self, lesson):
        self.read.append(lesson.locator("h2").inner_text().strip())
        rings = lesson.locator(".lesson-ring")
        expect(rings.first).to_be_attached()
        for selector in rings.evaluate_all("rings => rings.map(ring => ring.dataset.around)"):
            assert self.page.locator(selector).count(), f"{self.read[-1]!r} points at nothing"
            self.assert_in_sight(self.page.locator(selector))
        text = lesson.locator("p").inner_text()
        if order := next((order for order in ORDERS if order in text), None):
            self.taught.add(order)
            self.do(order)
        else:
            assert "Tap " not in text, f"this test does not know how to follow {text!r}"
            self.tap('.lesson button:text-is("Got it")')

    def follow(self, until, most=60):
        """Goes on until all these lessons are read, or the game ends."""
        lesson = self.page.locator(".lesson")
        for _ in range(most):
            if set(until) <= set(self.read) or not self.wait():
                break
            if lesson.count():
                self.study(lesson)
                continue
            known = (order for order in ORDERS if order in self.taught and self.can_do(order))
            order = next(known, None)
            assert order, f"no lesson says what to do here; read so far: {self.read}"
            self.do(order)
        assert set(until) <= set(self.read)
        assert len(self.read) == len(set(self.read)), "a lesson came twice"


def redeal(route, seed):
    route.continue_(post_data=route.request.post_data_json | {"seed": seed})


DEALS = pytest.mark.parametrize(
    ("size", "seed"),
    [(SMALL_PHONE, None), (LANDSCAPE, 1), (PHONE, 2)],
    ids=["small", "landscape", "tall"],
)


@DEALS
def test_trek_12s_guide_leads_up_the_mountain(visit, size, seed):
    lessons = ["Two dice, five ways", "Tie a rope", "The score", "Length pays"]
    if seed is None:
        lessons.append("The last stretch")
    Newcomer(visit, "Trek 12", size, seed).follow(lessons)


@DEALS
def test_relic_hunters_guide_leads_through_a_trip_and_the_shop(visit, size, seed):
    lessons = ["Walk", "Coin cards", "Hire explorers", "Set out again"]
    if seed is None:
        lessons.append("A dig site")
    Newcomer(visit, "Relic Hunters", size, seed).follow(lessons)


@DEALS
def test_the_dinosaurs_guide_leads_to_a_bone_without_webgl(visit, size, seed):
    newcomer = Newcomer(visit, "Dinosaur Expedition", size, seed)
    newcomer.follow(["Knock out one boulder", "Your first bone", "The deposit"])
    assert "Aim for yourself" not in newcomer.read


def test_the_dinosaurs_guide_leads_to_a_strike_in_the_valley(visit):
    size = SMALL_PHONE | {"device_scale_factor": 0.5}
    newcomer = Newcomer(visit, "Dinosaur Expedition", size, None, has_webgl=True)
    with newcomer.page.expect_request(lambda sent: "strike" in (sent.post_data or "")):
        newcomer.follow(["Knock out one boulder"])


def test_a_lesson_that_stands_in_for_the_bar_passes_axe_and_gives_the_bar_back(visit):
    page = Newcomer(visit, "Relic Hunters", SMALL_PHONE, None).page
    expect(page.locator(".lesson")).to_be_visible()
    expect(page.get_by_role("button", name="Menu")).not_to_be_in_viewport(ratio=0.5)
    assert_accessible(page)
    page.get_by_role("button", name="Stop the guide").tap()
    expect(page.get_by_role("button", name="Menu")).to_be_in_viewport(ratio=1)
