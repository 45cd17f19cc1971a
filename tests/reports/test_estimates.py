"""The estimates, on worked examples and on synthetic times with known effects."""

import math

import numpy as np
import pytest
from scipy import stats

from waymark_reports.estimates import Sample, holm_adjusted, mean_of_counts, ratio_of_means

TRIALS = 1000


def timed(passes):
    passes = np.asarray(passes, float)
    return Sample(np.median(passes, axis=1), passes)


def on_one_map(count):
    return np.zeros(count, int)


def trials(slowdown=1, passes=5, maps=1, queries=100, luck=0.01, of_queries=0, of_maps=0, drift=0,
           bursts=0):
    """Yields estimates of a speed-up whose true value is 1 / slowdown.

    Each spread is the standard deviation of a logarithm. `luck` is the spread between processes.
    `drift` is the spread of the machine's speed, which affects both algorithms. `of_queries` and
    `of_maps` are the spreads of the true speed-up. `bursts` is the chance that a pass is slowed.
    """
    random = np.random.default_rng(1)

    def factors(spread, *shape):
        return random.lognormal(-spread**2 / 2, spread, shape)

    def noise():
        is_hit = random.random((maps, 1, passes)) < bursts
        return factors(luck, maps, 1, passes) * factors(0.03, maps, queries, passes) * (
            1 + 0.3 * is_hit)

    for _ in range(TRIALS):
        base = factors(0.8, maps, queries, 1) * factors(drift, maps, 1, passes)
        own = slowdown * base * factors(of_queries, maps, queries, 1) * factors(of_maps, maps, 1, 1)
        samples = (timed((times * noise()).reshape(-1, passes)) for times in (base, own))
        yield ratio_of_means(*samples, np.repeat(np.arange(maps), queries))


@pytest.mark.parametrize("world", [
    {}, {"luck": 0.05}, {"luck": 0.05, "passes": 3}, {"luck": 0.05, "passes": 20}, {"drift": 0.1},
    {"bursts": 0.1}, {"of_queries": 0.5}, {"of_queries": 0.5, "queries": 20},
    {"of_maps": 0.2, "maps": 2}, {"of_maps": 0.2, "maps": 10, "queries": 20},
    {"luck": 0.05, "maps": 10, "queries": 5}, {"slowdown": 3, "of_queries": 0.3, "luck": 0.03},
], ids=str)
def test_the_interval_covers_the_true_speedup(world):
    truth = 1 / world.get("slowdown", 1)
    estimates = list(trials(**world))
    assert np.mean([each.high < truth or truth < each.low for each in estimates]) <= 0.08
    assert np.mean([each.covers != "" for each in estimates]) >= (0.7 if "maps" in world else 1)


@pytest.mark.parametrize("world", [{}, {"luck": 0.02}, {"bursts": 0.05}, {"drift": 0.1},
                                   {"luck": 0.05, "maps": 20, "queries": 20}], ids=str)
def test_a_slowdown_of_a_tenth_is_found(world):
    assert np.mean([each.high < 1 for each in trials(1.1, **world)]) >= 0.9


def test_p_is_under_5_percent_exactly_if_the_interval_excludes_1():
    estimates = [*trials(1.03), *trials(1.03, maps=3)]
    is_significant = [each.p < 0.05 for each in estimates]
    assert is_significant == [not each.low <= 1 <= each.high for each in estimates]
    assert 0.2 < np.mean(is_significant) < 0.98


def test_passes_alone_give_students_interval_widened_for_the_median():
    logarithms = np.array([0.1, 0.2, 0.3])
    estimate = ratio_of_means(timed([np.exp(logarithms)] * 6), timed([[1] * 3] * 6), on_one_map(6))
    # 4.303 is the 97.5th percentile of t with 2 degrees of freedom.
    half = 4.303 * 0.1 / math.sqrt(3) * math.sqrt(math.pi / 2)
    assert np.log(estimate[:3]) == pytest.approx([0.2, 0.2 - half, 0.2 + half], abs=1e-4)
    assert estimate.covers == "passes and queries"


def test_two_maps_give_the_interval_of_their_two_speedups():
    estimate = ratio_of_means(timed([[2] * 3] * 3 + [[2.5] * 3] * 3), timed([[1] * 3] * 6),
                              np.repeat([0, 1], 3))
    test = stats.ttest_1samp(np.log([2, 2.5]) - math.log(5) / 2 + math.log(2.25), 0)
    assert (estimate.value, estimate.p) == pytest.approx((2.25, test.pvalue))
    assert math.log(estimate.high / 2.25) == pytest.approx(12.706 * math.log(1.25) / 2, rel=1e-4)


def test_two_maps_that_are_far_apart_give_no_interval():
    values, maps = np.repeat([2.0, 8], 3), np.repeat([0, 1], 3)
    for estimate in (ratio_of_means(Sample(values), Sample(values).ones(), maps),
                     mean_of_counts(values, maps, seed=1)):
        assert estimate.value == 5 and math.isnan(estimate.low) and math.isnan(estimate.p)
        assert "too few for how much they differ" in estimate.no_interval_because


def test_the_interval_of_a_coin_is_that_of_the_binomial_distribution():
    # Of 100 fair tosses, 40 and 60 are the 2.5th and the 97.5th percentile.
    estimate = mean_of_counts(np.array([0.0, 1.0] * 50), on_one_map(100), seed=1)
    assert estimate[:3] == pytest.approx([0.5, 0.4, 0.6], abs=0.011)


def test_the_interval_of_a_large_sorted_sample_is_that_of_the_normal_distribution():
    values = np.arange(100_001.0)
    error = 1.96 * values.std() / math.sqrt(len(values))
    maps = on_one_map(len(values))
    for mean, low, high, *_ in (mean_of_counts(values, maps, seed=1),
                                ratio_of_means(Sample(values), Sample(values).ones(), maps)):
        assert (mean - low, high - mean) == pytest.approx((error, error), rel=0.1)


def test_the_interval_of_a_count_covers_its_maps():
    values, maps = np.repeat([10.0, 11, 12, 13], 500), np.repeat(np.arange(4), 500)
    expected = stats.t.interval(0.95, 3, 11.5, stats.sem([10, 11, 12, 13]))
    assert mean_of_counts(values, maps, seed=1)[1:3] == pytest.approx(expected, rel=0.02)


def test_holm_multiplies_by_the_tests_that_are_left():
    adjusted = holm_adjusted(np.array([0.04, math.nan, 0.01, 0.03, 0.6]))
    assert adjusted == pytest.approx([0.09, math.nan, 0.04, 0.09, 0.6], nan_ok=True)
