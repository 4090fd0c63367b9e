"""Bots that a host might bring, good and bad."""

import os
import time
from pathlib import Path

FLAGS = [
    part
    for name in ("Last", "Raiser", "Quitter", "Cheat", "Seer", "Sleeper", "Compiler")
    for part in ("--bot", f"{name.lower()}={__name__}:{name}")
]
ENV = {"PYTHONPATH": str(Path(__file__).parents[2])}


class Last:
    """Plays the last legal move, and chatters."""

    games = ("trek12",)

    def __init__(self, seed):
        self.seed = seed

    def choose(self, game, seat):
        print("thinking aloud")
        return game.legal_moves(seat)[-1]


class Raiser(Last):
    def choose(self, game, seat):
        raise ZeroDivisionError("a bug in the bot")


class Quitter(Last):
    def choose(self, game, seat):
        os._exit(3)


class Cheat(Last):
    def choose(self, game, seat):
        return "sum@999"


class Seer(Last):
    """Resigns if it is shown the real game's past or its given dice."""

    def choose(self, game, seat):
        return "resign" if game.history or game.options.dice else game.legal_moves(seat)[0]


class Sleeper(Last):
    """Thinks for as long as the file that $HOLD names is there, and notes each time it begins."""

    def choose(self, game, seat):
        hold = Path(os.environ["HOLD"])
        with hold.with_suffix(".begun").open("a") as begun:
            begun.write(".")
        deadline = time.monotonic() + 300
        while hold.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        return game.legal_moves(seat)[0]


class Compiler(Sleeper):
    """Compiles something once it has thought."""

    def choose(self, game, seat):
        import numba

        move = super().choose(game, seat)
        numba.njit(lambda: 1)()
        return move
