"""`cairn arena`: bots against each other."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import GameName, Players, find_game, game_options
from cairn.cli.runs import Resume, Scheduler, Seed, Workers, running
from cairn.core.errors import OptionError

if TYPE_CHECKING:
    from cairn.lab import ArenaResult


def arena(
    ctx: typer.Context,
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="A bot for each seat: a level, or module:Class.")
    ] = "skilled,novice",
    games: Annotated[int, typer.Option(help="How many games.")] = 100,
    seed: Seed = 0,
    players: Players = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the results as CSV.")] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record here.")
    ] = None,
    resume: Resume = None,
) -> None:
    """Play bots against each other, with seats rotated."""
    from cairn import lab

    if as_json and as_csv:
        raise OptionError("choose one of --json and --csv")
    spec = find_game(game)
    entrants = [name.strip() for name in bots.split(",")]
    options = game_options(ctx, spec)
    with running(workers, scheduler, resume) as how:
        result = lab.arena(
            spec.name,
            entrants,
            games=games,
            seed=seed,
            players=players,
            records=records,
            **how,
            **options,
        )
    if as_json:
        print(result.model_dump_json(indent=2))
    elif as_csv:
        print(result.to_csv(), end="")
    else:
        _show(result, spec.title)


def _show(result: ArenaResult, title: str) -> None:
    from rich import box
    from rich.table import Table

    from cairn.cli.terminal import out

    table = Table("Bot", "Wins (95% interval)", "Score (95% interval)", box=box.SIMPLE_HEAD)
    table.columns[0].overflow = "fold"
    for standing in result.standings:
        table.add_row(standing.bot, standing.win_rate.shown(".1%"), standing.score.shown(".2f"))
    out.print(f"{title}: {result.games} games, seed {result.seed}", style="bold")
    out.print(table)
    out.print("Endings: " + ", ".join(f"{name} {count}" for name, count in result.endings.items()))
