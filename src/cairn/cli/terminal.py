"""What the commands share of the terminal: text, progress and waiting."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from cairn.core.io.text import printable

if TYPE_CHECKING:
    from cairn.core.game import AnyGame
    from cairn.core.values import Event

# Names come from users, so nothing that is printed is read as markup.
out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, moved by calling what this yields with (done, total)."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def getting_ready() -> Iterator[None]:
    """Tells whoever waits for a first compile."""
    with err.status("Getting the game ready (the first time, this compiles its rules)..."):
        yield


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    columns = (Column(head, overflow="fold") for head in heads)
    table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for row in rows:
        table.add_row(*map(printable, row))
    out.print(table)


def name_of(game: AnyGame, seat: int) -> str:
    return game.names[seat] if game.names else f"Player {seat + 1}"


def advice_line(text: str, move: str, reason: str) -> str:
    """A move that the coach advises."""
    return plain_line(f"{text} [{move}]. {reason}")


def plain_line(text: str) -> str:
    """The coach's words. Like all figures here, their own take a hyphen for minus."""
    return printable(text).replace("\N{MINUS SIGN}", "-")


def tell(game: AnyGame, events: Iterable[Event]) -> None:
    """Prints events as sentences."""
    for event in events:
        if event.text:
            actor = "" if event.seat is None else f"{name_of(game, event.seat)} "
            out.print(printable(actor + event.text), style="dim")


def tell_standing(game: AnyGame) -> None:
    """Prints the scores, and who won if the game is over."""
    ranking = sorted(
        range(game.players),
        key=lambda seat: (seat not in game.winners, -game.scores[seat], -game.tie_breaks[seat]),
    )
    out.print(f"Game over ({game.ending})." if game.is_over else "Not finished.", style="bold")
    for seat in ranking:
        mark = "  wins" if seat in game.winners else "  resigned" if seat in game.resigned else ""
        out.print(f"{game.scores[seat]:>5}  {name_of(game, seat)}{mark}")
