"""Computes the statistics of a view that figures and tables show.

A cell is one algorithm in one panel, and each result has a row for each cell. An algorithm that did
not run in a panel still has its cell, so that the reader sees that it was skipped.
"""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from .estimates import Estimate, holm_adjusted
from .metrics import Metric
from .pairs import Estimator, own_values, paired_values
from .view import View

CELL = ["panel", "label"]
QUANTILES = {"p5": 0.05, "p25": 0.25, "median": 0.5, "p75": 0.75, "p95": 0.95}


def coverage(view: View, by: list[str]) -> pd.DataFrame:
    """Counts each cell's valid, answered and compared queries.

    The result is indexed by the panel, the columns in `by`, and the label.
    """
    places = ["panel", *by]
    counts = view.rows.groupby([*places, "label"]).agg(
        queries=("is_valid", "sum"), answered=("is_answered", "sum"),
        compared=("is_compared", "sum"))
    wanted = view.rows[places].drop_duplicates().merge(
        pd.DataFrame({"label": list(view.styles)}), how="cross")
    cells = counts.reindex(pd.MultiIndex.from_frame(wanted), fill_value=0)
    cells = cells if view.lists_absent else cells[cells.index.isin(counts.index)]
    # An algorithm that was skipped on some maps has fewer queries than its panel.
    in_panel = view.rows[view.rows["is_valid"]].groupby(places)["query_id"].nunique()
    in_panel = in_panel.reindex(cells.index.droplevel("label"), fill_value=0)
    return cells.assign(_panel_queries=in_panel.to_numpy())


def box_statistics(view: View, metric: Metric, by: list[str]) -> pd.DataFrame:
    """Returns each cell's counts of queries, and the mean and the quantiles of the metric."""
    groups = view.values(metric).groupby([view.rows[key] for key in ["panel", *by, "label"]])
    quantiles = {name: groups.quantile(share) for name, share in QUANTILES.items()}
    return coverage(view, by).assign(mean=groups.mean(), **quantiles)


def cell_means(view: View, metric: Metric) -> pd.Series:
    return view.values(metric).groupby([view.rows[key] for key in CELL]).mean()


def with_estimates(cells: pd.DataFrame, found: dict[Any, Estimate], name: str) -> pd.DataFrame:
    estimates = pd.DataFrame([found.get(key, Estimate()) for key in cells.index], cells.index)
    return cells.join(estimates.rename(columns={"value": name}))


def means_with_intervals(view: View, metric: Metric, by: list[str]) -> pd.DataFrame:
    cells, estimator = coverage(view, by), Estimator(view, metric)
    groups = own_values(view, metric).groupby([view.rows[key] for key in cells.index.names])
    found = {key: estimator.mean(rows.dropna()) for key, rows in groups}
    return with_estimates(cells, found, "mean").drop(columns="p")


def means_beside_baselines(view: View, pairs: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Returns each cell's mean `value` and the mean `base` of its baseline.

    The baseline's mean is missing unless it covers all of the cell's queries.
    """
    groups = pairs[["value", "base"]].groupby([view.rows[key] for key in keys])
    means, counts = groups.mean(), groups.count()
    return means.assign(base=means["base"].where(counts["base"] == counts["value"]))


def distinct_texts(view: View, texts: pd.Series, keys: list[str]) -> pd.Series:
    """Joins the distinct texts of each cell with semicolons."""
    return view.rows[keys].assign(text=texts).drop_duplicates().groupby(keys)["text"].agg("; ".join)


def baseline_names(view: View, keys: list[str]) -> pd.Series:
    return distinct_texts(view, view.baseline_labels, keys)


def per_query_speedup(pairs: pd.DataFrame) -> tuple[int, int, float]:
    """Returns the numbers of pairs with and without a ratio, and the geometric mean of the ratios.

    A pair has no ratio if either of its values is zero.
    """
    positive = pairs[(pairs["value"] > 0) & (pairs["base"] > 0)]
    logarithm = np.log(positive["base"] / positive["value"]).mean()
    return len(positive), len(pairs) - len(positive), math.exp(logarithm)


def speedups(view: View, metric: Metric, by: list[str]) -> pd.DataFrame:
    """Divides the baseline's mean by the algorithm's in each cell, with an interval and a test.

    The view must come from `View.paired_with_baselines`.
    """
    cells, estimator = coverage(view, by), Estimator(view, metric)
    keys = list(cells.index.names)
    pairs = paired_values(view, replace(metric, factor=1)).assign(
        is_baseline=view.rows["algorithm"] == view.rows["baseline"])
    means = means_beside_baselines(view, pairs, keys)
    found, per_query = {}, {}
    for key, group in pairs.groupby([view.rows[key] for key in keys]):
        group = group.dropna()
        estimate = estimator.speedup(group)
        found[key] = Estimate(estimate.value) if group["is_baseline"].all() else estimate
        per_query[key] = per_query_speedup(group)
    cells["baseline"] = baseline_names(view, keys)
    cells[f"mean_{metric.column}"] = means["value"]
    cells[f"mean_baseline_{metric.column}"] = means["base"]
    cells = with_estimates(cells, found, "speedup")
    cells.insert(cells.columns.get_loc("p") + 1, "p_holm",
                 cells.groupby("panel")["p"].transform(lambda p: holm_adjusted(p.to_numpy())))
    cells[["pairs", "zeros", "per_query_speedup"]] = np.array(
        [per_query.get(key, (0, 0, math.nan)) for key in cells.index])
    return cells.astype({"pairs": int, "zeros": int})


def as_table(cells: pd.DataFrame) -> pd.DataFrame:
    """Turns the index of the cells into the columns that a figure's or a table's data has."""
    return cells.reset_index().rename(columns={"label": "algorithm"})
