"""`cairn tournament`: any number of bots, round-robin."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import GameName, find_game, game_options
from cairn.cli.runs import AsCsv, AsJson, Records, Resume, Scheduler, Seed, Workers, one_of, running

if TYPE_CHECKING:
    from cairn.lab import TournamentResult


def tournament(
    ctx: typer.Context,
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,C", help="Each a level, or label=module:Class(parameter=1)."),
    ] = "random,novice,skilled",
    games: Annotated[int, typer.Option(help="How many games each pair plays.")] = 100,
    seed: Seed = 0,
    players: Annotated[int, typer.Option(help="Seats at a table: every such group plays.")] = 2,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    records: Records = None,
    resume: Resume = None,
) -> None:
    """Rate any number of bots in a round-robin."""
    from cairn import lab
    from cairn.lab.entrants import listed_bots

    one_of(as_json, as_csv)
    spec = find_game(game)
    options = game_options(ctx, spec)
    with running(workers, scheduler, resume) as how:
        result = lab.tournament(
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


def _show(result: TournamentResult, title: str) -> None:
    from cairn.cli.terminal import out, print_table

    out.print(f"{title}: {len(result.games)} games, seed {result.seed}", style="bold")
    print_table(
        ("Bot", "Elo (95% interval)", "Score (95% interval)"),
        ((each.bot, each.shown("+z.0f"), each.score.shown(".2f")) for each in result.ratings),
    )
    print_table(
        ("Bot", "Against", "Ahead, level, behind", "Share (95% interval)"),
        (
            (p.bot, p.rival, f"{p.ahead}, {p.level}, {p.behind}", p.share.shown(".1%"))
            for p in result.pairs
        ),
    )
