"""Hints and reviews: the master's estimates, with a reason for each move."""

import math

from cairn.core.io.words import later, say
from cairn.core.offers.advice import Advice, Analysis
from cairn.games.dinosaur.bots.faults import fault_of
from cairn.games.dinosaur.bots.reasons import Reasons
from cairn.games.dinosaur.bots.trials import weigh
from cairn.games.dinosaur.estimates.judgement import Weighed, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.rules.moves import RENOUNCE, Move
from cairn.games.dinosaur.text import refusals

_AIM = later(
    "Your chance of winning if all play on like the master. A shared win counts as its share."
)


def advise(world: Dinosaur, seat: int, seed: int, asked: Move | None) -> Analysis:
    """The `Advisor` of Dinosaur Expedition."""
    state = world.state
    if asked is not None:
        refusals.check(state, asked)
    moves = weigh(state, seed, asked)
    best, reasons = moves[0], Reasons(state, moves)
    loses_by_toppling = share_if_toppled(state) == 0

    def advice(it: Weighed) -> Advice:
        is_faulted = it.move == asked and it is not best
        gives_up = it.move == RENOUNCE and it.value == 0
        return Advice(
            move=str(it.move),
            value=it.value,
            noise=0.0 if it is best else math.hypot(it.error, best.error),
            reason=reasons.of(it),
            forfeit=float(gives_up or it.ends[End.TOPPLED] * loses_by_toppling),
            **(fault_of(reasons, it, best)._asdict() if is_faulted else {}),
        )

    return Analysis(
        unit="chance",
        moves=tuple(map(advice, moves)),
        aim=say(_AIM),
        is_calibrated=reasons.has_figures,
    )
