"""One game between bots."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cairn import games
from cairn.core.errors import CairnError, MoveError, UnavailableError
from cairn.core.game import AnyGame
from cairn.core.io.text import quoted
from cairn.core.offers.advice import win_share
from cairn.core.offers.bots import Bot, seed_from
from cairn.core.spec import Setup
from cairn.core.values import Value
from cairn.lab.entrants import Entry

_PACKAGE = Path(__file__).parents[1]


class BotError(CairnError):
    """A bot crashed or played an illegal move. The message names it, and the seeds."""

    code = "bot_failed"


@dataclass(frozen=True)
class Seated:
    """An entry, with the seed of its own bot for one game."""

    entry: Entry
    seed: int


class GameResult(Value):
    """How one game ended. The lists go by seat."""

    number: int
    deal: int
    """Games of one deal have the same seed."""
    seed: int
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    tie_breaks: tuple[int, ...]
    winners: tuple[int, ...]
    resigned: tuple[int, ...]
    ending: str
    moves: int

    @property
    def standings(self) -> list[tuple[int, ...]]:
        """The higher is ahead."""
        return [
            (seat in self.winners, seat not in self.resigned, score, self.tie_breaks[seat])
            for seat, score in enumerate(self.scores)
        ]

    def of_seat(self, seat: int) -> dict[str, str | float]:
        win = win_share(self.winners, seat)
        return {"bot": self.bots[seat], "score": self.scores[seat], "win": win}


def result_of(
    game: AnyGame, number: int, deal: int, seed: int, bots: tuple[str, ...]
) -> GameResult:
    return GameResult(
        number=number,
        deal=deal,
        seed=seed,
        bots=bots,
        scores=game.scores,
        tie_breaks=game.tie_breaks,
        winners=game.winners,
        resigned=game.resigned,
        ending=str(game.ending),
        moves=game.moves_played,
    )


def game_seed(seed: int, deal: int) -> int:
    """The seed of a run's nth deal."""
    return seed_from(seed, deal)


class Lineup:
    """The bots of one game, by seat. `seed` is the game's, if it is known."""

    def __init__(self, seats: Mapping[int, Seated], seed: int | None) -> None:
        self.seats, self._seed = seats, seed
        self._bots: dict[int, Bot] = {}

    def play(self, game: AnyGame, seat: int) -> None:
        """Has the seat's bot make a move. Raises `BotError` if it fails."""
        try:
            if seat not in self._bots:
                seated = self.seats[seat]
                self._bots[seat] = seated.entry.maker(game.spec)(seated.seed)
            move = self._bots[seat].choose(game, seat)
        except UnavailableError:
            raise
        except (Exception, SystemExit) as error:  # a user's bot may raise anything
            crash = f"crashed with {type(error).__name__}: {error} ({_place_of(error)})"
            raise self._failure(game, seat, crash) from error
        try:
            game.play(seat, move)
        except MoveError as error:
            fault = f"played the illegal move {quoted(str(move))}: {error}"
            raise self._failure(game, seat, fault) from None

    def _failure(self, game: AnyGame, seat: int, fault: str) -> BotError:
        seated = self.seats[seat]
        which = "" if self._seed is None else f" of the game with seed {self._seed}"
        return BotError(
            f"bot {seated.entry.label} {fault}, in seat {seat} at move {game.moves_played + 1}"
            f"{which} (the bot's seed was {seated.seed})"
        )


def play_match(setup: Setup[Any], seed: int, seats: Sequence[Seated]) -> AnyGame:
    """Plays a game to its end. Raises `BotError` if a bot fails."""
    game, lineup = games.start(setup, seed), Lineup(dict(enumerate(seats)), seed)
    while not game.is_over:
        lineup.play(game, game.to_move[0])
    return game


def _place_of(error: BaseException) -> str:
    """The last line of the bot's own module on the way to an error, or else where it was raised."""
    frames = traceback.extract_tb(error.__traceback__)
    foreign = [frame for frame in frames if not Path(frame.filename).is_relative_to(_PACKAGE)]
    own = [frame for frame in foreign if frame.filename == foreign[0].filename]
    place = (own or frames)[-1]
    return f"{Path(place.filename).name}:{place.lineno}"
