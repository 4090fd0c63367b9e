"""Hints and reviews: master's estimates, with their noise and a reason for each."""

import math

from cairn.core.advice import Advice, Analysis
from cairn.core.io.text import counted
from cairn.games.dinosaur import rules
from cairn.games.dinosaur.bots.judgement import plain_moves
from cairn.games.dinosaur.bots.planning import Candidate, Planner
from cairn.games.dinosaur.events import StrikeResult
from cairn.games.dinosaur.game import Dinosaur
from cairn.games.dinosaur.notation import Explore, Move, Renounce, Roll, Strike
from cairn.games.dinosaur.odds import odds
from cairn.games.dinosaur.scene import LETTERS
from cairn.games.dinosaur.state import State

# Whether to roll is judged by eye alone. This allows for the model's error, as noise does for luck.
_ERROR_BY_EYE = 0.03
_MISHAPS: dict[StrikeResult, str] = {
    "toppled": "the dinosaur toppled",
    "tim hit": "Tim was hit",
    "landslide": "several fell",
}


def advise(world: Dinosaur, seat: int, seed: int, asked: Move | None) -> Analysis:
    """The `Advisor` of Dinosaur Expedition."""
    state = world.state
    if asked is not None:
        rules.check(state, asked)
    # Each move with its value, that value's standard error, and its reason.
    error = _ERROR_BY_EYE if rules.can_roll(state) else 0.0
    judged = {
        move: (value, error, _plain_reason(state, move))
        for move, value in plain_moves(state).items()
    }
    if state.phase == "excavate":
        planner = Planner(state, seed)
        candidates = planner.search()
        if isinstance(asked, Strike) and all(asked != known.strike for known in candidates):
            candidates.append(planner.examine(asked))
        for candidate in candidates:
            reason = _strike_reason(planner, candidate)
            judged[candidate.strike] = candidate.value, planner.error(candidate), reason
    ranked = sorted(judged.items(), key=lambda item: -item[1][0])
    best, (_, best_error, _) = ranked[0]
    return Analysis(
        unit="chance",
        moves=tuple(
            Advice(
                move=str(move),
                value=min(max(value, 0.0), 1.0),
                noise=0.0 if move == best else math.hypot(error, best_error),
                reason=reason,
            )
            for move, (value, error, reason) in ranked
        ),
    )


def _strike_reason(planner: Planner, candidate: Candidate) -> str:
    results, stakes = candidate.results, planner.judged.stakes
    trials = f"of {results.total()} trial strikes"
    if results["toppled"] > results["bone"] and stakes.toppled > stakes.stopped:
        standing = _standing(planner.state)
        return f"{standing}, and the dinosaur toppled in {results['toppled']} {trials}."
    risks = [
        f"{words} in {results[result]}" for result, words in _MISHAPS.items() if results[result]
    ]
    singles = results["bone"] + results["no bone"]
    if candidate.kept:
        which = (
            f"Boulder {LETTERS[next(iter(candidate.kept))]}"
            if len(candidate.kept) == 1
            else "A boulder"
        )
        main = f"{which} fell alone with a bone up in {results['bone']} {trials}"
    elif singles:
        main = f"One boulder fell in {singles} {trials}, but never with a bone up"
    else:
        main = f"No boulder fell alone in any {trials}"
    return f"{main}; {' and '.join(risks)}." if risks else f"{main}, and nothing went wrong."


def _plain_reason(state: State, move: Move) -> str:
    match move:
        case Explore(boulder):
            bones = sum(state.bones[boulder])
            return f"Boulder {LETTERS[boulder]} has a bone on {bones} of its 6 faces."
        case Roll():
            left = counted(len(state.rock.boulders), "boulder")
            return f"{_standing(state)}, with {left} in the rock; {_danger(state)}."
        case Renounce() if rules.after_renouncing(state).ending:
            return f"{_standing(state)}, and renouncing ends the game."
        case _:
            return f"{_standing(state)}, and this takes no risk: {_danger(state)}."


def _standing(state: State) -> str:
    rivals = (len(state.piles[seat]) for seat in state.playing if seat != state.turn)
    lead = len(state.piles[state.turn]) - max(rivals)
    if not lead:
        return "You are level"
    return f"You {'lead' if lead > 0 else 'trail'} by {counted(abs(lead), 'boulder')}"


def _danger(state: State) -> str:
    judged = odds(state.rock, state.tool, state.tim_position).values()
    risk = max(judged, key=lambda chances: chances.one).toppled
    if risk < 0.01:
        return "the dinosaur stands firm"
    return f"a good strike topples the dinosaur about {risk:.0%} of the time"
