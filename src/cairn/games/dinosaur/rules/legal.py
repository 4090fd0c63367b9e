"""What the seat whose turn it is may do."""

import math
from typing import Literal, TypeAlias

from cairn.games.dinosaur.components.scene import SCENE
from cairn.games.dinosaur.rules.menu import menu
from cairn.games.dinosaur.rules.moves import (
    RENOUNCE,
    ROLL,
    STOP,
    Explore,
    Move,
    Renounce,
    Roll,
    Stop,
    Strike,
)
from cairn.games.dinosaur.rules.physics.rock import unit
from cairn.games.dinosaur.rules.state import State

Refusal: TypeAlias = Literal["not now", "experts only", "not in deposit", "too steep", "off target"]


def allows(state: State, move: Move) -> bool:
    return refusal(state, move) is None


def explorable(state: State) -> tuple[int, ...]:
    return tuple(sorted(state.deposit)) if state.phase == "explore" else ()


def moves(state: State) -> tuple[Move, ...]:
    """The listed moves. Of the endless strikes, those are the menu's."""
    entries = menu(state.rock, state.tool) if state.phase == "excavate" else ()
    plain = (move for move in (ROLL, RENOUNCE, STOP) if allows(state, move))
    return (*map(Explore, explorable(state)), *(entry.strike for entry in entries), *plain)


def refusal(state: State, move: Move) -> Refusal | None:
    """Why the move is not legal, or None if it is."""
    match move:
        case Explore(boulder) if state.phase == "explore":
            return None if boulder in state.deposit else "not in deposit"
        case Strike(point, direction) if state.phase == "excavate":
            # D10. The allowance is for a direction that was set at the limit and then rounded.
            if unit(direction)[1] > math.sin(math.radians(SCENE.steepest_rise + 0.5)):
                return "too steep"
            return None if state.rock.is_met(point, direction) else "off target"
        case Renounce() if not state.is_expert:
            return "experts only"
        case Roll() | Renounce() if state.phase == "roll":  # D2 and D7
            return None
        case Roll() | Stop() if state.phase == "reroll":  # D4: rolling again is a choice
            return None
        case Stop() if state.phase == "excavate" and state.strikes_made:  # D10
            return None
    return "not now"
