"""The best mean score on a small sheet, solved exactly without the network or the search.

Train the sheet, and compare with `trek12_bots.py --sheets FILE --levels master`.
"""

import argparse

import numba
import numpy as np

from cairn.core.compiled import Fields
from cairn.games.trek12.components import Sheet
from cairn.games.trek12.components.dice import FROWN, OPERATION_COUNT, ROLLS
from cairn.games.trek12.rules.apply import place
from cairn.games.trek12.rules.bits import size
from cairn.games.trek12.rules.legal import move_at, ways_to_tie
from cairn.games.trek12.rules.scoring import grouped, total
from cairn.games.trek12.rules.setup import clear, layout_of
from cairn.games.trek12.rules.state import NUMBERS, PAD

_GIVES = np.array([[n in column for n in range(FROWN + 1)] for column in NUMBERS.T])


@numba.njit
def key_of(layout: Fields, pad: Fields) -> int:
    """A 64-bit hash of all that the points to come depend on."""
    key = pad.empty << 16 | pad.longest_rope << 8 | pad.largest_zone
    for operation in range(OPERATION_COUNT):
        key = key << 3 | min(pad.boxes[operation], size(pad.empty))
    for cell in range(size(layout.cells)):
        facts = 0
        if layout.neighbours[cell] & pad.empty and not pad.empty >> cell & 1:
            facts = number = pad.number[cell] + 1
            if number <= FROWN:
                up, down, end = (
                    pad.tied_up >> cell & 1,
                    pad.tied_down >> cell & 1,
                    pad.far_end[cell],
                )
                facts |= up << 4 | down << 5 | (grouped(pad) >> cell & 1) << 6
                facts |= (up ^ down) * (end | pad.number[end] << 5) << 7 | pad.equals[cell] << 16
        key = ((key ^ key >> 29) + facts) * 0x2545F4914F6CDD1D
    return key


@numba.njit
def to_come(layout: Fields, pads: Fields, written: int, known: Fields) -> float:
    """For `pads[written]`. The later pads are room to work in."""
    pad, after = pads[written], pads[written + 1]
    key = key_of(layout, pad)
    if key in known:
        return known[key]
    best = np.full((OPERATION_COUNT, FROWN + 1), -np.inf)
    for cell in range(size(layout.cells)):
        for number in range(FROWN + 1 if pad.reachable >> cell & 1 else 0):
            for way in range(ways_to_tie(layout, pad, cell, number)):
                pads[written + 1] = pad
                place(layout, after, number, move_at(layout, pad, 0, cell, number, way))
                gain = total(after) - total(pad)
                for operation in range(OPERATION_COUNT):
                    if pad.boxes[operation] and _GIVES[operation, number]:
                        after.boxes[operation] -= 1
                        later = to_come(layout, pads, written + 1, known) if after.empty else 0.0
                        after.boxes[operation] += 1
                        best[operation, number] = max(best[operation, number], gain + later)
    summed = 0.0
    for roll in range(ROLLS):
        answer = -np.inf
        for operation in range(OPERATION_COUNT):
            answer = max(answer, best[operation, NUMBERS[roll, operation]])
        summed += answer
    known[key] = summed / ROLLS
    return summed / ROLLS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheet", help="a file of up to about six circles, as trek12_knoll.toml")
    parser.add_argument("--uses", type=int, default=4)
    asked = parser.parse_args()
    sheet = Sheet.load(asked.sheet)
    layout, pads = layout_of(sheet)[0], np.zeros(len(sheet.cells) + 1, PAD)
    clear(layout, pads[0], asked.uses)
    known = numba.typed.Dict.empty(numba.int64, numba.float64)
    print(f"{to_come(layout, pads, 0, known):.3f} points, from {len(known):,} positions")


if __name__ == "__main__":
    main()
