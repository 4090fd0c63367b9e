"""`cairn train`: weights for a game's strongest bot."""

import os
from typing import Annotated

import typer

from cairn.cli.game_command import GameName, find_game, game_options
from cairn.core.errors import OptionError

_INTERRUPTED = 130


def train(
    ctx: typer.Context,
    game: GameName,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**9, help="Games of self-play; unless given, a master's worth."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="For the games and the first weights.")] = 0,
) -> None:
    """Teach the master bot and the coach a component set. Run it again to resume or go further."""
    # The matrices are small, and on a busy machine more threads make it three times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import pkgutil

    from cairn.cli.terminal import err, out, progress_bar
    from cairn.core.io.text import printable
    from cairn.core.offers.training import Trainer

    spec = find_game(game)
    if spec.trainer is None or spec.components is None:
        raise OptionError(f"{spec.title} has nothing to train: its bots play any components")
    given = game_options(ctx, spec)
    if others := sorted(given.keys() - {spec.options.component_option}):
        raise OptionError(f"training covers every setting of {others[0]}, so leave it out")
    components = spec.components.load(spec.options.parse(given).component_sources()[0])
    err.print(printable(f"Training on {components.name}. After Ctrl+C, run this again to go on."))
    trainer: Trainer = pkgutil.resolve_name(spec.trainer)
    try:
        with progress_bar("Playing") as progress:
            trained = trainer(components, games, seed, progress)
    except KeyboardInterrupt:
        err.print("Stopped. The same command goes on from here.")
        raise typer.Exit(_INTERRUPTED) from None
    out.print(printable(f"Saved {trained.path}"))
    if trained.in_use:
        out.print("The master and the coach now use these weights on this set.", style="green")
        if trained.is_brief:
            warning = (
                "So few games may leave them weaker than before: train on, or delete the file."
            )
            out.print(warning, style="yellow")
    else:
        out.print("This set comes trained, and the master keeps the weights that ship with it.")
