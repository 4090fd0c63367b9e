"""Expectimax over the next two rolls, on top of the network. Exact for the last three moves."""

import numpy as np

from cairn.core.compiled import Fields, compiled, compiled_with
from cairn.games.trek12.bots.network.expectation import best_answers, mean_answer, one_roll_ahead
from cairn.games.trek12.bots.network.layers import NETWORK, RATINGS, aligned_zeros, rate_moves
from cairn.games.trek12.bots.search.outlook import Estimate, Position
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT, ROLLS
from cairn.games.trek12.rules.apply import place, tick, write
from cairn.games.trek12.rules.bits import size, wide
from cairn.games.trek12.rules.setup import clear
from cairn.games.trek12.rules.state import NUMBERS, PAD, operation_of

EXACT_MOVES = 3
BLANK_NETWORK = aligned_zeros(NETWORK)
"""Enough for the last `EXACT_MOVES` of any sheet."""

# Each pass keeps the moves within some points of the best, and at most so many.
_GLANCE = (3.0, 16)
_SECOND_LOOK = (0.6, 5)
_ENDGAME = (np.inf, 64)
# The answers to the next roll that are searched in turn: those this close to the best.
_ANSWER_MARGIN = 0.25
# About how far a deeper search moves the difference between two good moves.
_NOISE = 0.25
# The network learned the value of playing without search, which is measured to be this much less
# for each move that is not yet exact.
_SEARCH_GAIN = 0.035


def estimate_moves(
    network: Fields, position: Position, at_least: int, asked: int | None = None
) -> list[Estimate]:
    """The best moves first, with the one `asked` about among them."""
    room = aligned_zeros(RATINGS), aligned_zeros(RATINGS)
    moves, values = rate(network, position)
    is_exact = position.moves_left <= EXACT_MOVES

    for rolls, (margin, most) in enumerate([_ENDGAME] * 2 if is_exact else [_GLANCE, _SECOND_LOOK]):
        order = np.argsort(-values, kind="stable")
        close = np.count_nonzero(values >= values.max() - margin)
        moves = moves[order[: max(min(close, most), at_least)]]
        if rolls and asked is not None and asked not in moves:
            moves = np.append(moves, np.int32(asked))
        values = _search(network, *position, moves, rolls + 1, *room)

    values += _SEARCH_GAIN * max(position.moves_left - EXACT_MOVES, 0)
    order = np.argsort(-values, kind="stable")
    return [
        Estimate(int(moves[index]), float(values[index]), 0.0 if is_exact or not rank else _NOISE)
        for rank, index in enumerate(order)
    ]


def rate(network: Fields, position: Position) -> tuple[Fields, Fields]:
    """The codes of all legal moves, and the network's own value of each."""
    room = aligned_zeros(RATINGS)
    _rate(network, *position, room)
    count = room["count"][0]
    return room["moves"][0, :count], room["values"][0, :count]


def expected_total(network: Fields, layouts: Fields, uses: int) -> float:
    """What a blank pad is expected to come to."""
    pad, room = np.zeros(1, PAD)[0], aligned_zeros(RATINGS)
    clear(layouts[0], pad, uses)
    searched = max(int(pad["empty"]).bit_count() - EXACT_MOVES, 0)
    return one_roll_ahead(network[0], layouts[0], pad, room[0]) + _SEARCH_GAIN * searched


@compiled
def _rate(networks: Fields, layouts: Fields, pads: Fields, roll: int, room: Fields) -> None:
    rate_moves(networks[0], layouts[0], pads[0], roll, room[0])


@compiled_with(nogil=True)
def _search(
    networks: Fields,
    layouts: Fields,
    pads: Fields,
    roll: int,
    moves: Fields,
    rolls: int,
    room: Fields,
    more_room: Fields,
) -> Fields:
    """The value of each move, looking one or two rolls ahead."""
    network, layout = networks[0], layouts[0]
    values, after = np.empty(len(moves)), np.empty(1, PAD)
    for index in range(len(moves)):
        after[0] = pads[0]
        write(layout, after[0], roll, wide(moves[index]))
        values[index] = one_roll_ahead(network, layout, after[0], room[0])
        if rolls > 1 and size(after[0].empty) > 1:
            _deepen(network, layout, after[0], room[0], more_room[0])
            values[index] = mean_answer(room[0])
    return values


@compiled
def _deepen(network: Fields, layout: Fields, pad: Fields, ratings: Fields, room: Fields) -> None:
    """Looks a roll beyond each rated move that may answer some roll, and drops the rest."""
    margin = np.inf if size(pad.empty) < EXACT_MOVES else _ANSWER_MARGIN
    answers = best_answers(ratings)
    needed = np.full((OPERATION_COUNT, FROWN + 1), np.inf)
    for roll in range(ROLLS):
        for operation in range(OPERATION_COUNT):
            result = operation, NUMBERS[roll, operation]
            needed[result] = min(needed[result], answers[roll] - margin)
    after = np.empty(1, PAD)
    for index in range(ratings.count):
        move, number = wide(ratings.moves[index]), wide(ratings.numbers[index])
        if ratings.values[index] < needed[operation_of(move), number]:
            ratings.values[index] = -np.inf
            continue
        after[0] = pad
        tick(after[0], move)
        place(layout, after[0], number, move)
        ratings.values[index] = one_roll_ahead(network, layout, after[0], room)
