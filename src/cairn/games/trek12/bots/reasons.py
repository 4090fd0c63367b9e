"""One line on what a move does for a pad."""

from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.describe import OPERATION_NAMES
from cairn.games.trek12.text.notation import Move
from cairn.games.trek12.view.build import preview
from cairn.games.trek12.view.models import Choice, Pad


def reason_for(game: Trek12, seat: int, move: Move) -> str:
    """'Makes a zone of 4s (+8); your longest rope can still take a 2 or 9.'"""
    before, sheet = game.view(seat).climbers[seat].pad, game.sheet
    outcome = preview(game.setup, game.desk, seat, move.code)
    choice, after = outcome.choice, outcome.pad
    deeds = deeds_of(choice, before, after)
    deed = " and ".join(deeds) or _lone_deed(choice, after, sheet)
    gain = f"{choice.gain:+}".replace("-", "\N{MINUS SIGN}")
    reason = f"{deed[0].upper()}{deed[1:]} ({gain})"
    if sum(after.ticks) < len(sheet.cells):
        if after.ticks[OPERATIONS.index(choice.operation)] == game.options.boxes:
            reason += f", with your last box for the {OPERATION_NAMES[choice.operation]}"
        if len(deeds) < 2:
            reason += _rope_outlook(before, after, sheet)
    return f"{reason}."


def deeds_of(choice: Choice, before: Pad, after: Pad) -> list[str]:
    """What a move joins: 'extends a rope to 3 circles'."""
    return [*_rope_deeds(choice, before, after), *_zone_deeds(choice, before)]


def _rope_deeds(choice: Choice, before: Pad, after: Pad) -> list[str]:
    if not choice.links:
        return []
    length = next(len(rope.cells) for rope in after.ropes if choice.cell in rope.cells)
    if len(choice.links) == 2:
        ends = f"the {choice.number - 1} and the {choice.number + 1}"
        return [f"ties {ends} into a rope of {length} circles"]
    if length > 2:
        which = "your longest" if length == after.longest_rope else "a"
        return [f"extends {which} rope to {length} circles"]
    stray = "stray " if choice.links[0] in before.orphans else ""
    return [f"starts a rope with the {stray}{before.numbers[choice.links[0]]}"]


def _zone_deeds(choice: Choice, before: Pad) -> list[str]:
    if not choice.zone:
        return []
    if len(choice.zone) == 2:
        return [f"makes a zone of {choice.number}s"]
    which = "your largest zone" if len(choice.zone) > before.largest_zone else "a zone"
    return [f"grows {which} of {choice.number}s to {len(choice.zone)} circles"]


def _lone_deed(choice: Choice, after: Pad, sheet: Sheet) -> str:
    if choice.frown:
        return "gives up a circle to a frown"
    number = choice.number
    partners = [n for n in range(number - 1, number + 2) if has_room(choice.cell, n, after, sheet)]
    if not partners:
        return f"leaves {any_of([number])} alone for good"
    for rope in after.ropes:
        for end, step in ((rope.cells[0], -2), (rope.cells[-1], 2)):
            gaps = empty_around(end, after, sheet) & empty_around(choice.cell, after, sheet)
            if gaps and after.numbers[end] == number - step:
                missing = any_of([number - step // 2])
                return f"sets {any_of([number])} where {missing} would tie it to a rope"
    return f"sets {any_of([number])} where {any_of(partners)} can join it"


def _rope_outlook(before: Pad, after: Pad, sheet: Sheet) -> str:
    rope = "it" if after.longest_rope > before.longest_rope else "your longest rope"
    if wanted := _wanted(after, sheet):
        return f"; {rope} can still take {any_of(wanted)}"
    return f"; {rope} then has no room to grow" if _wanted(before, sheet) else ""


def _wanted(pad: Pad, sheet: Sheet) -> list[int]:
    """The numbers that could still lengthen a longest rope."""
    ends = [
        (cell, number)
        for rope in pad.ropes
        if len(rope.cells) == pad.longest_rope
        for cell, number in (
            (rope.cells[0], rope.number - len(rope.cells)),
            (rope.cells[-1], rope.number + 1),
        )
    ]
    return sorted({number for cell, number in ends if has_room(cell, number, pad, sheet)})


def empty_around(cell: int, pad: Pad, sheet: Sheet) -> set[int]:
    return {n for n in sheet.neighbours(cell) if pad.numbers[n] is None and n not in pad.frowns}


def has_room(cell: int, number: int, pad: Pad, sheet: Sheet) -> bool:
    return any(0 <= number <= sheet.cells[n].limit for n in empty_around(cell, pad, sheet))


def any_of(numbers: list[int]) -> str:
    """'a 3', 'an 8 or 9', 'a 2, 3 or 4'."""
    *others, last = map(str, numbers)
    listed = f"{', '.join(others)} or {last}" if others else last
    return f"an {listed}" if numbers[0] in (8, 11) else f"a {listed}"
