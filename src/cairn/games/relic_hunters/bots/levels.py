"""The strategy of each level."""

from cairn.core.compiled import Fields, entry
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.policy.novice import novice_action
from cairn.games.relic_hunters.bots.policy.skilled import skilled_action
from cairn.games.relic_hunters.bots.search.master import Master
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.text.notation import Move


def novice(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.notation.moves[_novice(*world.arrays, skilled_mind(world.players).copy().array)]


def skilled(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.notation.moves[_skilled(*world.arrays, skilled_mind(world.players).copy().array)]


def master(world: RelicHunters, seat: int, seed: int) -> Move:
    return Master(world).best_move()


@entry
def _novice(states: Fields, boxes: Fields, minds: Fields) -> int:
    return novice_action(states[0], boxes[0], minds[0])


@entry
def _skilled(states: Fields, boxes: Fields, minds: Fields) -> int:
    return skilled_action(states[0], boxes[0], minds[0])
