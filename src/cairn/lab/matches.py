"""One game between bots."""

import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from cairn import games
from cairn.core.bots import Bot, bot_maker, seed_from
from cairn.core.errors import CairnError, MoveError, UnavailableError
from cairn.core.game import AnyGame
from cairn.core.spec import Setup
from cairn.core.text import quoted

Entrant: TypeAlias = str | Callable[..., Bot]
"""A built-in level, "module:Class", or the class itself."""


class BotError(CairnError):
    """A bot crashed or played an illegal move. The message names it, and the seeds."""

    code = "bot_failed"


@dataclass(frozen=True)
class Seated:
    """An entrant, with the seed of its own bot for one game."""

    entrant: Entrant
    seed: int


def label(entrant: Entrant) -> str:
    """What an entrant is called in results."""
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", "bot")


def game_seed(seed: int, deal: int) -> int:
    """The seed of a run's nth deal."""
    return seed_from(seed, deal)


def play_match(setup: Setup[Any], seed: int, seats: Sequence[Seated]) -> AnyGame:
    """Plays a game to its end. Raises `BotError` if a bot fails."""
    game = games.start(setup, seed)
    bots: dict[int, Bot] = {}
    while not game.is_over:
        seat = game.to_move[0]
        try:
            if seat not in bots:
                bots[seat] = bot_maker(setup.spec, seats[seat].entrant)(seats[seat].seed)
            move = bots[seat].choose(game, seat)
        except UnavailableError:
            raise
        except (Exception, SystemExit) as error:  # a user's bot may raise anything
            place = traceback.extract_tb(error.__traceback__)[-1]
            crash = f"{type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"
            raise _failure(game, seed, seat, seats[seat], f"crashed with {crash}") from error
        try:
            game.play(seat, move)
        except MoveError as error:
            fault = f"played the illegal move {quoted(str(move))}: {error}"
            raise _failure(game, seed, seat, seats[seat], fault) from None
    return game


def win_share(winners: tuple[int, ...], seat: int) -> float:
    """1 for a win, 0 for a loss, and an equal part of a shared win."""
    return 1 / len(winners) if seat in winners else 0.0


def _failure(game: AnyGame, seed: int, seat: int, seated: Seated, fault: str) -> BotError:
    return BotError(
        f"bot {label(seated.entrant)} {fault}, in seat {seat} at move {game.moves_played + 1} "
        f"of the game with seed {seed} (the bot's seed was {seated.seed})"
    )
