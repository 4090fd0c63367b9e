"""What is wrong with a move, beside the best one."""

from typing import NamedTuple

from cairn.core.io.words import later, say, say_count
from cairn.games.dinosaur.bots.reasons import Reasons
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.estimates.judgement import Weighed, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.menu import lanes
from cairn.games.dinosaur.rules.moves import Explore, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.rules.state import State

_SPARE_IT = later(
    "When toppling would not win, strike gently and away from the dinosaur, or not at all."
)
_END_IT = later("When toppling the dinosaur would win, drive a boulder hard into it.")
_LOOK_AHEAD = later(
    "Look at the rock that you leave: keep the dinosaur propped for a rival who leads."
)
_TAKE_FROM_TOP = later("Strike boulders that have nothing on top of them.")
_MEASURE = later("Strike along a row, just hard enough to carry its far boulder over the edge.")
_MIND_TIM = later("Send the boulder away from Tim.")
_COUNT_BONES = later("Go for the boulder with the most bones, and see which face it will land on.")
_EXPLORE_BEST = later("When exploring, roll the boulder with the most bones.")
_USE_TURNS = later("While the dinosaur stands firm, use every turn and every strike.")
_RENOUNCE = later("Renounce when that wins, or when the dinosaur is too shaky to strike at.")


class Fault(NamedTuple):
    """As `Advice` has them."""

    fault: str
    habit: str
    marks: tuple[str, ...] = ()


def fault_of(reasons: Reasons, played: Weighed, best: Weighed) -> Fault:
    if isinstance(played.move, Strike):
        found = _of_strike(reasons, played.move, played, best)
    else:
        found = _of_other_move(reasons, played, best)
    return found._replace(habit=say(found.habit))


def _of_other_move(reasons: Reasons, played: Weighed, best: Weighed) -> Fault:
    state = reasons.state
    match played.move, best.move:
        case Explore(boulder), Explore(better):
            # The page's deposit shows a boulder's bones, and not its letter.
            text = say_count(
                "This boulder has a bone on {count} face, and another on {more}.",
                "This boulder has a bone on {count} faces, and another on {more}.",
                sum(state.bones[boulder]),
                more=sum(state.bones[better]),
            )
            return Fault(text, _EXPLORE_BEST, (LETTERS[boulder],))
        case Roll(), Renounce() if apply.after_renouncing(state).ending:
            text = say("Renouncing would have ended the game so.")
            return Fault(reasons.with_standing(text), _RENOUNCE)
        case Roll(), _:
            text = say("A roll may force you to strike, and so to risk the dinosaur.")
            return Fault(text, _SPARE_IT)
        case Renounce(), _ if apply.after_renouncing(state).ending:
            text = reasons.with_standing(say("This ends the game while you could gain."))
        case Renounce(), _ if reasons.lead < 0:
            text = reasons.with_standing(say("The game ends so if the others renounce too."))
        case Stop(), Strike():
            text = say_count(
                "It leaves {count} strike unused.",
                "It leaves {count} strikes unused.",
                state.strikes_left,
            )
        case _:
            text = say("It gives up a roll of the die, and with it the chance of a bone.")
    return Fault(text, _USE_TURNS)


def _of_strike(reasons: Reasons, strike: Strike, played: Weighed, best: Weighed) -> Fault:
    state, lane = reasons.state, played.entry.lane if played.entry else None
    met = state.rock.first_met(strike.point, strike.direction)
    struck = lane.boulder if lane else met
    assert struck is not None
    train = tuple(LETTERS[boulder] for boulder in (lane.train if lane else [struck]))
    end = _costliest_end(state, played, best)

    def fault(text: str, habit: str, marks: tuple[str, ...] = train) -> Fault:
        return Fault(reasons.with_odds(text, played.ends[end or End.NOTHING]), habit, marks)

    if end == End.TOPPLED:
        message = (
            later("This strike at {boulder} can topple the dinosaur, which only shares the win.")
            if share_if_toppled(state)
            else later(
                "This strike at {boulder} can topple the dinosaur, which loses you the game."
            )
        )
        return fault(say(message, boulder=train[0]), _SPARE_IT)
    if reasons.toppling_gains and best.ends[End.TOPPLED] > played.ends[End.TOPPLED] + 0.1:
        text = (
            say("Toppling the dinosaur wins the game, and this can leave it standing.")
            if reasons.toppling_wins
            else say("Toppling the dinosaur shares the win, and this can leave it standing.")
        )
        return Fault(reasons.with_odds(text, 1 - played.ends[End.TOPPLED]), _END_IT, train)
    if end is None:
        text = say("It leaves the next player a rock that suits them better.")
        return Fault(text, _LOOK_AHEAD, train)
    if end == End.TIM_HIT:
        return fault(say("Tim stands in the way, and a boulder can hit him."), _MIND_TIM)
    if end == End.NO_BONE:
        text = say("One boulder can fall with no bone up.")
        if lane:
            text = say_count(
                "Boulder {boulder} has {count} bone, and struck so it can land with none up.",
                "Boulder {boulder} has {count} bones, and struck so it can land with none up.",
                sum(state.bones[lane.train[-1]]),
                boulder=train[-1],
            )
        return fault(text, _COUNT_BONES, train[-1:])
    result = (
        say("It may be that nothing falls.")
        if end == End.NOTHING
        else say("Several boulders may fall.")
    )
    load = max((it.load for it in lanes(state.rock) if it.boulder == struck), default=0)
    excess = strike.speed / lane.measured_speed(state.tool) if lane else 1
    habit = _MEASURE
    if lane.load if lane else load:
        cause = say("Other boulders weigh on {boulder}'s row.", boulder=train[0])
        habit = _TAKE_FROM_TOP
    elif lane and lane.meets_dinosaur:
        cause = say("The dinosaur is behind {boulder}.", boulder=train[0])
    elif end == End.NOTHING and excess < 0.9:
        cause = say("It is too gentle for boulder {boulder}.", boulder=train[-1])
    elif end != End.NOTHING and excess > 1.1:
        cause = say("It is too hard for boulder {boulder}.", boulder=train[-1])
    else:
        cause = say("This strike at {boulder} is unsure.", boulder=train[0])
    return fault(f"{cause} {result}", habit)


def _costliest_end(state: State, played: Weighed, best: Weighed) -> End | None:
    """The one whose extra likelihood costs most, or None if the rock that is left costs more."""
    at_stake = best.stakes[:, 0].copy() if best.entry else best.value + 0 * played.ends
    at_stake[End.TOPPLED] = share_if_toppled(state)
    costs = (played.ends - best.ends).clip(min=0) * (max(at_stake[End.BONE], best.value) - at_stake)
    is_explained = costs.sum() > (best.value - played.value) / 2 and costs.max() > 0
    if at_stake[End.TOPPLED] == 0 and played.ends[End.TOPPLED] - best.ends[End.TOPPLED] > 0.25:
        return End.TOPPLED
    return End(int(costs.argmax())) if is_explained else None
