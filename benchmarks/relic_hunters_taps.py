"""How many taps a turn of Relic Hunters takes on a phone.

    python benchmarks/relic_hunters_taps.py [--players 2] [--games 6]

It builds the page, and plays the first seat through it in Chromium, with `skilled` deciding every
move. Each walk, dig, Rest and purchase is tapped as a goal. Where the page would pay with a card
that `skilled` keeps or has another use for, the cards are tapped by hand first, and those taps
count. Each turn must end as `skilled`'s own does.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

import cairn
from cairn.games.relic_hunters.text.notation import Move
from cairn.server.typescript import WEB

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.conftest import CHROMIUMS, FLAGS, UNHURRIED
from tests.browser.hunting import GAME, expect_phase, tap
from tests.browser.visiting import PHONE, Table
from tests.server.running import RunningServer

TARGET = 6
DRAWS_TRIED = 8
SKILLED = cairn.bot("skilled", seed=1)


class Finger:
    """Taps on the page, and keeps a local game in step with the moves that the page sends."""

    def __init__(self, page: Page, game: Any) -> None:
        self.page, self.game, self.taps = page, game, 0
        self._sent: list[Any] = []
        page.on("request", lambda request: self._sent.append(request))

    def tap(self, selector: str, move: object = None) -> list[str]:
        """If the page asks back, it answers for `move` or confirms. Returns the moves made."""
        tap(self.page.locator(selector).first)
        self.taps += 1
        for answer in (f'.rh-answer[data-move="{move}"]', "dialog .danger"):
            if self.page.locator(answer).count():
                return self.tap(answer)
        made = [sent.post_data_json["move"] for sent in self._sent if sent.url.endswith("/moves")]
        self._sent.clear()
        for each in made:
            self.game.play(0, each)
        return made


class Turn:
    """One turn of `skilled`, made with as few taps as give the same result."""

    def __init__(self, finger: Finger) -> None:
        self.finger, self.game, self.is_hiring = finger, finger.game, False
        self.model, self.moves, self.kept = self.game.copy(), list[Move](), Counter[str]()
        if self.view.phase == "decide":
            self.model.play(0, "stay")
        while not self.model.is_over and not {"stay", "done"} & {m.verb for m in self.moves}:
            self.moves.append(SKILLED.choose(self.model, 0))
            if self.moves[-1].verb == "draw":
                self.kept = Counter(self.model.view(0).hand)
            self.model.play(0, self.moves[-1])
        self.unplayed = plays_in(map(str, self.moves))
        self.spare = Counter(str(move.card) for move in self.moves if move.verb == "discard")

    @property
    def view(self) -> Any:
        return self.game.view(0)

    def play(self) -> None:
        """Alone, it leaves `stay` to the next turn, whose first walk may stand for it."""
        goals = [m for m in self.moves if m.verb != "play" or "recruit" in str(m.option)]
        for move, after in zip(goals, [*goals[1:], None], strict=True):
            if self._is_on_the_way(move, after) or (move.verb == "stay" and self.game.players == 1):
                continue
            if not self.finger.taps and self.view.phase == "decide":
                walks = [r for r in self.view.choices.routes if r.space == move.space]
                if move.card or not any(map(self._is_agreed, walks)):
                    self._tap('[data-verb="stay"]')
            self._reach(move)
        ended = self.game.copy()
        if self.view.phase == "decide":
            ended.play(0, "stay")
        assert outcome(ended) == outcome(self.model), self.moves

    def _is_on_the_way(self, move: Move, after: Move | None) -> bool:
        if not (after and move.verb == after.verb == "move") or move.card or after.card:
            return False
        return any(s.id == move.space and (s.back or s.kind == "camp") for s in self.view.spaces)

    def _tap(self, selector: str, move: object = None) -> None:
        plays = plays_in(self.finger.tap(selector, move))
        self.spare -= cards_in(plays - self.unplayed)
        self.unplayed -= plays

    def _by_hand(self, part: str) -> None:
        """Taps the first card in hand that `skilled` plays, and whose play has these letters."""
        plays = (c for c in self.view.choices.plays if c.move in self.unplayed and part in c.move)
        play = min(plays, key=lambda play: list(self.unplayed).index(play.move))
        self._tap(f'.rh-hand [data-card="{play.card}"]', play.move)

    def _is_agreed(self, plan: Any) -> bool:
        return cards_in(plays_in(plan.moves) - self.unplayed) <= self.spare

    def _pay(self, effect: str, plans: Callable[[Any], Sequence[Any]]) -> None:
        while not any(map(self._is_agreed, filter(None, plans(self.view.choices)))):
            self._by_hand(f" {effect}")

    def _reach(self, move: Move) -> None:
        verb, view, card = move.verb, self.view, f'[data-card="{move.card}"]'
        match verb:
            case "play":
                self._tap(f".rh-hand {card}", move)
            case "move" if move.space != view.players[0].space:
                if not move.card:
                    self._pay(verb, lambda c: [r for r in c.routes if r.space == move.space])
                self._tap(f'[data-space="{move.space}"]', move)
            case "dig":
                if not move.card:
                    self._pay(verb, lambda choices: [choices.goals.dig])
                self._tap('[data-verb="dig"]', move)
            case "rest" | "remove":
                if move.card not in view.players[0].discards:
                    self._by_hand(f" {move.card} ")
                self._pay(verb, lambda choices: getattr(choices.goals, f"{verb}s"))
                self._tap(f".rh-discards {card}", move)
            case "end":
                self._end()
            case "draw" if view.phase == "arrange":
                if not (self._returns_whatever_it_draws() and self._hire()):
                    self._arrange()
            case "return" if view.phase == "decide":
                if not self._hire():
                    self._tap('[data-verb="return"]')
            case "buy" if self.is_hiring:
                self.is_hiring = False
            case "buy" | "rescue":
                self._tap(f".rh-market {card}")
            case "stay" | "burn" | "done" if view.choices and getattr(view.choices, verb):
                self._tap(f'[data-verb="{verb}"]')

    def _hire(self) -> bool:
        """Makes the Return with a tap on the first purchase, if the page offers that."""
        card = next((move.card for move in self.moves if move.verb == "buy"), None)
        self.is_hiring = any(plan.card == card for plan in self.view.choices.goals.hires)
        if self.is_hiring:
            self._tap(f'.rh-hires [data-card="{card}"]')
        return self.is_hiring

    def _returns_whatever_it_draws(self) -> bool:
        for seed in range(DRAWS_TRIED):
            world = self.game.resample(0, seed)
            while (move := SKILLED.choose(world, 0)).verb in ("discard", "draw"):
                world.play(0, move)
            if move.verb != "return":
                return False
        return True

    def _end(self) -> None:
        while coins := Counter(play for play in self.unplayed.elements() if " coin" in play):
            if plays_in(self.view.choices.goals.cash_in.moves) == coins:
                return self._tap('[data-verb="cash-in"]')
            self._by_hand(" coin")
        return self._tap('[data-verb="end"]')

    def _arrange(self) -> None:
        if self.view.hand and not self.kept:
            return self._tap('[data-verb="discard-all"]')
        if self.view.hand and self.view.keep_limit == 1:
            return self._tap(f'.rh-hand [data-card="{min(self.kept)}"]')
        for card in (Counter(self.view.hand) - self.kept).elements():
            self._tap(f'.rh-hand [data-card="{card}"]')
        return self._tap('[data-verb="draw"]')


def plays_in(moves: Iterable[str]) -> Counter[str]:
    return Counter(move for move in moves if move.startswith("play "))


def cards_in(plays: Counter[str]) -> Counter[str]:
    return Counter(play.split()[1] for play in plays.elements())


def outcome(game: Any) -> tuple[object, ...]:
    """All but the order of a shuffle, and cards that were kept with no deck left to draw from."""
    view = game.view(0)
    me = view.players[0]
    piles = (view.hand, me.rested) if me.deck_size and me.discards else None
    return me.space, me.coins, me.relics, me.team, piles, view.spaces, view.supply, view.mover


def play_game(page: Page, server_url: str, players: int, seed: int) -> list[int]:
    """The taps of each turn of the first seat."""
    table = Table.create(server_url, GAME, ["human"] * players, seed=seed)
    game: Any = cairn.new(GAME, players, seed=seed)
    finger, counts = Finger(page, game), []
    while not game.is_over:
        if seat := game.to_move[0]:
            move = SKILLED.choose(game, seat)
            table.play(seat, str(move))
            game.play(seat, move)
            continue
        # Opening the table afresh is quicker than watching the others' turns.
        page.goto("about:blank")
        page.goto(server_url + table.link(0))
        expect_phase(page, game.view(0).phase)
        finger.taps = 0
        Turn(finger).play()
        counts.append(finger.taps)
    assert table.state()["scores"] == list(game.scores)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=6)
    given = parser.parse_args()
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        built = f"{folder}/page"
        build = [WEB / "node_modules/.bin/vite", "build", "--outDir", built, "--logLevel", "error"]
        subprocess.run(list(map(str, build)), cwd=WEB, check=True)
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        phone: dict[str, Any] = PHONE
        context = browser.new_context(**phone, reduced_motion="reduce")
        context.add_init_script(UNHURRIED)
        counts = []
        with RunningServer(Path(folder), env={"CAIRN_PAGE": built}) as server:
            for seed in range(given.games):
                with context.new_page() as page:
                    counts += play_game(page, server.url, given.players, seed)
    median, within = statistics.median(counts), sum(count <= TARGET for count in counts)
    print(f"{len(counts)} turns: median {median:g} taps, mean {statistics.mean(counts):.1f}")
    print(f"{within / len(counts):.0%} take at most {TARGET}")
    sys.exit(median > TARGET)


if __name__ == "__main__":
    main()
