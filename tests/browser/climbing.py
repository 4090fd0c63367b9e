"""What a player does on a Trek 12 board."""

from playwright.sync_api import expect

import cairn


def operation(page, name):
    return page.locator(f"[data-operation={name}]")


def circle(page, cell):
    return page.locator(f"[data-cell='{cell}']")


def button(page, name):
    return page.get_by_role("button", name=name)


def circles_that_are(page, state):
    found = page.locator(f".trek-target.{state}")
    return found.evaluate_all("all => all.map(one => Number(one.dataset.cell))")


def expect_roll(page, number):
    expect(page.locator(".trek-round")).to_contain_text(f"Roll {number} of")


def expect_total(page, points):
    expect(page.locator(".trek-total b")).to_have_text(str(points).replace("-", "\N{MINUS SIGN}"))


def write(page, move):
    """Clicks a move together, with the links that it names, and confirms it."""
    operation(page, move.operation).click()
    circle(page, move.cell).click()
    expect(circle(page, move.cell)).to_have_attribute("aria-pressed", "true")
    for link in set(move.links) & set(circles_that_are(page, "link")):
        circle(page, link).click()
    button(page, "Confirm").click()


def played(rounds, players=1, **options):
    """A game after so many rounds by the novice bot."""
    game = cairn.new("trek12", players=players, seed=7, **options)
    novice = cairn.bot("novice", seed=1)
    moves = []
    for _ in range(rounds * players):
        seat = game.to_move[0]
        move = novice.choose(game, seat)
        game.play(seat, move)
        moves.append((seat, move))
    return game, moves


def table_after(new_table, rounds, seats=("human",), **options):
    """A table after so many rounds, and the same game in this process."""
    game, moves = played(rounds, len(seats), **options)
    given = [{"seat": seat, "move": str(move)} for seat, move in moves]
    return new_table("trek12", seats, seed=7, options=options, moves=given), game
