"""The `cairn` command. Commands import what is heavy when they run, so `--help` is instant."""

import sys

import typer

from cairn.cli import arena, components, lab, play, replay, review, tournament, train
from cairn.cli.game_command import GameCommand
from cairn.cli.hosting import backup, organiser, serve
from cairn.cli.hosting.compile import compile_games
from cairn.core.errors import CairnError
from cairn.core.io.text import printable

app = typer.Typer(
    help="Play, learn and study expedition board games.",
    no_args_is_help=True,
    add_completion=False,
    # Rich's help formatter alone takes longer to import than `--help` may.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(organiser.organiser)
app.command()(backup.backup)
app.command()(backup.restore)
app.command(cls=GameCommand)(play.play)
app.command()(replay.replay)
app.command()(review.review)
app.add_typer(components.app, name="components")
app.command(cls=GameCommand)(arena.arena)
app.command(cls=GameCommand)(tournament.tournament)
app.command(cls=GameCommand)(lab.lab)
app.command(cls=GameCommand)(train.train)
app.command("compile")(compile_games)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"cairn {version('cairn-games')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, help="Show the version."
    ),
) -> None:
    pass


def main() -> None:
    """Runs the command. Bad input ends it with one line and status 1."""
    # A terminal that cannot show a character gets a question mark, not a traceback.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")
    try:
        app(prog_name="cairn")
    except CairnError as error:
        sys.exit(f"cairn: {printable(str(error))}")
