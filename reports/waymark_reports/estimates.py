"""Means with their intervals, and paired tests."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Numbers = NDArray[np.float64]
RESAMPLES = 2000
# With fewer, the test cannot reach 5%, and a bootstrap interval is far too narrow.
FEWEST_FOR_INTERVAL = 6
MOST_BLOCKS = 1000


class Estimate(NamedTuple):
    value: float = math.nan
    low: float = math.nan
    high: float = math.nan


def mean_with_interval(values: Numbers, seed: int) -> Estimate:
    """The interval is the 95% percentile bootstrap."""
    if len(values) == 0:
        return Estimate()
    mean = float(values.mean())
    if len(values) < FEWEST_FOR_INTERVAL:
        return Estimate(mean)
    if values.min() == values.max():
        return Estimate(mean, mean, mean)
    random = np.random.default_rng(seed)
    # Random blocks are as independent as the values, and bound the work on a large sample.
    blocks = random.permutation(len(values)) % MOST_BLOCKS
    sums, sizes = np.bincount(blocks, values), np.bincount(blocks)

    def mean_of(drawn: NDArray[np.int64], axis: int) -> Any:
        return sums[drawn].sum(axis) / sizes[drawn].sum(axis)

    low, high = stats.bootstrap((np.arange(len(sums)),), mean_of, vectorized=True,
                                n_resamples=RESAMPLES, method="percentile",
                                random_state=random).confidence_interval
    return Estimate(mean, float(low), float(high))


def geometric_mean_with_interval(ratios: Numbers, seed: int) -> Estimate:
    return Estimate(*map(math.exp, mean_with_interval(np.log(ratios), seed)))


def signed_rank_p(ratios: Numbers) -> float:
    """Wilcoxon's two-sided test of whether the ratios lie evenly about 1."""
    if len(ratios) < FEWEST_FOR_INTERVAL:
        return math.nan
    differences = np.log(ratios[ratios != 1])
    return float(stats.wilcoxon(differences).pvalue) if len(differences) else 1.0


def holm_adjusted(p_values: Numbers) -> Numbers:
    """A missing value is no test, and stays missing."""
    tests = int(np.isfinite(p_values).sum())
    order = np.argsort(p_values)[:tests]
    adjusted = np.full(len(p_values), math.nan)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted
