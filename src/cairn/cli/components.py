"""`cairn components`: copies of the built-in sets, and checks of a user's own."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cairn.cli.game_command import find_game
from cairn.core.errors import ComponentError, OptionError, unknown

if TYPE_CHECKING:
    from cairn.core.components import ComponentSet
    from cairn.core.spec import GameSpec

app = typer.Typer(help="Copy a game's sheets, cards or dice, and check your own.")


@app.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    name: Annotated[
        str | None, typer.Option("--set", help="Which built-in set, such as kagkot.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to a new file.")
    ] = None,
) -> None:
    """Print a commented copy of a built-in set, to edit."""
    from cairn.core.io.files import require_new, write_atomically

    spec = find_game(game)
    files = _kind_of(spec).built_in()
    chosen = name.lower() if name else spec.options().component_sources()[0]
    if chosen not in files:
        raise unknown("component set", name, files)
    text = files[chosen].read_text(encoding="utf-8")
    if output is None:
        print(text, end="")
    else:
        require_new(output)
        write_atomically(output, text)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    game: Annotated[
        str | None, typer.Option(help="Whose set it is, if its keys do not tell.")
    ] = None,
) -> None:
    """Check a component file, and draw it."""
    from cairn.cli.terminal import out
    from cairn.core.components import is_path, read_table
    from cairn.core.io.text import printable

    table = read_table(file)
    spec = find_game(game) if game else _likeliest_game(table, file)
    components = _kind_of(spec).from_table(table, file)
    out.print(components.draw())
    misnamed = [] if is_path(str(file)) else ["a game takes it only if its name ends in .toml"]
    for warning in (*components.warnings(), *misnamed):
        out.print(printable(f"warning: {warning}"), style="yellow")
    out.print(printable(f"{file} is a valid set for {spec.title}."), style="green")


def _kind_of(spec: GameSpec) -> type[ComponentSet]:
    if spec.components is None:
        raise OptionError(f"{spec.title} has no component files")
    return spec.components


def _likeliest_game(table: dict[str, Any], file: Path) -> GameSpec:
    from cairn import games
    from cairn.core.io.spelling import folded

    keys = set(map(folded, table)) - {"format", "name"}
    matches = {
        spec: len(keys.intersection(map(folded, spec.components.model_fields)))
        for spec in map(games.find, games.names())
        if spec.components
    }
    spec = max(matches, key=matches.__getitem__)
    if not matches[spec]:
        raise ComponentError(f"{file}: holds no game's components; name the game with --game")
    return spec
