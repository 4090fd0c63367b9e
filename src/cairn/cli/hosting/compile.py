"""`cairn compile`: machine code ahead of need."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from cairn.cli.game_command import find_game

_COMPILERS = 2


def compile_games(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Unless given, all.")
    ] = None,
) -> None:
    """Compile the rules, bots and coach now, so that nothing waits for it later."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from cairn import games
    from cairn.server.work.compiling import compile_game, lend_a_hand

    specs = [find_game(name) for name in names or games.names()]
    if len(specs) == 1:
        compile_game(specs[0])  # in this process, which the terminal may have to end
    else:
        with ProcessPoolExecutor(_COMPILERS, get_context("spawn")) as workers:
            jobs = [workers.submit(job, s) for job in (compile_game, lend_a_hand) for s in specs]
            for started in jobs:
                started.result()


@contextmanager
def compiling_meanwhile(name: str) -> Iterator[None]:
    """Inside, a game runs as plain Python until another process has compiled it."""
    from cairn.core.hurry import hurrying
    from cairn.server.work.compiling import is_compiled

    if is_compiled(find_game(name)):
        yield
        return
    silent = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", "cairn", "compile", name]
    with subprocess.Popen(command, stdin=silent, stdout=silent, stderr=silent) as compiler:
        try:
            with hurrying():
                yield
        finally:
            compiler.kill()  # what it has finished is kept
