import random

import pytest
from scipy import stats

from cairn.lab.estimates import Moments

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
