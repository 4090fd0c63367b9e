"""Tables with people on other devices: getting in, and staying in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import button, expect_roll, operation, played, write
from tests.browser.visiting import PHONE, Table, assert_accessible, assert_fits
from tests.server.running import RunningServer

LOST = "ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_FAILED|ERR_INTERNET|WebSocket"


def bar(page):
    return page.get_by_role("banner")


def from_menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


@pytest.fixture
def own_server(built_page, tmp_path):
    with RunningServer(
        tmp_path, "--public-url", "http://cairn.test", env={"CAIRN_PAGE": built_page}
    ) as running:
        yield running


def test_two_browsers_play_a_game_across_a_restart_without_a_secure_context(visit, own_server):
    home = f"http://cairn.test:{own_server.port}"
    table = Table.create(own_server.url, "trek12", ["human", "human"], here=1, name="Ann", seed=7)
    ann = visit(home + table.link(), expected=LOST)
    assert not ann.evaluate("isSecureContext")
    expect(ann.get_by_role("img", name="Invite link as a QR code")).to_be_visible()
    button(ann, "Copy").click()
    expect(button(ann, "Copied")).to_be_visible()
    assert_accessible(ann)

    ben = visit(ann.get_by_role("textbox", name="Invite link").input_value(), PHONE, expected=LOST)
    ben.get_by_label("Your name").fill("Ben")
    assert_accessible(ben)
    button(ben, "Take a seat").click()
    expect(bar(ben)).to_contain_text("Known seed")

    game, moves = played(rounds=19, players=2)
    for index, (seat, move) in enumerate(moves):
        page = (ann, ben)[seat]
        expect_roll(page, index // 2 + 1)
        if index == 5:
            # Ann's choice is acknowledged; Ben makes his while the server is away.
            expect(bar(ann)).to_contain_text("Waiting for Ben")
            own_server.kill()
            expect(ann.get_by_text("Reconnecting")).to_be_visible()
            assert_accessible(ann)
            write(ben, move)
            expect(ben.get_by_text("Your move will be sent")).to_be_visible()
            own_server.start()
        else:
            write(page, move)

    for page in (ann, ben):
        expect(page.locator(".ranking > li")).to_have_count(2)
        expect(page.get_by_text("Reconnecting")).to_have_count(0)
        # It asks for the strongest bot's score, which is no concern of this test.
        page.close()
    assert tuple(table.state()["scores"]) == game.scores


def test_a_move_whose_answer_is_lost_is_sent_again_and_applied_once(new_table, sit):
    table = new_table("trek12", ["human"], seed=7)
    page = sit(table, expected=LOST)
    sent = []

    def lose_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    page.route("**/moves", lose_first_answer)
    with page.expect_response("**/moves") as answered:
        write(page, played(rounds=1)[1][0][1])
    assert answered.value.ok
    expect_roll(page, 2)
    assert sent == [sent[0], sent[0]]
    assert table.state()["step"] == 1


def test_a_move_that_did_not_get_through_outlasts_its_tab(new_table, sit):
    table = new_table("trek12", ["human"], seed=7)
    page = sit(table, expected=LOST)
    page.route("**/moves", lambda route: route.abort())
    write(page, played(rounds=1)[1][0][1])
    expect(page.get_by_text("Sending your move again")).to_be_visible()
    # Leaving first, as a closing page's requests are no longer intercepted.
    page.goto("about:blank")
    assert table.state()["step"] == 0

    later = page.context.new_page()
    later.goto(f"/tables/{table.id}")
    expect_roll(later, 2)
    later.reload()
    expect_roll(later, 2)
    assert table.state()["step"] == 1


def test_a_refused_move_is_explained_and_play_goes_on(new_table, sit):
    page = sit(new_table("trek12", ["human"], seed=7), PHONE, expected="status of 400")
    move = played(rounds=1)[1][0][1]
    outside = '{"move": "sum@99", "id": "mistaken"}'
    page.route("**/moves", lambda route: route.continue_(post_data=outside), times=1)
    write(page, move)
    expect(page.get_by_role("alert")).to_contain_text("circle 99")
    assert_accessible(page)
    page.reload()
    write(page, move)
    expect_roll(page, 2)


def test_the_host_runs_the_waiting_room(new_table, visit):
    table = new_table("trek12", ["human"] * 3, here=1, name="Ann")
    host = visit(table.link(), PHONE)
    expect(host.get_by_text("cairn serve --host 0.0.0.0")).to_be_visible()
    assert_accessible(host)
    assert_fits(host, scrolls_down=True)

    guest = visit(f"/tables/{table.id}#invite={table.invite}", expected="status of 401")
    guest.get_by_label("Your name").fill("Mallory")
    button(guest, "Take a seat").click()
    expect(host.get_by_role("listitem").filter(has_text="Mallory")).to_contain_text("connected")
    button(host, "Remove").click()
    button(host.get_by_role("dialog", name="Remove Mallory?"), "Remove").click()
    button(guest.get_by_role("dialog", name="You no longer have a seat"), "Close").click()
    expect(guest.get_by_role("heading", name="You are watching")).to_be_visible()

    button(host, "Sit here").first.click()
    host.get_by_label("Name", exact=True).fill("Ben")
    assert_accessible(host)
    button(host, "Sit down").click()
    expect(host.get_by_role("listitem").filter(has_text="Ben")).to_contain_text("on this device")
    button(host, "Add a bot").click()
    button(host, "Seat the bot").click()
    expect(button(host, "I am Ann")).to_be_visible()
    expect(bar(guest)).to_contain_text("Watching")
    expect(operation(guest, "sum").and_(guest.locator("[aria-disabled=false]"))).to_have_count(0)


def test_a_private_link_brings_the_seat_to_another_device_and_leaves_the_address_bar(
    new_table, sit, visit
):
    page = sit(new_table("trek12", ["human"], seed=7))
    from_menu(page, "Play on another device")
    link = page.get_by_role("textbox", name="Private link").input_value()
    assert_accessible(page)
    phone = visit(link, PHONE)
    button(phone, "Add this device").click()
    phone.get_by_role("link", name="Your turn").click()
    write(phone, played(rounds=1)[1][0][1])
    assert "#" not in phone.url
    expect_roll(page, 2)


def test_a_bot_stands_in_for_an_absent_player_until_they_return(new_table, sit):
    table = new_table("trek12", ["human", "human"], seed=7)
    host = sit(table, seats=[0])
    write(host, played(rounds=1)[1][0][1])
    expect(bar(host)).to_contain_text("Waiting for Player 2 (away)")
    expect(host).not_to_have_title(re.compile("Your turn"))
    from_menu(host, "Let a bot play")
    row = host.get_by_role("dialog").get_by_role("listitem").filter(has_text="Player 2")
    expect(row).to_contain_text("stands in")
    expect_roll(host, 2)
    expect(host).to_have_title(re.compile("Your turn"))
    assert_accessible(host)
    sit(table, seats=[1])
    expect(row).to_contain_text("connected")
    expect(row).not_to_contain_text("stands in")


def test_resigning_a_rematch_for_both_and_deleting(new_table, sit):
    table = new_table("trek12", ["human", "human"], name="Ann")
    ann, ben = sit(table, seats=[0]), sit(table, PHONE, seats=[1])
    from_menu(ben, "Resign")
    assert_accessible(ben)
    button(ben, "Resign").click()
    expect(ann.get_by_role("dialog", name="You won")).to_be_visible()
    expect(ann.locator(".results-ending")).to_have_text("Player 2 resigned.")
    expect(ben.locator(".results-ending")).to_have_text("You resigned.")
    button(ben.get_by_role("dialog", name="Ann won"), "Rematch").click()
    button(ann, "Go to the rematch").click()
    for page in (ann, ben):
        page.wait_for_url(f"**/tables/{table.state()['rematch']}")
        expect(bar(page)).to_contain_text("Your turn")

    from_menu(ann, "Delete this table")
    button(ann, "Delete").click()
    expect(ben.get_by_role("alert")).to_contain_text("deleted")
    expect(ann.get_by_role("region", name="Your tables").get_by_role("link")).to_have_count(1)


def test_a_shared_device_is_handed_over_and_a_move_can_be_taken_back(new_table, sit):
    table = new_table("trek12", ["human", "human"], seed=7, name="Ann")
    page = sit(table, PHONE)
    (_, anns), (_, bens) = played(rounds=1, players=2)[1]
    button(page, "I am Ann").click()
    write(page, anns)
    expect(page.get_by_role("heading", name="Pass the device to Player 2")).to_be_focused()
    expect(page.locator(".stage")).to_have_count(0)
    expect(page.get_by_role("log")).to_contain_text("Ann has chosen")
    assert_accessible(page)

    button(page, "Take back Ann").click()
    button(page, "I am Ann").click()
    assert table.state()["to_move"] == [0, 1]
    button(page, "change seat").click()
    assert_accessible(page)
    button(page.get_by_role("dialog"), "Player 2").click()
    button(page, "I am Player 2").click()
    write(page, bens)
    button(page, "I am Ann").click()
    write(page, anns)
    expect_roll(page, 2)
    assert_fits(page)
    button(page, "Log").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"circle {bens.cell}")
    assert_accessible(page)


def test_moves_wait_their_turn_to_be_shown_until_the_player_skips(new_table, sit):
    table = new_table("trek12", ["human"], seed=7)
    page = sit(table, reduced_motion="no-preference")
    expect_roll(page, 1)
    # No animation ever ends now, however slow the machine is.
    page.evaluate(
        """() => {
            const wait = setTimeout;
            window.setTimeout = (then, delay) => (delay > 200 ? 0 : wait(then, delay));
        }"""
    )
    table.play_on()
    expect(page).not_to_have_title(re.compile("Your turn"))
    expect_roll(page, 2)
    button(page, "Skip").click()
    expect(page.locator(".ranking > li")).to_have_count(1)
