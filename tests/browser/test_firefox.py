"""A turn of each game in Firefox, and its back-forward cache, which Playwright turns off."""

import pytest

from tests.browser.hunting import install_islet

# Firefox caches no page with an open socket. This closes it, and allows none until it is left.
HANG_UP = """{
    const Real = WebSocket, {send} = Real.prototype;
    Real.prototype.send = function () { this.close(); };
    dispatchEvent(new Event('offline'));
    Real.prototype.send = send;
    window.WebSocket = class { static OPEN = 1; close() {} };
    addEventListener('pagehide', () => { window.WebSocket = Real; });
}"""


@pytest.fixture
def tab(firefox):
    yield firefox
    firefox.goto("about:blank")
    errors, firefox.errors = firefox.errors, []
    assert not errors


def test_a_roll_of_trek12(tab, server, new_table):
    table = new_table("trek12", ["human"], seed=7)
    tab.goto(server.url + table.link())
    tab.click("[data-cell='8'].open")
    tab.click(".trek-confirm[aria-disabled=false]")
    tab.wait_for("[data-cell='8'].idle")
    assert table.state()["step"] == 1


def test_a_turn_of_dinosaur_expedition(tab, server, new_table):
    table = new_table("dinosaur", ["human", "human"], seed=61, options={"assist": [3, 3]})
    tab.goto(server.url + table.link(0))
    tab.click(".dino[data-mine=true] .dino-roll")
    while table.state()["to_move"] == [0]:
        # The finger points at a boulder, in three dimensions or on the flat rock.
        tab.click(":is(.dino-flat, .dino-pins > [style]) .dino-invitation > circle")
        tab.click(".dino-strike")
        tab.wait_for(".dino[data-playing=false] .dino-verdict")
    assert table.state()["step"] >= 2


def test_a_turn_of_relic_hunters(tab, server, new_table):
    table = new_table("relic-hunters", ["human", "human"], seed=1, options=install_islet(server))
    tab.goto(server.url + table.link(0))
    for target in (
        "[data-space=b1].lit",
        "[data-verb=dig]",
        "[data-space=c1].lit",
        "[data-verb=end]",
        "[data-verb=draw]",
        "[data-verb=stay]",
    ):
        tab.click(f".rh-layout[aria-busy=false] {target}")
    tab.wait_for(".rh-layout[data-mine=false]")
    state = table.state(0)
    assert (state["view"]["players"][0]["space"], state["to_move"]) == ("c1", [1])


def test_a_hand_is_covered_again_when_the_page_comes_back(tab, server, new_table):
    table = new_table("relic-hunters", ["human", "human"], options=install_islet(server))
    tab.goto(server.url + table.link())
    tab.click(".hand-over .primary")
    tab.wait_for(".rh-hand")
    tab.evaluate(
        """addEventListener('pageshow', ({persisted}) => {
            const hand = document.querySelector('.rh-hand') ? 'shown' : 'covered';
            document.body.dataset.returned = `${persisted} ${hand}`;
        })"""
    )
    tab.evaluate(HANG_UP)
    tab.wait_for(".notice")
    tab.goto(f"{server.url}/history")
    tab.back()
    tab.wait_for("body[data-returned]")
    assert tab.evaluate("document.body.dataset.returned")["value"] == "true covered"
    # It is connected again, too.
    tab.click(".hand-over .primary")
    table.play(0, "resign")
    tab.wait_for(".ranking")
