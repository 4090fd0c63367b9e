"""Hints and reviews: the master's estimates, with a reason for each and a fault for a poor one."""

from cairn.core.io.words import later, percent, say
from cairn.core.offers.advice import Advice, Analysis
from cairn.games.trek12.bots.appraiser import elsewhere
from cairn.games.trek12.bots.faults import NO_FAULT, fault_of
from cairn.games.trek12.bots.network.weights import WEIGHTS
from cairn.games.trek12.bots.reasons import reasons_for
from cairn.games.trek12.bots.search.goals import Goal, Prize
from cairn.games.trek12.bots.search.master import estimates
from cairn.games.trek12.bots.search.outlook import Estimate
from cairn.games.trek12.game import Trek12
from cairn.games.trek12.rules.setup import sheets_of
from cairn.games.trek12.text.notation import MOVES, Move

_MOVES_ADVISED = 5
_AIMS: dict[Prize, str] = {
    "summit": later("Playing for the summit: your chance of reaching it"),
    "win": later(
        "Playing to win: your chance of finishing ahead, if rivals play their best for points"
    ),
    "stars": later("Playing for stars: your likely share of this sheet's stars"),
}


def advise(world: Trek12, seat: int, seed: int, asked: Move | None) -> Analysis:
    """Values are final points: in an Expedition, over all three sheets."""
    code = None if asked is None else world.legal(seat, asked).code
    found, goal = estimates(world, seat, seed, _MOVES_ADVISED, code)
    prize = goal.prize if goal and _is_at_stake(goal, found) else None
    best, other_sheets = found[0], elsewhere(world, seat)
    richest = max(found, key=lambda estimate: estimate.total)

    def advice(estimate: Estimate, reason: str) -> Advice:
        fault = NO_FAULT
        if estimate.move == code and estimate is not best:
            fault = fault_of(world, seat, estimate, best, prize)
        if prize and estimate.chance >= richest.chance + 0.01:
            odds = {"chance": percent(estimate.chance), "other": percent(richest.chance)}
            gamble = say("Gives up points for a better chance: {chance}, not {other}.", **odds)
            reason = f"{gamble} {reason}"
        return Advice(
            move=str(MOVES[estimate.move]),
            value=estimate.total + other_sheets,
            noise=estimate.noise,
            reason=reason,
            chance=estimate.chance if prize else None,
            fault=fault.text,
            marks=tuple(map(str, fault.marks)),
            habit=fault.habit,
        )

    reasons = reasons_for(world, seat, (MOVES[estimate.move] for estimate in found))
    sheets = sheets_of(world.setup)
    is_calibrated = all(map(WEIGHTS.file, sheets))
    aim = (
        say("Expected final score")
        if len(sheets) == 1
        else say("Expected points over all three sheets")
    )
    return Analysis(
        unit="points",
        moves=tuple(map(advice, found, reasons)),
        aim=say(_AIMS[prize]) if prize else aim if is_calibrated else "",
        is_calibrated=is_calibrated,
    )


def _is_at_stake(goal: Goal, found: list[Estimate]) -> bool:
    """Whether points alone would mislead: they favour another move, or exact chances differ."""
    if goal.unseen:
        return found[0].total < max(estimate.total for estimate in found)
    return found[0].chance > min(estimate.chance for estimate in found) + 1e-9
