"""Moves and rounds in plain words."""

from collections.abc import Iterator

from cairn.core.io.text import counted
from cairn.core.spec import Setup
from cairn.core.values import Event
from cairn.games.trek12.bits import members
from cairn.games.trek12.events import Chose, Finished, Resigned, Rolled, Wrote
from cairn.games.trek12.notation import Move, Operation
from cairn.games.trek12.options import Trek12Options
from cairn.games.trek12.state import Desk
from cairn.games.trek12.view import Ascent, Choice
from cairn.games.trek12.viewing import ascent_view, choices_of, roll_view

OPERATION_NAMES: dict[Operation, str] = {
    "low": "lower die",
    "high": "higher die",
    "diff": "difference",
    "sum": "sum",
    "product": "product",
}


def describe(choice: Choice) -> str:
    """'7 (sum) in circle 4, roped to circle 3'."""
    operation = OPERATION_NAMES[choice.operation]
    if choice.frown:
        return f"a frown ({operation} {choice.number}) in circle {choice.cell}"
    parts = [f"{choice.number} ({operation}) in circle {choice.cell}"]
    if choice.links:
        circles = "circle" if len(choice.links) == 1 else "circles"
        parts.append(f"roped to {circles} {' and '.join(map(str, choice.links))}")
    if choice.zone:
        parts.append(f"in a zone of {len(choice.zone)}")
    return ", ".join(parts)


def narrate(
    setup: Setup[Trek12Options], before: Desk, after: Desk, seat: int, move: Move | None
) -> Iterator[Event]:
    """The events of a seat's move, or of its resignation for None."""
    was, now = before.table, after.table
    if move is None:
        yield Resigned(seat=seat, text="resigns")
    if (was["rolls"], was["ascents"]) == (now["rolls"], now["ascents"]):
        if move is not None:
            yield Chose(seat=seat, text="has chosen")
        return
    stage, playing = int(was["stage"]), members(now["playing"])
    for writer in playing:
        code = move.code if move and writer == seat else int(was["pending"][writer])
        (choice,) = choices_of(before, writer, [code])
        yield Wrote(seat=writer, text=f"writes {describe(choice)}", stage=stage, choice=choice)
    if now["ascents"] > was["ascents"]:
        ascent = ascent_view(setup, now, stage)
        yield from (_finished(ascent, stage, climber) for climber in playing)
    if now["thinking"]:
        dice, _ = roll_view(int(now["roll"]))
        yield Rolled(seat=None, text=f"The dice show {dice.yellow} and {dice.red}.", dice=dice)


def _finished(ascent: Ascent, stage: int, seat: int) -> Finished:
    points, summit, stars = ascent.pads[seat].total, ascent.summits[seat], ascent.stars[seat]
    verb = "reaches the summit of" if summit and ascent.sheet.summit is not None else "finishes"
    text = f"{verb} {ascent.sheet.name} with {counted(points, 'point')}"
    if stars:
        text += f", and earns {counted(stars, 'star')}"
    return Finished(seat=seat, text=text, stage=stage, points=points, summit=summit, stars=stars)
