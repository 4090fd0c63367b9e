"""What players cost a server, and how fast a rating settles.

    python benchmarks/server_players.py [--database URL] [--runs 10] [--game trek12]

It takes the server's processor time for a player's lists at 20 and at 2,000 results, and for a move
by token and by cookie. Then it has `skilled` play 30 rated games as a newcomer, each against
the level that is nearest to its rating.
"""

import argparse
import itertools
import sys
import tempfile
from pathlib import Path

import psutil

import cairn
from cairn.server.ratings import Skill, after_game, bot_ratings, fixed

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.server.client import Browser, host, ok
from tests.server.running import RunningServer


def with_results(server, count):
    browser = Browser(server, "Ada")
    kept = {"seat": 0, "game": "trek12", "name": "Ada", "unit": "point", "rivals": ["Ben"]}
    results = [
        kept | {"table": f"{n:032x}", "time": n, "score": n % 90, "won": True, "resigned": False}
        for n in range(count)
    ]
    for start in range(0, count, 100):
        browser.post("/me/handover", results=results[start : start + 100])
    return browser


def processor_time(server):
    return sum(psutil.Process(server.pid).cpu_times()[:2])


def time_lists(server):
    browsers = {count: with_results(server, count) for count in (20, 2000)}
    for path in ("/me/results", "/me/players/{}/progress"):
        for count, browser in browsers.items():
            address = path.format(browser.player)
            browser.get(address)
            before = processor_time(server)
            for _ in range(100):
                browser.get(address)
            print(
                f"{path}: {10 * (processor_time(server) - before):.1f} ms at {count:,}", flush=True
            )


def time_moves(server):
    browser = Browser(server)
    game, moves = cairn.new("trek12", seed=1), []
    for _ in range(18):  # all but the one that ends the game
        moves.append(str(game.legal_moves(0)[0]))
        game.play(0, moves[-1])
    openers = {"token": lambda **table: host(server, **table), "cookie": browser.open}
    spent = dict.fromkeys(openers, 0.0)
    for _, (kind, opener) in itertools.product(range(40), openers.items()):
        seat = opener(seats=["human"], seed=1)
        before = processor_time(server)
        for move in moves:
            ok(seat.send(move))
        spent[kind] += processor_time(server) - before
    print(
        "a move:", *(f"{1000 * all / 40 / len(moves):.2f} ms by {k};" for k, all in spent.items())
    )


def settled(name, run):
    levels, skill = bot_ratings(name), Skill()
    for number in range(30):
        level = min(levels, key=lambda each: abs(levels[each] - skill.mean))
        seed, own = 1000 * run + number, number % 2
        bots = {own: cairn.bot("skilled", seed=seed), 1 - own: cairn.bot(level, seed=seed + 500)}
        game = cairn.new(name, players=2, seed=seed)
        while not game.is_over:
            seat = game.to_move[0]
            game.play(seat, bots[seat].choose(game, seat))
        places = [1 if seat in game.winners else 2 for seat in (own, 1 - own)]
        skill, _ = after_game([skill, fixed(levels[level])], places)
    return round(skill.mean)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--database")
    parser.add_argument("--game", default="trek12")
    parser.add_argument("--runs", type=int, default=10)
    given = parser.parse_args()
    flags = ("--database", given.database) if given.database else ()
    with tempfile.TemporaryDirectory() as folder, RunningServer(Path(folder), *flags) as running:
        time_lists(running)
        time_moves(running)
    ends = sorted(settled(given.game, run) for run in range(given.runs))
    print(
        f"skilled stands at {bot_ratings(given.game)['skilled']}, and as a newcomer reached", ends
    )
