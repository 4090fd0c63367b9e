"""Moves as discrete actions, and from continuous controls."""

import math

import numpy as np

from cairn.games.dinosaur.components.scene import BOULDERS, SCENE
from cairn.games.dinosaur.encoding.observation import MIDDLE, REACH
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules import legal
from cairn.games.dinosaur.rules.menu import HEADINGS, STRENGTHS, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move, Strike
from cairn.games.dinosaur.rules.physics.rock import across, rounded
from cairn.games.dinosaur.rules.state import State

_PLAIN_MOVES: tuple[Move, ...] = (ROLL, RENOUNCE, STOP, *map(Explore, range(BOULDERS)))
_PLAIN_ACTIONS = {move: action for action, move in enumerate(_PLAIN_MOVES)}
COUNT = len(_PLAIN_MOVES) + BOULDERS * len(HEADINGS) * len(STRENGTHS)
_AIM_REACH = 0.4


def listed(game: Dinosaur, seat: int) -> dict[Move, int]:
    """The seat's legal moves with their actions."""
    moves, state = game.legal_moves(seat), game.state
    numbered = {move: _PLAIN_ACTIONS[move] for move in moves if not isinstance(move, Strike)}
    if moves and state.phase == "excavate":
        for entry in menu(state.rock, state.tool):
            lane = entry.lane.boulder * len(HEADINGS) + list(HEADINGS).index(entry.lane.heading)
            strength = STRENGTHS.index(entry.strength)
            numbered[entry.strike] = len(_PLAIN_MOVES) + lane * len(STRENGTHS) + strength
    return numbered


def controlled(state: State, numbers: list[float]) -> Move:
    declines = numbers[8] > 0.5
    if declines and legal.allows(state, RENOUNCE):
        return RENOUNCE
    if declines and legal.allows(state, STOP):
        return STOP
    if boulders := legal.explorable(state):
        by_bones = sorted(boulders, key=state.bone_chance)
        return Explore(by_bones[min(int((numbers[0] + 1) / 2 * len(boulders)), len(boulders) - 1)])
    return _free_strike(state, numbers) if state.phase == "excavate" else ROLL


def _free_strike(state: State, controls: list[float]) -> Strike:
    x, y, z, turn, rise, sideways, upwards, force, _ = controls
    centres = state.rock.centres
    centre = centres[np.linalg.norm(centres - (MIDDLE + REACH * (x, y, z)), axis=1).argmin()]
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
