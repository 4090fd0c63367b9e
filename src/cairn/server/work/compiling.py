"""Compiling a game by playing it, and knowing whether that has been done."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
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
    for players in _table_sizes(spec):
        game = _new_game(spec, players)
        game.view(None).to_json()
        given_up = game.copy()
        given_up.play(0, "resign")
        given_up.view(None)
        for before, seat, _ in _random_moves(game):
            if hurry.has_run_plain:
                return False
            game.events_since(before)
            game.can_undo(seat)
            game.resample(game.players - 1 - seat, 0).view(seat)
            if game.recorded_move().physics is not None:
                break  # simulations are slow, and one has loaded all that they need
        games.from_record(game.record())
    return not hurry.has_run_plain


def _table_sizes(spec: GameSpec) -> Sequence[int]:
    """The two smallest, as a game alone and one in company run different code."""
    return spec.players[:2]


def _new_game(spec: GameSpec, players: int | None = None) -> "AnyGame":
    return games.start(spec.setup(players, {}), seed=0)


def _random_moves(game: "AnyGame") -> Iterator[tuple["AnyGame", int, Any]]:
    """Plays some. After each, gives the game as it was, the seat and the move."""
    bot = BuiltInBot("random", 0)
    while not game.is_over and game.moves_played < _REHEARSED_MOVES:
        before, seat = game.copy(), game.to_move[0]
        game.play(seat, str(move := bot.choose(game, seat)))
        yield before, seat, move


def compile_game(spec: GameSpec) -> None:
    for step in range(len(STEPS)):
        take_step(spec, step)


def take_step(spec: GameSpec, step: int) -> None:
    """In any process, as each finds the earlier ones' code on disk."""
    import_module(spec.game.partition(":")[0])
    with _collecting_only_new_objects():
        STEPS[step](spec)
    if step == len(STEPS) - 1:
        keep(_receipt(spec.game), b"")


def lend_a_hand(spec: GameSpec) -> None:
    """Takes over a late step of a `compile_game` in another process."""
    if not is_compiled(spec):
        take_step(spec, STEPS.index(_other_bots_and_luck))


def _strongest_bot(spec: GameSpec) -> "AnyGame":
    return _one_move_each(spec, spec.bot_levels[-1:])


def _other_bots_and_luck(spec: GameSpec) -> None:
    _one_move_each(spec, spec.bot_levels[:-1])
    game = _new_game(spec, _table_sizes(spec)[-1])
    for before, seat, move in _random_moves(game) if spec.appraiser else ():
        if game.was_surprise(-1):
            outcomes_of(before, seat, move)
            for waiting in set(range(game.players)).difference(before.to_move):
                appraise(before, waiting)
            return


def _coach(spec: GameSpec) -> None:
    if spec.advisor:
        coach.review(_strongest_bot(spec))
        *_, (late, seat, _) = _random_moves(_new_game(spec, _table_sizes(spec)[-1]))
        coach.hint(late, seat)  # which may play for the win, and no longer for points


STEPS = rehearse, _strongest_bot, _other_bots_and_luck, _coach
"""The other bots come late, as they play plain meanwhile."""


def _one_move_each(spec: GameSpec, levels: Sequence[str]) -> "AnyGame":
    game = _new_game(spec)
    for level in levels:
        if not game.is_over:
            game.play(game.to_move[0], BuiltInBot(level, 0).choose(game, game.to_move[0]))
    return game


@contextmanager
def _collecting_only_new_objects() -> Iterator[None]:
    """Numba leaves cycles behind, and a full collection would otherwise walk all its modules."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.collect()  # which makes the next full one come soon
    gc.set_threshold(10_000, 1, 1)
    try:
        yield
    finally:
        gc.unfreeze()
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
