"""What the tables say."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from ..cells import (CELL, baseline_names, baseline_values, cell_means, coverage, distinct_texts,
                     flat, speedups)
from ..charts.defaults import has_costly_preparation
from ..charts.remarks import COMPARED, compared_counts
from ..charts.speedup import speedup_caption
from ..metrics import ANSWERED, EXPANSIONS, GAP, TIME, Metric, metric_of
from ..view import View
from ..wording import MISSING, decimals_for, fixed, p_value, share
from .table import Entry, Table

# Gives a column's entries in one setting.
Column = Callable[[pd.DataFrame], list[Entry]]
FURTHER_COLUMNS = {
    "replanning": ["repair_expansions", "slowest_replan_ns"],
    "k-paths": ["paths"],
    "alternatives": ["found_all", "max_stretch", "max_overlap"],
}


def texts(column: str) -> Column:
    return lambda rows: [Entry(text) for text in rows[column].fillna(MISSING)]


def counts(column: str) -> Column:
    return lambda rows: [Entry(f"{count:,}") for count in rows[column]]


def answered(rows: pd.DataFrame) -> list[Entry]:
    return [Entry(share(part, whole) if queries or not whole else "skipped")
            for queries, part, whole in rows[["queries", "answered", "_offered"]].values]


def best_of(values: pd.Series, best: str) -> list[int]:
    """The index of each best value, and of none if all are equal."""
    top = values.min() if best == "least" else values.max()
    return list(values.index[values == top]) if values.nunique() > 1 else []


def numbers(column: str, factor: float, best: str | None, rivals_share: str = "panel") -> Column:
    def entries(rows: pd.DataFrame) -> list[Entry]:
        values = rows[column] * factor
        decimals = decimals_for(values.dropna())
        # A mean over fewer queries is no rival.
        rivals = values[rows["compared"] == rows["compared"].max()].map(
            lambda value: round(value, decimals))
        winners = [index for _, group in rivals.groupby(rows[rivals_share]) if best
                   for index in best_of(group, best)]
        return [Entry(fixed(value, decimals), index in winners) for index, value in values.items()]
    return entries


def intervals(rows: pd.DataFrame) -> list[Entry]:
    decimals = decimals_for(rows["speedup"].dropna())
    return [Entry(MISSING if np.isnan(low) else
                  f"[{fixed(low, decimals)}, {fixed(high, decimals)}]")
            for low, high in rows[["low", "high"]].values]


def table_of(caption: str, cells: pd.DataFrame, columns: list[tuple[str, Column]],
             text_columns: int = 1) -> Table:
    columns = [("Algorithm", texts("algorithm")), *columns]
    remarks = compared_counts(cells)
    blocks = {": ".join(filter(None, [panel, remarks[panel]])):
              [list(row) for row in zip(*(column(rows) for _, column in columns))]
              for panel, rows in cells.groupby("panel", sort=False)}
    return Table(caption, [heading for heading, _ in columns], text_columns, blocks, cells)


def ratio_of_mean_times(view: View) -> pd.Series:
    """The `speedup` of the result folder's summary.csv: its geometric mean over the maps."""
    times = view.rows[[*CELL, "setting", "map"]].assign(
        own=view.column(TIME.column), base=baseline_values(view, TIME)).dropna()
    sums = times.groupby([*CELL, "setting", "map"]).sum()
    sums = sums[(sums > 0).all(axis=1)]
    return np.exp(np.log(sums["base"] / sums["own"]).groupby(CELL).mean())


def default_metrics(view: View) -> list[Metric]:
    further = FURTHER_COLUMNS.get(view.study.problem, [])
    if has_costly_preparation(view) and not further:
        further = ["preparation_ns"]
    return [TIME, EXPANSIONS, *[GAP] * bool((view.values(GAP) > 0).any()), *map(metric_of, further)]


def summary_table(view: View, chosen: tuple[Metric, ...]) -> Table:
    metrics = list(chosen) or default_metrics(view)
    cells = coverage(view, [])
    means = {f"mean_{metric.column}": cell_means(view, replace(metric, factor=1))
             for metric in [EXPANSIONS, GAP, TIME, *metrics]}
    cells = flat(cells.assign(
        coverage=cells["answered"] / cells["queries"], **means, speedup=ratio_of_mean_times(view),
        baseline=baseline_names(view, CELL),
        guarantee=distinct_texts(view, view.column("guarantee"), CELL)))
    columns = [(metric.with_unit(view.heading(metric)),
                numbers(f"mean_{metric.column}", metric.factor, metric.best)) for metric in metrics]
    return table_of(f"Means over {COMPARED}. The best is in bold.", cells,
                    [("Answered", answered), *columns])


def speedup_table(view: View) -> Table:
    cells = flat(speedups(view, TIME, []))
    baselines = [("Baseline", texts("baseline"))] * (cells["baseline"].nunique() > 1)
    return table_of(
        speedup_caption(view, TIME, cells) + " p is from Wilcoxon's two-sided signed-rank test, "
        "with Holm's correction within each setting. The best is in bold.", cells,
        [*baselines, ("Answered", answered), ("Pairs", counts("pairs")),
         ("Speed-up", numbers("speedup", 1, "most", "baseline")),
         ("95% interval", intervals),
         ("p", lambda rows: [Entry(p_value(p)) for p in rows["p_holm"]])],
        text_columns=1 + len(baselines))


def coverage_table(view: View) -> Table:
    cells = coverage(view, [])
    statuses = view.rows.groupby([*CELL, "status"]).size().unstack(fill_value=0)
    order = sorted(statuses, key=lambda status: status not in ANSWERED)
    cells = flat(cells.join(statuses[order].reindex(cells.index, fill_value=0)))
    return table_of("How the queries ended. A query is answered if it is solved or rightly found "
                    "unreachable.", cells,
                    [("Answered", answered), *((status, counts(status)) for status in order)])


def tables_of(view: View, columns: tuple[Metric, ...]) -> dict[str, Table]:
    tables = {"summary": summary_table(view, columns)}
    if (view.rows["algorithm"] != view.rows["baseline"]).any():
        tables["speedup"] = speedup_table(view)
    if not view.rows["is_answered"].all():
        tables["coverage"] = coverage_table(view)
    return tables
