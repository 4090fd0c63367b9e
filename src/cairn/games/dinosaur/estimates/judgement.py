"""What each listed move is worth, by eye: the odds of the strikes, on top of the outlook."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from cairn.core.offers.advice import win_share
from cairn.games.dinosaur.components.scene import FACES
from cairn.games.dinosaur.estimates.network import Numbers
from cairn.games.dinosaur.estimates.odds import End, Odds, odds
from cairn.games.dinosaur.estimates.outlook import (
    Sketch,
    before_rolling,
    before_turn,
    better,
    order_of,
    stakes,
)
from cairn.games.dinosaur.estimates.weights import Learned, learned_for
from cairn.games.dinosaur.rules import apply, legal, scoring
from cairn.games.dinosaur.rules.menu import Entry, menu
from cairn.games.dinosaur.rules.moves import RENOUNCE, ROLL, STOP, Explore, Move
from cairn.games.dinosaur.rules.state import State

# Among moves that are about as good, the one that gets on with the game comes first. A bone is
# worth this share of what is still open, v(1 - v), and a little even when all is decided.
_SHARE_OF_OPEN, _WHEN_DECIDED = 0.08, 0.001
_ALL_BUT_WON = 0.99


@dataclass(frozen=True, eq=False)
class Weighed:
    """A move, and what is expected of it."""

    move: Move
    value: float
    """The mover's chance of winning after it."""
    chances: Numbers
    """Every playing seat's, counted from the mover."""
    ends: Numbers = field(default_factory=lambda: np.zeros(len(End)))
    """The chance of each `End` of a strike. Exploring has that of a bone."""
    stakes: Numbers = field(default_factory=lambda: np.zeros((len(End), 1)))
    """A strike's `chances` after each `End`."""
    entry: Entry | None = None
    """For a strike of the menu."""
    error: float = 0.0
    """The standard error of a value that comes from trials."""


def ranked(state: State) -> list[Weighed]:
    """The mover's listed moves, best first."""
    return _ranked(state, learned_for(state.components), True)


def chance_of(state: State, seat: int) -> float:
    """A playing seat's chance of winning in any position."""
    if state.ending:
        return win_share(scoring.winners(state), seat)
    if state.phase == "roll":
        chances = _at_second_glance(state, learned_for(state.components))
    else:
        chances = ranked(state)[0].chances
    return float(chances[order_of(state).index(seat)])


def at_a_glance(after: State, before: State) -> Numbers:
    """Chances when a turn or the game has ended, counted from the seat that moved `before`."""
    seats = order_of(before)
    if after.ending:
        return np.array([win_share(scoring.winners(after), seat) for seat in seats])
    order, network = order_of(after), learned_for(after.components).outlook
    renounced = sum(seat in after.renounced for seat in order)
    chances: Numbers = before_turn(network, Sketch.of(after), renounced)[0]
    return chances[[order.index(seat) for seat in seats]]


def share_if_toppled(state: State) -> float:
    """Of the win, for the mover who topples the dinosaur now."""
    return win_share(scoring.winners(apply.after_toppling(state)), state.turn)


def in_order(state: State, moves: list[Weighed]) -> list[Weighed]:
    """Best first. No value stays above that of a move which is preferred to it."""
    top, toppling = max(move.value for move in moves), share_if_toppled(state)
    worth = _SHARE_OF_OPEN * top * (1 - top) + _WHEN_DECIDED
    fall = 2 if toppling == 1 else -2 if toppling == 0 else 0

    def merit(move: Weighed) -> float:
        sits_tight = state.is_expert and top > _ALL_BUT_WON and move.move in (RENOUNCE, STOP)
        progress = move.ends[End.BONE] + fall * move.ends[End.TOPPLED] + sits_tight
        return float(move.value + worth * progress)

    found: list[Weighed] = []
    for move in sorted(moves, key=merit, reverse=True):
        is_above = found and move.value > found[-1].value
        found.append(replace(move, value=found[-1].value) if is_above else move)
    return found


@lru_cache(maxsize=48)
def _ranked(state: State, learned: Learned, sees_reroll: bool) -> list[Weighed]:
    moves = _strikes(state, learned) if state.phase == "excavate" else []
    moves += (_exploring(state, boulder) for boulder in legal.explorable(state))
    if legal.allows(state, ROLL):
        chances = _mean_over_die(state, lambda after: _landed(after, learned, sees_reroll))
        moves.append(Weighed(ROLL, float(chances[0]), chances))
    for move, after in ((RENOUNCE, apply.after_renouncing), (STOP, apply.after_turn)):
        if legal.allows(state, move):
            chances = at_a_glance(after(state), state)
            moves.append(Weighed(move, float(chances[0]), chances))
    return in_order(state, moves)


@lru_cache(maxsize=16)
def _at_second_glance(state: State, learned: Learned) -> Numbers:
    """Chances before a turn: halfway between the outlook and a look at what the die may bring.

    The outlook cannot see how many bones are within reach, and good players leave few. It then
    flatters whoever is to dig, and a look one turn ahead flatters the next player as much.
    """

    def landed(after: State) -> Numbers:
        if after.phase == "excavate":
            strikes = _digging(after, learned)[0]
            return np.asarray(strikes[strikes[:, 0].argmax()])
        return _landed(after, learned, False)

    outlook = before_rolling(learned.outlook, Sketch.of(state))
    chances: Numbers = (outlook + _mean_over_die(state, landed)) / 2
    if legal.allows(state, RENOUNCE):
        chances = better(chances, at_a_glance(apply.after_renouncing(state), state)[None])
    return chances.ravel()


def _digging(state: State, learned: Learned) -> tuple[Numbers, Numbers, Numbers]:
    """The `chances`, `ends` and `stakes` of each strike of the menu."""
    strikes = odds(state, learned.odds)
    block, left = Odds(*(part[None] for part in strikes)), np.array([state.strikes_left])
    (found,) = stakes(learned.outlook, Sketch.of(state), block, left)
    return (strikes.ends[..., None] * found).sum(axis=1), strikes.ends, found


def _strikes(state: State, learned: Learned) -> list[Weighed]:
    rows = zip(menu(state.rock, state.tool), *_digging(state, learned), strict=True)
    return [
        Weighed(entry.strike, min(float(chances[0]), 1.0), chances, ends, at_stake, entry)
        for entry, chances, ends, at_stake in rows
    ]


def _exploring(state: State, boulder: int) -> Weighed:
    faces = [apply.after_exploring(state, boulder, face) for face in range(FACES)]
    glances = {after: at_a_glance(after, state) for after in set(faces)}
    chances = np.mean([glances[after] for after in faces], axis=0)
    ends = np.eye(len(End))[End.BONE] * state.bone_chance(boulder)
    return Weighed(Explore(boulder), float(chances[0]), chances, ends)


def _landed(after: State, learned: Learned, sees_reroll: bool) -> Numbers:
    if after.phase != "reroll" or sees_reroll:
        return _ranked(after, learned, after.phase != "reroll")[0].chances
    chances: Numbers = before_rolling(learned.outlook, Sketch.of(after))[0]
    return chances


def _mean_over_die(state: State, landed: Callable[[State], Numbers]) -> Numbers:
    die = state.components.die
    landings = {face: landed(apply.after_roll(state, face)) for face in set(die)}
    chances: Numbers = np.mean([landings[face] for face in die], axis=0)
    return chances
