"""What is wrong with a move, beside the best one."""

from typing import NamedTuple

from cairn.core.io.text import counted
from cairn.games.dinosaur.bots.reasons import Reasons
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.estimates.judgement import Weighed, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.menu import lanes
from cairn.games.dinosaur.rules.moves import Explore, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.state import State

_SPARE_IT = "When toppling would not win, strike gently and away from the dinosaur, or not at all."
_END_IT = "When toppling the dinosaur would win, drive a boulder hard into it."
_LOOK_AHEAD = "Look at the rock that you leave: keep the dinosaur propped for a rival who leads."
_TAKE_FROM_TOP = "Strike boulders that have nothing on top of them."
_MEASURE = "Strike along a row, just hard enough to carry its far boulder over the edge."
_MIND_TIM = "Send the boulder away from Tim."
_COUNT_BONES = "Go for the boulder with the most bones, and see which face it will land on."
_EXPLORE_BEST = "When exploring, roll the boulder with the most bones."
_USE_TURNS = "While the dinosaur stands firm, use every turn and every strike."
_RENOUNCE = "Renounce when that wins, or when the dinosaur is too shaky to strike at."


class Fault(NamedTuple):
    """As `Advice` has them."""

    fault: str
    habit: str
    marks: tuple[str, ...] = ()


def fault_of(reasons: Reasons, played: Weighed, best: Weighed) -> Fault:
    state, standing = reasons.state, reasons.standing
    match played.move, best.move:
        case Strike() as strike, _:
            return _of_strike(reasons, strike, played, best)
        case Explore(boulder), Explore(better):
            # The page's deposit shows a boulder's bones, and not its letter.
            faces, more = (sum(state.bones[it]) for it in (boulder, better))
            text = f"This boulder has a bone on {counted(faces, 'face')}, and another on {more}."
            return Fault(text, _EXPLORE_BEST, (LETTERS[boulder],))
        case Roll(), Renounce() if apply.after_renouncing(state).ending:
            return Fault(f"{standing}, and renouncing would have ended the game so.", _RENOUNCE)
        case Roll(), _:
            return Fault("A roll may force you to strike, and so to risk the dinosaur.", _SPARE_IT)
        case Renounce(), _ if apply.after_renouncing(state).ending:
            return Fault(f"{standing}, and this ends the game while you could gain.", _USE_TURNS)
        case Renounce(), _ if reasons.lead < 0:
            return Fault(
                f"{standing}, and the game ends so if the others renounce too.", _USE_TURNS
            )
        case Stop(), Strike():
            return Fault(f"It leaves {counted(state.strikes_left, 'strike')} unused.", _USE_TURNS)
    return Fault("It gives up a roll of the die, and with it the chance of a bone.", _USE_TURNS)


def _of_strike(reasons: Reasons, strike: Strike, played: Weighed, best: Weighed) -> Fault:
    state, lane = reasons.state, played.entry.lane if played.entry else None
    met = state.rock.first_met(strike.point, strike.direction)
    struck = lane.boulder if lane else met
    assert struck is not None
    train = tuple(LETTERS[boulder] for boulder in (lane.train if lane else [struck]))
    end = _costliest_end(state, played, best)
    often = reasons.often(played.ends[end or End.NOTHING])
    if end == End.TOPPLED:
        cost = "loses you the game" if share_if_toppled(state) == 0 else "only shares the win"
        text = f"This strike at {train[0]} topples the dinosaur {often}, which {cost}."
        return Fault(text, _SPARE_IT, train)
    if reasons.toppling_gains and best.ends[End.TOPPLED] > played.ends[End.TOPPLED] + 0.1:
        stands = reasons.often(1 - played.ends[End.TOPPLED])
        text = f"Toppling the dinosaur {reasons.prize}, and this leaves it standing {stands}."
        return Fault(text, _END_IT, train)
    if end is None:
        return Fault("It leaves the next player a rock that suits them better.", _LOOK_AHEAD, train)
    if end == End.TIM_HIT:
        return Fault(f"Tim stands in the way, and a boulder hits him {often}.", _MIND_TIM, train)
    if end == End.NO_BONE:
        text = f"One boulder falls with no bone up {often}"
        if lane:
            faces = counted(sum(state.bones[lane.train[-1]]), "bone")
            text = f"Boulder {train[-1]} has {faces}, and struck so it lands with none up {often}"
        return Fault(f"{text}.", _COUNT_BONES, train[-1:])
    result = f"{'nothing falls' if end == End.NOTHING else 'several boulders fall'} {often}"
    load = max((it.load for it in lanes(state.rock) if it.boulder == struck), default=0)
    if lane.load if lane else load:
        return Fault(f"Other boulders weigh on {train[0]}'s row: {result}.", _TAKE_FROM_TOP, train)
    if lane and lane.meets_dinosaur:
        return Fault(f"The dinosaur is behind {train[0]}: {result}.", _MEASURE, train)
    if lane:
        excess = strike.speed / lane.measured_speed(state.tool)
        if excess < 0.9 if end == End.NOTHING else excess > 1.1:
            text = (
                f"It is too {'gentle' if excess < 1 else 'hard'} for boulder {train[-1]}: {result}."
            )
            return Fault(text, _MEASURE, train)
    return Fault(f"With this strike at {train[0]}, {result}.", _MEASURE, train)


def _costliest_end(state: State, played: Weighed, best: Weighed) -> End | None:
    """The one whose extra likelihood costs most, or None if the rock that is left costs more."""
    at_stake = best.stakes[:, 0].copy() if best.entry else best.value + 0 * played.ends
    at_stake[End.TOPPLED] = share_if_toppled(state)
    costs = (played.ends - best.ends).clip(min=0) * (max(at_stake[End.BONE], best.value) - at_stake)
    is_explained = costs.sum() > (best.value - played.value) / 2 and costs.max() > 0
    if at_stake[End.TOPPLED] == 0 and played.ends[End.TOPPLED] - best.ends[End.TOPPLED] > 0.25:
        return End.TOPPLED
    return End(int(costs.argmax())) if is_explained else None
