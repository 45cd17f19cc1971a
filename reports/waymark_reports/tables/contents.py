"""Decides the rows, columns and captions of the tables."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from ..aggregates import (CELL, baseline_names, cell_means, coverage, distinct_texts, as_table,
                          means_beside_baselines, speedups)
from ..charts.defaults import has_costly_preparation, has_value_above
from ..charts.remarks import COMPARED, busy_remark, compared_counts
from ..charts.speedup import speedup_caption
from ..columns import ANSWERED, EXPANSIONS, GAP, GUARANTEE, PREPARATION_TIME, TIME
from ..estimates import ratio_of_totals
from ..incomplete import ALL_QUERIES, Incomplete, with_complete_baselines
from ..metrics import Metric
from ..pairs import paired_values
from ..view import View
from ..wording import MISSING, decimals_for, fixed, p_value, share
from .table import Entry, Table

# A formatter is given the cells of one panel, and returns their entries in one column.
Formatter = Callable[[pd.DataFrame], list[Entry]]
# Rounding makes two means of the same times differ by no more than this share.
ROUNDING = 1e-9


def texts(column: str) -> Formatter:
    return lambda rows: [Entry(text) for text in rows[column].fillna(MISSING)]


def counts(column: str) -> Formatter:
    return lambda rows: [Entry(f"{count:,}") for count in rows[column]]


def answered(rows: pd.DataFrame) -> list[Entry]:
    return [Entry(share(part, whole) if queries or not whole else "skipped")
            for queries, part, whole in rows[["queries", "answered", "_panel_queries"]].values]


def best_of(values: pd.Series, best: str) -> list[int]:
    """Returns the index of each best value, or of none if all values are equal."""
    top = values.min() if best == "least" else values.max()
    return list(values.index[values == top]) if values.nunique() > 1 else []


def numbers(column: str, factor: float, best: str | None, competing_within: str = "panel",
            ranked_by: str | None = None) -> Formatter:
    """Returns a formatter for a numeric column, which marks the best values as they are rounded.

    Rows compete if they agree in `competing_within`. With `ranked_by`, that column decides which is
    best.
    """
    def entries(rows: pd.DataFrame) -> list[Entry]:
        values = rows[column] * factor
        decimals = decimals_for(values.dropna())
        rounded = (rows[ranked_by or column] * factor).map(lambda value: round(value, decimals))
        winners = [index for _, group in rounded.groupby(rows[competing_within]) if best
                   for index in best_of(group, best)]
        return [Entry(fixed(value, decimals), index in winners) for index, value in values.items()]
    return entries


def intervals(rows: pd.DataFrame) -> list[Entry]:
    decimals = decimals_for(rows["speedup"].dropna())
    return [Entry(MISSING if np.isnan(low) else
                  f"[{fixed(low, decimals)}, {fixed(high, decimals)}]")
            for low, high in rows[["low", "high"]].values]


def table_of(caption: str, cells: pd.DataFrame, columns: list[tuple[str, Formatter]],
             text_columns: int = 1) -> Table:
    columns = [("Algorithm", texts("algorithm")), *columns]
    remarks = compared_counts(cells)
    blocks = {": ".join(filter(None, [panel, remarks[panel]])):
              [list(row) for row in zip(*(column(rows) for _, column in columns))]
              for panel, rows in cells.groupby("panel", sort=False)}
    return Table(caption, [heading for heading, _ in columns], text_columns, blocks, cells)


def baseline_drift(cells: pd.DataFrame) -> pd.Series:
    """Divides the baseline's time in each row's passes by the time in the baseline's own row.

    The result is 1 unless the algorithm was added later, and is missing if the baseline has no row.
    """
    own_row = cells[["panel", "baseline"]].astype(object).merge(
        cells[["panel", "algorithm", "mean_time_ns"]], how="left",
        left_on=["panel", "baseline"], right_on=["panel", "algorithm"])
    return cells["mean_baseline_time_ns"] / own_row["mean_time_ns"].to_numpy()


def baseline_time_column(time: Metric, is_needed: pd.Series) -> list[tuple[str, Formatter]]:
    """Returns a list with the column of the baseline's times if any row needs it, or an empty one.
    """
    heading = time.with_unit("Baseline")
    return [(heading, numbers("mean_baseline_time_ns", time.factor, None))] * bool(is_needed.any())


def default_metrics(view: View) -> list[Metric]:
    columns = [TIME, EXPANSIONS]
    if has_value_above(view, GAP, 0):
        columns.append(GAP)
    if view.study.schema.problem.table_metrics:
        columns += view.study.schema.problem.table_metrics
    elif has_costly_preparation(view):
        columns.append(PREPARATION_TIME)
    return list(map(view.metric, dict.fromkeys(columns)))


def summary_table(view: View, chosen: tuple[Metric, ...], queries: str) -> Table:
    metrics, time = list(chosen) or default_metrics(view), view.metric(TIME)
    means = {f"mean_{metric.column}": cell_means(view, replace(metric, factor=1))
             for metric in [view.metric(EXPANSIONS), view.metric(GAP), time, *metrics]}
    times = means_beside_baselines(view, paired_values(view, replace(time, factor=1)), CELL)
    cells = coverage(view, [])
    cells = as_table(cells.assign(
        coverage=cells["answered"] / cells["queries"],
        **means | {"mean_baseline_time_ns": times["base"]},
        speedup=times["base"].combine(times["value"], ratio_of_totals),
        baseline=baseline_names(view, CELL),
        guarantee=distinct_texts(view, view.column(GUARANTEE), CELL)))
    # The machine may have been faster or slower during a later addition. Times are ranked after
    # correcting for that, so that the best time is in the row with the best speed-up.
    drift = baseline_drift(cells).fillna(1)
    is_later = (drift - 1).abs() > ROUNDING
    cells["_rank_of_time_ns"] = cells["mean_time_ns"] / drift
    columns = []
    for metric in metrics:
        is_time = metric.column == TIME
        columns.append((metric.with_unit(view.heading(metric)), numbers(
            f"mean_{metric.column}", metric.factor, metric.best,
            ranked_by="_rank_of_time_ns" if is_time else None)))
        columns += baseline_time_column(time, is_later & is_time)
    caption = f"Means over {queries}. The best is in bold."
    if time in metrics and is_later.any():
        caption += (" An algorithm that was added later is judged against its baseline's time in "
                    "the same passes.")
    if any(metric.is_time for metric in metrics):
        caption += busy_remark(view)
    return table_of(caption, cells,
                    [("Answered", answered), ("Compared", counts("compared")), *columns])


def speedup_table(view: View, queries: str) -> Table:
    view, time = view.paired_with_baselines(["panel"]), view.metric(TIME)
    cells = as_table(speedups(view, time, []))
    baselines = [("Baseline", texts("baseline"))] * (cells["baseline"].nunique() > 1)
    has_its_own = ~((baseline_drift(cells) - 1).abs() <= ROUNDING) & cells["speedup"].notna()
    tests = (" p is from the two-sided t-test that goes with the interval, with Holm's correction "
             "within each setting.") * bool(cells["p"].notna().any())
    return table_of(
        speedup_caption(view, time, cells, queries) + tests + " The best is in bold."
        + busy_remark(view), cells,
        [*baselines, ("Answered", answered), ("Compared", counts("compared")),
         (time.with_unit(view.heading(time)), numbers("mean_time_ns", time.factor, None)),
         *baseline_time_column(time, has_its_own),
         ("Speed-up", numbers("speedup", 1, "most", "baseline")),
         ("95% interval", intervals),
         ("p", lambda rows: [Entry(p_value(p)) for p in rows["p_holm"]])],
        text_columns=1 + len(baselines))


def coverage_table(view: View) -> Table:
    cells = coverage(view, [])
    statuses = view.rows.groupby([*CELL, "status"]).size().unstack(fill_value=0)
    order = sorted(statuses, key=lambda status: status not in ANSWERED)
    cells = as_table(cells.join(statuses[order].reindex(cells.index, fill_value=0)))
    return table_of("How the queries ended. A query is answered if it is solved or rightly found "
                    "unreachable.", cells,
                    [("Answered", answered), *((status, counts(status)) for status in order)])


def has_speedups(view: View) -> bool:
    return bool((view.rows["algorithm"] != view.rows["baseline"]).any())


def tables_of(view: View, columns: tuple[Metric, ...], incomplete: Incomplete) -> dict[str, Table]:
    tables = {"summary": summary_table(view, columns, COMPARED)}
    if has_speedups(view):
        tables["speedup"] = speedup_table(view, COMPARED)
    if complete := incomplete.others:
        tables["summary-all-queries"] = summary_table(complete, columns, ALL_QUERIES)
        if has_speedups(paired := with_complete_baselines(complete)):
            tables["speedup-all-queries"] = speedup_table(paired, ALL_QUERIES)
    if not view.rows["is_answered"].all():
        tables["coverage"] = coverage_table(view)
    return tables
