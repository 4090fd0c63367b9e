"""Each Dinosaur Expedition bot against the one below, and a simulated child against skilled.

    python benchmarks/dinosaur_bots.py [--games 200] [--mode basic] [--seed 20000] [PLAYER ...]

Two players; each seed is played twice, with the seats swapped. A shared win is not counted as won.
"""

import argparse
import random
import sys
import time

import numpy as np
from scipy.stats import binomtest

import cairn
from cairn.core.game import AnyGame
from cairn.core.offers.bots import Bot
from cairn.games.dinosaur.options import FULL_ASSIST
from cairn.games.dinosaur.rules.physics.rock import Rock
from cairn.games.dinosaur.view.models import DinosaurView

RIVALS = {"child": "skilled", "novice": "random", "skilled": "novice", "master": "skilled"}


class Child:
    """Always rolls, never stops, picks any boulder of the deposit, and taps any that it can see."""

    def __init__(self, seed: int) -> None:
        self._chooser = random.Random(seed)

    def choose(self, game: AnyGame, seat: int) -> str:
        view: DinosaurView = game.view(seat)
        assert view.choices is not None
        if view.choices.roll:
            return view.choices.roll
        if view.choices.explore:
            return self._chooser.choice(view.choices.explore).move
        tapped = self._chooser.choice(self._visible(view))
        return next(tap.strike.move for tap in view.choices.suggestions if tap.tapped == tapped)

    def _visible(self, view: DinosaurView) -> list[int]:
        """The boulders that no other hides from an eye above some side of the table."""
        poses = {number: it.pose for number, it in enumerate(view.boulders) if it.pose}
        rock = Rock(tuple(poses), tuple(poses.values()), view.dinosaur.pose)
        angle = self._chooser.uniform(0, 2 * np.pi)
        eye = np.array([10 * np.cos(angle), 7, 10 * np.sin(angle)])
        entries = rock.entries(rock.centres, rock.centres - eye)
        return sorted({rock.boulders[index] for index in entries.argmin(axis=1)})


def match(player: str, mode: str, games: int, first_seed: int) -> None:
    won = lost = turns = 0
    thinking = 0.0
    for number in range(games):
        seed, seat = first_seed + number // 2, number % 2
        assist = [FULL_ASSIST if player == "child" and other == seat else 0 for other in range(2)]
        game = cairn.new("dinosaur", seed=seed, mode=mode, assist=assist)
        own: Bot = Child(number) if player == "child" else cairn.bot(player, seed=number)
        rival = cairn.bot(RIVALS[player], seed=number)
        while not game.is_over:
            mover, started = game.to_move[0], time.process_time()
            move = (own if mover == seat else rival).choose(game, mover)
            if mover == seat:
                thinking += time.process_time() - started
                turns += game.view(None).phase == "roll"
            game.play(mover, move)
        won += game.winners == (seat,)
        lost += game.winners == (1 - seat,)
        if (number + 1) % 20 == 0:
            pace = f"{thinking / turns:.3f} s a turn"
            print(f"  {number + 1} games: won {won}, lost {lost}; {pace}", file=sys.stderr)
    low, high = binomtest(won, games).proportion_ci(method="wilson")
    print(
        f"{player} against {RIVALS[player]}, {mode}: won {won}, lost {lost}, "
        f"shared {games - won - lost}; {won / games:.0%} of all "
        f"(95%: {low:.0%} to {high:.0%}); {thinking / turns:.3f} s of CPU a turn",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=", ".join(RIVALS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--mode", choices=["basic", "expert"], default="basic")
    parser.add_argument("--seed", type=int, default=20_000)
    given = parser.parse_args()
    for player in given.players or RIVALS:
        if player not in RIVALS:
            parser.error(f"choose players from {', '.join(RIVALS)}")
        match(player, given.mode, given.games, given.seed)


if __name__ == "__main__":
    main()
