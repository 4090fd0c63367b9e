"""What a position is worth, and what else chance might have brought."""

import random

import numpy as np

from cairn.core.chance.door import Chance
from cairn.core.compiled import Fields, entry
from cairn.games.relic_hunters.bots.search.desk import desk_for
from cairn.games.relic_hunters.bots.search.foresight import TRUST
from cairn.games.relic_hunters.bots.search.master import Master
from cairn.games.relic_hunters.bots.search.turn import chance_while_waiting
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.apply import play
from cairn.games.relic_hunters.rules.setup import resample
from cairn.games.relic_hunters.rules.state import NONE, STATE
from cairn.games.relic_hunters.text.notation import Move

SECOND_LOOK = TRUST
"""As in the master's look ahead, the shallower rating errs in other ways, and has the rest."""
_DEALT, _KEPT = 96, 8


def value(world: RelicHunters, seat: int, seed: int) -> float:
    if seat in world.to_move:
        return Master(world).best_line().chance
    return chance_while_waiting(*world.arrays, desk_for(world.box).array, seat)


def outcomes(game: RelicHunters, mover: int, move: Move, seed: int) -> list[RelicHunters]:
    """Evenly spaced among many, which are sorted by what came up: fair, and of little variance."""
    states, news = np.zeros(_DEALT, STATE), np.zeros((_DEALT, 3))
    chance, action = Chance.for_playouts(seed), game.notation.actions[move]
    _deal_outcomes(*game.arrays, chance.array, action, states, news)
    spacing = _DEALT // _KEPT
    games = []
    for index in np.lexsort(news.T)[random.Random(seed).randrange(spacing) :: spacing]:
        games.append(game.copy())
        games[-1].state.array[0] = states[index]
    return games


@entry
def _deal_outcomes(
    before: Fields, boxes: Fields, chances: Fields, action: int, states: Fields, news: Fields
) -> None:
    box, mover = boxes[0], before[0].mover
    for index in range(len(states)):
        states[index] = before[0]
        resample(states[index:], boxes, chances, NONE)
        play(states[index:], boxes, chances, action)
        state, player = states[index], states[index].seats[mover]
        for card in range(box.card_count):
            most = box.cards[card].most
            news[index, 0] += player.hand[card] * (most.move + 1.3 * most.dig + 0.6 * most.coin)
        news[index, 1] = -state.explorers.length
        news[index, 2] = state.tile_at[player.space]
