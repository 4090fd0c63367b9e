"""Judging moves on a sheet that has no network, by playing on as `skilled` would."""

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, compiled, compiled_with
from cairn.games.trek12.bots.policy.taste import SKILLED, Taste, appeal, favourite
from cairn.games.trek12.bots.search.outlook import Estimate, Position
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.rules.apply import write
from cairn.games.trek12.rules.bits import wide
from cairn.games.trek12.rules.legal import list_moves
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.state import MOST_MOVES, PAD

_CANDIDATES = 8
_GAMES = 128
_GAMES_A_ROLL = 16


def estimate_moves(position: Position, seed: int, asked: int | None = None) -> list[Estimate]:
    """The best moves first, with the one `asked` about among them."""
    moves, appeals = _appeals(*position, SKILLED)
    chosen = moves[np.argsort(-appeals, kind="stable")[:_CANDIDATES]].tolist()
    if asked is not None and asked not in chosen:
        chosen.append(asked)
    # Every move meets the same dice, so most of the luck cancels out of their differences.
    totals = np.array([_totals(position, move, seed, _GAMES) for move in chosen])
    order = np.argsort(-totals.mean(axis=1), kind="stable")
    noises = (totals - totals[order[0]]).std(axis=1, ddof=1) / np.sqrt(_GAMES)
    return [Estimate(chosen[i], float(totals[i].mean()), float(noises[i])) for i in order]


def by_roll(layouts: Fields, pads: Fields) -> Fields:
    """For each next roll, roughly the final total that `skilled` would reach."""
    means = []
    for roll in range(ROLLS):
        position = Position(layouts, pads, roll)
        moves, appeals = _appeals(*position, SKILLED)
        means.append(_totals(position, moves[appeals.argmax()], 0, _GAMES_A_ROLL).mean())
    return np.array(means)


def _totals(position: Position, move: int, seed: int, games: int) -> Fields:
    dice = Chance.for_playouts(seed).array
    return _play_out(position.layouts, position.after(move), games, SKILLED, dice)


@compiled
def _appeals(layouts: Fields, pads: Fields, roll: int, taste: Taste) -> tuple[Fields, Fields]:
    moves, after = np.empty(MOST_MOVES, np.int32), np.empty(1, PAD)
    appeals = np.empty(list_moves(layouts[0], pads[0], roll, moves))
    for index in range(len(appeals)):
        after[0] = pads[0]
        write(layouts[0], after[0], roll, wide(moves[index]))
        appeals[index] = appeal(layouts[0], after[0], taste)
    return moves, appeals


@compiled_with(nogil=True)
def _play_out(layouts: Fields, pads: Fields, games: int, taste: Taste, dice: Fields) -> Fields:
    """The final totals of games that go on from a pad."""
    layout, whims = layouts[0], dice.copy()
    moves, played, trial = np.empty(MOST_MOVES, np.int32), np.empty(1, PAD), np.empty(1, PAD)
    totals = np.empty(games)
    for game in range(games):
        played[0] = pads[0]
        pad = played[0]
        while pad.empty:
            roll = playout_below(dice[0], ROLLS)
            write(layout, pad, roll, favourite(layout, pad, roll, taste, whims[0], moves, trial))
        totals[game] = total(pad)
    return totals
