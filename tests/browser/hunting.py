"""Finding things on a Relic Hunters board, and acting on them by pointer or by keyboard."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

GAME = "relic-hunters"
ISLET = Path(__file__).parent / "data/islet.toml"
LONGEST_TAB_RUN = 60


def install_islet(server):
    """Puts the two-turn component set where a host would, and returns the options that pick it."""
    folder = server.data / "components" / GAME
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(ISLET, folder)
    return {"components": "islet"}


def card(page, name, place=".rh-hand"):
    return page.locator(f'{place} .usable[data-card="{name}"]').first


def tile(page, name):
    return page.locator(f'[data-space="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def action(page, verb):
    """A button under the hand: dig, end, cash-in, discard-all, draw, stay, return, burn or done."""
    return page.locator(f'[data-verb="{verb}"]')


def pool(page, effect):
    return page.locator(f'[data-pool="{effect}"] b')


def expect_phase(page, phase):
    """Waits until it is the viewer's move in that phase, with no move on its way."""
    ready = f'.rh-layout[data-phase="{phase}"][data-mine="true"][aria-busy="false"]'
    expect(page.locator(ready)).to_be_visible()


def settle(page):
    expect(page.locator('.rh-layout[aria-busy="true"]')).to_have_count(0)


def click(target):
    target.click()
    settle(target.page)


def tap(target):
    target.tap()
    settle(target.page)


def press(target):
    """Reaches a control with Tab alone, and presses Enter on it."""
    page = target.page
    element = target.element_handle()
    for _ in range(LONGEST_TAB_RUN):
        if element.evaluate("element => element === document.activeElement"):
            page.keyboard.press("Enter")
            settle(page)
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def pass_turn(table, seat, ending):
    """Ends a turn through the API without playing, by "stay" or "return"."""
    table.play(seat, "end")
    while "draw" not in (legal := table.state(seat)["legal_moves"]):
        table.play(seat, legal[0])
    table.play(seat, "draw")
    if ending:
        table.play(seat, ending)
