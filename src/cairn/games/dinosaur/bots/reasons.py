"""Why a move is worth what it is."""

from cairn.core.io.text import counted
from cairn.games.dinosaur.bots.search.planning import Candidate, Planner
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.components.terms import StrikeResult
from cairn.games.dinosaur.estimates.odds import odds
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.moves import Explore, Move, Renounce, Roll
from cairn.games.dinosaur.rules.state import State

_MISHAPS: dict[StrikeResult, str] = {
    "toppled": "the dinosaur toppled",
    "tim hit": "Tim was hit",
    "landslide": "several fell",
}


def strike_reason(planner: Planner, candidate: Candidate) -> str:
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
        first, *others = candidate.kept
        which = "A boulder" if others else f"Boulder {LETTERS[first]}"
        main = f"{which} fell alone with a bone up in {results['bone']} {trials}"
    elif singles:
        main = f"One boulder fell in {singles} {trials}, but never with a bone up"
    else:
        main = f"No boulder fell alone in any {trials}"
    return f"{main}; {' and '.join(risks)}." if risks else f"{main}, and nothing went wrong."


def plain_reason(state: State, move: Move) -> str:
    match move:
        case Explore(boulder):
            bones = sum(state.bones[boulder])
            return f"Boulder {LETTERS[boulder]} has a bone on {bones} of its 6 faces."
        case Roll():
            left = counted(len(state.rock.boulders), "boulder")
            return f"{_standing(state)}, with {left} in the rock; {_danger(state)}."
        case Renounce() if apply.after_renouncing(state).ending:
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
    judged = odds(state).values()
    risk = max(judged, key=lambda chances: chances.one).toppled
    if risk < 0.01:
        return "the dinosaur stands firm"
    return f"a good strike topples the dinosaur about {risk:.0%} of the time"
