"""`cairn arena`: bots against each other."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import GameName, Players, find_game, game_options
from cairn.cli.runs import AsCsv, AsJson, Records, Resume, Scheduler, Seed, Workers, one_of, running

if TYPE_CHECKING:
    from cairn.lab import ArenaResult


def arena(
    ctx: typer.Context,
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help="For each seat a level, or label=module:Class(parameter=1)."
        ),
    ] = "skilled,novice",
    games: Annotated[int, typer.Option(help="How many games.")] = 100,
    seed: Seed = 0,
    players: Players = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    records: Records = None,
    resume: Resume = None,
) -> None:
    """Play bots against each other, with seats rotated."""
    from cairn import lab
    from cairn.lab.entrants import listed_bots

    one_of(as_json, as_csv)
    spec = find_game(game)
    options = game_options(ctx, spec)
    with running(workers, scheduler, resume) as how:
        result = lab.arena(
            spec.name,
            listed_bots(bots),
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
    from cairn.cli.terminal import out, print_table

    out.print(f"{title}: {result.games} games, seed {result.seed}", style="bold")
    print_table(
        ("Bot", "Wins (95% interval)", "Score (95% interval)"),
        ((s.bot, s.win_rate.shown(".1%"), s.score.shown(".2f")) for s in result.standings),
    )
    out.print("Endings: " + ", ".join(f"{name} {count}" for name, count in result.endings.items()))
