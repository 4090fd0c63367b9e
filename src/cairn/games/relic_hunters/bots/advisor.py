"""The coach's view of a decision: the master's best line after each move."""

from cairn.core.io.words import later, say
from cairn.core.offers.advice import Advice, Analysis
from cairn.games.relic_hunters.bots.faults import fault_of
from cairn.games.relic_hunters.bots.plans import Plan
from cairn.games.relic_hunters.bots.reasons import reason_for
from cairn.games.relic_hunters.bots.search.desk import desk_for, is_learned
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.text.notation import Move

_DECIDED = 0.02  # this near to 0 or 1, getting on with the relics outweighs the chance
_AIM = later("The chance of winning, if everybody plays on as the master does.")
_AIM_IF_WON = later(
    "The game is all but won, so the advice goes for the next relic as fast as it can."
)
_AIM_IF_LOST = later(
    "The game is all but lost, so the advice goes for the next relic as fast as it can."
)


def advise(world: RelicHunters, seat: int, seed: int, asked: Move | None = None) -> Analysis:
    """Judges every legal move, and samples nothing."""
    desk, position = desk_for(world.box), world.position
    usual, distances = desk.best_line(world), desk.distances()
    legal = world.legal_moves(seat)
    others = [desk.best_line(world, move) for move in legal if move != usual.moves[0]]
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
                noise=0.0,
                reason=reason_for(plan, legal, is_best),
                **fault,
            )
        )
    is_calibrated, aim = is_learned(world.box), _AIM
    if is_calibrated and not _DECIDED < usual.chance < 1 - _DECIDED:
        aim = _AIM_IF_WON if usual.chance > 0.5 else _AIM_IF_LOST
    return Analysis(unit="chance", moves=tuple(advice), aim=say(aim), is_calibrated=is_calibrated)
