import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from cairn.lab.estimates import Estimate, Moments, in_step

CHOOSER = random.Random(1)
FIRST = [CHOOSER.gauss(50, 10) for _ in range(12)]
SECOND = [value + CHOOSER.gauss(1, 1) for value in FIRST]


def moments_of(samples):
    moments = Moments.empty(len(samples[0]) // 2)
    for sample in samples:
        moments.add(sample)
    return moments


def ends(estimate):
    return pytest.approx((estimate.low, estimate.high), rel=1e-3)


def test_a_mean_has_students_interval():
    estimate = moments_of([(value, 1) for value in FIRST]).estimate()
    assert tuple(stats.ttest_1samp(FIRST, 0).confidence_interval()) == ends(estimate)


def test_a_difference_has_the_paired_interval():
    estimate = moments_of([(a, 1, b, 1) for a, b in zip(FIRST, SECOND, strict=True)]).difference()
    assert tuple(stats.ttest_rel(SECOND, FIRST).confidence_interval()) == ends(estimate)


def test_repeating_a_reading_within_a_deal_adds_no_certainty():
    once = moments_of([(value, 1) for value in FIRST]).estimate()
    assert (once.low, once.high) == ends(moments_of([(4 * v, 4) for v in FIRST]).estimate())


@pytest.mark.parametrize("wins", [0, 700, 2000])
def test_a_share_has_wilsons_interval(wins):
    estimate = moments_of([(game < wins, 1) for game in range(2000)]).estimate(share=True)
    expected = stats.binomtest(wins, 2000).proportion_ci(method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected), abs=1e-4)


def test_deals_without_a_reading_can_count_as_zero():
    sparse = moments_of([(1, 1, 0, 0), (0, 0, 1, 1), (1, 1, 1, 1)]).per_deal(5)
    full = moments_of([(1, 1, 0, 1), (0, 1, 1, 1), (1, 1, 1, 1), (0, 1, 0, 1), (0, 1, 0, 1)])
    assert sparse == full


def test_two_deals_give_no_interval():
    assert moments_of([(1, 1), (2, 1)]).estimate().shown(".1f") == "1.5"


@given(st.integers(1, 5), st.lists(st.integers(0, 5), min_size=3, max_size=40))
def test_one_more_win_lowers_neither_end_of_the_interval(seats, wins):
    wins = [min(won, seats) for won in wins]
    before = moments_of([(won, seats) for won in wins]).estimate(share=True)
    for deal in (deal for deal, won in enumerate(wins) if won < seats):
        more = [(won + (index == deal), seats) for index, won in enumerate(wins)]
        after = moments_of(more).estimate(share=True)
        assert (after.low >= before.low, after.high >= before.high) == (True, True)


def test_in_one_table_a_larger_share_never_has_a_lower_end():
    shares = [(0.3, 0.1, 0.6), (0.4, 0.35, 0.45), (0.5, 0.2, 0.8)]
    found = in_step([Estimate(mean=mean, low=low, high=high) for mean, low, high in shares])
    assert [(each.low, each.high) for each in found] == [(0.1, 0.6), (0.2, 0.6), (0.2, 0.8)]
