"""Relic Hunters' `Playout`. To be quick, its master goes by the network alone."""

from cairn.core.chance.door import Chance
from cairn.core.chance.draws import playout_below
from cairn.core.compiled import Fields, entry
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.policy.novice import novice_action
from cairn.games.relic_hunters.bots.policy.skilled import skilled_action
from cairn.games.relic_hunters.bots.search.desk import desk_for
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.rules.apply import apply
from cairn.games.relic_hunters.rules.legal import list_legal
from cairn.games.relic_hunters.rules.state import Phase


def play_out(world: RelicHunters, level: str, seed: int) -> bool:
    if level == "master":
        desk = desk_for(world.box)
        while seats := world.to_move:
            for move in desk.best_line(world).moves:
                world.play(seats[0], move)
    else:
        chance, mind = Chance.for_playouts(seed), skilled_mind(world.players).copy()
        _finish(*world.arrays, chance.array, mind.array, level == "skilled", level == "novice")
    return True


@entry
def _finish(
    states: Fields, boxes: Fields, chances: Fields, minds: Fields, is_skilled: bool, is_novice: bool
) -> None:
    state, box, chance, mind = states[0], boxes[0], chances[0], minds[0]
    while state.legal_count:
        if is_skilled:
            action = skilled_action(state, box, mind)
        elif is_novice:
            action = novice_action(state, box, mind)
        else:
            action = state.legal[playout_below(chance, state.legal_count)] + 0
        if apply(state, box, chance, action) or state.phase != Phase.ACT:
            mind.is_planned = mind.charted = False
        list_legal(state, box)
