"""Compiling a game by playing it, and knowing whether that has been done."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from cairn import coach, core, games
from cairn.core.hurry import hurry
from cairn.core.io.cache_folders import folder_for, keep
from cairn.core.offers.bots import BuiltInBot
from cairn.core.spec import GameSpec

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
    """The rules, the bots from the weakest up, and the coach."""
    rehearse(spec)
    game = games.start(spec.setup(None, {}), seed=0)
    for level in spec.bot_levels:
        if not game.is_over:
            game.play(game.to_move[0], BuiltInBot(level, 0).choose(game, game.to_move[0]))
    if spec.advisor:
        coach.review(game)
    keep(_receipt(spec.game), b"")


def is_compiled(spec: GameSpec) -> bool:
    return _receipt(spec.game).is_file()


@cache
def _receipt(game_class: str) -> Path:
    """An empty file, named for the source of the core and of the game's package."""
    module: Any = find_spec(game_class.partition(":")[0])
    own = Path(module.origin).parent.rglob("*.py") if module.parent else [Path(module.origin)]
    files = sorted([*Path(core.__file__).parent.rglob("*.py"), *own])
    return folder_for(file.read_bytes() for file in files) / "compiled"
