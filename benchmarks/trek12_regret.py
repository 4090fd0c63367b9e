"""What a far dearer search would add to the master, in points a game, with 95% intervals.

At each move of the master's games, its choice and the next best are played out by the network, on
the same dice and without their luck. A move that one half of the playouts favours is valued by the
other half, which tells what such a search would gain. Choosing and valuing by all the playouts
takes their noise for gain, so that figure is too high for any number of them.
"""

import argparse

import numba
import numpy as np
from trek12_bots import FIRST_SEED, interval

import cairn
from cairn.core.compiled import Fields
from cairn.games.trek12.bots.network.expectation import one_roll_ahead
from cairn.games.trek12.bots.network.layers import RATINGS, aligned_zeros, network_for
from cairn.games.trek12.bots.search.expectimax import EXACT_MOVES, Search
from cairn.games.trek12.bots.search.outlook import Position
from cairn.games.trek12.components.dice import ROLLS
from cairn.games.trek12.options import EXPEDITION
from cairn.games.trek12.rules.apply import write
from cairn.games.trek12.rules.state import NUMBERS, operation_of
from cairn.games.trek12.text.notation import MOVES

PLAYOUTS = 4 * ROLLS
MOVES_TRIED = 4
MARGIN = 1.0
COLUMNS = ("the network alone", "playouts", "playouts, at most")


@numba.njit
def played_out(
    networks: Fields, layouts: Fields, room: Fields, pads: Fields, dice: Fields
) -> Fields:
    """For each row of rolls, the final total minus the luck of those rolls."""
    layout, ratings, totals = layouts[0], room[0], np.zeros(len(dice))
    for playout, rolls in enumerate(dice):
        trial, rated = pads.copy(), 0.0
        for roll in rolls:
            totals[playout] += one_roll_ahead(networks[0], layout, trial[0], ratings) - rated
            best, rated = 0, -np.inf
            for index in range(ratings.count):
                move = ratings.moves[index]
                fits = NUMBERS[roll, operation_of(move)] == ratings.numbers[index]
                if fits and ratings.values[index] > rated:
                    best, rated = move, ratings.values[index]
            write(layout, trial[0], roll, best)
    return totals


def gains(sheet: str, uses: int, seed: int) -> Fields:
    """One game's sums, for each of `COLUMNS`."""
    game, summed = cairn.new("trek12", seed=seed, sheet=sheet, uses=uses), np.zeros(len(COLUMNS))
    generator, network = np.random.default_rng(seed), network_for(game.sheet)
    while (position := Position.of(game, 0)).moves_left > EXACT_MOVES:
        search = Search(network, position.layouts)
        best, *others = search.estimate_moves(position, None, MOVES_TRIED)
        moves, values = search.rate(position)
        unsearched = int(moves[values.argmax()])
        close = [each.move for each in others if each.total > best.total - MARGIN]
        tried = list(dict.fromkeys([best.move, unsearched, *close]))
        if len(tried) > 1:
            rolls = np.tile(np.arange(PLAYOUTS) % ROLLS, (position.moves_left - 1, 1))
            tools = network, position.layouts, aligned_zeros(RATINGS)
            dice = generator.permuted(rolls, axis=1).T.copy()
            totals = np.array([played_out(*tools, position.after(move), dice) for move in tried])
            first, second = (half.mean(1) for half in np.hsplit(totals - totals[0], 2))
            both = (first + second) / 2
            crossed = (first[second.argmax()] + second[first.argmax()]) / 2
            summed += both[tried.index(unsearched)], crossed, both.max()
        game.play(0, MOVES[best.move])
    return summed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--sheets", nargs="+", default=EXPEDITION, help="names or .toml files")
    parser.add_argument("--uses", type=int, default=4)
    asked = parser.parse_args()
    for sheet in asked.sheets:
        sums = np.array([gains(sheet, asked.uses, FIRST_SEED + n) for n in range(asked.games)])
        figures = (f"{name} {interval(list(sums[:, n]))}" for n, name in enumerate(COLUMNS))
        print(f"{sheet:11} {'; '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
