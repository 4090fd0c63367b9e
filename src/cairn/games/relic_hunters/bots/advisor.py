"""The coach's view of a decision: the master's best line after each move."""

import math

from cairn.core.io.words import later, say
from cairn.core.offers.advice import Advice, Analysis
from cairn.games.relic_hunters.bots.faults import fault_of
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.bots.reasons import reason_for
from cairn.games.relic_hunters.bots.search.desk import is_learned
from cairn.games.relic_hunters.bots.search.master import Master
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.text.notation import Move

_DECIDED = 0.02  # this near to 0 or 1, getting on with the relics outweighs the chance
# In an even game. They are fitted so that the losses which a review counts add up to the true sum.
_NOISE, _NOISE_OF_A_PURCHASE = 0.001, 0.019
_AIM = later("The chance of winning, if everybody plays on as the master does.")
_AIM_IF_WON = later(
    "The game is all but won, so the advice goes for the next relic as fast as it can."
)
_AIM_IF_LOST = later(
    "The game is all but lost, so the advice goes for the next relic as fast as it can."
)


def advise(world: RelicHunters, seat: int, seed: int, asked: Move | None = None) -> Analysis:
    """Judges every legal move, and a position always alike."""
    master, position = Master(world), world.position
    usual, distances = master.best_line(), master.desk.distances()
    legal = world.legal_moves(seat)
    others = [master.best_line(move) for move in legal if move != usual.moves[0]]
    # The master's own line is first among equals. What it will not do is never advised.
    lines = [usual, *sorted(others, key=lambda line: (-line.chance, -line.merit))]
    plans = [Plan(position, line, distances) for line in lines]
    advice = []
    for plan in plans:
        is_best = plan is plans[0]
        fault = (
            fault_of(plan, plans[0], legal)._asdict() if plan.move == asked and not is_best else {}
        )
        advice.append(
            Advice(
                move=str(plan.move),
                value=min(plan.chance, usual.chance),
                noise=_noise(plan, plans[0]),
                reason=reason_for(plan, legal, is_best),
                **fault,
            )
        )
    is_calibrated, aim = is_learned(world.box), _AIM
    if is_calibrated and not _DECIDED < usual.chance < 1 - _DECIDED:
        aim = _AIM_IF_WON if usual.chance > 0.5 else _AIM_IF_LOST
    return Analysis(unit="chance", moves=tuple(advice), aim=say(aim), is_calibrated=is_calibrated)


def _noise(plan: Plan, best: Plan) -> float:
    """In company nothing looks past a purchase. Every rating errs less as the game is decided."""
    if plan is best:
        return 0.0
    buys_alike = sorted(plan.cards("buy", "rescue")) == sorted(best.cards("buy", "rescue"))
    noise = _NOISE if buys_alike or plan.box.is_solo else _NOISE_OF_A_PURCHASE
    return noise * 2 * math.sqrt(best.chance * (1 - best.chance))
