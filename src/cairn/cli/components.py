"""`cairn components`: copies of the built-in sets, and checking, drawing and adding one's own."""

from __future__ import annotations

import re
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.game_command import find_game
from cairn.cli.hosting.serve import DataFolder, data_folder
from cairn.core.errors import ComponentError, FileError, OptionError
from cairn.core.io.text import printable, unknown

if TYPE_CHECKING:
    from cairn.core.components import ComponentSet, Table
    from cairn.core.spec import GameSpec

app = typer.Typer(help="Copy a game's sheets, cards or dice, and check, print or add your own.")

_File = Annotated[Path, typer.Argument(metavar="FILE")]
_Game = Annotated[str | None, typer.Option(help="Whose set it is, if its keys do not tell.")]
_Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to a new file.")
]
_HOW_TO_USE = """\
# Check your copy with `cairn components check FILE`. Then `cairn components install FILE` offers it
# in the page, by copying it to components/{game}/ in Cairn's data folder.

"""


@app.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    name: Annotated[
        str | None, typer.Option("--set", help="Which built-in set, such as kagkot.")
    ] = None,
    output: _Output = None,
) -> None:
    """Print a commented copy of a built-in set, to edit."""
    spec = find_game(game)
    files = _kind_of(spec).built_in()
    chosen = name.lower() if name else spec.options().component_sources()[0]
    if chosen not in files:
        raise unknown("component set", name, files)
    _hand_over(_HOW_TO_USE.format(game=spec.name) + files[chosen].read_text("utf-8"), output)


@app.command()
def check(file: _File, game: _Game = None) -> None:
    """List a component file's faults, or show it."""
    from cairn.cli.terminal import out
    from cairn.core.components import is_path

    spec, components, _ = _checked(file, game)
    out.print(components.draw())
    misnamed = [] if is_path(str(file)) else ["a game takes it only if its name ends in .toml"]
    for warning in (*components.warnings(), *misnamed):
        out.print(printable(f"warning: {warning}"), style="yellow")
    out.print(printable(f"{file} is a valid set for {spec.title}."), style="green")
    if file.resolve().parent != (folder := _folder_for(spec, None)).resolve():
        command = shlex.join(["cairn", "components", "install", str(file)])
        out.print(printable(f"To offer it in the page, copy it to {folder} with: {command}"))


@app.command()
def draw(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Or a built-in set's name.")],
    game: _Game = None,
    output: _Output = None,
) -> None:
    """Draw a set as SVG. A Trek 12 sheet is blank, and ready to print."""
    _hand_over(_checked(_built_in(file) or file, game)[1].svg() + "\n", output)


@app.command()
def install(
    file: _File,
    game: _Game = None,
    data: DataFolder = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an installed set of the same file name.")
    ] = False,
) -> None:
    """Check a set, and copy it to where `cairn serve` offers it."""
    from cairn.core.io.files import make_folder, read_text, write_atomically

    spec, components, table = _checked(file, game)
    name = re.sub(r"(?i)(\.toml|\.txt)+$", "", printable(file.name)).replace("\\", "") or "mine"
    target = make_folder(_folder_for(spec, data)) / f"{name}.toml"
    if target.exists() and not replace and read_text(target, None) != table.text:
        raise FileError(f"{target} holds another set; add --replace, or rename your file")
    write_atomically(target, table.text)
    print(printable(f"Copied to {target}. {spec.title}'s set-up form offers {components.name}."))


def _checked(file: Path, game: str | None) -> tuple[GameSpec, ComponentSet, Table]:
    """Ends the command with a line for each fault, if there are several."""
    from cairn.core.components import read_table
    from cairn.core.faults import how_many

    try:
        table = read_table(file)
        spec = find_game(game) if game else _likeliest_game(table, file)
        return spec, _kind_of(spec).from_table(table, file), table
    except ComponentError as error:
        if len(error.faults) < 2:
            raise
        for fault in error.faults:
            print(printable(f"{file}: {fault}"), file=sys.stderr)
        raise ComponentError(f"{file} has {how_many(error.faults)}") from None


def _hand_over(text: str, output: Path | None) -> None:
    from cairn.core.io.files import require_new, write_atomically

    if output is None:
        print(text, end="")
    else:
        require_new(output)
        write_atomically(output, text)


def _folder_for(spec: GameSpec, data: Path | None) -> Path:
    return data_folder(data) / "components" / spec.name


def _built_in(name: Path) -> Path | None:
    from cairn import games

    kinds = filter(None, (games.find(game).components for game in games.names()))
    files = {known: path for kind in kinds for known, path in kind.built_in().items()}
    return None if name.is_file() else files.get(str(name).lower())


def _kind_of(spec: GameSpec) -> type[ComponentSet]:
    if spec.components is None:
        raise OptionError(f"{spec.title} has no component files")
    return spec.components


def _likeliest_game(table: Table, file: Path) -> GameSpec:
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
