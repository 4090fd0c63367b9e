"""What each move does."""

from dataclasses import replace

from cairn.games.dinosaur.components.terms import Ending, StrikeResult
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.physics.rock import top_face
from cairn.games.dinosaur.rules.state import State

BASIC_STRIKES = 3
ROUND_LIMIT = 100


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


def _all_renounced(state: State) -> bool:
    return all(seat in state.renounced for seat in state.playing)


def _ended(state: State, ending: Ending) -> State:
    return replace(state, phase="over", ending=ending, strikes_left=0, strikes_made=0)
