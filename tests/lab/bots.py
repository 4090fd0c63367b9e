"""Users' bots, good and bad. Workers import them by name."""

import os
from pathlib import Path


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, game, seat):
        return game.legal_moves(seat)[0]


class Crashing(First):
    def choose(self, game, seat):
        return 1 / 0


class Cheating(First):
    def choose(self, game, seat):
        return "fly"


class Peeking(First):
    """Fails if it is handed the real game, and wrecks the one that it is handed."""

    def choose(self, game, seat):
        assert game.history == ()
        move = super().choose(game, seat)
        game.play(seat, "resign")
        return move


class DyingOnce(First):
    """Ends its worker the first time that it plays, as the out-of-memory killer would."""

    def choose(self, game, seat):
        fuse = Path(os.environ["FUSE"])
        if fuse.exists():
            fuse.unlink(missing_ok=True)
            os._exit(9)
        return super().choose(game, seat)


class Misusing(First):
    def choose(self, game, seat):
        return game.view(99)


class Chatty(First):
    def choose(self, game, seat):
        print("thinking")
        return super().choose(game, seat)


class Seedless:
    def choose(self, game, seat):
        return "resign"


class Daring:
    """Camps in Scramble once the climb reaches its `nerve`."""

    def __init__(self, seed, nerve=1, motto=""):
        self.nerve = nerve

    def choose(self, game, seat):
        return "climb" if game.view(seat).climb < self.nerve else "camp"
