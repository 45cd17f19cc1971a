"""The mean, median, quartiles or geometric mean of a metric, for each cell of a table."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ..aggregates import CELL, QUANTILES, means_beside_baselines
from ..estimates import ratio_of_totals
from ..metrics import Metric
from ..pairs import paired_values
from ..view import View

QUARTILES = ("median", "p25", "p75")


def values_of(view: View, metric: Metric) -> pd.Series:
    """Returns each compared row's value in its stored unit. A speed-up is that of one query."""
    if not metric.is_speedup:
        return view.values(replace(metric, factor=1))
    pairs = paired_values(view, metric)
    return (pairs["base"] / pairs["value"]).where((pairs["base"] > 0) & (pairs["value"] > 0))


def has_a_zero(view: View, metric: Metric) -> pd.Series:
    """Says which rows a geometric mean leaves out: those of a query on which any value is zero.

    A share, such as a gap, is often zero, and has the geometric mean of 1 plus its values instead.
    """
    is_zero = (values_of(view, metric) <= 0) & (metric.stored_unit != "share")
    return is_zero.groupby(view.rows["query_id"]).transform("any")


def statistic_names(metric: Metric, statistic: str) -> list[str]:
    """Returns the names of a statistic's columns, such as `median_time_ns`."""
    if metric.is_speedup and statistic == "mean":
        return ["speedup"]
    prefixes = list(QUARTILES) if statistic == "quartiles" else [statistic.replace("-", "_")]
    return [f"{prefix}_{'speedup' if metric.is_speedup else metric.column}" for prefix in prefixes]


def statistics_of(view: View, metric: Metric, statistic: str) -> pd.DataFrame:
    """Returns a row for each panel and label. A mean speed-up is the ratio of the mean times."""
    keys, names = [view.rows[key] for key in CELL], statistic_names(metric, statistic)
    if metric.is_speedup and statistic == "mean":
        means = means_beside_baselines(view, paired_values(view, metric), CELL)
        return means["base"].combine(means["value"], ratio_of_totals).to_frame(names[0])
    values = values_of(view, metric)
    if statistic == "mean":
        return values.groupby(keys).mean().to_frame(names[0])
    if statistic == "geometric-mean":
        shift = int(metric.stored_unit == "share")
        logarithms = np.log(values.mask(has_a_zero(view, metric)) + shift)
        return (np.exp(logarithms.groupby(keys).mean()) - shift).to_frame(names[0])
    groups = values.groupby(keys)
    return pd.DataFrame({name: groups.quantile(QUANTILES[quantile])
                         for name, quantile in zip(names, QUARTILES)})
