"""Chances of winning, from a solved sketch of the game.

The sketch keeps the gaps between the scores, how far the rock is gone, and how many seats have
renounced. In it each seat does what is best for itself: dig with care, go for the dinosaur, or
renounce. A shared win counts as that share of one.
"""

import itertools
import math
from functools import cache

import numpy as np

from cairn.core.advice import win_share
from cairn.games.dinosaur.components.scene import BOULDERS
from cairn.games.dinosaur.rules import scoring
from cairn.games.dinosaur.rules.physics.rock import Floats, Rock, tilt
from cairn.games.dinosaur.rules.state import State

# By the number of players: a seat that is further behind counts as this far.
_WIDEST_GAP = {2: 9, 3: 6, 4: 4, 5: 3}
_SWEEPS = 12
_DEGREES_A_BOULDER = 10

# Round figures for a good player's turn with the built-in components.
_GLASS, _GLASS_BONE = 0.25, 0.55
_BONE, _NO_BONE, _LANDSLIDE, _NOTHING = 0.46, 0.30, 0.18, 0.06


def chance_of(state: State, seat: int) -> float:
    """The seat's chance when the game is over, or a turn is about to start."""
    if state.ending:
        return win_share(scoring.winners(state), seat)
    order = sorted(state.playing, key=lambda other: (other - state.turn) % len(state.piles))
    scores = [len(state.piles[other]) for other in order]
    renounced = sum(other in state.renounced for other in order)
    chances = _solved(len(order), state.is_expert)[_stage(state.rock), renounced]
    return float(chances[_index(np.array(scores)), order.index(seat)])


def _stage(rock: Rock) -> int:
    """Boulders left, less some for a dinosaur that leans."""
    return max(1, len(rock.boulders) - round(tilt(rock.dinosaur) / _DEGREES_A_BOULDER))


def _topples_by_accident(stage: int) -> float:
    return 1 / (1 + math.exp((stage - 5.5) / 1.3))


def _topples_on_purpose(stage: int) -> float:
    return 1 / (1 + math.exp((stage - 13) / 3.5))


def _index(scores: Floats) -> np.typing.NDArray[np.intp]:
    """The row of the sketch for scores in the order of play."""
    players = scores.shape[-1]
    widest = _WIDEST_GAP[players]
    gaps = np.minimum(scores.max(axis=-1, keepdims=True) - scores, widest)
    return np.asarray(gaps @ (widest + 1) ** np.arange(players)[::-1], dtype=np.intp)


def _shares(scores: Floats) -> Floats:
    leads = scores == scores.max(axis=1, keepdims=True)
    shares: Floats = leads / leads.sum(axis=1, keepdims=True)
    return shares


@cache
def _solved(players: int, expert: bool) -> Floats:
    """Chances by stage, seats that have renounced, row, and seat counted from the one to move."""
    scores = -np.array(list(itertools.product(range(_WIDEST_GAP[players] + 1), repeat=players)))
    mover = np.eye(players)[0]
    unchanged, gained = (_index(np.roll(scores + gain * mover, -1, axis=1)) for gain in (0, 1))
    counted = _shares(scores)
    toppled = _shares(scores - 2 * BOULDERS * mover) if expert else counted
    table: Floats = np.tile(counted, (BOULDERS + 1, players, 1, 1))

    def passed_on(stage: int, rows: np.typing.NDArray[np.intp], renounced: int = 0) -> Floats:
        chances: Floats = table[max(stage, 0), renounced, rows]
        return np.roll(chances, 1, axis=1)

    for stage in range(1, BOULDERS + 1):
        landslide = passed_on(stage - 2, unchanged)
        progress = (
            _BONE * passed_on(stage - 1, gained)
            + _NO_BONE * passed_on(stage - 1, unchanged)
            + _LANDSLIDE * landslide
        )
        accident, purpose = _topples_by_accident(stage), _topples_on_purpose(stage)
        # A turn may leave the rock as it was, so a stage depends on itself.
        for _ in range(_SWEEPS):
            idle = passed_on(stage, unchanged)
            careful = accident * toppled + (1 - accident) * (progress + _NOTHING * idle)
            reckless = purpose * toppled + (1 - purpose) * (landslide + idle) / 2
            explored = _GLASS_BONE * passed_on(stage, gained) + (1 - _GLASS_BONE) * idle
            table[stage] = rolled = _GLASS * explored + (1 - _GLASS) * _better(careful, reckless)
            for renounced in reversed(range(players if expert else 0)):
                is_last = renounced == players - 1
                renouncing = counted if is_last else passed_on(stage, unchanged, renounced + 1)
                table[stage, renounced] = _better(rolled, renouncing)
    return table


def _better(first: Floats, second: Floats) -> Floats:
    """In each row, what the seat to move prefers."""
    return np.where(first[:, :1] >= second[:, :1], first, second)
