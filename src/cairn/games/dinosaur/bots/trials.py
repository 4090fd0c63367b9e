"""Trying strikes in simulation where the eye cannot tell: off the menu, or on an untrained set."""

import random
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from cairn.games.dinosaur.estimates.judgement import Weighed, at_a_glance, in_order, ranked
from cairn.games.dinosaur.estimates.odds import End
from cairn.games.dinosaur.estimates.weights import learned_for
from cairn.games.dinosaur.rules import apply
from cairn.games.dinosaur.rules.moves import Move, Strike
from cairn.games.dinosaur.rules.physics import hand
from cairn.games.dinosaur.rules.physics.outcome import Outcome
from cairn.games.dinosaur.rules.state import State

_IDLE = 0.8  # the chance that nothing falls
_FREE_TRIALS = 16
_UNLEARNED_STRIKES, _UNLEARNED_TRIALS = 5, 6
_TRIALS_AN_EYE_IS_WORTH = 5


def tremors(count: int, seed: int) -> list[list[float]]:
    """A Latin hypercube: each is a fair draw, and together they cover every slip's range evenly."""
    chooser, normal = random.Random(seed), NormalDist()
    slips = (
        [
            normal.inv_cdf((place + chooser.uniform(1e-9, 1 - 1e-9)) / count)
            for place in chooser.sample(range(count), count)
        ]
        for _ in range(hand.SLIPS)
    )
    return [list(tremor) for tremor in zip(*slips, strict=True)]


def tried(state: State, strike: Strike, slips: list[float]) -> Outcome:
    blow = hand.delivered(strike, state.tool, state.assist, slips)
    return hand.physics()(state.rock, state.tim_position, state.tool, blow, False)


def weigh(state: State, seed: int, asked: Move | None = None) -> list[Weighed]:
    """The moves as the master and the coach rank them, with the legal move `asked` among them."""
    listed = {it.move: it for it in ranked(state)}
    best, *others = listed.values()
    # While strikes are left, one that does nothing costs little, and would crowd out the rest.
    moves = [best, *(it for it in others if it.ends[End.NOTHING] < _IDLE)]
    needs_trials = state.phase == "excavate" and not learned_for(state.components).is_calibrated
    if needs_trials:
        strikes = [it for it in moves if it.entry][:_UNLEARNED_STRIKES]
        on_trial = [_examined(state, it.move, it, seed) for it in strikes]
        moves = in_order(state, [*on_trial, *(it for it in moves if not it.entry)])
    if asked is None or any(it.move == asked for it in moves):
        return moves
    found = listed.get(asked)
    if found is None or needs_trials:
        found = _examined(state, asked, found, seed)
    # Its trials may have been lucky, and a review must not overrule the hint.
    found = replace(found, value=min(found.value, moves[0].value))
    return sorted([*moves, found], key=lambda it: -it.value)


def _examined(state: State, strike: Move, by_eye: Weighed | None, seed: int) -> Weighed:
    assert isinstance(strike, Strike)
    count = _UNLEARNED_TRIALS if by_eye else _FREE_TRIALS
    # After a strike that drops nothing, those that are left are worth what they would be here.
    going_on = 0 * ranked(state)[0].chances
    if state.strikes_left > 1:
        later = replace(state, strikes_left=state.strikes_left - 1, strikes_made=1)
        going_on = ranked(later)[0].chances - at_a_glance(apply.after_turn(state), state)
    ends, results = [], []
    for slips in tremors(count, seed):
        outcome = tried(state, strike, slips)
        after = apply.after_strike(replace(state, strikes_left=1), outcome)
        ends.append(End.of(apply.strike_result(state, outcome)))
        results.append(at_a_glance(after, state) + going_on * (ends[-1] == End.NOTHING))
    seen = np.column_stack([np.clip(results, 0, 1), np.eye(len(End))[ends]])
    error = float(seen[:, 0].std(ddof=1) / count**0.5)
    if by_eye:
        seen = np.vstack(
            [seen, *[np.append(by_eye.chances, by_eye.ends)] * _TRIALS_AN_EYE_IS_WORTH]
        )
    chances, shares = np.split(seen.mean(axis=0), [-len(End)])
    known = by_eye or Weighed(strike, 0, chances)
    return replace(known, value=float(chances[0]), chances=chances, ends=shares, error=error)
