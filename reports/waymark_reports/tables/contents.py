"""Decides the columns and captions of the standard tables, which have a row for each algorithm."""

from collections import defaultdict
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
from ..wording import MISSING, counted, decimals_for, fixed, p_value, share
from .table import Entry, Table, best_of

# A formatter is given all cells, and returns their entries in one column.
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


def numbers(column: str, factor: float, best: str | None, competing_within: str = "panel",
            ranked_by: str | None = None) -> Formatter:
    """Returns a formatter for a numeric column, which marks the best values as they are rounded.

    The rows of a panel compete if they agree in `competing_within`. With `ranked_by`, that column
    decides which is best.
    """
    def entries(rows: pd.DataFrame) -> list[Entry]:
        values = rows[column] * factor
        decimals = decimals_for(values.dropna())
        contests = rows.groupby(["panel", competing_within], dropna=False).ngroup()
        places = pd.MultiIndex.from_arrays([contests, rows["algorithm"]])
        ranked = (rows[ranked_by or column] * factor).set_axis(places).unstack()
        is_best = best_of(ranked, best, decimals).to_numpy()[
            contests, ranked.columns.get_indexer(rows["algorithm"])]
        return [Entry(fixed(value, decimals), bool(wins)) for value, wins in zip(values, is_best)]
    return entries


def intervals(rows: pd.DataFrame) -> list[Entry]:
    decimals = decimals_for(rows["speedup"].dropna())
    return [Entry(MISSING if np.isnan(low) else
                  f"[{fixed(low, decimals)}, {fixed(high, decimals)}]")
            for low, high in rows[["low", "high"]].values]


def answered_column(cells: pd.DataFrame) -> list[tuple[str, Formatter]]:
    return [("Answered", answered)] * bool((cells["answered"] != cells["_panel_queries"]).any())


def query_counts(cells: pd.DataFrame) -> tuple[dict[str, str], str]:
    """Returns a remark on each panel's number of queries, or one sentence if all have the same."""
    remarks, compared = compared_counts(cells), cells.groupby("panel")["compared"].max()
    words = compared.map(lambda count: counted(count, "query", "queries"))
    if compared.nunique() == 1:
        return remarks, f" Each row covers {words.iloc[0]}."
    return {panel: remark or words[panel] for panel, remark in remarks.items()}, ""


def table_of(caption: str, cells: pd.DataFrame, columns: list[tuple[str, Formatter]],
             text_columns: int = 1, is_of_means: bool = True) -> Table:
    """Leaves out the columns that are the same throughout, unless only one is left."""
    remarks, sentence = query_counts(cells) if is_of_means else (defaultdict(str), "")
    caption += sentence
    entries = [(heading, column(cells))
               for heading, column in [("Algorithm", texts("algorithm")), *columns]]
    for heading, column in entries[text_columns:][::-1]:
        distinct = {entry.text for entry in column}
        is_constant = len(distinct) == 1 and len(column) > 1
        if (is_constant or distinct == {MISSING}) and len(entries) > text_columns + 1:
            entries.remove((heading, column))
            if distinct != {MISSING}:
                caption += f" {heading} is {column[0].text} throughout."
    blocks = defaultdict(list)
    for panel, *row in zip(cells["panel"], *(column for _, column in entries)):
        blocks[": ".join(filter(None, [panel, remarks[panel]]))].append(row)
    return Table(caption, [heading for heading, _ in entries], text_columns, dict(blocks), cells)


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
        caption += (" An algorithm that was added or redone later is judged against its baseline's "
                    "time in the same passes.")
    if any(metric.is_time for metric in metrics):
        caption += busy_remark(view)
    return table_of(caption, cells, [*answered_column(cells), *columns])


def speedup_table(view: View, queries: str) -> Table:
    view, time = view.paired_with_baselines(["panel"]), view.metric(TIME)
    cells = as_table(speedups(view, time, []))
    baselines = [("Baseline", texts("baseline"))] * (cells["baseline"].nunique() > 1)
    has_its_own = ~((baseline_drift(cells) - 1).abs() <= ROUNDING) & cells["speedup"].notna()
    tests = (" p is from the two-sided t-test that goes with the interval, with Holm's correction "
             "within each setting.") * bool(cells["p"].notna().any())
    return table_of(
        speedup_caption(view, time, cells, queries) + tests
        + f" The best{' over each baseline' * len(baselines)} is in bold." + busy_remark(view),
        cells,
        [*baselines, *answered_column(cells),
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
                    [("Answered", answered), *((status, counts(status)) for status in order)],
                    is_of_means=False)


def has_speedups(view: View) -> bool:
    return bool((view.rows["algorithm"] != view.rows["baseline"]).any())


def standard_tables(view: View, columns: tuple[Metric, ...],
                    incomplete: Incomplete) -> dict[str, Table]:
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
