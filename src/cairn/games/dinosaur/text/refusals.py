"""Why a move is refused."""

from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.core.io.words import later, number, say
from cairn.games.dinosaur.components.scene import LETTERS, SCENE
from cairn.games.dinosaur.components.terms import Phase
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.moves import Explore, Move, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.state import State

_NOT_NOW = {
    # Translators: {reason} is a whole sentence, such as "the game is over".
    "roll": later("cannot roll now: {reason}"),
    "renounce": later("cannot renounce now: {reason}"),
    "stop": later("cannot stop now: {reason}"),
    "explore": later("cannot explore now: {reason}"),
    "strike": later("cannot strike now: {reason}"),
}
_TASKS: dict[Phase, str] = {
    "roll": later("the turn starts with a roll of the die"),
    "excavate": later("Tim stands on a tool, so strike the rock"),
    "explore": later("Tim stands on a magnifying glass, so pick a boulder of the deposit"),
    "reroll": later("the deposit is empty, so roll again or stop"),
    "over": later("the game is over"),
}


def check(state: State, move: Move) -> None:
    """Raises a `MoveError`, saying why, unless the seat whose turn it is may play the move."""
    match legal.refusal(state, move), move:
        case "not now", Roll() | Renounce() | Stop() | Explore() | Strike():
            raise out_of_phase(state, str(move).split()[0])
        case "not now", _:
            raise MalformedMoveError(f"{quoted(move)} is not a Dinosaur Expedition move")
        case "experts only", _:
            raise IllegalMoveError(say("only in the expert game may one renounce a turn"))
        case "not in deposit", Explore(boulder):
            held = ", ".join(LETTERS[other] for other in legal.explorable(state))
            raise IllegalMoveError(
                say("the deposit holds {held}, not {boulder}", held=held, boulder=LETTERS[boulder])
            )
        case "too steep", _:
            limit = number(SCENE.steepest_rise)
            raise IllegalMoveError(
                say("a strike may point upwards by at most {limit} degrees", limit=limit)
            )
        case "off target", _:
            raise IllegalMoveError(
                say("a strike must be aimed at the rock, and this line meets no boulder")
            )


def out_of_phase(state: State, verb: str) -> IllegalMoveError:
    return IllegalMoveError(say(_NOT_NOW[verb], reason=say(_TASKS[state.phase])))
