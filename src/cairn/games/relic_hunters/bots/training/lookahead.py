"""The master's look ahead in compiled games, and the luck that it measures."""

import numpy as np

from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, inner
from cairn.games.relic_hunters.bots.search.foresight import (
    CLOSE,
    TRUST,
    foresee,
    is_foreseen,
    rate_outcome,
    reach_brink,
)
from cairn.games.relic_hunters.bots.search.lines import FINALIST, FINALISTS
from cairn.games.relic_hunters.bots.search.turn import ANY_ACTION, find_line
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.state import STATE, record

_DECIDED = 0.01  # this near to 0 or 1, looking ahead changes too little for its cost

SCOUT = record(
    "looks_ahead",
    brinks=(STATE, FINALISTS),
    lasts=(np.int64, FINALISTS),
    finalists=(FINALIST, FINALISTS),
)


@inner
def choose_line(state: Fields, boxes: Fields, desks: Fields, scout: Fields) -> None:
    """Leaves the master's line in the desk."""
    desk, count = desks[0], 0
    find_line(state, boxes[0], desk, ANY_ACTION)
    if not (scout.looks_ahead and _DECIDED < desk.best.chance < 1 - _DECIDED):
        return
    for place in range(FINALISTS):
        if desk.finalists[place].merit > desk.best.merit - CLOSE:
            scout.brinks[count] = state
            scout.lasts[count] = reach_brink(scout.brinks[count:], boxes, desks, place)
            scout.finalists[count] = desk.finalists[place]
            count += 1
    most, best = -1.0, 0
    for index in range(count if count > 1 else 0):
        line, brinks = scout.finalists[index], scout.brinks[index:]
        merit, _ = foresee(brinks, boxes, desks, scout.lasts[index], line.merit, line.chance)
        if merit > most:
            most, best = merit, index
    desk.best_line = scout.finalists[best].line


@inner
def apply_with_luck(
    state: Fields, boxes: Fields, chance: Fields, desks: Fields, scout: Fields, action: int
) -> tuple[float, float]:
    """Ends a line. Returns how far the mover's chance and progress then are above their means."""
    box, desk, seat = boxes[0], desks[0], state.mover
    if not (scout.looks_ahead and is_foreseen(box, action)):
        apply(state, box, chance, action)
        return 0.0, 0.0
    # The futures that made a line look best would flatter it.
    scout.brinks[0], desk.deal = state, playout_below(chance, 1 << 20)
    merit, winning = foresee(scout.brinks[0:], boxes, desks, action, 0.0, 0.0)
    desk.deal = 0
    apply(state, box, chance, action)
    rate_outcome(state, box, desk, seat)
    luck = desk.best.chance - winning / TRUST
    return luck, (desk.best.merit - merit / TRUST - luck) / desk.haste
