"""What browser tests do besides clicking: set tables up through the API, and check a screen."""

import json
import random
import uuid
from dataclasses import dataclass, field
from functools import cache

import httpx
from playwright.sync_api import expect

from cairn.server.typescript import WEB

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
# A first compile on a busy machine fits in this many seconds.
PATIENCE = 120


@dataclass
class Table:
    """A table on a running server, with the tokens of the seats that the test holds."""

    server_url: str
    id: str
    invite: str
    tokens: dict[int, str] = field(default_factory=dict)

    @classmethod
    def create(cls, server_url, game, seats=("human", "random"), *, here=None, **fields):
        """The test holds the first `here` human seats, or all. `fields` are `NewTable`'s."""
        guests = (here or list(seats).count("human")) - 1
        body = {"game": game, "seats": seats, "companions": [{}] * guests, **fields}
        made = _answer("POST", f"{server_url}/api/tables", body)
        tokens = {held["seat"]: held["token"] for held in [made, *made["companions"]]}
        return cls(server_url, made["id"], made["invite"], tokens)

    def link(self, *seats):
        """The address that opens these seats on one device: by default, all that are held."""
        tokens = "&".join(f"token={self.tokens[seat]}" for seat in seats or self.tokens)
        return f"/tables/{self.id}#{tokens}"

    def ask(self, method, path="", body=None, seat=None):
        url = f"{self.server_url}/api/tables/{self.id}{path}"
        return _answer(method, url, body, self.tokens.get(seat))

    def state(self, seat=None):
        return self.ask("GET", seat=seat)

    def play(self, seat, move):
        return self.ask("POST", "/moves", {"move": move, "id": uuid.uuid4().hex}, seat)

    def play_on(self, moves=None, seed=0):
        """Makes random moves for the held seats: so many, or until the game is over."""
        chooser, made = random.Random(seed), 0
        while made != moves and not (state := self.state())["is_over"]:
            for seat in sorted(self.tokens.keys() & state["to_move"])[:1]:
                self.play(seat, chooser.choice(self.state(seat)["legal_moves"]))
                made += 1


def _answer(method, url, body=None, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    response = _client().request(method, url, json=body, headers=headers)
    assert response.is_success, response.text
    return response.json() if response.content else None


@cache
def _client():
    return httpx.Client(timeout=PATIENCE, trust_env=False)


@cache
def _axe():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page):
    """axe-core finds nothing against WCAG 2.2 AA or its own best practices."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    # Text that is still fading in would be judged by a colour that it is only passing through.
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter(animation => animation.effect.getComputedTiming().endTime < Infinity)
            .map(animation => animation.finished)).then(() => null)"""
    )
    faults = page.evaluate(
        """axe.run({rules: {'target-size': {enabled: true}}, resultTypes: ['violations']})
            .then(({violations}) => violations.flatMap(({id, nodes}) =>
                nodes.map(node => [id, node.html.slice(0, 200), node.failureSummary])))"""
    )
    assert not faults, json.dumps(faults, indent=1, ensure_ascii=False)


def assert_fits(page, *, scrolls_down=False):
    """Neither the page nor the board's box scrolls."""
    spills = page.evaluate(
        """[...document.querySelectorAll('html, .stage-board')].map(box =>
            [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
    )
    assert all(across <= 1 and (scrolls_down or down <= 1) for across, down in spills), spills


def wait_for_board(page):
    expect(page.locator(".stage-board > :not(.state), .hand-over").first).to_be_visible()


def assert_in_sight(targets):
    """Each of a locator's elements is wholly on the screen, and nothing covers it."""
    expect(targets.first).to_be_visible()
    hidden = targets.evaluate_all(
        """all => all.filter(one => {
            const {left, right, top, bottom} = one.getBoundingClientRect();
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
                .some(place => !one.contains(document.elementFromPoint(...place)));
        }).map(one => one.outerHTML.slice(0, 120))"""
    )
    assert not hidden
