"""`cairn play`: a game in the terminal."""

from __future__ import annotations

import secrets
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import GameName, Players, find_game, game_options
from cairn.core.errors import OptionError
from cairn.core.text import printable

if TYPE_CHECKING:
    from cairn.core.game import AnyGame
    from cairn.core.spec import GameSpec

HUMAN = "human"


def play(
    ctx: typer.Context,
    game: GameName,
    seats: Annotated[
        str | None,
        typer.Option(
            help="Who sits where, as human,skilled: people, bot levels or module:Class. "
            "By default you play skilled bots."
        ),
    ] = None,
    players: Players = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a game's dice and shuffles.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the record here, after every move.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
) -> None:
    """Play a game in the terminal."""
    from cairn import games
    from cairn.cli.sitting import Sitting
    from cairn.cli.terminal import getting_ready
    from cairn.core.bots import bot_maker, seed_from
    from cairn.core.files import require_new
    from cairn.lab.matches import Lineup, Seated

    spec = find_game(game)
    options = game_options(ctx, spec)
    sitters = [name.strip() for name in seats.split(",")] if seats else []
    for name in sitters:
        if name != HUMAN:
            bot_maker(spec, name, also=[HUMAN])
    if resume and (options or seed is not None or players is not None):
        raise OptionError("a resumed game keeps its own players, seed and options")
    if save and save != resume:
        require_new(save)
    with getting_ready():
        if resume:
            table = _resumed(spec, resume)
        else:
            count = (len(sitters) or None) if players is None else players
            table = games.start(spec.setup(count, options), seed)
    if resume and not sitters and table.players > 1:
        # A record does not say who was a bot, and a guess could play a person's seat.
        example = ",".join([HUMAN, *["skilled"] * (table.players - 1)])
        raise OptionError(f"say who sits in each seat of {resume}, as in --seats {example}")
    if not sitters:
        rival = "skilled" if "skilled" in spec.bot_levels else spec.bot_levels[-1]
        sitters = [HUMAN, *[rival] * (table.players - 1)]
    if len(sitters) != table.players:
        raise OptionError(f"--seats names {len(sitters)} for a game of {table.players} players")
    table.names = table.names or tuple(
        f"Player {seat + 1}" if name == HUMAN else f"{name.split(':')[-1][:30]} {seat + 1}"
        for seat, name in enumerate(sitters)
    )
    bots = {
        seat: Seated(name, secrets.randbits(63) if seed is None else seed_from(seed, seat))
        for seat, name in enumerate(sitters)
        if name != HUMAN
    }
    sitting = Sitting(table, Lineup(bots, seed), save or resume)
    sitting.run()
    if not table.is_over and sitting.file:
        again = ["cairn", "play", game, "--seats", ",".join(sitters), "--resume", str(sitting.file)]
        print(printable(f"To go on: {shlex.join(again)}"))


def _resumed(spec: GameSpec, path: Path) -> AnyGame:
    from cairn import games

    game = games.load(path)
    if game.spec is not spec:
        raise OptionError(f"{path} is a game of {game.name}, not {spec.name}")
    return game
