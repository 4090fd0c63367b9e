"""The strategy of each level."""

from cairn.core.compiled import Fields, entry
from cairn.games.relic_hunters.bots.policy.mind import skilled_mind
from cairn.games.relic_hunters.bots.policy.novice import novice_action
from cairn.games.relic_hunters.bots.policy.skilled import skilled_action
from cairn.games.relic_hunters.bots.search.lookahead import Lookahead
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.text.notation import Move

# For each stage, the worlds to have tried and the most lines to try in them.
_STAGES = ((5, 999), (16, 5), (48, 3))
_STAGES_UNJUDGED = ((6, 999), (20, 3), (60, 1))
_LEAST_GAIN = 0.0005


def novice(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.notation.moves[_novice(*world.arrays, skilled_mind(world.players).copy().array)]


def skilled(world: RelicHunters, seat: int, seed: int) -> Move:
    return world.notation.moves[_skilled(*world.arrays, skilled_mind(world.players).copy().array)]


def master(world: RelicHunters, seat: int, seed: int) -> Move:
    legal = world.legal_moves(seat)
    if len(legal) == 1:
        return legal[0]
    ahead = Lookahead(world, seat, seed)
    lines = [line for line in ahead.results if not ahead.is_idle(line)]
    stages, caution = (_STAGES, 1.0) if ahead.is_judged else (_STAGES_UNJUDGED, 2.0)
    best, best_gain = ahead.usual, _LEAST_GAIN
    for line in ahead.narrow(lines, stages):
        mean, error = ahead.lead(line)
        if mean - caution * error > best_gain:
            best, best_gain = line, mean - caution * error
    return best.move


@entry
def _novice(states: Fields, boxes: Fields, minds: Fields) -> int:
    return novice_action(states[0], boxes[0], minds[0])


@entry
def _skilled(states: Fields, boxes: Fields, minds: Fields) -> int:
    return skilled_action(states[0], boxes[0], minds[0])
