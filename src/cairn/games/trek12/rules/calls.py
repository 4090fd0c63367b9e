"""Python's ways into the compiled rules. Each takes arrays of one record, which is the fast way."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from cairn.core.chance.draws import NOT_DRAWN, playout_below, take_only
from cairn.core.compiled import Fields, rule
from cairn.core.compiled.shelves import picked
from cairn.games.trek12.components.dice import FROWN
from cairn.games.trek12.rules import apply, scoring, setup
from cairn.games.trek12.rules.bits import lowest, wide
from cairn.games.trek12.rules.legal import list_moves, way_of
from cairn.games.trek12.rules.state import MOST_MOVES, PAD, layout_now, pad_of

Status: TypeAlias = tuple[int, Any]
"""The set of thinking seats, and the moves of the first of them as `picked` from their `shelf`."""

REFUSED = -1


@rule
def start(desks: Fields, chances: Fields, shelf: Fields) -> Status:
    setup.start(desks[0].table, chances[0])
    return wide(desks[0].table.thinking), _next_moves(desks[0], shelf)


@rule
def play(
    desks: Fields, chances: Fields, shelf: Fields, seat: int, move: int, takes_roll: bool
) -> tuple[int, Any, bool, int]:
    """The `Status`, whether the round ended, and the roll if it is to be taken off the tape.

    For an illegal move, gives `REFUSED` as the set of seats and changes nothing.
    """
    table = desks[0].table
    if way_of(layout_now(table), pad_of(table, seat), table.roll, move) < 0:
        return REFUSED, picked(shelf, desks[0].moves, 0), False, NOT_DRAWN
    round_ended = apply.choose(table, chances[0], seat, move)
    roll = take_only(chances[0]) if takes_roll else NOT_DRAWN
    return wide(table.thinking), _next_moves(desks[0], shelf), round_ended, roll


@rule
def resign(desks: Fields, chances: Fields, seat: int) -> int:
    """The set of thinking seats."""
    apply.resign(desks[0].table, chances[0], seat)
    return int(desks[0].table.thinking)


@rule
def _next_moves(desk: Fields, shelf: Fields) -> Any:
    table, count = desk.table, 0
    if table.thinking:
        pad = pad_of(table, lowest(table.thinking))
        count = list_moves(layout_now(table), pad, table.roll, desk.moves)
    return picked(shelf, desk.moves, count)


def moves_of(desks: Fields, seat: int) -> list[int]:
    """The moves that the seat has on this roll, whether or not it has chosen."""
    moves = np.empty(MOST_MOVES, np.int32)
    codes: list[int] = moves[: _list_moves(desks, seat, moves)].tolist()
    return codes


@rule
def _list_moves(desks: Fields, seat: int, moves: Fields) -> int:
    table = desks[0].table
    return list_moves(layout_now(table), pad_of(table, seat), table.roll, moves)


@rule
def choose_at_random(desks: Fields, chances: Fields, seat: int, moves: Fields) -> None:
    """Replaces the seat's hidden choice."""
    count = _list_moves(desks, seat, moves)
    desks[0].table.pending[seat] = moves[playout_below(chances[0], count)]


@rule
def points_of(desks: Fields, seat: int) -> int:
    return scoring.points_of(desks[0].table, seat)


def outcomes_of(desks: Fields, seat: int, moves: Sequence[int]) -> list[list[int]]:
    """For each of some legal moves: whether it is a frown, its zone as a set, and its gain."""
    outcomes = np.empty((len(moves), 3), np.int32)
    _try_moves(desks, seat, np.array(moves, np.int32), np.empty(1, PAD), outcomes)
    listed: list[list[int]] = outcomes.tolist()
    return listed


def pad_after(desks: Fields, seat: int, move: int) -> Fields:
    """The seat's pad after a legal move."""
    pads = np.empty(1, PAD)
    _try_moves(desks, seat, np.array([move], np.int32), pads, np.empty((1, 3), np.int32))
    return pads[0]


@rule
def _try_moves(desks: Fields, seat: int, moves: Fields, pads: Fields, outcomes: Fields) -> None:
    table, pad = desks[0].table, pads[0]
    for index in range(len(moves)):
        pads[0] = pad_of(table, seat)
        apply.write(layout_now(table), pad, table.roll, moves[index])
        outcomes[index, 0] = pad.number[pad.last_cell] == FROWN
        outcomes[index, 1] = pad.equals[pad.last_cell] & pad.zoned
        outcomes[index, 2] = scoring.total(pad) - scoring.total(pad_of(table, seat))


@rule
def score_lines(pads: Fields) -> tuple[int, int, int]:
    """A pad's circles that are in a rope or a zone, its penalty and its total."""
    return scoring.grouped(pads[0]), scoring.penalty(pads[0]), scoring.total(pads[0])
