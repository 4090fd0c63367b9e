"""The coach's view of a decision: the master's look-ahead, in more worlds."""

import math
from statistics import fmean

from cairn.core.advice import Advice, Analysis
from cairn.games.relic_hunters.bots.reasons import reason_for
from cairn.games.relic_hunters.bots.search.lookahead import Line, Lookahead
from cairn.games.relic_hunters.game import RelicHunters
from cairn.games.relic_hunters.text.notation import Move

_STAGES = ((48, 999), (128, 5), (256, 3))
_STAGES_UNJUDGED = ((12, 999), (40, 2))
_NETWORK_ERROR = 0.01  # allowed for on top of sampling, wherever two moves lead to other positions
_TIE_BREAK = 0.0005


def advise(world: RelicHunters, seat: int, seed: int, asked: Move | None = None) -> Analysis:
    """Judges every legal move, so asking about one changes nothing."""
    ahead = Lookahead(world, seat, seed)
    stages = _STAGES if ahead.is_judged else _STAGES_UNJUDGED
    ahead.narrow(ahead.results, stages)
    ahead.sample([ahead.usual], stages[-1][0])
    usual = fmean(ahead.results[ahead.usual])
    values = {line: usual + _credited_lead(ahead, line) for line in ahead.results}
    best_lines: dict[Move, Line] = {}
    # The sort is stable and the usual line is first, so it wins ties.
    for line in sorted(values, key=lambda line: -values[line]):
        best_lines.setdefault(line.move, line)
    best, distances = next(iter(best_lines.values())), ahead.distances()
    return Analysis(
        unit="chance",
        moves=tuple(
            Advice(
                move=str(move),
                value=min(1.0, max(0.0, values[line])),
                noise=_noise(ahead, line, best),
                reason=reason_for(world, move, line.aim, distances),
            )
            for move, line in best_lines.items()
        ),
    )


def _credited_lead(ahead: Lookahead, line: Line) -> float:
    """The best of many noisy leads flatters itself, so a lead counts only beyond its error."""
    mean, error = ahead.lead(line)
    if ahead.is_idle(line) and line != ahead.usual:
        # Waiting costs nothing in a solo game, so noise alone could advise it for ever.
        return min(mean, -_TIE_BREAK)
    return mean if mean <= 0 else max(0.0, mean - error - _TIE_BREAK)


def _noise(ahead: Lookahead, line: Line, best: Line) -> float:
    mean, error = ahead.lead(line, best)
    return math.hypot(error, _NETWORK_ERROR) if mean or error else 0.0
