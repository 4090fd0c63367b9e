"""What speaks for a move, in a few whole sentences."""

from cairn.core.io.words import later, percent, say, say_count
from cairn.games.dinosaur.components.scene import LETTERS
from cairn.games.dinosaur.estimates.judgement import Weighed, share_if_toppled
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.estimates.weights import learned_for
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.moves import Explore, Renounce, Roll, Strike
from cairn.games.dinosaur.rules.state import State

_LIKELY_ENOUGH = 0.1
_FIRM = 0.03  # the most chance of toppling at which the dinosaur stands firm
_NEARLY_ALWAYS = later("That nearly always happens.")
_ROUGHLY = (
    (0.85, _NEARLY_ALWAYS),
    (0.6, later("That happens more often than not.")),
    (0.4, later("That happens about as often as not.")),
    (0.15, later("That happens now and then.")),
    (0.0, later("That seldom happens.")),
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
        self.toppling_wins = share_if_toppled(state) == 1

    def with_standing(self, text: str) -> str:
        """The text, after a sentence on how the mover stands."""
        if self.lead > 0:
            standing = say_count(
                "You lead by {count} boulder.", "You lead by {count} boulders.", self.lead
            )
        elif self.lead < 0:
            standing = say_count(
                "You trail by {count} boulder.", "You trail by {count} boulders.", -self.lead
            )
        else:
            standing = say("You are level.")
        return f"{standing} {text}"

    def with_odds(self, text: str, chance: float) -> str:
        """The text, and how often it comes true: in figures only if the odds have been learned."""
        if not self.has_figures:
            odds = say(next(words for least, words in _ROUGHLY if chance >= least))
        elif 0.025 < chance < 0.975:
            share = percent(round(chance * 20) / 20)
            odds = say("That happens about {share} of the time.", share=share)
        else:
            odds = say(_NEARLY_ALWAYS) if chance > 0.5 else say("That hardly ever happens.")
        return f"{text} {odds}"

    def of(self, weighed: Weighed) -> str:
        state = self.state
        match weighed.move:
            case Strike():
                return self._of_strike(weighed)
            case Explore(boulder):
                return say(
                    "Boulder {boulder} has a bone on {bones} of its 6 faces.",
                    boulder=LETTERS[boulder],
                    bones=sum(state.bones[boulder]),
                )
            case Roll() if self.toppling_gains and self.lead > 0:
                return self.with_standing(
                    say("A roll may bring a bone, or a strike at the dinosaur.")
                )
            case Roll():
                left = len(state.rock.boulders) + len(state.deposit)
                return self.with_standing(
                    say_count(
                        "{count} boulder is still to be won.",
                        "{count} boulders are still to be won.",
                        left,
                    )
                )
            case Renounce() if apply.after_renouncing(state).ending:
                return self.with_standing(say("Renouncing ends the game."))
        risk = self._boldest.ends[End.TOPPLED]
        if risk > _FIRM and not self.toppling_gains:
            return self.with_odds(
                say("It takes no risk: digging on can topple the dinosaur."), risk
            )
        return self.with_standing(say("This leaves the rock and its risks to the next player."))

    def _of_strike(self, strike: Weighed) -> str:
        ends, risk = strike.ends, self._boldest.ends[End.TOPPLED]
        bone, toppled = ends[End.BONE], ends[End.TOPPLED]
        if self.toppling_gains and toppled >= max(bone / 2, _LIKELY_ENOUGH):
            if self.toppling_wins:
                return self.with_odds(
                    say("It can topple the dinosaur, which wins the game."), toppled
                )
            return self.with_odds(say("It can topple the dinosaur, which shares the win."), toppled)
        if bone >= _LIKELY_ENOUGH:
            text = self.with_odds(_clean_drop(strike), bone)
            is_firm = toppled < _FIRM and not self.toppling_gains
            return " ".join([text, say("The dinosaur stands firm.")]) if is_firm else text
        if not self.toppling_gains and toppled < risk - _FIRM:
            text = say("It is safer than digging for a bone, which can topple the dinosaur.")
            return self.with_odds(text, risk)
        if not self.toppling_gains and toppled >= _LIKELY_ENOUGH:
            return self.with_odds(say("The dinosaur can stay standing."), 1 - toppled)
        if ends[End.NOTHING] < 0.5 and self.lead <= 0:
            return say("What falls mostly goes to the deposit, where you can still win it.")
        if ends[End.NOTHING] < 0.5:
            return self.with_standing(say("Thinning the rock brings the end of the game nearer."))
        if self.state.strikes_left > 1:
            return say("It mostly just shifts the rock, and you can then strike again or stop.")
        return say("It mostly leaves the rock standing, with its risks, for the next player.")


def _clean_drop(strike: Weighed) -> str:
    lane = strike.entry and strike.entry.lane
    if lane and not lane.load and not lane.meets_dinosaur:
        return say(
            "Boulder {boulder} can fall alone with a bone up.", boulder=LETTERS[lane.train[-1]]
        )
    return say("One boulder can fall alone with a bone up.")
