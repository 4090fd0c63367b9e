"""`cairn replay`: a record in the terminal."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    at: Annotated[int | None, typer.Option(metavar="N", help="Stop after N moves.")] = None,
    step: Annotated[
        bool, typer.Option("--step", help="Draw every position, and wait for Enter.")
    ] = False,
) -> None:
    """Tell a recorded game move by move, and draw how it ended."""
    from cairn import games
    from cairn.cli.terminal import getting_ready, out, tell, tell_standing

    with getting_ready():
        game = games.load(file)
    if at is not None:
        game = game.at(at)
    for before, after in pairwise(game.positions()):
        if step:
            out.print(before.draw())
            input(f"Enter for move {after.moves_played} of {game.moves_played} ")
        tell(after, after.events_since(before))
    out.print(game.draw())
    tell_standing(game)
