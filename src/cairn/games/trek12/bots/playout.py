"""Trek 12's `Playout`, for the levels that do not search."""

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.compiled import Fields, compiled
from cairn.games.trek12.bots.policy.taste import NOVICE, SKILLED, Taste, favourite
from cairn.games.trek12.encoding.playouts import random_move
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.apply import choose
from cairn.games.trek12.rules.bits import lowest
from cairn.games.trek12.rules.state import MOST_MOVES, PAD, layout_now, pad_of


def play_out(world: Trek12, level: str, seed: int) -> bool:
    if level == "master":
        return False
    taste = NOVICE[world.options.boxes] if level == "novice" else SKILLED
    _finish(world.desk.array, Chance.for_playouts(seed).array, taste, level == "random")
    world.to_move, world.is_over = (), True
    return True


@compiled
def _finish(desks: Fields, chances: Fields, taste: Taste, at_random: bool) -> None:
    table, chance = desks[0].table, chances[0]
    moves, trial = np.empty(MOST_MOVES, np.int32), np.empty(1, PAD)
    while table.thinking:
        seat = lowest(table.thinking)
        layout, pad = layout_now(table), pad_of(table, seat)
        if at_random:
            move = random_move(layout, pad, table.roll, chance)
        else:
            move = favourite(layout, pad, table.roll, taste, chance, moves, trial)
        choose(table, chance, seat, move)
