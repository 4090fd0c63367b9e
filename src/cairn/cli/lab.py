"""`cairn lab`: a balance report."""

from pathlib import Path
from typing import Annotated

import typer

from cairn.cli.game_command import GameName, Players, find_game, game_options
from cairn.cli.runs import AsJson, Resume, Scheduler, Seed, Workers, running


def lab(
    ctx: typer.Context,
    game: GameName,
    compare: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="A B", help="Two component sets, as files or built-in names."),
    ] = None,
    games: Annotated[int, typer.Option(help="How many games of each set.")] = 300,
    bot: Annotated[
        str | None,
        typer.Option(help="Who plays: a level, or module:Class. By default, the game's choice."),
    ] = None,
    seed: Seed = 0,
    players: Players = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default, GAME-lab.html."),
    ] = None,
    as_json: AsJson = False,
    resume: Resume = None,
) -> None:
    """Write a balance report, or compare two component sets."""
    from cairn.cli.terminal import out, print_table
    from cairn.core.io.files import require_new, require_writable
    from cairn.core.io.plugins import needs_extra
    from cairn.core.io.text import printable

    spec = find_game(game)
    with needs_extra("lab"):
        from cairn.lab.balance.report import (
            cells,
            figures_as_json,
            headlines,
            is_report,
            write_report,
        )
        from cairn.lab.balance.studies import study
    output = output or Path(f"{spec.name}-lab.html")
    if not is_report(output):
        require_new(output)  # only an earlier report is replaced, and nothing of the user's
    require_writable(output)
    options = game_options(ctx, spec)
    with running(workers, scheduler, resume) as how:
        result = study(
            spec.name,
            games=games,
            bot=bot,
            seed=seed,
            players=players,
            compare=compare,
            **how,
            **options,
        )
    write_report(result, output)
    if as_json:
        print(figures_as_json(result))
        return
    for line in headlines(result):
        out.print(printable(line))
    if result.verdict:
        print_table(list(result.verdict.heads.values()), cells(result.verdict))
        out.print(result.verdict.note)
    out.print(printable(f"The report is in {output}."))
