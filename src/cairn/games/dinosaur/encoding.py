"""Dinosaur Expedition as numbers. docs/dinosaur-encoding.md gives the layout."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cairn.core.encoding import Encoding, action_index
from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.core.spec import Setup
from cairn.games.dinosaur import rules
from cairn.games.dinosaur.components import HIGHEST_ROLL
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.lanes import HEADINGS
from cairn.games.dinosaur.menu import STRENGTHS, menu
from cairn.games.dinosaur.notation import RENOUNCE, ROLL, STOP, Explore, Move, Strike
from cairn.games.dinosaur.options import FULL_ASSIST
from cairn.games.dinosaur.rock import across, axes_of, rounded
from cairn.games.dinosaur.scene import BOULDERS, FACES, PEDESTAL_TOP, SCENE, Vector
from cairn.games.dinosaur.state import State

_PLAIN_MOVES: tuple[Move, ...] = (ROLL, RENOUNCE, STOP, *map(Explore, range(BOULDERS)))
_PLAIN_ACTIONS = {move: action for action, move in enumerate(_PLAIN_MOVES)}
_PHASES = ("roll", "excavate", "explore", "reroll")
_SQUARES = ("hammer", "chisel", "glass")

_BOULDER_SIZE = 2 + 3 + 6 + FACES
_TABLE_SIZE = 9 + 2 + HIGHEST_ROLL * len(_SQUARES) + len(_PHASES) + 6
_SEAT_SIZE = 5

# The box around the intact rock, which both observations and controls scale to -1 .. 1.
_MIDDLE = np.array([0, PEDESTAL_TOP + 2, 0])
_REACH = np.array([2.0, 2.0, 2.0])
_AIM_REACH = 0.4


class DinosaurEncoding(Encoding[Dinosaur]):
    """Discrete actions over the menu, and continuous controls for free strikes."""

    action_count = len(_PLAIN_MOVES) + BOULDERS * len(HEADINGS) * len(STRENGTHS)
    control_size = 9

    def __init__(self, setup: Setup[Any]) -> None:
        super().__init__(setup)
        self.observation_size = BOULDERS * _BOULDER_SIZE + _TABLE_SIZE + setup.players * _SEAT_SIZE

    def observe(self, game: Dinosaur, seat: int) -> NDArray[np.float32]:
        self._check_fit(game)
        state = game.state
        seats = [(game.known_seat(seat) + step) % game.players for step in range(game.players)]
        numbers = [
            *(number for boulder in range(BOULDERS) for number in _boulder(state, boulder)),
            *_table(state),
            *(number for other in seats for number in _seat(state, other)),
        ]
        return np.clip(np.array(numbers, dtype=np.float32), -1, 1)

    def mask(self, game: Dinosaur, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(self.action_count, dtype=np.int8)
        mask[list(_actions(game, seat).values())] = 1
        return mask

    def move(self, game: Dinosaur, seat: int, action: int) -> Move:
        index = action_index(action, self.action_count)
        for move, its_action in _actions(game, seat).items():
            if its_action == index:
                return move
        raise IllegalMoveError(f"action {index} is not legal for seat {seat} now")

    def action(self, game: Dinosaur, seat: int, move: Any) -> int:
        chosen: Any = game.parse(seat, move)
        action = _actions(game, seat).get(chosen)
        if action is None:
            raise IllegalMoveError(f"{quoted(str(move))} is not a listed move, so it has no action")
        return action

    def controlled_move(self, game: Dinosaur, seat: int, controls: ArrayLike) -> Move:
        """A legal move, in any phase, for `control_size` numbers. They are clipped to -1 .. 1."""
        if not game.legal_moves(seat):
            raise IllegalMoveError(f"seat {seat} has no move to choose now")
        state, numbers = game.state, self._checked(controls)
        declines = numbers[8] > 0.5
        if declines and rules.can_renounce(state):
            return RENOUNCE
        if declines and rules.can_stop(state):
            return STOP
        if boulders := rules.explorable(state):
            by_bones = sorted(boulders, key=state.bone_chance)
            return Explore(
                by_bones[min(int((numbers[0] + 1) / 2 * len(boulders)), len(boulders) - 1)]
            )
        return _free_strike(state, numbers) if state.phase == "excavate" else ROLL

    def _checked(self, controls: ArrayLike) -> list[float]:
        try:
            numbers = np.asarray(controls, dtype=np.float64)
        except (TypeError, ValueError, OverflowError):
            numbers = np.empty(0)
        if numbers.shape != (self.control_size,) or not np.isfinite(numbers).all():
            raise MalformedMoveError(
                f"controls are {self.control_size} finite numbers, not {quoted(controls)}"
            )
        clipped: list[float] = np.clip(numbers, -1, 1).tolist()
        return clipped


def _actions(game: Dinosaur, seat: int) -> dict[Move, int]:
    """The seat's legal moves with their actions."""
    moves, state = game.legal_moves(seat), game.state
    actions = {move: _PLAIN_ACTIONS[move] for move in moves if not isinstance(move, Strike)}
    if moves and state.phase == "excavate":
        for entry in menu(state.rock, state.tool):
            lane = entry.lane.boulder * len(HEADINGS) + list(HEADINGS).index(entry.lane.heading)
            strength = STRENGTHS.index(entry.strength)
            actions[entry.strike] = len(_PLAIN_MOVES) + lane * len(STRENGTHS) + strength
    return actions


def _free_strike(state: State, controls: list[float]) -> Strike:
    x, y, z, turn, rise, sideways, upwards, force, _ = controls
    centres = state.rock.centres
    centre = centres[np.linalg.norm(centres - (_MIDDLE + _REACH * (x, y, z)), axis=1).argmin()]
    yaw, pitch = turn * math.pi, math.radians(rise * SCENE.steepest_rise)
    level = math.cos(pitch)
    direction = (level * math.cos(yaw), math.sin(pitch), level * math.sin(yaw))
    # Within the ball that fits in the boulder, so the line meets it however it lies.
    offset = np.array([sideways, upwards]) / max(1.0, math.hypot(sideways, upwards)) * _AIM_REACH
    return Strike(
        rounded(centre + offset @ np.array(across(direction)), 3),
        rounded(direction, 4),
        round(SCENE.slowest + (force + 1) / 2 * (SCENE.fastest - SCENE.slowest), 2),
    )


def _placed(position: Vector) -> list[float]:
    scaled: list[float] = ((position - _MIDDLE) / _REACH).tolist()
    return scaled


def _boulder(state: State, boulder: int) -> list[float]:
    if boulder not in state.rock.boulders:
        return [0, boulder in state.deposit, *[0] * 9, *state.bones[boulder]]
    pose = state.rock.pose_of(boulder)
    own_x, own_y, _ = axes_of(pose)
    return [1, 0, *_placed(pose[:3]), *own_x, *own_y, *state.bones[boulder]]


def _table(state: State) -> list[float]:
    track = state.components.track
    ahead = (track[(state.tim + step) % len(track)] for step in range(1, HIGHEST_ROLL + 1))
    own_x, own_y, _ = axes_of(state.rock.dinosaur)
    tim_x, _, tim_z = state.tim_position
    return [
        *_placed(state.rock.dinosaur[:3]),
        *own_x,
        *own_y,
        tim_x / SCENE.track_radius,
        tim_z / SCENE.track_radius,
        *(square == kind for square in ahead for kind in _SQUARES),
        *(state.phase == phase for phase in _PHASES),
        state.phase == "excavate" and state.tool_name == "hammer",
        state.phase == "excavate" and state.tool_name == "chisel",
        state.strikes_left / HIGHEST_ROLL,
        rules.can_stop(state),
        state.is_expert,
        state.round / rules.ROUND_LIMIT,
    ]


def _seat(state: State, seat: int) -> list[float]:
    return [
        len(state.piles[seat]) / BOULDERS,
        seat == state.turn and not state.ending,
        state.options.assist_of(seat) / FULL_ASSIST,
        seat in state.renounced,
        seat in state.resigned,
    ]
