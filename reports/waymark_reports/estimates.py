"""Means and ratios of means, with intervals that cover what another run would change.

Times vary at three levels (Kalibera and Jones 2013): between the passes over a map, each of which
is a process of its own; between the queries; and between the maps. Each level gives a variance of
the estimate's logarithm, and Student's t turns variances into an interval and a test.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

Numbers = NDArray[np.float64]
Integers = NDArray[np.int64]
RESAMPLES = 2000
# The bootstrap resamples at most this many blocks of values.
MAX_BLOCKS = 1000
# With fewer queries or passes than these, an estimate of their variance is too unreliable to use.
MIN_QUERIES = 6
MIN_PASSES = 3
# An interval that reaches beyond this many times the estimate is too wide to be of use.
MAX_INTERVAL_FACTOR = 10
# A query's time is the median of its passes, whose variance is at most this many times that of
# their mean if they are normally distributed.
MEDIAN_PENALTY = math.pi / 2
TOO_FEW_QUERIES = f"there are under {MIN_QUERIES} queries"
TOO_VARIED = "the maps or queries are too few for how much they differ"


class Sample(NamedTuple):
    """One value for each query, and for a time, a row of its passes if those are known."""

    values: Numbers
    passes: Numbers | None = None

    def ones(self) -> "Sample":
        """Returns a sample of ones, so that a mean can be estimated as a ratio."""
        return Sample(np.ones_like(self.values),
                      None if self.passes is None else np.ones_like(self.passes))


class Estimate(NamedTuple):
    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    # This is the p-value of the two-sided test that a ratio is 1. It is under 0.05 exactly when the
    # interval excludes 1.
    p: float = math.nan
    # `covers` names the levels whose variation the interval covers. If there is no interval, it is
    # empty and `no_interval_because` gives the reason.
    covers: str = ""
    no_interval_because: str = ""


class Variance(NamedTuple):
    """The variance of an estimate's logarithm."""

    value: float
    degrees_of_freedom: float

    def plus(self, other: "Variance") -> "Variance":
        """Adds an independent variance, with the degrees of freedom of Welch and Satterthwaite."""
        total = self.value + other.value
        weights = sum(part.value**2 / part.degrees_of_freedom for part in (self, other))
        return Variance(total, total**2 / weights if weights > 0 else self.degrees_of_freedom)

    def half_width(self) -> float:
        return float(stats.t.ppf(0.975, self.degrees_of_freedom)) * math.sqrt(self.value)

    def p_value(self, logarithm: float) -> float:
        if self.value == 0:
            return float(logarithm == 0)
        t = abs(logarithm) / math.sqrt(self.value)
        return 2 * float(stats.t.sf(t, self.degrees_of_freedom))


def jackknife_variance(numerator: Numbers, denominator: Numbers) -> Variance:
    """Estimates the variance of the ratio of two sums by leaving out one pair of terms at a time.

    If a few pairs cause most of the variance, the estimate is less certain, so it gets fewer
    degrees of freedom.
    """
    count = len(numerator)
    with np.errstate(divide="ignore", invalid="ignore"):
        without_each = np.log((numerator.sum() - numerator) / (denominator.sum() - denominator))
        squares = (without_each - without_each.mean())**2
        # A chi-squared distribution with this many degrees of freedom is as spread out as the
        # squares.
        degrees = 2 * count * squares.mean()**2 / squares.var()
    return Variance((count - 1) * float(squares.mean()), float(np.fmin(degrees, count - 1)))


def variance_between_passes(numerator: Numbers, denominator: Numbers) -> Variance:
    """Estimates the variance between passes from the ratio that each pass gives alone.

    A disturbance that slows one pass hardly moves a median. So the slowest fifth of each query's
    passes is winsorized, and the variance has Yuen's (1974) correction for that.
    """
    count = min(numerator.shape[1], denominator.shape[1])
    kept = count - count // 5

    def totals(times: Numbers) -> Any:
        return np.minimum(times, np.sort(times, axis=1)[:, [kept - 1]]).sum(axis=0)

    of_each = np.log(totals(numerator[:, :count]) / totals(denominator[:, :count]))
    return Variance(MEDIAN_PENALTY * count * float(of_each.var()) / (kept * (kept - 1)), kept - 1)


def variance_between_maps(numerator: Numbers, denominator: Numbers,
                          maps: Integers) -> Variance | None:
    distinct, places = np.unique(maps, return_inverse=True)
    if len(distinct) < 2:
        return None
    sums = (np.bincount(places, each).astype(float) for each in (numerator, denominator))
    return jackknife_variance(*sums)


def is_informative(variance: Variance) -> bool:
    """Says whether the interval is narrow enough to show.

    It is not if one query or map makes up all of a sum, or if two or three maps are far apart.
    """
    return variance.half_width() <= math.log(MAX_INTERVAL_FACTOR)


def levels_in_words(levels: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(levels[:-1]), levels[-1]]))


def ratio_of_totals(numerator: float, denominator: float) -> float:
    """Divides two sums, or two means, over the same queries. This is what defines a speed-up.

    The result is NaN unless both are positive, since speed-ups are shown on a logarithmic scale.
    """
    return float(numerator / denominator) if numerator > 0 and denominator > 0 else math.nan


def ratio_of_means(numerator: Sample, denominator: Sample, maps: Integers) -> Estimate:
    """Estimates the ratio of the means of two samples of the same queries.

    `maps` has the number of each query's map. The variation between maps includes that of their
    passes and queries, but a few maps may agree by chance. So the interval is the wider of two: one
    from the maps, and one from the passes and queries.
    """
    ratio = ratio_of_totals(numerator.values.sum(), denominator.values.sum())
    if math.isnan(ratio):
        return Estimate()
    if len(maps) < MIN_QUERIES:
        return Estimate(ratio, no_interval_because=TOO_FEW_QUERIES)
    levels, variances = ["queries"], [jackknife_variance(numerator.values, denominator.values)]
    if numerator.passes is not None and denominator.passes is not None:
        if min(numerator.passes.shape[1], denominator.passes.shape[1]) < MIN_PASSES:
            return Estimate(ratio, no_interval_because=(
                f"there are under {MIN_PASSES} timed passes ('repetitions')"))
        levels.insert(0, "passes")
        between_passes = variance_between_passes(numerator.passes, denominator.passes)
        variances[0] = variances[0].plus(between_passes)
    if between_maps := variance_between_maps(numerator.values, denominator.values, maps):
        levels.append("maps")
        variances.append(between_maps)
    if not all(map(is_informative, variances)):
        return Estimate(ratio, no_interval_because=TOO_VARIED)
    factor = math.exp(max(variance.half_width() for variance in variances))
    return Estimate(ratio, ratio / factor, ratio * factor,
                    max(variance.p_value(math.log(ratio)) for variance in variances),
                    levels_in_words(levels))


def bootstrap_interval(values: Numbers, seed: int) -> tuple[float, float]:
    """Returns the 95% percentile bootstrap interval of the mean."""
    if values.min() == values.max():
        return float(values.mean()), float(values.mean())
    random = np.random.default_rng(seed)
    # Random blocks are as independent as the values, and bound the work on a large sample.
    blocks = random.permutation(len(values)) % MAX_BLOCKS
    sums, sizes = np.bincount(blocks, values), np.bincount(blocks)

    def mean_of(drawn: Integers, axis: int) -> Any:
        return sums[drawn].sum(axis) / sizes[drawn].sum(axis)

    low, high = stats.bootstrap((np.arange(len(sums)),), mean_of, vectorized=True,
                                n_resamples=RESAMPLES, method="percentile",
                                random_state=random).confidence_interval
    return float(low), float(high)


def mean_of_counts(values: Numbers, maps: Integers, seed: int) -> Estimate:
    """Estimates the mean of a metric that is the same in every pass, such as a count or a gap.

    Such values may be mostly zero, which does not suit logarithms, so the variation between queries
    comes from the bootstrap.
    """
    if len(values) == 0:
        return Estimate()
    mean = float(values.mean())
    if len(values) < MIN_QUERIES:
        return Estimate(mean, no_interval_because=TOO_FEW_QUERIES)
    low, high = bootstrap_interval(values, seed)
    between_maps = variance_between_maps(values, np.ones_like(values), maps)
    if between_maps is None or low == high:
        return Estimate(mean, low, high, covers="queries and maps" if between_maps else "queries")
    if not is_informative(between_maps):
        return Estimate(mean, no_interval_because=TOO_VARIED)
    factor = math.exp(between_maps.half_width())
    return Estimate(mean, min(low, mean / factor), max(high, mean * factor),
                    covers="queries and maps")


def holm_adjusted(p_values: Numbers) -> Numbers:
    """Applies Holm's correction. A missing p-value does not count as a test, and stays missing."""
    tests = int(np.isfinite(p_values).sum())
    order = np.argsort(p_values)[:tests]
    adjusted = np.full(len(p_values), math.nan)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(tests, 0, -1)).clip(max=1)
    return adjusted
