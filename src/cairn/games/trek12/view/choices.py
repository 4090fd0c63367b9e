"""What each legal move would do."""

from collections.abc import Sequence
from functools import lru_cache

from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import OPERATIONS, ROLLS, faces, result
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.rules.state import Desk
from cairn.games.trek12.text.describe import MOVE, Wording, describe
from cairn.games.trek12.text.notation import MOVES, read_move
from cairn.games.trek12.view.models import Choice, Dice, Result


@lru_cache(maxsize=ROLLS)
def roll_view(roll: int) -> tuple[Dice, tuple[Result, ...]]:
    yellow, red = faces(roll)
    results = tuple(Result(operation=name, number=result(name, roll)) for name in OPERATIONS)
    return Dice(yellow=yellow, red=red), results


def choices_of(desk: Desk, seat: int, codes: Sequence[int]) -> tuple[Choice, ...]:
    """What each of some legal moves would do."""
    results = roll_view(int(desk.table["roll"]))[1]
    numbers = {each.operation: each.number for each in results}
    outcomes = calls.outcomes_of(desk.array, seat, codes)
    choices = [
        _choice(code, numbers[MOVES[code].operation], frown, zone, gain)
        for code, (frown, zone, gain) in zip(codes, outcomes, strict=True)
    ]
    return tuple(choices)


@lru_cache(maxsize=8192)
def _choice(code: int, number: int, frown: int, zone: int, gain: int) -> Choice:
    move = MOVES[code]
    return Choice(
        move=str(move),
        operation=move.operation,
        cell=move.cell,
        number=number,
        frown=bool(frown),
        links=move.links,
        zone=() if frown else members(zone),
        gain=gain,
    )


def in_words(desk: Desk, sheet: Sheet, seat: int, choice: Choice, wording: Wording = MOVE) -> str:
    table, stage = desk.table, desk.table["stage"]
    pad, layout = table["pads"][stage, seat], table["layouts"][stage]
    move = read_move(choice.move)
    return describe(
        wording, move, choice.number, choice.frown, len(choice.zone), pad, layout, sheet
    )
