"""Chances of winning if the master plays on in every seat, for many positions at once.

Arrays have a row for each position, and seats are counted from the mover. A network gives the
chances before a roll; what follows from renouncing, toppling and each way a strike may end is
worked out. A shared win counts as that share of one.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cairn.games.dinosaur.components.box import Components
from cairn.games.dinosaur.estimates.features import CONDITION, ROW_SIZE, condition
from cairn.games.dinosaur.estimates.network import Network, Numbers, softmax
from cairn.games.dinosaur.estimates.odds import End, Odds
from cairn.games.dinosaur.options import TREMOR_LEFT
from cairn.games.dinosaur.rules.state import State

MOST_SEATS = 5
NO_BOULDER = -1 / 3
_DEPOSIT_SEEN = 3
_LEADS = np.arange(-4, 4)
# The network corrects this, which keeps a boulder worth having where it has seen few games.
_LOG_ODDS_A_BOULDER = 0.8


class Sketch(NamedTuple):
    """What matters most of positions with the same rules and number of seats."""

    is_expert: bool
    scores: Numbers
    tremors: Numbers
    rock: Numbers
    """Its `condition`."""
    deposit: Numbers
    """The best few boulders' chances of a bone, best first."""
    track: Numbers
    """What lies ahead of Tim."""

    @classmethod
    def of(cls, state: State) -> Sketch:
        seats = order_of(state)
        chances = sorted(map(state.bone_chance, state.deposit), reverse=True)
        parts = (
            [state.scores[seat] for seat in seats],
            [TREMOR_LEFT[state.options.assist_of(seat)] for seat in seats],
            condition(state.rock),
            (chances + [NO_BOULDER] * _DEPOSIT_SEEN)[:_DEPOSIT_SEEN],
            ahead_of(state.components)[state.tim],
        )
        return cls(state.is_expert, *(np.array([part], dtype=np.float32) for part in parts))

    def rows(self, rows: Numbers) -> Sketch:
        return Sketch(self.is_expert, *(part[rows] for part in self[1:]))

    def passed_on(self) -> Sketch:
        scores, tremors = (np.roll(part, -1, axis=1) for part in (self.scores, self.tremors))
        return self._replace(scores=scores, tremors=tremors)

    def with_bone(self) -> Sketch:
        return self._replace(scores=self.scores + (np.arange(self.scores.shape[1]) == 0))

    def depositing(self, chances: Numbers) -> Sketch:
        return self._replace(deposit=best_few(np.column_stack([self.deposit, chances])))


def order_of(state: State) -> list[int]:
    """The seats that play on, from the mover."""
    return sorted(state.playing, key=lambda seat: (seat - state.turn) % len(state.piles))


def best_few(chances: Numbers) -> Numbers:
    return -np.sort(-chances, axis=1)[:, :_DEPOSIT_SEEN]


@lru_cache(maxsize=8)
def ahead_of(box: Components) -> Numbers:
    """For each square: the chance of a hammer next, of a glass next, and of a glass after that."""
    landings = np.add.outer(np.arange(len(box.track)), box.die) % len(box.track)
    hammer, glass = (
        (np.array(box.track) == it)[landings].mean(axis=1) for it in ("hammer", "glass")
    )
    return np.column_stack([hammer, glass, glass[landings].mean(axis=1)])


def inputs_of(sketch: Sketch) -> tuple[Numbers, Numbers]:
    """The network's inputs, and the log-odds that its outputs are added to."""
    scores, rock = sketch.scores, sketch.rock
    count, players = scores.shape
    second, most = np.sort(scores, axis=1)[:, -2:].T[..., None]
    lead = scores - np.where(scores == most, second, most)
    seats = np.zeros((count, MOST_SEATS, len(_LEADS) + 2), dtype=np.float32)
    seats[:, :players, 2:] = lead.clip(_LEADS[0], _LEADS[-1])[..., None] == _LEADS
    seats[:, :players, 0], seats[:, :players, 1] = lead / 4, 1 - sketch.tremors
    bulk = rock[..., 0] + rock[..., 1]
    thinner_first = np.where((bulk[:, 0] > bulk[:, 1])[:, None, None], rock[:, ::-1], rock)
    table = [*(players == it for it in range(2, MOST_SEATS + 1)), 2 * sketch.is_expert - 1]
    parts = (
        *(seats.reshape(count, -1), np.tile(table, (count, 1)), sketch.deposit, sketch.track),
        *(3 * thinner_first.reshape(count, -1) - 1, 2 * rock[..., :1].sum(axis=1) - 2),
    )
    prior = np.full((count, MOST_SEATS), -np.inf)
    prior[:, :players] = _LOG_ODDS_A_BOULDER * scores
    return np.concatenate(parts, axis=1, dtype=np.float32), prior


def before_rolling(network: Network, sketch: Sketch) -> Numbers:
    inputs, prior = inputs_of(sketch)
    return softmax(network(inputs) + prior)[:, : sketch.scores.shape[1]]


def before_turn(network: Network, sketch: Sketch, renounced: int = 0) -> Numbers:
    """Before the mover chooses to roll or renounce, after so many have renounced."""
    rolling = before_rolling(network, sketch)
    if not sketch.is_expert:
        return rolling
    if renounced == sketch.scores.shape[1] - 1:
        return better(rolling, _shares(sketch.scores))
    return better(rolling, after_turn(network, sketch, renounced + 1))


def after_turn(network: Network, sketch: Sketch, renounced: int = 0) -> Numbers:
    chances = np.roll(before_turn(network, sketch.passed_on(), renounced), 1, axis=1)
    is_bare = sketch.rock[..., :1].sum(axis=1) * ROW_SIZE < 0.5
    return np.where(is_bare, _shares(sketch.scores), chances) if is_bare.any() else chances


def better(first: Numbers, second: Numbers) -> Numbers:
    """In each row, what the mover prefers."""
    return np.where(first[:, :1] >= second[:, :1], first, second)


def stakes(network: Network, sketch: Sketch, strikes: Odds, strikes_left: Numbers) -> Numbers:
    """Chances by position, strike, `End` and seat. `strikes` has a block for each position."""
    count, each = strikes.bones.shape
    positions = np.arange(count)
    struck, bones = sketch.rows(positions.repeat(each)), strikes.bones.ravel()
    nothing, one, more = (
        struck._replace(rock=strikes.rocks[:, :, change].reshape(-1, *CONDITION))
        for change in range(3)
    )
    lost = more.depositing(np.column_stack([bones, np.full_like(bones, 0.5)]))
    ends = [
        after_turn(network, it) for it in (nothing, one.with_bone(), one.depositing(bones), lost)
    ]
    toppler = np.arange(sketch.scores.shape[1]) == 0
    toppled = _shares(np.where(toppler & sketch.is_expert, -1, struck.scores))
    found = np.stack([*ends, ends[-1], toppled], axis=1).reshape(count, each, len(End), -1)
    # A strike that drops nothing is taken to leave the next as promising as this one was.
    last, stopped = (strikes.ends[..., None] * found).sum(axis=2), after_turn(network, sketch)
    going_on = np.zeros_like(stopped)
    for more_strikes in range(1, strikes_left.max()):
        values = last + strikes.ends[..., End.NOTHING, None] * going_on[:, None]
        gain = better(values[positions, values[..., 0].argmax(axis=1)], stopped) - stopped
        going_on = np.where(strikes_left[:, None] > more_strikes, gain, going_on)
    idle = (found[:, :, End.NOTHING] + going_on[:, None]).clip(min=1e-9)
    found[:, :, End.NOTHING] = idle / idle.sum(axis=2, keepdims=True)
    return found


def _shares(scores: Numbers) -> Numbers:
    leads = scores == scores.max(axis=1, keepdims=True)
    shares: Numbers = leads / leads.sum(axis=1, keepdims=True)
    return shares
