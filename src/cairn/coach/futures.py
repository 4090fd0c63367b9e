"""What a search needs: a position's value, and playouts from it. Both see only what a seat does."""

from __future__ import annotations

import pkgutil
import secrets
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cairn import games
from cairn.coach.hints import analyse, appraise
from cairn.core.errors import OptionError
from cairn.core.io.text import unknown
from cairn.core.offers.advice import Unit, win_share
from cairn.core.offers.bots import BuiltInBot, Playout
from cairn.core.spec import Setup, whole_number

if TYPE_CHECKING:
    from cairn.core.game import AnyGame


def value(game: AnyGame, seat: int) -> float:
    """The seat's expected result in a hint's unit, whoever is to move. At the end, its result."""
    seat = game.known_seat(seat)
    if game.spec.appraiser is None:
        raise OptionError(f"{game.spec.title} cannot tell a position's value; use playouts")
    if (game.is_over or seat in game.resigned) and _unit_of(game.setup.public) == "chance":
        return win_share(game.winners, seat)
    return appraise(game, seat)


def playout(game: AnyGame, seat: int, level: str = "skilled", seed: int | None = None) -> AnyGame:
    """One way for the game to end, with a level in every seat: read its `scores` and `winners`.

    It starts from `game.resample(seat, seed)`, and may keep no history.
    """
    spec = game.spec
    if level not in spec.bot_levels:
        raise unknown(f"{spec.title} bot", level, spec.bot_levels)
    seed = secrets.randbits(63) if seed is None else whole_number("seed", seed)
    world = game.resample(seat, seed)
    if spec.playout and not world.is_over and _playout(spec.playout)(world, level, seed):
        return world
    bot = BuiltInBot(level, seed)
    while seats := world.to_move:
        world.play(seats[0], bot.choose(world, seats[0]))
    return world


@lru_cache(maxsize=64)
def _unit_of(setup: Setup[Any]) -> Unit:
    opening = games.start(setup, 0)
    return analyse(opening, opening.to_move[0]).unit


@lru_cache(maxsize=16)
def _playout(name: str) -> Playout:
    found: Playout = pkgutil.resolve_name(name)
    return found
