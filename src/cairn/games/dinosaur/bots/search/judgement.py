"""The chance of winning after each move, judged by eye: the odds model on top of the outlook."""

from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from cairn.games.dinosaur.bots.search.outlook import chance_of
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.estimates.odds import Odds, landing_bone_chance, odds
from cairn.games.dinosaur.rules import apply, legal
from cairn.games.dinosaur.rules.menu import Entry, lanes
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move
from cairn.games.dinosaur.rules.physics.rock import Rock
from cairn.games.dinosaur.rules.state import State

_REROLLS_FORESEEN = 2


class Stakes(NamedTuple):
    """The mover's chance of winning after each way that an excavation can end."""

    bone: float
    no_bone: float
    landslide: float
    toppled: float
    stopped: float

    def of_strike(self, chances: Odds, bone_chance: float, otherwise: float) -> float:
        """`otherwise` is the chance of winning if nothing falls."""
        return (
            chances.one * (bone_chance * self.bone + (1 - bone_chance) * self.no_bone)
            + chances.tim_hit * self.no_bone
            + chances.several * self.landslide
            + chances.toppled * self.toppled
            + chances.nothing * otherwise
        )


class Excavation(NamedTuple):
    """The chances of winning in one."""

    stakes: Stakes
    strikes: dict[Entry, float]
    if_nothing_falls: float
    """With the best use of the strikes that are left then."""


def excavation(state: State) -> Excavation:
    stakes = _stakes(state)
    judged = odds(state)
    bones = {lane: landing_bone_chance(state, lane) for lane in lanes(state.rock)}

    def values(otherwise: float) -> dict[Entry, float]:
        return {
            entry: stakes.of_strike(chances, bones[entry.lane], otherwise)
            for entry, chances in judged.items()
        }

    otherwise = stakes.stopped
    for _ in range(state.strikes_left - 1):
        otherwise = max(stakes.stopped, *values(otherwise).values())
    return Excavation(stakes, values(otherwise), otherwise)


def plain_moves(state: State, rerolls: int = _REROLLS_FORESEEN) -> dict[Move, float]:
    """The mover's chance after each legal move but the strikes."""
    seat = state.turn
    values: dict[Move, float] = {
        Explore(boulder): fmean(
            chance_of(apply.after_exploring(state, boulder, face), seat) for face in range(FACES)
        )
        for boulder in legal.explorable(state)
    }
    if legal.allows(state, ROLL) and rerolls >= 0:
        die = state.components.die
        after = {face: _best(apply.after_roll(state, face), rerolls - 1) for face in set(die)}
        values[ROLL] = fmean(after[face] for face in die)
    if legal.allows(state, RENOUNCE):
        values[RENOUNCE] = chance_of(apply.after_renouncing(state), seat)
    if legal.allows(state, STOP):
        values[STOP] = chance_of(apply.after_turn(state), seat)
    return values


def best_plain_move(state: State) -> Move:
    """The best move outside an excavation."""
    if state.phase == "explore":
        return Explore(max(legal.explorable(state), key=state.bone_chance))
    if not state.is_expert:
        # Nothing forces a player's hand enough to be worth a turn, and this way nobody stalls.
        return ROLL
    values = plain_moves(state)
    return max(values, key=values.__getitem__)


def _best(state: State, rerolls: int) -> float:
    if state.phase == "excavate":
        return max(excavation(state).strikes.values())
    return max(plain_moves(state, rerolls).values())


def _stakes(state: State) -> Stakes:
    rock, seat = state.rock, state.turn

    def after(fallen: int, kept: State = state) -> float:
        # Only how many fall matters to the outlook, not which.
        left = Rock(rock.boulders[fallen:], rock.poses[fallen:], rock.dinosaur)
        return chance_of(apply.after_excavation(replace(kept, rock=left)), seat)

    return Stakes(
        bone=after(1, apply.after_keeping(state, rock.boulders[0])),
        no_bone=after(1),
        landslide=after(2),
        toppled=chance_of(apply.after_toppling(state), seat),
        stopped=after(0),
    )
