"""The strategies of the novice and the skilled bot."""

from cairn.core.compiled import Fields, entry
from cairn.games.relic_hunters.bots.novice import novice_action
from cairn.games.relic_hunters.bots.skilled import skilled_action
from cairn.games.relic_hunters.bots.styles import skilled_mind
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.notation import Move


def novice(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.box.moves[_novice(*world.arrays, skilled_mind(world.players).copy().array)]


def skilled(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.box.moves[_skilled(*world.arrays, skilled_mind(world.players).copy().array)]


@entry
def _novice(states: Fields, boxes: Fields, minds: Fields) -> int:
    return novice_action(states[0], boxes[0], minds[0])


@entry
def _skilled(states: Fields, boxes: Fields, minds: Fields) -> int:
    return skilled_action(states[0], boxes[0], minds[0])
