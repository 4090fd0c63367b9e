"""Choosing a strike by trying the promising ones in simulation, with the seat's own tremor."""

import math
import random
from collections import Counter
from dataclasses import dataclass, field
from statistics import fmean

from cairn.games.dinosaur.bots.search.judgement import excavation
from cairn.games.dinosaur.bots.search.outlook import chance_of
from cairn.games.dinosaur.components.terms import StrikeResult
from cairn.games.dinosaur.estimates.odds import odds
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.menu import Lane
from cairn.games.dinosaur.rules.moves import Strike
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.state import State

ROUNDS = ((6, 2), (3, 6), (2, 9))
"""Successive halving: the best so many strikes are each tried until they have so many trials.
That makes 30 simulations."""
FULL_TRIAL = ROUNDS[-1][1]
_MOST_PER_LANE = 2
_IDLE = 0.8  # the chance that nothing falls
_TRIALS_AN_EYE_IS_WORTH = 5


@dataclass
class Candidate:
    """A strike, and what is known of it."""

    strike: Strike
    by_eye: float | None
    """Its value by the odds model, which knows only the menu."""
    values: list[float] = field(default_factory=list)
    results: Counter[StrikeResult] = field(default_factory=Counter)
    kept: Counter[int] = field(default_factory=Counter)

    @property
    def weight(self) -> int:
        return len(self.values) + (0 if self.by_eye is None else _TRIALS_AN_EYE_IS_WORTH)

    @property
    def value(self) -> float:
        """The chance of winning after it."""
        return (sum(self.values) + (self.by_eye or 0) * _TRIALS_AN_EYE_IS_WORTH) / self.weight


class Planner:
    """Tries strikes in one position. Every strike meets the same series of tremors."""

    def __init__(self, state: State, seed: int) -> None:
        self.state = state
        self.judged = excavation(state)
        generator = random.Random(seed)
        self._slips: list[list[float]] = []
        while len(self._slips) < FULL_TRIAL:
            slips = [generator.gauss(0, 1) for _ in range(hand.SLIPS)]
            # Opposite pairs, so that a few trials are not all too hard or all too high.
            self._slips += [slips, [-slip for slip in slips]]

    def search(self) -> list[Candidate]:
        """The strikes that came through to the last round but one, best first."""
        ranked = self._shortlist()[: ROUNDS[0][0]]
        kept = len(ranked)
        for count, trials in ROUNDS:
            ranked, kept = ranked[:kept], count
            for candidate in ranked[:count]:
                self._try(candidate, trials)
            ranked.sort(key=lambda candidate: -candidate.value)
        return ranked

    def examine(self, strike: Strike) -> Candidate:
        """Gives any legal strike a full trial."""
        by_eye = {entry.strike: value for entry, value in self.judged.strikes.items()}
        candidate = Candidate(strike, by_eye.get(strike))
        self._try(candidate, FULL_TRIAL)
        return candidate

    def error(self, candidate: Candidate) -> float:
        """The standard error of a value. A few trials may all agree by luck, hence the floor."""
        stakes = self.judged.stakes
        mean = fmean(candidate.values)
        spread = math.sqrt(fmean((value - mean) ** 2 for value in candidate.values))
        return max(spread, abs(stakes.bone - stakes.no_bone) / 3) / math.sqrt(candidate.weight)

    def _shortlist(self) -> list[Candidate]:
        state, values = self.state, self.judged.strikes
        chances = odds(state)
        # While strikes are left, one that does nothing costs little, and would crowd out the rest.
        purposeful = {entry: values[entry] for entry in values if chances[entry].nothing < _IDLE}
        if any(value > self.judged.stakes.stopped for value in purposeful.values()):
            values = purposeful
        listed: Counter[Lane] = Counter()
        shortlist = []
        for entry, value in sorted(values.items(), key=lambda item: -item[1]):
            listed[entry.lane] += 1
            if listed[entry.lane] <= _MOST_PER_LANE:
                shortlist.append(Candidate(entry.strike, value))
        return shortlist

    def _try(self, candidate: Candidate, trials: int) -> None:
        state, simulate = self.state, hand.physics()
        for slips in self._slips[len(candidate.values) : trials]:
            blow = hand.delivered(candidate.strike, state.tool, state.assist, slips)
            outcome = simulate(state.rock, state.tim_position, state.tool, blow, False)
            result, after = apply.strike_result(state, outcome), apply.after_strike(state, outcome)
            goes_on = after.phase == "excavate"
            candidate.values.append(
                self.judged.if_nothing_falls if goes_on else chance_of(after, state.turn)
            )
            candidate.results[result] += 1
            if result == "bone":
                candidate.kept[outcome.fallen[0][0]] += 1
