"""Reading moves. docs/dinosaur.md gives the notation."""

import re
from typing import Final, get_args

from cairn.core.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.games.dinosaur.components.scene import BOULDERS, LETTERS
from cairn.games.dinosaur.components.terms import Heading, Strength
from cairn.games.dinosaur.rules.menu import STRENGTHS, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move, Strike
from cairn.games.dinosaur.rules.state import State
from cairn.games.dinosaur.text import refusals

_STRIKE_EXAMPLE = "strike -1.51,5.1,0.67 1,0,0 7.5"
_NUMBER = r"([-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan|inf(?:inity)?))"
_STRIKE = re.compile(r"strike\s+" + r"(?:\s*,\s*|\s+)".join([_NUMBER] * 7), re.ASCII)
_NAMED_STRIKE = re.compile(
    f"strike ([a-{LETTERS[-1].lower()}])"
    f"(?: ({'|'.join(get_args(Heading))}))?(?: ({'|'.join(get_args(Strength))}))?"
)
_FIXED: Final = {str(move): move for move in (ROLL, RENOUNCE, STOP, *map(Explore, range(BOULDERS)))}


def parse(state: State, notation: str) -> Move:
    """The move that lower-case text stands for, legal or not."""
    text = " ".join(notation.split())
    if text in _FIXED:
        return _FIXED[text]
    if named := _NAMED_STRIKE.fullmatch(text):
        return _named_strike(state, named[1].upper(), named[2], named[3])
    if match := _STRIKE.fullmatch(text):
        x, y, z, along_x, along_y, along_z, speed = map(float, match.groups())
        return Strike((x, y, z), (along_x, along_y, along_z), speed)
    if text == "explore":
        raise AmbiguousMoveError("say which boulder to roll, as in 'explore c'")
    if text.startswith("explore "):
        raise MalformedMoveError(
            f"{quoted(notation)} names no boulder; they are A to {LETTERS[-1]}"
        )
    if text.startswith("strike"):
        raise MalformedMoveError(
            f"a strike is a point, a direction and a speed, as in '{_STRIKE_EXAMPLE}', "
            f"or one of the menu, as in 'strike a right firm'; not {quoted(notation)}"
        )
    raise MalformedMoveError(
        f"{quoted(notation)} is not a move; "
        f"try roll, renounce, stop, 'explore c' or '{_STRIKE_EXAMPLE}'"
    )


def _named_strike(state: State, letter: str, heading: str | None, strength: str | None) -> Strike:
    """The one strike of the menu that fits. Raises a `MoveError` for none, or several."""
    if state.phase != "excavate":
        raise refusals.out_of_phase(state, "strike")
    boulder = LETTERS.index(letter)
    if boulder not in state.rock.boulders:
        raise IllegalMoveError(f"boulder {letter} is no longer in the rock")
    entries = [entry for entry in menu(state.rock, state.tool) if entry.lane.boulder == boulder]
    if not entries:
        raise IllegalMoveError(f"boulder {letter} is shut in on every side")
    ways = " or ".join(dict.fromkeys(entry.lane.heading for entry in entries))
    entries = [entry for entry in entries if heading in (None, entry.lane.heading)]
    if not entries:
        raise IllegalMoveError(f"something is in the way: boulder {letter} can be driven {ways}")
    entries = [entry for entry in entries if strength in (None, entry.strength)]
    if len(entries) > 1:
        raise AmbiguousMoveError(
            f"say where to drive boulder {letter} ({ways}) and how ({', '.join(STRENGTHS)}), "
            f"as in 'strike {letter.lower()} {entries[0].lane.heading} firm'"
        )
    return entries[0].strike
