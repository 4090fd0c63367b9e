"""`cairn review`: luck and decisions of a recorded game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.play import resuming, usual_sitters

if TYPE_CHECKING:
    from cairn.coach import SeatReview
    from cairn.core.advice import Unit

_BARS = "▁▂▃▄▅▆▇█"
_GRAPH_WIDTH = 60
_MARKS = {"inaccuracy": ("?!", "yellow"), "mistake": ("?", "dark_orange"), "blunder": ("??", "red")}


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record.")],
    seat: Annotated[
        int | None, typer.Option(help="Only this seat, counting from 0.", show_default=False)
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Show a recorded game's luck, mistakes and better moves."""
    from cairn import coach, games
    from cairn.cli.terminal import getting_ready, name_of, out, progress_bar

    with getting_ready():
        game = games.load(file)
    with progress_bar("Reviewing") as progress:
        result = coach.review(game, None if seat is None else [seat], progress)
    if as_json:
        print(result.to_json())
        return
    if not result.seats:
        out.print("There is no decision to review yet.")
    for part in result.seats:
        out.print(name_of(game, part.seat), style="bold")
        _show(part, result.unit)
        worst = max(part.decisions, key=lambda made: made.loss)
        if worst.verdict in _MARKS:
            command = resuming(game.name, usual_sitters(game, part.seat), file)
            out.print(f"  To try move {worst.step + 1} again: {command} --at {worst.step}")


def _show(part: SeatReview, unit: Unit) -> None:
    from cairn.cli.terminal import advice_line, out
    from cairn.core.advice import shown
    from cairn.core.io.text import printable

    out.print(
        f"  expected {shown(part.start, unit)}, luck {shown(part.luck, unit, signed=True)}, "
        f"decisions {shown(-part.lost, unit, signed=True)}, result {shown(part.result, unit)}"
    )
    out.print("  " + _graph([part.start, *(made.after for made in part.decisions), part.result]))
    faults = [made for made in part.decisions if made.verdict in _MARKS]
    for made in faults:
        mark, colour = _MARKS[made.verdict]
        loss = shown(-made.loss, unit, signed=True)
        heading = f"  {mark:<2} move {made.step + 1}, {made.verdict} ({loss}): {made.move_text}"
        out.print(printable(heading), style=colour)
        out.print(f"     better: {advice_line(made.best_text, made.best, made.reason)}")
    if not faults:
        out.print("  No inaccuracies, mistakes or blunders.", style="green")


def _graph(values: list[float]) -> str:
    width = min(len(values), _GRAPH_WIDTH)
    picked = [values[index * (len(values) - 1) // (width - 1)] for index in range(width)]
    low, span = min(picked), max(picked) - min(picked) or 1
    return "".join(_BARS[round((value - low) / span * (len(_BARS) - 1))] for value in picked)
