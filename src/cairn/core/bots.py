"""The bot contract, and the built-in bots, which play every game."""

from __future__ import annotations

import hashlib
import pkgutil
import secrets
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, cast

from cairn.core.errors import IllegalMoveError, OptionError, unknown
from cairn.core.plugins import load_named
from cairn.core.spec import whole_number
from cairn.core.text import quoted

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

LEVELS = ("random", "novice", "skilled", "master")

Strategy: TypeAlias = Callable[[Any, int, int], Any]
"""`strategy(world, seat, seed)` returns a move. The world is resampled, and the strategy's own."""


class Bot(Protocol):
    """Anything that can play. The arena and the server make one as `Class(seed=...)`."""

    def choose(self, game: AnyGame, seat: int) -> Any:
        """A move, or its notation, for a seat that is in `game.to_move`."""


class BuiltInBot:
    """Plays at one level. A choice depends only on the seed and on what the seat knows."""

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = level
        self.seed = secrets.randbits(63) if seed is None else whole_number("seed", seed)

    def choose(self, game: AnyGame, seat: int) -> Any:
        """The move for a seat that is in `game.to_move`."""
        spec = game.spec
        if self.level not in spec.bot_levels:
            raise unknown(f"{spec.title} bot", self.level, spec.bot_levels)
        moves = game.legal_moves(seat)
        if not moves:
            raise IllegalMoveError(f"seat {seat} has no move to choose now")
        seed = decision_seed(self.seed, game, seat)
        if self.level not in spec.bots:
            return moves[seed % len(moves)]
        return _strategy(spec.bots[self.level])(game.resample(seat, seed), seat, seed)

    def __repr__(self) -> str:
        return f"cairn.bot({self.level!r}, seed={self.seed})"


def load_bot(name: str) -> Callable[..., Bot]:
    """A user's bot class, named as "module:Class". Raises `OptionError` if there is none."""
    found = load_named("bot", name)
    if not callable(getattr(found, "choose", None)):
        raise OptionError(f"bot {quoted(name)} has no choose(game, seat) method")
    return cast(Callable[..., Bot], found)


def decision_seed(seed: int, game: AnyGame, seat: int) -> int:
    """A 63-bit seed for one decision, from `seed` and what the seat knows."""
    digest = hashlib.sha256(b"%x:%x:" % (seed, seat) + game.fingerprint(seat)).digest()
    return int.from_bytes(digest[:8]) >> 1


@cache
def _strategy(name: str) -> Strategy:
    found: Strategy = pkgutil.resolve_name(name)
    return found
