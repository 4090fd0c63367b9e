"""What workers do."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cairn import coach, games
from cairn.core.components import ComponentSet
from cairn.core.errors import MoveError
from cairn.core.hurry import hurrying
from cairn.core.io.text import quoted
from cairn.core.offers.bots import Bot, BuiltInBot, load_bot
from cairn.core.offers.training import Trainer
from cairn.core.records.format import Record
from cairn.core.spec import GameSpec, Setup
from cairn.server.schemas.coach import AdvisedPosition, Par
from cairn.server.schemas.requests import AdviceRequest, GivenMove
from cairn.server.work.compiling import is_compiled, rehearse
from cairn.server.work.positions import position_facts

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

_FINDINGS_SHOWN = 3


def choose(
    level: str, own_class: str | None, seed: int, world: AnyGame, seat: int, may_hurry: bool
) -> str:
    """A bot's move in a resampled game."""
    bot = _own_bot(own_class, seed) if own_class else BuiltInBot(level, seed)
    is_light = level in world.spec.bot_levels[:-1]
    with hurrying(may_hurry and is_light and not is_compiled(world.spec)):
        return str(bot.choose(world, seat))


def load(spec: GameSpec) -> None:
    """Gets a worker ready for a bot's first move."""
    with hurrying():
        rehearse(spec)


@lru_cache(maxsize=32)
def _own_bot(name: str, seed: int) -> Bot:
    return load_bot(name)(seed=seed)


def enter(setup: Setup[Any], seed: int | None, moves: Sequence[GivenMove]) -> tuple[Record, Record]:
    """The records before and after moves that were played elsewhere."""
    game = games.start(setup, seed)
    origin = game.record()
    _play_all(game, moves)
    return origin, game.record()


def advise(setup: Setup[Any], request: AdviceRequest) -> AdvisedPosition:
    game = games.start(setup, request.seed)
    seat = game.known_seat(request.seat)
    before = _play_all(game, request.moves)
    legal = tuple(map(str, game.legal_moves(seat)))
    has_advice = request.analyse and legal and game.spec.advisor
    return AdvisedPosition(
        **position_facts(game, before, seat),
        legal_moves=legal,
        analysis=coach.hint(game, seat) if has_advice else None,
    )


def _play_all(game: AnyGame, moves: Sequence[GivenMove]) -> AnyGame | None:
    """Returns the game as it stood before the last move."""
    before = None
    for number, given in enumerate(moves, 1):
        if number == len(moves):
            before = game.copy()
        try:
            game.play(given.seat, given.move)
        except MoveError as error:
            raise type(error)(f"move {number} ({quoted(given.move)}): {error}") from None
    return before


def record_file(game: AnyGame, names: tuple[str, ...]) -> str:
    return game.record().model_copy(update={"names": names}).to_json()


def review(game: AnyGame, seats: Sequence[int], progress: Callable[..., None]) -> str:
    found: list[coach.Decision] = []

    def note(seat: int, decision: coach.Decision) -> None:
        found[:] = [*(made for made in found if made.fault), decision][-_FINDINGS_SHOWN:]

    return coach.review(game, seats, lambda *done: progress(*done, found), note).to_json()


def par(setup: Setup[Any], key: bytes, seat: int, progress: Callable[[int, int], None]) -> str:
    """The strongest bot plays every seat, and this one counts."""
    game = setup.spec.game_class(setup, key)
    bot = BuiltInBot(setup.spec.bot_levels[-1], 0)
    while not game.is_over:
        mover = game.to_move[0]
        game.play(mover, bot.choose(game, mover))
        progress(game.moves_played, 0)
    return Par(bot=bot.level, score=game.scores[seat]).to_json()


def train(spec: GameSpec, components: ComponentSet) -> None:
    assert spec.trainer is not None
    trainer: Trainer = pkgutil.resolve_name(spec.trainer)
    trainer(components, None, 0, lambda done, total: None)
