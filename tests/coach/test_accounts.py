"""The review's figures, in a game whose values can be worked out by hand.

The coach of this Scramble counts a climb as its own height, and a rival's camp as a quarter lost.
"""

import dataclasses
import math
import sys

import pytest

from cairn import coach, games
from cairn.core.offers.advice import Advice, Analysis
from cairn.core.records.format import RecordedMove
from examples import scramble

SPEC = dataclasses.replace(scramble.SPEC, advisor=f"{__name__}:advise", appraiser=__name__)
GREED = "Camp sooner."


def value(world, seat, seed):
    view = world.view(seat)
    climb = view.climb if world.to_move == (seat,) else 0
    return view.heights[seat] + climb - view.heights[1 - seat] / 4


def outcomes(game, mover, move, seed):
    return [rolled(game.copy(), mover, face) for face in range(1, 7)]


def advise(world, seat, seed, asked):
    """Camping keeps the climb; by this advisor, climbing on from 6 or more loses 5."""
    now, is_high = value(world, seat, seed), world.view(seat).climb >= 6
    camp = Advice(move="camp", value=now, noise=0, reason="safe")
    climb = Advice(
        move="climb", value=now - 5 * is_high, noise=0, reason="up", fault="Greedy.", habit=GREED
    )
    return Analysis(unit="points", moves=(camp, climb) if world.view(seat).climb else (climb,))


def rolled(game, seat, face):
    game.play_recorded(RecordedMove(seat=seat, move="climb", chance=(face - 1,)))
    return game


def played(*steps):
    """A number is a roll of the die."""
    game = games.start(SPEC.setup(2, {}), seed=1)
    for step in steps:
        seat = game.to_move[0]
        rolled(game, seat, step) if isinstance(step, int) else game.play(seat, step)
    return game


def figures(part):
    return pytest.approx((part.start, part.luck, part.rivals, part.lost, part.error, part.result))


def test_luck_is_the_roll_minus_the_mean_roll_and_the_coachs_bias_is_its_own_error():
    (part,) = coach.review(played(6, "camp"), seats=[0]).seats
    # A first roll brings 20/6 on average, which this coach does not foresee.
    assert figures(part) == (0, 6 - 20 / 6, 0, 0, 20 / 6, 6)
    assert (part.accuracy, part.habit) == (100, "")


def test_what_a_rival_does_is_neither_luck_nor_error():
    (part,) = coach.review(played(2, "camp", 4, "camp", 3, "camp"), seats=[0]).seats
    assert [(made.step, made.rivals) for made in part.decisions] == [(1, 0), (5, -1)]
    assert part.decisions[1].luck == pytest.approx(3 - 20 / 6)


def test_a_fault_is_charged_whatever_the_die_then_shows():
    (part,) = coach.review(played(6, 6, "camp"), seats=[0]).seats
    greedy = part.decisions[0]
    assert (greedy.verdict, greedy.loss, greedy.fault) == ("mistake", 5, "Greedy.")
    assert part.decisions[1].luck == pytest.approx(12 - (0 + 8 + 9 + 10 + 11 + 12) / 6)
    # Two decisions with equal stakes, of which one lost 5 points where 4 are a mistake.
    assert (part.habit, part.accuracy) == (GREED, pytest.approx(50 * math.exp(-5 / 4) + 50))
    assert [(moment.step, moment.cause) for moment in part.moments] == [
        (0, "luck"),
        (1, "decision"),
        (1, "luck"),
    ]


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(("weight", "loss"), [(0.25, 5 - (50 / 6 - 1) / 4), (1, 0)])
def test_a_second_look_at_all_outcomes_reduces_a_loss(monkeypatch, face, weight, loss):
    monkeypatch.setattr(sys.modules[__name__], "SECOND_LOOK", weight, raising=False)
    (part,) = coach.review(played(6, face), seats=[0]).seats
    assert part.decisions[0].loss == coach.judge(played(6), 0, "climb").loss == pytest.approx(loss)


def test_luck_that_spared_the_game_says_so(monkeypatch):
    rolls = outcomes

    def with_an_ending(game, mover, move, seed):
        ended = game.copy()
        ended.play(mover, "resign")
        return [ended, *rolls(game, mover, move, seed)[1:]]

    (plain,) = coach.review(played(6, "camp"), seats=[0]).seats[0].moments
    monkeypatch.setattr(sys.modules[__name__], "outcomes", with_an_ending)
    (spared,) = coach.review(played(6, "camp"), seats=[0]).seats[0].moments
    assert spared.text == f"{plain.text}; in 1 of 6 trials that move ended the game"


def test_resigning_is_a_decision():
    (part,) = coach.review(played(6, "resign"), seats=[0]).seats
    (made,) = part.decisions
    assert (made.move, made.loss, made.verdict, made.best) == ("resign", 6, "mistake", "camp")
    assert part.result == 0


def test_a_move_that_is_only_tried_gets_the_reviews_verdict():
    (part,) = coach.review(played(6, 6), seats=[0]).seats
    tried = coach.judge(played(6), 0, "climb")
    assert vars(tried).items() <= vars(part.decisions[0]).items()
