"""The flags and messages that `cairn arena`, `tournament` and `lab` share."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from cairn.core.errors import FileError, OptionError

AsJson = Annotated[bool, typer.Option("--json", help="Print the results as JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print the results as CSV.")]
Records = Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game's record here.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Workers = Annotated[
    int | None, typer.Option(help="Local processes; one a core by default.", show_default=False)
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler instead.")
]
Resume = Annotated[
    bool | None,
    typer.Option(
        "--resume/--fresh",
        help="Go on with an interrupted run, or start over. By default, a run of built-in bots "
        "goes on, and one with your own bot starts over.",
        show_default=False,
    ),
]


def one_of(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        raise OptionError("choose one of --json and --csv")


def _checkpoints() -> Path | None:
    from platformdirs import user_cache_path

    from cairn.core.io.files import make_folder

    with suppress(FileError):
        folder = make_folder(user_cache_path("cairn") / "runs")
        if os.access(folder, os.W_OK):
            return folder
    return None


@contextmanager
def running(
    workers: int | None, scheduler: str | None, resume: bool | None
) -> Iterator[dict[str, Any]]:
    """The arguments that give a run its workers, its progress bar and its checkpoints."""
    from cairn.cli.terminal import err, progress_bar

    checkpoints = _checkpoints()
    if checkpoints is None:
        err.print("Your cache folder cannot be written, so an interrupted run will start over.")
    # What a bot prints must not end up in the JSON or the CSV.
    with redirect_stdout(sys.stderr), progress_bar("Playing") as move_bar:
        started = False

        def progress(done: int, total: int) -> None:
            nonlocal started
            if done and not started:
                err.print(f"Resuming after {done} of {total} games (--fresh starts over).")
            started = True
            move_bar(done, total)

        try:
            yield {
                "workers": (os.cpu_count() or 1) if workers is None else workers,
                "scheduler": scheduler,
                "checkpoints": checkpoints,
                "resume": resume,
                "progress": progress,
            }
        except KeyboardInterrupt:
            if checkpoints:
                err.print("Interrupted. The same command with --resume goes on from here.")
            raise
