"""Expectimax over the next rolls, on top of the network. Exact for the last three moves."""

import numpy as np

from cairn.core.compiled import Fields, compiled, compiled_with
from cairn.games.trek12.bots.network.expectation import best_answers
from cairn.games.trek12.bots.network.layers import (
    ANY_ROLL,
    NETWORK,
    RATINGS,
    aligned_zeros,
    rate_moves,
)
from cairn.games.trek12.bots.search.goals import Goal
from cairn.games.trek12.bots.search.outlook import Estimate, Position, circles_left
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.rules.apply import place, tick
from cairn.games.trek12.rules.bits import size, wide
from cairn.games.trek12.rules.scoring import total
from cairn.games.trek12.rules.state import NUMBERS, PAD, operation_of

EXACT_MOVES = 3
BLANK_NETWORK = aligned_zeros(NETWORK)
"""Enough for the last `EXACT_MOVES` of any sheet."""

# Each look goes a roll further, for the moves within some points of the best, and at most so many.
_GLANCE = (3.0, 16)
_SECOND_LOOK = (0.7, 5)
_THIRD_LOOK = (0.25, 3)
# With more moves left, a third roll was measured to gain nothing.
_THIRD_LOOK_MOVES = 13
# Keeps the slowest move quick. In pads rated times moves left, as a fuller pad is rated sooner.
_THIRD_LOOK_WORK = 11_000
# A gamble may be worth several points.
_GAMBLES = (3.0, 8)
_ENDGAME = (np.inf, 64)
# The answers to a roll that are searched in turn: those this close to the best.
_ANSWER_MARGIN = 0.25
# About how far playing on to the end moves the difference between two good moves.
_NOISE = 0.15
# The network learned the value of playing without search, which is this much less for each move.
_SEARCH_GAIN = 0.03


class Search:
    """One network on one sheet. It is for one thread, as it has its own room to work in."""

    def __init__(self, network: Fields, layouts: Fields) -> None:
        self._tools = network, layouts, aligned_zeros(RATINGS)

    def estimate_moves(
        self, position: Position, goal: Goal | None, at_least: int, asked: int | None = None
    ) -> list[Estimate]:
        """The best moves first, with the one `asked` about among them."""
        is_exact = position.moves_left <= EXACT_MOVES
        moves, values = self.rate(position)
        if is_exact:
            moves = _best(moves, values, *_ENDGAME)
        else:
            moves = _best(moves, values, *_GLANCE, at_least)
            values = self.by_roll(np.concatenate([position.after(m) for m in moves]), 1).mean(1)
            moves = _best(moves, values, *(_GAMBLES if goal else _SECOND_LOOK), at_least)

        def estimate(move: int, rolls: int) -> Estimate:
            totals = self.by_two_rolls(position.after(move), rolls, goal)
            chance = float(goal.chance(totals).mean()) if goal else 0.0
            return Estimate(int(move), float(totals.mean()), 0.0 if is_exact else _NOISE, chance)

        def merit(found: Estimate) -> float:
            return found.total + (goal.worth * found.chance if goal else 0.0)

        found = {move: estimate(move, 2) for move in moves.tolist()}
        close = _best(moves, np.array([*map(merit, found.values())]), *_THIRD_LOOK)
        if len(close) > 1 and EXACT_MOVES < position.moves_left <= _THIRD_LOOK_MOVES:
            found |= {move: estimate(move, 3) for move in self._affordable(position, close)}
        if asked is not None and asked not in found:
            found[asked] = estimate(asked, 2)
        best, *others = sorted(found.values(), key=merit, reverse=True)
        return [best._replace(noise=0.0), *others]

    def _affordable(self, position: Position, moves: Fields) -> list[int]:
        """The first of these moves, as many as a third look can compare within its work."""
        widths = [len(_answers(*self._tools, position.after(m), _ANSWER_MARGIN)[0]) for m in moves]
        fit = np.cumsum(np.square(widths)) * position.moves_left <= _THIRD_LOOK_WORK
        return list(map(int, moves[fit])) if fit[1] else []

    def rate(self, position: Position) -> tuple[Fields, Fields]:
        """The codes of all legal moves, and the network's own value of each."""
        rated: tuple[Fields, Fields] = _rate(*self._tools, position.pads, position.roll)
        return rated

    def by_roll(self, pads: Fields, rolls: int) -> Fields:
        """For each pad and each next roll: the final total to expect, looking so many rolls on."""
        if rolls == 1:
            return _best_answers(*self._tools, pads)
        return np.array([self.by_two_rolls(pad, rolls).mean(1) for pad in pads[:, None]])

    def by_two_rolls(self, pads: Fields, rolls: int, goal: Goal | None = None) -> Fields:
        """The same for one pad and each pair of rolls, answering the first to suit the goal."""
        if not circles_left(pads):
            return self.by_roll(pads, 1).repeat(ROLLS, 0)
        margin = np.inf if circles_left(pads) < EXACT_MOVES else _ANSWER_MARGIN
        answers, fits = _answers(*self._tools, pads, margin)
        totals = self.by_roll(answers, rolls - 1)
        merits = np.where(fits, totals.mean(1, keepdims=True), -np.inf)
        if goal:
            answer, roll = np.nonzero(fits)
            merits[answer, roll] += goal.worth * goal.chance(totals[answer], roll).mean(1)
        return totals[merits.argmax(0)]


def _best(moves: Fields, values: Fields, margin: float, most: int, at_least: int = 1) -> Fields:
    close = np.count_nonzero(values >= values.max() - margin)
    return moves[np.argsort(-values, kind="stable")[: max(min(close, most), at_least)]]


@compiled
def _rate(
    networks: Fields, layouts: Fields, room: Fields, pads: Fields, roll: int
) -> tuple[Fields, Fields]:
    ratings = room[0]
    rate_moves(networks[0], layouts[0], pads[0], roll, ratings)
    return ratings.moves[: ratings.count].copy(), ratings.values[: ratings.count].copy()


@compiled_with(nogil=True)
def _best_answers(networks: Fields, layouts: Fields, room: Fields, pads: Fields) -> Fields:
    totals = np.empty((len(pads), ROLLS))
    for index in range(len(pads)):
        pad = pads[index]
        if pad.empty:
            rate_moves(networks[0], layouts[0], pad, ANY_ROLL, room[0])
            answers, gain = best_answers(room[0]), _SEARCH_GAIN * (size(pad.empty) - 1)
            for roll in range(ROLLS):
                totals[index, roll] = answers[roll] + gain
        else:
            totals[index] = total(pad)
    return totals


@compiled_with(nogil=True)
def _answers(
    networks: Fields, layouts: Fields, room: Fields, pads: Fields, margin: float
) -> tuple[Fields, Fields]:
    """The pads after each good answer to a next roll, and for each the rolls that it answers."""
    layout, ratings = layouts[0], room[0]
    rate_moves(networks[0], layout, pads[0], ANY_ROLL, ratings)
    best, count = best_answers(ratings), 0
    answers, fits = np.empty(ratings.count, PAD), np.empty((ratings.count, ROLLS), np.bool_)
    for index in range(ratings.count):
        move, number = wide(ratings.moves[index]), wide(ratings.numbers[index])
        is_needed = False
        for roll in range(ROLLS):
            is_good = ratings.values[index] >= best[roll] - margin
            fits[count, roll] = is_good and NUMBERS[roll, operation_of(move)] == number
            is_needed |= fits[count, roll]
        if is_needed:
            answers[count] = pads[0]
            tick(answers[count], move)
            place(layout, answers[count], number, move)
            count += 1
    return answers[:count], fits[:count]
