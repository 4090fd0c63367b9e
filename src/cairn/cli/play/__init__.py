"""`cairn play`: a game in the terminal."""

from __future__ import annotations

import secrets
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import GameName, Players, find_game, game_options
from cairn.cli.hosting.compile import compiling_meanwhile
from cairn.core.errors import OptionError
from cairn.core.io.text import printable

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
    at: Annotated[
        int | None,
        typer.Option(metavar="N", help="Try again from after N moves, leaving that file as it is."),
    ] = None,
) -> None:
    """Play a game in the terminal."""
    from cairn import games
    from cairn.cli.play.sitting import Sitting
    from cairn.cli.terminal import getting_ready
    from cairn.core.io.files import require_new
    from cairn.core.offers.bots import bot_maker, seed_from
    from cairn.lab.entrants import Entry
    from cairn.lab.matches import Lineup, Seated

    spec = find_game(game)
    options = game_options(ctx, spec)
    sitters = [name.strip() for name in seats.split(",")] if seats else []
    for name in sitters:
        if name != HUMAN:
            bot_maker(spec, name, also=[HUMAN])
    if resume and (options or seed is not None or players is not None):
        raise OptionError("a resumed game keeps its own players, seed and options")
    if at is not None and not resume:
        raise OptionError("--at needs a saved game: add --resume FILE")
    continued = resume if at is None else None
    if save and save != continued:
        require_new(save)
    ctx.with_resource(compiling_meanwhile(game))
    with getting_ready():
        if resume:
            table = _resumed(spec, resume, at)
        else:
            count = (len(sitters) or None) if players is None else players
            table = games.start(spec.setup(count, options), seed)
    if resume and not sitters and table.players > 1:
        # A record does not say who was a bot, and a guess could play a person's seat.
        example = ",".join(usual_sitters(table))
        raise OptionError(f"say who sits in each seat of {resume}, as in --seats {example}")
    if not sitters:
        sitters = usual_sitters(table)
    if len(sitters) != table.players:
        raise OptionError(f"--seats names {len(sitters)} for a game of {table.players} players")
    table.names = table.names or tuple(
        f"Player {seat + 1}" if name == HUMAN else f"{name.split(':')[-1][:30]} {seat + 1}"
        for seat, name in enumerate(sitters)
    )
    bots = {
        seat: Seated(
            Entry(name, name), secrets.randbits(63) if seed is None else seed_from(seed, seat)
        )
        for seat, name in enumerate(sitters)
        if name != HUMAN
    }
    sitting = Sitting(table, Lineup(bots, seed), save or continued)
    sitting.run()
    if not table.is_over and sitting.file:
        print(f"To go on: {resuming(game, sitters, sitting.file)}")


def usual_sitters(game: AnyGame, person: int = 0) -> list[str]:
    """One person, against skilled bots."""
    levels = game.spec.bot_levels
    rival = "skilled" if "skilled" in levels else levels[-1]
    return [HUMAN if seat == person else rival for seat in range(game.players)]


def resuming(game: str, sitters: list[str], file: Path) -> str:
    """The command that goes on with a saved game."""
    words = ["cairn", "play", game, "--seats", ",".join(sitters), "--resume", str(file)]
    return printable(shlex.join(words))


def _resumed(spec: GameSpec, path: Path, at: int | None) -> AnyGame:
    from cairn import games

    game = games.load(path)
    if game.spec is not spec:
        raise OptionError(f"{path} is a game of {game.name}, not {spec.name}")
    return game if at is None else game.at(at)
