"""Finding the legal move that a typed one means, or else the rule that it breaks.

The legal moves decide what is refused; this only picks the words.
"""

from cairn.core.compiled import Fields
from cairn.core.errors import AmbiguousMoveError, IllegalMoveError, MoveError
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import FROWN, result
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.bits import members
from cairn.games.trek12.rules.state import Desk
from cairn.games.trek12.text.notation import Move, MoveList


def meant_by(typed: Move, legal: list[Move]) -> Move | None:
    """The legal move that has the typed links, in any order, and maybe others that are forced."""
    fitting = [
        move
        for move in legal
        if (move.operation, move.cell) == (typed.operation, typed.cell)
        and len(set(typed.links).intersection(move.links)) == len(typed.links)
    ]
    if len(fitting) > 1:
        raise AmbiguousMoveError(f"{typed} leaves a choice of rope; play {_either(fitting)}")
    return fitting[0] if fitting else None


def refusal(move: Move, sheet: Sheet, desk: Desk, seat: int) -> MoveError:
    """Why a move is not among a thinking seat's legal ones."""
    table, cells = desk.table, len(sheet.cells)
    pad = table["pads"][table["stage"], seat]
    for cell in (move.cell, *move.links):
        if cell >= cells:
            return IllegalMoveError(f"there is no circle {cell}; circles are 0 to {cells - 1}")
    legal = MoveList(calls.moves_of(desk.array, seat))
    same_operation = [other for other in legal if other.operation == move.operation]
    same_circle = [other for other in same_operation if other.cell == move.cell]
    if not same_operation:
        return IllegalMoveError(f"all {table['uses']} boxes of {move.operation} are ticked")
    if move.cell not in members(pad["empty"]):
        return IllegalMoveError(f"circle {move.cell} is already filled")
    if not same_circle:
        return IllegalMoveError(f"circle {move.cell} touches no filled circle")
    after = calls.pad_after(desk.array, seat, same_circle[0].code)
    fault = _link_fault(move, same_circle, sheet, after, result(move.operation, int(table["roll"])))
    return IllegalMoveError(f"{fault}; play {_either(same_circle)}")


def _link_fault(move: Move, legal: list[Move], sheet: Sheet, after: Fields, number: int) -> str:
    if after["number"][move.cell] == FROWN:
        return f"{number} is over the limit of circle {move.cell}, and a frown joins nothing"
    numbers = {cell: n for n in (number - 1, number + 1) for cell in members(after["holding"][n])}
    for link in move.links:
        if link not in sheet.neighbours(move.cell):
            return f"circle {link} does not touch circle {move.cell}"
        if link not in numbers:
            return f"circle {link} holds no number that is next to {number}"
        if not any(link in other.links for other in legal):
            return f"circle {link} is already roped to a {number}, and a rope never branches"
    if len({numbers[link] for link in move.links}) < len(move.links):
        return "a rope never branches, so a number takes one link on each side"
    return "a number is roped on each side where it can be, the lower number first"


def _either(moves: list[Move]) -> str:
    return " or ".join(map(str, moves))
