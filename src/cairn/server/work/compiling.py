"""Compiling a game by playing it, and knowing whether that has been done."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cairn import coach, core, games
from cairn.coach.hints import appraise, outcomes_of
from cairn.core.hurry import hurry
from cairn.core.io.cache_folders import folder_for, keep
from cairn.core.offers.bots import BuiltInBot
from cairn.core.spec import GameSpec

if TYPE_CHECKING:
    from cairn.core.game import AnyGame

_REHEARSED_MOVES = 60


def rehearse(spec: GameSpec) -> bool:
    """Does all that a table does with a game. Returns whether all of it ran as machine code."""
    hurry.has_run_plain = False
    game = games.start(spec.setup(None, {}), seed=0)
    game.view(None).to_json()
    game.copy().play(0, "resign")
    bot = BuiltInBot("random", 0)
    while not game.is_over and game.moves_played < _REHEARSED_MOVES:
        if hurry.has_run_plain:
            return False
        before, seat = game.copy(), game.to_move[0]
        game.play(seat, str(bot.choose(game, seat)))
        game.events_since(before)
        game.can_undo(seat)
        game.resample(seat, 0).view(seat)
        if game.recorded_move().physics is not None:
            break  # simulations are slow, and one has loaded all that they need
    games.from_record(game.record())
    return not hurry.has_run_plain


def compile_game(spec: GameSpec) -> None:
    """The rules, the strongest bot, the others and the coach. The others play plain meanwhile."""
    with _collecting_seldom():
        rehearse(spec)
        game = _one_move_each(spec, spec.bot_levels[-1:])
        _compile_the_rest(spec)
        if spec.advisor:
            coach.review(game)
    keep(_receipt(spec.game), b"")


def lend_a_hand(spec: GameSpec) -> None:
    """Takes over the end of a `compile_game` in another process, which then finds it on disk."""
    if not is_compiled(spec):
        with _collecting_seldom():
            _compile_the_rest(spec)


def _compile_the_rest(spec: GameSpec) -> None:
    _one_move_each(spec, spec.bot_levels[:-1])
    game, bot = games.start(spec.setup(None, {}), seed=0), BuiltInBot("random", 0)
    while spec.appraiser and not game.is_over and game.moves_played < _REHEARSED_MOVES:
        before, seat = game.copy(), game.to_move[0]
        game.play(seat, move := bot.choose(game, seat))
        if game.was_surprise(-1):
            outcomes_of(before, seat, move)
            for waiting in set(range(game.players)).difference(before.to_move):
                appraise(before, waiting)
            return


def _one_move_each(spec: GameSpec, levels: Sequence[str]) -> "AnyGame":
    game = games.start(spec.setup(None, {}), seed=0)
    for level in levels:
        if not game.is_over:
            game.play(game.to_move[0], BuiltInBot(level, 0).choose(game, game.to_move[0]))
    return game


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Numba makes millions of objects, and each full collection walks them all."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def is_compiled(spec: GameSpec) -> bool:
    return _receipt(spec.game).is_file()


@cache
def _receipt(game_class: str) -> Path:
    """An empty file, named for the source of the core and of the game's package."""
    module: Any = find_spec(game_class.partition(":")[0])
    own = Path(module.origin).parent.rglob("*.py") if module.parent else [Path(module.origin)]
    files = sorted([*Path(core.__file__).parent.rglob("*.py"), *own])
    return folder_for(file.read_bytes() for file in files) / "compiled"
