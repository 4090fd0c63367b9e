"""From opening the page to a first move against a bot, in each game, over plain HTTP."""

import pytest

from tests.browser.digging import PHONE

# What is left to tap after the lobby's button.
FIRST_MOVES = {
    "Trek 12": ["[data-cell='8'].open", ".trek-confirm[aria-disabled=false]"],
    "Relic Hunters": [".rh-hand .usable:is([data-card$=lizard], [data-card$=gopher])"],
    "Dinosaur Expedition": [".dino[data-mine=true] .dino-roll"],
}


@pytest.mark.parametrize("title", FIRST_MOVES)
def test_a_first_move_takes_three_taps_at_most(visit, home_network, title):
    page = visit(home_network, PHONE)
    assert not page.evaluate("isSecureContext")
    page.get_by_role("region", name=title).get_by_role("button", name="Play the novice bot").tap()
    with page.expect_response("**/moves") as sent:
        for target in FIRST_MOVES[title]:
            page.locator(target).first.tap()
    assert sent.value.ok
