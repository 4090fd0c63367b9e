"""Sheets as the terminal shows them."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from cairn.core.io.text import counted
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.view.models import Climber, Group, Pad, Trek12View

_ZONE_STYLES = ("cyan", "magenta", "green", "blue", "yellow")
_KEY = "#7 empty circle 7   !7 dangerous   ( 5) number   [ 5] in a zone   ⠒⠒ rope"


def draw_view(view: Trek12View, seat: int | None, names: Sequence[str]) -> Text:
    """A seat's own sheet and the others' scores, or every sheet for a spectator."""
    text = Text(heading(view) + "\n", "")
    text.stylize("bold", 0, len(view.sheet.name))
    for shown in range(len(view.climbers)) if seat is None else [seat]:
        pad = view.pending.pad if view.pending else view.climbers[shown].pad
        if len(view.climbers) > 1:
            text.append(f"\n{names[shown]}\n", "bold")
        text.append("\n")
        text += _mountain(view.sheet, pad, {choice.cell for choice in view.choices})
        text.append("\n")
        text += _operations(view, pad) + _score(pad)
    if len(view.climbers) > 1 or view.mode == "expedition":
        text += _standings(view, names)
    return text + Text(f"\n{_KEY}", "dim") + view.sheet.draw_limits()


def heading(view: Trek12View) -> str:
    parts = [view.sheet.name]
    if len(view.route) > 1:
        parts.append(f"sheet {view.stage + 1} of {len(view.route)}")
    if view.sheet.summit is not None:
        parts.append(f"summit at {view.sheet.summit}")
    parts.append(f"round {view.round} of {len(view.sheet.cells)}" if view.dice else "game over")
    return ", ".join(parts)


def _mountain(sheet: Sheet, pad: Pad, reachable: set[int]) -> Text:
    canvas = sheet.canvas()
    for edge in sheet.edges:
        if any(pad.numbers[cell] is None and cell not in pad.frowns for cell in edge):
            canvas.line(*edge, "dim", spacing=3 if any(pad.ticks) else 1)
    for rope in pad.ropes:
        for link in pairwise(rope.cells):
            canvas.line(*link, "bold red")
    sheet.name_circles(canvas, reachable)
    for cell, number in enumerate(pad.numbers):
        if number is not None:
            canvas.label(cell, f"({number:2})", "bold")
    for index, zone in enumerate(pad.zones):
        for cell in zone.cells:
            style = _ZONE_STYLES[index % len(_ZONE_STYLES)]
            canvas.label(cell, f"[{zone.number:2}]", f"bold {style}")
    for cell in pad.frowns:
        canvas.label(cell, ":-(", "red")
    return canvas.text()


def _operations(view: Trek12View, pad: Pad) -> Text:
    if view.dice is None:
        return Text()
    text = Text.assemble(
        "Dice: ",
        (f"yellow {view.dice.yellow}", "bold yellow"),
        ", ",
        (f"red {view.dice.red}", "bold red"),
        "\n",
    )
    for result, ticks in zip(view.results, pad.ticks, strict=True):
        boxes = "[x]" * ticks + "[ ]" * (view.uses - ticks)
        style = "dim" if ticks == view.uses else ""
        text.append(f"  {result.operation:8}{result.number:2}  {boxes}\n", style)
    return text


def _score(pad: Pad) -> Text:
    return Text.assemble(f"{score_lines(pad)}   ", (f"Total: {pad.total}\n", "bold"))


def score_lines(pad: Pad) -> str:
    def line(groups: tuple[Group, ...], bonus: int) -> str:
        points = " + ".join(str(group.points) for group in groups) or "none"
        return f"{points}, bonus {bonus}" if bonus else points

    ropes, zones = line(pad.ropes, pad.rope_bonus), line(pad.zones, pad.zone_bonus)
    return f"Ropes: {ropes}   Zones: {zones}   Penalty: {pad.penalty}"


def standing(view: Trek12View, climber: Climber) -> str:
    parts = [counted(climber.pad.total, "point")]
    if view.mode == "expedition":
        parts += [f"{climber.points} in all", counted(climber.stars, "star")]
    if climber.resigned:
        parts.append("resigned")
    elif view.dice:
        parts.append("thinking" if climber.thinking else "has chosen")
    return ", ".join(parts)


def _standings(view: Trek12View, names: Sequence[str]) -> Text:
    text = Text("\n")
    for name, climber in zip(names, view.climbers, strict=True):
        text.append(f"{name}: {standing(view, climber)}\n")
    if view.mode == "expedition":
        sheet, where = view.sheet, " there" if view.best_needs_summit else ""
        text.append(
            f"The summit earns {counted(sheet.summit_stars, 'star')}, and the best score{where} "
            f"{sheet.best_score_stars}. Points in all decide between equal stars.\n",
            "dim",
        )
    return text
