"""What speaks for a move."""

from cairn.core.io.text import counted
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.estimates.judgement import Weighed, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.estimates.weights import learned_for
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.moves import Explore, Renounce, Roll, Strike
from cairn.games.dinosaur.rules.state import State

_LIKELY_ENOUGH = 0.1
_FIRM = 0.03  # the most chance of toppling at which the dinosaur stands firm
_ROUGHLY = (
    (0.85, "nearly always"),
    (0.6, "more often than not"),
    (0.4, "about as often as not"),
    (0.15, "now and then"),
    (0.0, "seldom"),
)


class Reasons:
    """Words for the moves of one position, which are given best first."""

    def __init__(self, state: State, moves: list[Weighed]) -> None:
        self.state = state
        self.has_figures = learned_for(state.components).is_calibrated
        self.toppling_gains = share_if_toppled(state) > moves[0].value
        self._boldest = max(moves, key=lambda it: it.ends[End.BONE])
        rivals = (state.scores[seat] for seat in state.playing if seat != state.turn)
        self.lead = state.scores[state.turn] - max(rivals)
        gap = f"{'lead' if self.lead > 0 else 'trail'} by {counted(abs(self.lead), 'boulder')}"
        self.standing = f"You {gap if self.lead else 'are level'}"
        self.prize = "wins the game" if share_if_toppled(state) == 1 else "shares the win"

    def often(self, chance: float) -> str:
        """In figures only where the odds have been learned for these components."""
        if not self.has_figures:
            return next(words for least, words in _ROUGHLY if chance >= least)
        if not 0.025 < chance < 0.975:
            return "nearly always" if chance > 0.5 else "hardly ever"
        return f"about {5 * round(chance * 20)}% of the time"

    def of(self, weighed: Weighed) -> str:
        state = self.state
        match weighed.move:
            case Strike():
                return self._of_strike(weighed)
            case Explore(boulder):
                bones = sum(state.bones[boulder])
                return f"Boulder {LETTERS[boulder]} has a bone on {bones} of its 6 faces."
            case Roll() if self.toppling_gains and self.lead > 0:
                return f"{self.standing}: a roll may bring a bone, or a strike at the dinosaur."
            case Roll():
                left = counted(len(state.rock.boulders) + len(state.deposit), "boulder")
                return f"{self.standing}, with {left} still to be won."
            case Renounce() if apply.after_renouncing(state).ending:
                return f"{self.standing}, and renouncing ends the game."
        risk = self._boldest.ends[End.TOPPLED]
        if risk > _FIRM and not self.toppling_gains:
            return f"It takes no risk: digging on topples the dinosaur {self.often(risk)}."
        return f"{self.standing}, and this leaves the rock and its risks to the next player."

    def _of_strike(self, strike: Weighed) -> str:
        ends, risk = strike.ends, self._boldest.ends[End.TOPPLED]
        bone, toppled = ends[End.BONE], ends[End.TOPPLED]
        if self.toppling_gains and toppled >= max(bone / 2, _LIKELY_ENOUGH):
            return f"It topples the dinosaur {self.often(toppled)}, which {self.prize}."
        if bone >= _LIKELY_ENOUGH:
            lane = strike.entry and strike.entry.lane
            is_plain = lane and not lane.load and not lane.meets_dinosaur
            which = f"Boulder {LETTERS[lane.train[-1]]}" if lane and is_plain else "One boulder"
            firm = toppled < _FIRM and not self.toppling_gains
            safety = ", and the dinosaur stands firm" if firm else ""
            return f"{which} falls alone with a bone up {self.often(bone)}{safety}."
        if not self.toppling_gains and toppled < risk - _FIRM:
            digging = f"digging for a bone, which topples it {self.often(risk)}"
            return f"It risks the dinosaur less than {digging}."
        if not self.toppling_gains and toppled >= _LIKELY_ENOUGH:
            return f"The dinosaur stays standing {self.often(1 - toppled)}."
        if ends[End.NOTHING] < 0.5 and self.lead <= 0:
            return "What falls mostly goes to the deposit, where you can still win it."
        if ends[End.NOTHING] < 0.5:
            return f"{self.standing}, and thinning the rock brings the end of the game nearer."
        if self.state.strikes_left > 1:
            return "It mostly just shifts the rock, and you can then strike again or stop."
        return "It mostly leaves the rock standing, with its risks, for the next player."
