"""Trek 12 in the pseudo-language on a phone: no word is left out, and none is clipped."""

from playwright.sync_api import expect

from tests.browser.climbing import circle, operation, played
from tests.browser.reading import PSEUDO_PHONE, assert_translated
from tests.browser.test_trek12_advisor import notebook_of, open_notebook
from tests.browser.visiting import wait_for_board

NAMES = ["Άννα", "Βοβ", "Γιώργος", "Δάφνη"]


def read(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    assert_translated(page)


def table_with(new_table, moves, seats=("human", "novice"), **options):
    given = [{"seat": seat, "move": str(move)} for seat, move in moves]
    return new_table("trek12", seats, seed=7, options=options, moves=given, name=NAMES[0])


def pencil(page, move):
    operation(page, move.operation).tap()
    circle(page, move.cell).tap()
    expect(page.locator(".trek-confirm")).to_be_enabled()


def confirm(page):
    page.locator(".trek-confirm").tap()


def test_a_game_with_its_rules_a_hint_and_its_results(new_table, sit):
    _, moves = played(19, 2, sheet="kagkot")
    page = sit(table_with(new_table, moves[:-6], sheet="kagkot"), PSEUDO_PHONE)
    read(page, ".trek-player.ready")
    page.locator(".trek-player").last.tap()
    read(page, ".trek-player.ready[aria-pressed=true]")
    page.locator(".trek-actions button").tap()

    page.locator(".tool").nth(-3).tap()
    read(page, ".trek-rules")
    page.keyboard.press("Escape")
    page.locator(".tool").first.tap()
    read(page, ".trek-tip")

    for _, move in moves[-6::2]:
        pencil(page, move)
        read(page, ".trek-entry.pencilled")
        confirm(page)
        expect(page.locator(".trek-entry.pencilled")).to_have_count(0)
    page.locator("dialog summary").first.tap()
    read(page, ".trek-breakdown")


def test_the_lessons(visit):
    page = visit("/", PSEUDO_PHONE)
    page.locator(".game:has([href='/games/trek12']) .inviting").tap()
    wait_for_board(page)
    for roll, cell in enumerate([8, 9, 3, 2], 1):
        lesson = page.locator(".lesson")
        read(page, ".lesson")
        lesson.locator(".primary").tap()
        if roll == 4:
            read(page, ".lesson")
        operation(page, "sum").tap()
        circle(page, cell).tap()
        confirm(page)
        expect(page.locator(".trek-round")).to_contain_text(f" {roll + 1}")
    read(page, ".lesson")


def test_the_review_and_a_puzzle(new_table, visit):
    table = table_with(new_table, [], ["human"])
    table.play_on()
    page = visit(f"/tables/{table.id}/review", PSEUDO_PHONE)
    read(page, ".habit")
    page.locator(".overview .decisions").last.locator("button").first.tap()
    read(page, ".trek-tip.faulted")
    page.go_back()
    page.locator(".overview > .primary").tap()
    read(page, ".trek-target.open")
    page.locator(".trek-target.open").first.tap()
    confirm(page)
    read(page, ".judged-fault, .judged-words p .soft")


def test_a_stage_of_an_expedition(new_table, sit):
    _, moves = played(19, 3, mode="expedition")
    table = table_with(new_table, moves, ["human", "novice", "novice"], mode="expedition")
    page = sit(table, PSEUDO_PHONE)
    read(page, ".trek-stage-result")
    page.locator(".trek-stage-result button").tap()
    read(page, ".trek-operations")


def test_the_paper_advisor_and_its_dialogs(visit):
    game, moves = played(57, 4, mode="expedition")
    page = open_notebook(visit, notebook_of(game, moves, NAMES, 56), PSEUDO_PHONE)
    read(page, ".trek-dice-entry")
    for die in page.locator(".trek-dice-entry fieldset").all():
        die.locator("button").nth(2).tap()
    for seat in range(len(NAMES)):
        expect(page.locator(".trek-advisor h3")).to_contain_text(NAMES[seat])
        page.locator(".trek-advice button").first.tap()
        if seat == 0:
            read(page, ".trek-entry.pencilled")
        confirm(page)
    read(page, ".trek-standings")

    correct, new = page.locator(".trek-paper-tools button").all()
    correct.tap()
    read(page, ".trek-rolls")
    for button in page.locator(".trek-rolls li:last-child > button").all():
        button.tap()
        read(page, "dialog[open] ~ dialog[open]")
        page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    new.tap()
    read(page, ".trek-new-sheet > :last-child fieldset")
    page.locator("dialog .primary").tap()
    read(page, "dialog[open] ~ dialog[open]")


def test_a_paper_game_alone_from_its_first_roll_to_its_end(visit):
    game, moves = played(19, uses=4)
    read(open_notebook(visit, notebook_of(game, moves, [""], 0), PSEUDO_PHONE), ".trek-dice-entry")
    read(open_notebook(visit, notebook_of(game, moves, [""], 19), PSEUDO_PHONE), ".trek-ending")
