"""Finding the legal move that a typed one means, or else the rule that it breaks.

The legal moves decide what is refused; this only picks the words.
"""

from cairn.core.compiled import Fields
from cairn.core.errors import AmbiguousMoveError, IllegalMoveError, MoveError
from cairn.core.io.words import later, listed, say, say_count
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import FROWN, result
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.rules.state import Desk
from cairn.games.trek12.text.notation import MOVES, Move

_FROWN = later(
    "{number} is over the limit of circle {cell}, and a frown joins nothing; play {moves}"
)
_APART = later("circle {cell} does not touch circle {own}; play {moves}")
_NOT_NEXT = later("circle {cell} holds no number that is next to {number}; play {moves}")
_TAKEN = later(
    "circle {cell} is already roped to a {number}, and a rope never branches; play {moves}"
)
_FORKED = later("a rope never branches, so a number takes one link on each side; play {moves}")
_INCOMPLETE = later(
    "a number is roped on each side where it can be, the lower number first; play {moves}"
)


def meant_by(typed: Move, legal: list[Move]) -> Move | None:
    """The legal move that has the typed links, in any order, and maybe others that are forced."""
    fitting = [
        move
        for move in legal
        if (move.operation, move.cell) == (typed.operation, typed.cell)
        and len(set(typed.links).intersection(move.links)) == len(typed.links)
    ]
    if len(fitting) > 1:
        raise AmbiguousMoveError(
            say("{move} leaves a choice of rope; play {moves}", move=typed, moves=_either(fitting))
        )
    return fitting[0] if fitting else None


def refusal(move: Move, sheet: Sheet, desk: Desk, seat: int) -> MoveError:
    """Why a move is not among a thinking seat's legal ones."""
    table, cells = desk.table, len(sheet.cells)
    pad = table["pads"][table["stage"], seat]
    for cell in (move.cell, *move.links):
        if cell >= cells:
            return IllegalMoveError(
                say("there is no circle {cell}; circles are 0 to {last}", cell=cell, last=cells - 1)
            )
    legal = [MOVES[code] for code in calls.moves_of(desk.array, seat)]
    same_operation = [other for other in legal if other.operation == move.operation]
    same_circle = [other for other in same_operation if other.cell == move.cell]
    if not same_operation:
        return IllegalMoveError(
            say_count(
                "the {count} box of {operation} is ticked",
                "all {count} boxes of {operation} are ticked",
                table["uses"],
                operation=move.operation,
            )
        )
    if move.cell not in members(pad["empty"]):
        return IllegalMoveError(say("circle {cell} is already filled", cell=move.cell))
    if not same_circle:
        return IllegalMoveError(say("circle {cell} touches no filled circle", cell=move.cell))
    after = calls.pad_after(desk.array, seat, same_circle[0].code)
    number = result(move.operation, int(table["roll"]))
    fault, cell = _link_fault(move, same_circle, sheet, after, number)
    moves = _either(same_circle)
    return IllegalMoveError(say(fault, cell=cell, own=move.cell, number=number, moves=moves))


def _link_fault(
    move: Move, legal: list[Move], sheet: Sheet, after: Fields, number: int
) -> tuple[str, int]:
    """A message, and the circle that it is about."""
    if after["number"][move.cell] == FROWN:
        return _FROWN, move.cell
    numbers = {cell: n for n in (number - 1, number + 1) for cell in members(after["holding"][n])}
    for link in move.links:
        if link not in sheet.neighbours(move.cell):
            return _APART, link
        if link not in numbers:
            return _NOT_NEXT, link
        if not any(link in other.links for other in legal):
            return _TAKEN, link
    is_forked = len({numbers[link] for link in move.links}) < len(move.links)
    return _FORKED if is_forked else _INCOMPLETE, move.cell


def _either(moves: list[Move]) -> str:
    return listed(map(str, moves), "or")
