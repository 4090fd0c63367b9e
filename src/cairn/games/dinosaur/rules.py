"""The rules, D1 to D13. They are told what the die and physics did, and never ask."""

import math
from dataclasses import replace

from cairn.core.errors import IllegalMoveError, MalformedMoveError
from cairn.core.io.text import quoted
from cairn.games.dinosaur.events import StrikeResult
from cairn.games.dinosaur.notation import Explore, Move, Renounce, Roll, Stop, Strike
from cairn.games.dinosaur.outcome import Outcome
from cairn.games.dinosaur.rock import top_face, unit
from cairn.games.dinosaur.scene import LETTERS, SCENE
from cairn.games.dinosaur.state import State
from cairn.games.dinosaur.view import Ending, Phase

BASIC_STRIKES = 3
ROUND_LIMIT = 100

_TASKS: dict[Phase, str] = {
    "roll": "the turn starts with a roll of the die",
    "excavate": "Tim stands on a tool, so strike the rock",
    "explore": "Tim stands on a magnifying glass, so pick a boulder of the deposit",
    "reroll": "the deposit is empty, so roll again or stop",
    "over": "the game is over",
}


def can_roll(state: State) -> bool:
    return state.phase in ("roll", "reroll")


def can_renounce(state: State) -> bool:
    """D7: experts only, and before rolling."""
    return state.is_expert and state.phase == "roll"


def can_stop(state: State) -> bool:
    """D10: after a first strike. D4: rolling again is a choice."""
    return state.phase == "reroll" or (state.phase == "excavate" and state.strikes_made > 0)


def explorable(state: State) -> tuple[int, ...]:
    return tuple(sorted(state.deposit)) if state.phase == "explore" else ()


def check(state: State, move: Move) -> None:
    """Raises a `MoveError`, saying why, unless the seat whose turn it is may play the move."""
    match move:
        case Roll() if can_roll(state):
            pass
        case Renounce() if can_renounce(state):
            pass
        case Stop() if can_stop(state):
            pass
        case Explore(boulder) if state.phase == "explore":
            if boulder not in explorable(state):
                held = ", ".join(LETTERS[other] for other in explorable(state))
                raise IllegalMoveError(f"the deposit holds {held}, not {LETTERS[boulder]}")
        case Strike():
            check_excavating(state)
            _check_aim(state, move)
        case Renounce() if not state.is_expert:
            raise IllegalMoveError("only in the expert game may one renounce a turn")
        case Roll() | Renounce() | Stop() | Explore():
            raise IllegalMoveError(f"cannot {str(move).split()[0]} now: {_TASKS[state.phase]}")
        case _:
            raise MalformedMoveError(f"{quoted(move)} is not a Dinosaur Expedition move")


def check_excavating(state: State) -> None:
    if state.phase != "excavate":
        raise IllegalMoveError(f"cannot strike now: {_TASKS[state.phase]}")


def _check_aim(state: State, strike: Strike) -> None:
    """D10."""
    # The allowance is for a direction that was set at the limit and then rounded.
    if unit(strike.direction)[1] > math.sin(math.radians(SCENE.steepest_rise + 0.5)):
        raise IllegalMoveError(
            f"a strike may point upwards by at most {SCENE.steepest_rise:g} degrees"
        )
    if state.rock.first_met(strike.point, strike.direction) is None:
        raise IllegalMoveError("a strike must be aimed at the rock, and this line meets no boulder")


def after_roll(state: State, die: int) -> State:
    """D2, D4 and D6."""
    track = state.components.track
    state = replace(state, die=die, tim=(state.tim + die) % len(track), renounced=())
    if track[state.tim] == "glass":
        return replace(state, phase="explore" if state.deposit else "reroll")
    return replace(state, phase="excavate", strikes_left=die if state.is_expert else BASIC_STRIKES)


def strike_result(state: State, outcome: Outcome) -> StrikeResult:
    """D3, in its order of precedence."""
    if outcome.toppled:
        return "toppled"
    if outcome.tim_hit:
        return "tim hit"
    if len(outcome.fallen) > 1:
        return "landslide"
    if outcome.fallen:
        boulder, pose = outcome.fallen[0]
        return "bone" if state.bones[boulder][top_face(pose)] else "no bone"
    return "miss" if outcome.missed else "nothing"


def after_strike(state: State, outcome: Outcome) -> State:
    """D3 and D10."""
    result = strike_result(state, outcome)
    fallen = tuple(boulder for boulder, _ in outcome.fallen)
    state = replace(
        state,
        rock=outcome.rock,
        strikes_left=state.strikes_left - 1,
        strikes_made=state.strikes_made + 1,
    )
    match result:
        case "toppled":
            return after_toppling(replace(state, ground=outcome.fallen))
        case "nothing" | "miss" if state.strikes_left:
            return state
        case "bone":
            state = after_keeping(state, fallen[0])
        case _:
            state = replace(state, deposit=state.deposit + fallen)
    return after_excavation(state)


def after_toppling(state: State) -> State:
    """D5."""
    return _ended(replace(state, toppled_by=state.turn), "toppled")


def after_keeping(state: State, boulder: int) -> State:
    piles = list(state.piles)
    piles[state.turn] += (boulder,)
    return replace(state, piles=tuple(piles))


def after_excavation(state: State) -> State:
    """D12: a bare rock ends the game."""
    return after_turn(state) if state.rock.boulders else _ended(state, "rock bare")


def after_exploring(state: State, boulder: int, face: int) -> State:
    """D4."""
    if state.bones[boulder][face]:
        deposit = tuple(other for other in state.deposit if other != boulder)
        state = after_keeping(replace(state, deposit=deposit), boulder)
    return after_turn(state)


def after_renouncing(state: State) -> State:
    """D7."""
    state = replace(state, renounced=(*state.renounced, state.turn))
    return _ended(state, "renounced") if _all_renounced(state) else after_turn(state)


def after_resigning(state: State, seat: int) -> State:
    state = replace(state, resigned=tuple(sorted((*state.resigned, seat))))
    if len(state.playing) == 1:
        return _ended(state, "resignation")
    if _all_renounced(state):
        return _ended(state, "renounced")
    return after_turn(state) if seat == state.turn else state


def after_turn(state: State) -> State:
    """Play passes clockwise. D12: the game ends after the last round."""
    players, first = len(state.piles), state.options.first
    turn = min(state.playing, key=lambda seat: (seat - state.turn - 1) % players)
    new_round = (turn - first) % players <= (state.turn - first) % players
    if new_round and state.round == ROUND_LIMIT:
        return _ended(state, "round limit")
    return replace(
        state,
        turn=turn,
        round=state.round + new_round,
        phase="roll",
        strikes_left=0,
        strikes_made=0,
    )


def winners(state: State) -> tuple[int, ...]:
    """D5, D7 and D12: most boulders wins, and ties are shared. D8: an expert who topples loses."""
    if state.ending is None:
        return ()
    loser = state.toppled_by if state.is_expert else None
    scores = {seat: len(state.piles[seat]) for seat in state.playing if seat != loser}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))


def _all_renounced(state: State) -> bool:
    return all(seat in state.renounced for seat in state.playing)


def _ended(state: State, ending: Ending) -> State:
    return replace(state, phase="over", ending=ending, strikes_left=0, strikes_made=0)
