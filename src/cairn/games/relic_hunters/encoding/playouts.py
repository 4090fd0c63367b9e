"""Whole games of uniformly random moves, in compiled code."""

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, rule
from cairn.core.spec import Setup, whole_number
from cairn.games.relic_hunters.options import RelicHuntersOptions
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.box import box_of
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.setup import deal
from cairn.games.relic_hunters.rules.state import State


def random_playouts(setup: Setup[RelicHuntersOptions], games: int, seed: int) -> int:
    """Plays games to their end, and returns how many decisions they took."""
    chance, count = Chance.for_playouts(whole_number("seed", seed)), whole_number("games", games)
    return _play_games(State().array, box_of(setup).array, chance.array, count)


@rule
def _play_games(states: Fields, boxes: Fields, chances: Fields, games: int) -> int:
    state, box, chance = states[0], boxes[0], chances[0]
    decisions = 0
    for _ in range(games):
        deal(state, box, chance)
        while state.legal_count:
            apply(state, box, chance, state.legal[playout_below(chance, state.legal_count)] + 0)
            list_legal(state, box)
            decisions += 1
    return decisions
