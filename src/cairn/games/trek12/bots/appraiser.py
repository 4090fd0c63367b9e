"""Trek 12's `Appraiser`: a seat's final points, over all sheets, and the 36 rolls that may come.

A seat that has chosen is worth exactly the mean over the next roll, so rivals change no value.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from cairn.core.caching import Part
from cairn.core.compiled import Fields
from cairn.games.trek12.bots.network.layers import network_for
from cairn.games.trek12.bots.search import rollouts
from cairn.games.trek12.bots.search.expectimax import BLANK_NETWORK, EXACT_MOVES, Search
from cairn.games.trek12.bots.search.outlook import Position, circles_left
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules import calls
from cairn.games.trek12.rules.setup import clear, layout_of, sheets_of
from cairn.games.trek12.rules.state import PAD
from cairn.games.trek12.text.notation import Move


def value(world: Trek12, seat: int, seed: int) -> float:
    if world.is_over or seat in world.resigned:
        return world.points(seat)
    position = Position.of(world, seat)
    if seat in world.to_move:
        here = by_roll(world.sheet, position.pads)[position.roll]
    else:
        here = by_roll(world.sheet, position.after(world.desk.table["pending"][seat])).mean()
    return float(here) + elsewhere(world, seat)


def outcomes(game: Trek12, mover: int, move: Move, seed: int) -> Iterator[Trek12]:
    for roll in range(ROLLS):
        outcome = game.copy()
        table = outcome.desk.table
        table["given"][table["rolls"]], table["given_count"] = roll, table["rolls"] + 1
        outcome.play(mover, move)
        yield outcome


def elsewhere(game: Trek12, seat: int) -> float:
    """The points of an Expedition's sheets that are full, and those to expect of the later ones."""
    table = game.desk.table
    points = game.points(seat) - calls.score_lines(Position.of(game, seat).pads)[-1]
    for sheet in sheets_of(game.setup)[table["stage"] + 1 :]:
        points += by_roll(sheet, _blank_pads(sheet, game.options.boxes)).mean()
    return float(points)


def by_roll(sheet: Sheet, pads: Fields) -> Fields:
    """For each next roll, the final total to expect on this sheet."""
    network = BLANK_NETWORK if circles_left(pads) < EXACT_MOVES else network_for(sheet)
    return _kept_by_roll(Part((network, pads), pads.tobytes(), id(network)), sheet)


# A review asks about each pad for all 36 rolls. An entry holds its network, so no id is reused.
@lru_cache(maxsize=64)
def _kept_by_roll(part: Part[Fields], sheet: Sheet) -> Fields:
    network, pads = part.whole
    if network is None:
        return rollouts.by_roll(layout_of(sheet), pads)
    return Search(network, layout_of(sheet)).by_roll(pads, 2)[0]


@lru_cache(maxsize=8)
def _blank_pads(sheet: Sheet, uses: int) -> Fields:
    pads = np.zeros(1, PAD)
    clear(layout_of(sheet)[0], pads[0], uses)
    return pads
