"""Python's ways into the compiled rules. Each takes arrays of one record, which is the fast way."""

import numpy as np

from cairn.core.compiled import Fields, compiled
from cairn.core.draws import playout_below
from cairn.games.trek12 import rounds, rules, scoring
from cairn.games.trek12.bits import lowest
from cairn.games.trek12.rounds import layout_now, pad_of
from cairn.games.trek12.state import MOST_MOVES

REFUSED = -1
ROUND_ENDED = 1


@compiled
def start(desks: Fields, chances: Fields) -> int:
    """Returns the set of thinking seats, as `resign` does."""
    rounds.start(desks[0].table, chances[0])
    return _list_next(desks[0])


@compiled
def play(desks: Fields, chances: Fields, seat: int, move: int) -> int:
    """Returns `REFUSED`, or twice the set of thinking seats, plus `ROUND_ENDED` if it did."""
    table = desks[0].table
    if rules.way_of(layout_now(table), pad_of(table, seat), table.roll, move) < 0:
        return REFUSED
    ended = rounds.choose(table, chances[0], seat, move)
    return _list_next(desks[0]) << 1 | ended


@compiled
def resign(desks: Fields, chances: Fields, seat: int) -> int:
    rounds.resign(desks[0].table, chances[0], seat)
    return _list_next(desks[0])


@compiled
def _list_next(desk: Fields) -> int:
    table = desk.table
    if table.thinking:
        pad = pad_of(table, lowest(table.thinking))
        desk.listed = rules.list_moves(layout_now(table), pad, table.roll, desk.moves)
    thinking: int = table.thinking
    return thinking


def moves_of(desks: Fields, seat: int) -> list[int]:
    """The moves that the seat has on this roll, whether or not it has chosen."""
    moves = np.empty(MOST_MOVES, np.int32)
    codes: list[int] = moves[: _list_moves(desks, seat, moves)].tolist()
    return codes


@compiled
def _list_moves(desks: Fields, seat: int, moves: Fields) -> int:
    table = desks[0].table
    return rules.list_moves(layout_now(table), pad_of(table, seat), table.roll, moves)


@compiled
def choose_at_random(desks: Fields, chances: Fields, seat: int, moves: Fields) -> None:
    """Replaces the seat's hidden choice."""
    count = _list_moves(desks, seat, moves)
    desks[0].table.pending[seat] = moves[playout_below(chances[0], count)]


@compiled
def points_of(desks: Fields, seat: int) -> int:
    return rounds.points_of(desks[0].table, seat)


@compiled
def try_moves(desks: Fields, seat: int, moves: Fields, pads: Fields, gains: Fields) -> None:
    """Gives the seat's pad after each of some legal moves, and what each adds to its total."""
    table = desks[0].table
    for index in range(len(moves)):
        pads[index] = pad_of(table, seat)
        rules.write(layout_now(table), pads[index], table.roll, moves[index])
        gains[index] = scoring.total(pads[index]) - scoring.total(pad_of(table, seat))


@compiled
def score_lines(pads: Fields) -> tuple[int, int, int]:
    """A pad's circles that are in a rope or a zone, its penalty and its total."""
    return scoring.grouped(pads[0]), scoring.penalty(pads[0]), scoring.total(pads[0])
