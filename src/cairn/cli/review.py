"""`cairn review`: luck and decisions of a recorded game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cairn.cli.play import resuming, usual_sitters

if TYPE_CHECKING:
    from cairn.coach import Review, SeatReview
    from cairn.core.game import AnyGame

_BARS = "▁▂▃▄▅▆▇█"
_GRAPH_WIDTH = 60
_CAUSES = {"decision": "A choice", "luck": "Luck", "rivals": "A rival"}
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
    from cairn.cli.terminal import getting_ready, out, progress_bar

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
        _show(game, result, part)
        worst = max(part.decisions, key=lambda made: (bool(made.fault), made.loss))
        if worst.fault:
            command = resuming(game.name, usual_sitters(game, part.seat), file)
            out.print(f"  To try move {worst.step + 1} again: {command} --at {worst.step}")


def _show(game: AnyGame, review: Review, part: SeatReview) -> None:
    from cairn.cli.terminal import advice_line, name_of, out, plain_line
    from cairn.core.offers.advice import shown

    def change(value: float) -> str:
        return f" ({shown(value, review.unit, signed=True)})" if review.is_calibrated else ""

    accuracy = f": accuracy {part.accuracy:.0f} of 100" * review.is_calibrated
    out.print(f"{name_of(game, part.seat)}{accuracy}", style="bold")
    for moment in part.moments:
        who = "" if moment.seat is None else f"{name_of(game, moment.seat)} "
        cause = f"{_CAUSES[moment.cause]} at move {moment.step + 1}{change(moment.change)}"
        out.print(plain_line(f"  {cause}: {who}{moment.text}"))
    if part.habit:
        out.print(plain_line(f"  One habit to change: {part.habit}"))
    out.print()
    faults = [made for made in part.decisions if made.fault]
    for made in faults:
        mark, colour = _MARKS[made.verdict]
        heading = f"{mark:<2} move {made.step + 1}, {made.verdict}{change(-made.loss)}"
        out.print(plain_line(f"  {heading}: {made.move_text}"), style=colour)
        out.print(plain_line(f"     {made.fault}"))
        if made.best:
            out.print(f"     better: {advice_line(made.best_text, made.best, made.reason)}")
    if not faults:
        out.print("  No inaccuracies, mistakes or blunders.", style="green")
    if review.is_calibrated:
        out.print(
            "  " + _graph([part.start, *(made.after for made in part.decisions), part.result])
        )
        causes = {"luck": part.luck, "rivals": part.rivals, "decisions": -part.lost}
        if game.players == 1:
            del causes["rivals"]
        out.print(
            f"  From {shown(part.start, review.unit)} to {shown(part.result, review.unit)}: "
            + "".join(f"{cause}{change(value)}, " for cause, value in causes.items())
            + f"the coach's error{change(part.error)}"
        )


def _graph(values: list[float]) -> str:
    width = min(len(values), _GRAPH_WIDTH)
    picked = [values[index * (len(values) - 1) // (width - 1)] for index in range(width)]
    low, span = min(picked), max(picked) - min(picked) or 1
    return "".join(_BARS[round((value - low) / span * (len(_BARS) - 1))] for value in picked)
