"""The master: the planner and the network, and a look at every other move before following them."""

from cairn.games.relic_hunters.bots.lookahead import Lookahead
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.notation import Move

# For each stage, the worlds to have tried and the most lines to try in them.
_STAGES = ((5, 999), (16, 5), (48, 3))
_STAGES_UNJUDGED = ((6, 999), (20, 3), (60, 1))
_LEAST_GAIN = 0.0005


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
