"""Relic Hunters on a phone in the pseudo-language: every word is marked, and none is cut off."""

import pytest
from playwright.sync_api import expect

from cairn.core.io.words import PSEUDO, say, speaking
from tests.browser.hunting import (
    GAME,
    action,
    button,
    card,
    expect_phase,
    install_islet,
    pass_turn,
    tap,
    tile,
)
from tests.browser.reading import PSEUDO_PHONE, assert_translated
from tests.browser.visiting import assert_fits

# Shrinks each card to the least that a full hand leaves it, and lists what does not fit then.
MISFITS = r"""cards => cards.flatMap(card => {
    Object.assign(card.style, {width: '58px', height: '92px', flex: 'none'});
    const name = card.querySelector('.rh-card-name').firstChild;
    const lines = (from, to) => {
        const range = new Range();
        range.setStart(name, from);
        range.setEnd(name, to);
        return range.getClientRects().length;
    };
    const isBroken = [...name.data.matchAll(/[^\s-]+/g)]
        .some(({0: word, index}) => lines(index, index + word.length) > 1);
    const gifts = card.querySelector('.rh-card-gifts');
    const fits = !isBroken && gifts.scrollWidth <= gifts.clientWidth
        && card.querySelector('.rh-portrait').clientHeight >= 26;
    return fits ? [] : [name.data];
})"""


def named(page, english):
    with speaking(PSEUDO):
        return button(page, say(english))


def read(page):
    assert_translated(page)
    assert_fits(page)


def tap_and_read(*targets):
    for target in targets:
        tap(target)
        read(target.page)


def read_dialog(opener):
    tap(opener)
    expect(opener.page.get_by_role("dialog")).to_be_visible()
    read(opener.page)
    opener.page.keyboard.press("Escape")


def test_a_game_in_company_with_its_dialogs_and_results(server, new_table, sit):
    options = install_islet(server)
    table = new_table(
        GAME, ["human"] * 2, seed=1, options=options, name="Ада", companions=[{"name": "Бен"}]
    )
    page, rival = (sit(table, PSEUDO_PHONE, seats=[seat]) for seat in (0, 1))
    read(rival)
    answer = page.locator(".rh-answer").first
    tap_and_read(tile(page, "camp"), tile(page, "b1"), card(page, "signaler-viper"), answer)
    tap_and_read(action(page, "dig"), card(page, "manager-lizard", ".rh-discards"), answer)
    read_dialog(page.locator(".rh-seat").first)
    read_dialog(page.locator(".rh-seat").last)
    tap_and_read(tile(page, "c1"), action(page, "end"), action(page, "draw"))
    tap_and_read(action(page, "return"))
    read_dialog(action(page, "done"))
    hires = (
        card(page, name, ".rh-market") for name in ("professor-crocodile-bird", "climber-goat")
    )
    tap_and_read(*hires, action(page, "done"))

    table.play(1, "play manager-lizard")
    expect(page.locator(".rh-news .rh-portrait")).to_be_visible()
    read(page)
    pass_turn(table, 1, "stay")
    expect_phase(page, "act")
    tap_and_read(tile(page, "c1"), card(page, "climber-goat"), answer)
    read_dialog(named(page, "Log"))
    tap(action(page, "dig"))
    expect(page.locator(".rh-breakdown").first).to_be_attached()
    page.locator("dialog details").evaluate_all("all => all.forEach(one => one.open = true)")
    read(page)


def test_a_game_alone_with_a_hint_the_rules_and_a_review(new_table, sit):
    table = new_table(GAME, ["human"], seed=3, name="Ада")
    page = sit(table, PSEUDO_PHONE)
    read_dialog(named(page, "Rules"))
    read_dialog(page.locator(".rh-countdown"))
    tap(named(page, "Hint"))
    expect(page.locator(".hints-value").first).to_be_visible()
    read(page)
    table.play(0, "end")
    expect_phase(page, "arrange")
    page.reload()
    tap_and_read(page.locator(".rh-hand .usable").first, action(page, "return"))
    while not (choices := table.state(0)["view"]["choices"])["rescues"]:
        for step in filter(None, [choices["burn"], choices["done"]]):
            table.play(0, step["move"])
        for play in choices["plays"]:
            if play["effects"]["coin"]:
                table.play(0, play["move"])
        if choices["end"]:
            pass_turn(table, 0, "return")
    page.reload()
    expect_phase(page, "rescue")
    read(page)
    tap_and_read(page.locator(".rh-market .usable").first)

    table.play_on()
    page.goto(f"/tables/{table.id}/review")
    expect(page.locator(".overview")).to_be_visible()
    assert_translated(page)
    tap(page.locator(".decisions button").first)
    expect(page.locator(".judged-fault")).to_be_visible()
    read(page)
    page.go_back()
    tap(page.locator(".habit + .button"))
    expect(page.locator('.rh-layout[data-mine="true"]')).to_be_visible()
    read(page)
    tap_and_read(named(page, "Show best"))


def test_the_lesson(visit):
    page = visit("/", PSEUDO_PHONE)
    with speaking(PSEUDO):
        offer = page.get_by_role("region", name=say("Relic Hunters"))
    tap(offer.locator(named(page, "Learn to play")))
    lesson = page.locator(".lesson h2")
    for following in (named(page, "Got it"), named(page, "Got it"), page.locator(".lit").first):
        title = lesson.text_content()
        read(page)
        tap(following)
        expect(lesson).not_to_have_text(title)
    read(page)


@pytest.mark.parametrize("locale", ["en", "fr", "de", "ko"])
def test_every_card_fits_at_its_smallest(new_table, sit, locale):
    table = new_table(GAME, ["human"] * 4, seed=1, name="Ада")
    page, seen = sit(table, PSEUDO_PHONE | {"locale": locale}, seats=[0]), set()
    cards = page.locator("dialog .rh-card")
    rules = page.locator(".tool").nth(-3)
    for opener in (page.locator(".rh-to-market"), page.locator(".rh-seat").first, rules):
        tap(opener)
        expect(cards.first).to_be_visible()
        assert cards.evaluate_all(MISFITS) == []
        seen |= set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))
        page.keyboard.press("Escape")
    assert seen == {face["id"] for face in table.state(0)["view"]["cards"]}
