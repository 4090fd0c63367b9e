"""Finding the legal move that a typed one means, or else the rule that it breaks."""

from cairn.core.errors import AmbiguousMoveError, IllegalMoveError, MoveError
from cairn.games.trek12.notation import OPERATIONS, Move
from cairn.games.trek12.view import Choice, Trek12View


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


def refusal(move: Move, view: Trek12View, seat: int) -> MoveError:
    """Why a move is not among a thinking seat's choices."""
    pad, cells = view.climbers[seat].pad, len(view.sheet.cells)
    for cell in (move.cell, *move.links):
        if cell >= cells:
            return IllegalMoveError(f"there is no circle {cell}; circles are 0 to {cells - 1}")
    same_operation = [choice for choice in view.choices if choice.operation == move.operation]
    same_circle = [choice for choice in same_operation if choice.cell == move.cell]
    if not same_operation:
        ticks = pad.ticks[OPERATIONS.index(move.operation)]
        return IllegalMoveError(f"all {ticks} boxes of {move.operation} are ticked")
    if pad.numbers[move.cell] is not None or move.cell in pad.frowns:
        return IllegalMoveError(f"circle {move.cell} is already filled")
    if not same_circle:
        return IllegalMoveError(f"circle {move.cell} touches no filled circle")
    fault = _link_fault(move, same_circle, view, seat)
    return IllegalMoveError(f"{fault}; play {_either([choice.move for choice in same_circle])}")


def _link_fault(move: Move, legal: list[Choice], view: Trek12View, seat: int) -> str:
    numbers, number = view.climbers[seat].pad.numbers, legal[0].number
    if legal[0].frown:
        return f"{number} is over the limit of circle {move.cell}, and a frown joins nothing"
    for link in move.links:
        if link not in view.sheet.neighbours(move.cell):
            return f"circle {link} does not touch circle {move.cell}"
        if numbers[link] not in (number - 1, number + 1):
            return f"circle {link} holds no number that is next to {number}"
        if not any(link in choice.links for choice in legal):
            return f"circle {link} is already roped to a {number}, and a rope never branches"
    if len({numbers[link] for link in move.links}) < len(move.links):
        return "a rope never branches, so a number takes one link on each side"
    return "a number is roped on each side where it can be, the lower number first"


def _either(moves: list[Move] | list[str]) -> str:
    return " or ".join(map(str, moves))
