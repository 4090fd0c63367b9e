"""One line on what a move does for a pad."""

from collections.abc import Iterable, Iterator

from cairn.core.io.words import ENGLISH, language, listed, say, say_count
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATIONS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.text.describe import OPERATION_NAMES
from cairn.games.trek12.text.notation import Move
from cairn.games.trek12.view.build import preview
from cairn.games.trek12.view.models import Choice, Pad


def reason_for(game: Trek12, seat: int, move: Move) -> str:
    """'Makes a zone of 4s (+8). Your longest rope can still take a 2 or 9.'"""
    before, sheet = game.view(seat).climbers[seat].pad, game.sheet
    outcome = preview(game.setup, game.desk, seat, move.code)
    choice, after = outcome.choice, outcome.pad
    gain = f"{choice.gain:+}".replace("-", "\N{MINUS SIGN}")
    if choice.links:
        sentences = [_rope_deed(choice, before, after, gain)]
    elif choice.zone:
        sentences = [_zone_deed(choice, before, gain)]
    else:
        sentences = [_lone_deed(choice, after, sheet, gain)]
    if sum(after.ticks) < len(sheet.cells):
        if not (choice.links and choice.zone):
            sentences.append(_rope_outlook(before, after, sheet))
        if after.ticks[OPERATIONS.index(choice.operation)] == game.options.boxes:
            name = say(OPERATION_NAMES[choice.operation])
            sentences.append(say("Spends your last box for the {operation}.", operation=name))
    return " ".join(filter(None, sentences))


def reasons_for(game: Trek12, seat: int, moves: Iterable[Move]) -> Iterator[str]:
    """For moves in their rank. One that does the same as a better one says how it differs."""
    last_with: dict[str, Move] = {}
    pad = game.view(seat).climbers[seat].pad
    is_last_move = sum(pad.ticks) == len(game.sheet.cells) - 1
    for move in moves:
        reason = reason_for(game, seat, move)
        if is_last_move:  # nothing is worth keeping
            yield reason
            continue
        twin, last_with[reason] = last_with.get(reason, move), move
        sentences = [reason]
        if twin.operation != move.operation:
            name = say(OPERATION_NAMES[twin.operation])
            sentences.append(say("Saves a box for the {operation}.", operation=name))
        if twin.cell != move.cell:
            sentences.append(say("Keeps circle {cell} free.", cell=twin.cell))
        elif len(spared := [*set(twin.links) - set(move.links)]) == 1:
            number = any_of([pad.numbers[spared[0]] or 0])
            sentences.append(say("Leaves {number} for a later rope.", number=number))
        yield " ".join(sentences)


def _rope_deed(choice: Choice, before: Pad, after: Pad, gain: str) -> str:
    length = len(rope_of(choice.cell, after))
    if choice.zone:
        return say_count(
            "Makes a rope of {count} circle and a zone of {zone} ({gain}).",
            "Makes a rope of {count} circles and a zone of {zone} ({gain}).",
            length,
            zone=len(choice.zone),
            gain=gain,
        )
    if len(choice.links) == 2:
        return say_count(
            "Ties the {lower} and the {higher} into a rope of {count} circle ({gain}).",
            "Ties the {lower} and the {higher} into a rope of {count} circles ({gain}).",
            length,
            lower=choice.number - 1,
            higher=choice.number + 1,
            gain=gain,
        )
    if length == 2:
        number = before.numbers[choice.links[0]]
        if choice.links[0] in before.orphans:
            return say("Starts a rope with the stray {number} ({gain}).", number=number, gain=gain)
        return say("Starts a rope with the {number} ({gain}).", number=number, gain=gain)
    if length == after.longest_rope:
        return say_count(
            "Extends your longest rope to {count} circle ({gain}).",
            "Extends your longest rope to {count} circles ({gain}).",
            length,
            gain=gain,
        )
    return say_count(
        "Extends a rope to {count} circle ({gain}).",
        "Extends a rope to {count} circles ({gain}).",
        length,
        gain=gain,
    )


def _zone_deed(choice: Choice, before: Pad, gain: str) -> str:
    size, slots = len(choice.zone), {"number": choice.number, "gain": gain}
    if size == 2:
        return say("Makes a zone of {number}s ({gain}).", **slots)
    if size > before.largest_zone:
        return say_count(
            "Grows your largest zone of {number}s to {count} circle ({gain}).",
            "Grows your largest zone of {number}s to {count} circles ({gain}).",
            size,
            **slots,
        )
    return say_count(
        "Grows a zone of {number}s to {count} circle ({gain}).",
        "Grows a zone of {number}s to {count} circles ({gain}).",
        size,
        **slots,
    )


def _lone_deed(choice: Choice, after: Pad, sheet: Sheet, gain: str) -> str:
    if choice.frown:
        return say("Gives up a circle to a frown ({gain}).", gain=gain)
    number = choice.number
    slots = {"number": any_of([number]), "gain": gain}
    partners = [n for n in range(number - 1, number + 2) if has_room(choice.cell, n, after, sheet)]
    if not partners:
        return say("Leaves {number} alone for good ({gain}).", **slots)
    for rope in after.ropes:
        for end, step in ((rope.cells[0], -2), (rope.cells[-1], 2)):
            gaps = empty_around(end, after, sheet) & empty_around(choice.cell, after, sheet)
            if gaps and after.numbers[end] == number - step:
                slots["missing"] = any_of([number - step // 2])
                return say(
                    "Sets {number} where {missing} would tie it to a rope ({gain}).", **slots
                )
    slots["partners"] = any_of(partners)
    return say("Sets {number} where {partners} can join it ({gain}).", **slots)


def _rope_outlook(before: Pad, after: Pad, sheet: Sheet) -> str:
    has_grown = after.longest_rope > before.longest_rope
    if wanted := _wanted(after, sheet):
        if has_grown:
            return say("That rope can still take {numbers}.", numbers=any_of(wanted))
        return say("Your longest rope can still take {numbers}.", numbers=any_of(wanted))
    if not _wanted(before, sheet):
        return ""
    if has_grown:
        return say("That rope then has no room to grow.")
    return say("Your longest rope then has no room to grow.")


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


def rope_of(cell: int, pad: Pad) -> tuple[int, ...]:
    return next((rope.cells for rope in pad.ropes if cell in rope.cells), (cell,))


def any_of(numbers: list[int]) -> str:
    """'a 3', 'an 8 or 9'. Other languages get bare numbers, and keep articles in their messages."""
    either = listed(map(str, numbers), "or")
    if language.get() != ENGLISH:
        return either
    return f"an {either}" if numbers[0] in (8, 11) else f"a {either}"
