"""The bot contract, and the built-in bots, which play every game."""

from __future__ import annotations

import hashlib
import inspect
import pkgutil
import secrets
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, cast

from cairn.core.errors import IllegalMoveError, OptionError
from cairn.core.io.plugins import load_named
from cairn.core.io.text import quoted, unknown
from cairn.core.spec import GameSpec, whole_number

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

LEVELS = ("random", "novice", "skilled", "master")

Strategy: TypeAlias = Callable[[Any, int, int], Any]
"""`strategy(world, seat, seed)` returns a move. The world is resampled, and the strategy's own."""

Playout: TypeAlias = Callable[[Any, str, int], bool]
"""`playout(world, level, seed)` has a level play every seat of a resampled world to its end.

It returns False, and leaves the world as it is, for a level that it does not play.
"""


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


class _Screened:
    """A user's bot, which is shown only resampled games and so cannot peek."""

    def __init__(self, kind: Callable[..., Bot], seed: int | None) -> None:
        self._seed = secrets.randbits(63) if seed is None else seed
        self._bot = kind(seed=self._seed)

    def choose(self, game: AnyGame, seat: int) -> Any:
        return self._bot.choose(game.resample(seat, decision_seed(self._seed, game, seat)), seat)


def bot_maker(
    spec: GameSpec, entrant: str | Callable[..., Bot], also: Iterable[str] = ()
) -> Callable[[int | None], Bot]:
    """Makes, from a seed, a bot that is safe to hand the real game.

    The entrant is a level, "module:Class" or a class. `also` names other choices for the error.
    """
    if callable(entrant):
        return partial(_Screened, entrant)
    if entrant in spec.bot_levels:
        return partial(BuiltInBot, entrant)
    if isinstance(entrant, str) and ":" in entrant:
        return partial(_Screened, load_bot(entrant))
    raise unknown("bot", entrant, [*also, *spec.bot_levels, "or module:Class"])


def load_bot(name: str) -> Callable[..., Bot]:
    """A user's bot class, named as "module:Class". Raises `OptionError` if there is none."""
    found = load_named("bot", name)
    if not callable(getattr(found, "choose", None)):
        raise OptionError(f"bot {quoted(name)} has no choose(game, seat) method")
    try:
        inspect.signature(found).bind(seed=0)
    except TypeError:
        raise OptionError(f"bot {quoted(name)} needs an __init__(self, seed)") from None
    except ValueError:  # a class written in C may have no signature to check
        pass
    return cast(Callable[..., Bot], found)


def decision_seed(seed: int, game: AnyGame, seat: int) -> int:
    """A 63-bit seed for one decision, from `seed` and what the seat knows."""
    digest = hashlib.sha256(b"%x:%x:" % (seed, seat) + game.fingerprint(seat)).digest()
    return int.from_bytes(digest[:8]) >> 1


def seed_from(*numbers: int) -> int:
    """A 63-bit seed that depends on all the numbers and their order."""
    digest = hashlib.sha256(b":".join(b"%x" % number for number in numbers)).digest()
    return int.from_bytes(digest[:8]) >> 1


@cache
def _strategy(name: str) -> Strategy:
    found: Strategy = pkgutil.resolve_name(name)
    return found
