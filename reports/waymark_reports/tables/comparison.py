"""Tables as papers have them: settings or families as rows, and a column for each algorithm."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from ..aggregates import CELL, as_table, baseline_names, coverage
from ..charts.remarks import COMPARED, busy_remark
from ..charts.speedup import algorithms_by_baseline
from ..columns import ADDITION, FAULTS, TIME
from ..labels import key_of
from ..metrics import Metric
from ..pairs import paired_values
from ..settings.model import TableRequest
from ..view import View
from ..wording import counted, decimals_for, fixed, in_sentence, share
from .contents import default_metrics
from .row_keys import Rows, pinned_options, table_rows, total_rows
from .statistics import has_a_zero, statistic_names, statistics_of
from .table import Entry, Table, best_of

NANOSECONDS = {"s": 1e9, "ms": 1e6, "\N{MICRO SIGN}s": 1e3, "ns": 1}
STATISTIC_WORDS = {"mean": "Means", "median": "Medians", "geometric-mean": "Geometric means",
                   "quartiles": "Medians, with the lower and upper quartile in brackets,"}


class Column(NamedTuple):
    upper_heading: str
    heading: str
    entries: list[Entry]


def in_best_unit(metric: Metric, values: pd.DataFrame) -> Metric:
    """Shows times in the largest unit in which the shortest is at least a tenth."""
    if not metric.is_time:
        return metric
    least = values[values > 0].min().min()
    unit = next((unit for unit, size in NANOSECONDS.items() if least >= size / 10), "ns")
    return replace(metric, shown_unit=unit, factor=1 / NANOSECONDS[unit])


def machine_drift(view: View) -> pd.Series:
    """Returns how much slower the machine was for each cell than when its baseline first ran.

    That is the baseline's time in the cell's own passes, over its time in its own rows.
    """
    pairs = paired_values(view, replace(view.metric(TIME), factor=1))
    own = view.study.rows[TIME].reindex(view.baseline_rows).set_axis(view.rows.index)
    keys = [view.rows[key] for key in CELL]
    return pairs["base"].groupby(keys).sum() / own[pairs["base"].notna()].groupby(keys).sum()


def cells_of(rows: Rows, metrics: list[Metric], statistic: str) -> pd.DataFrame:
    """Returns the counts and the statistics of each row and algorithm, with the row's keys."""
    view = rows.view
    has_speedup = any(metric.is_speedup for metric in metrics)
    if has_speedup:
        view = view.paired_with_baselines(["panel"])
    cells = coverage(view, []).join([statistics_of(view, metric, statistic) for metric in metrics])
    faults = view.rows["status"].isin(FAULTS).groupby([view.rows[key] for key in CELL]).sum()
    cells["faults"] = faults.reindex(cells.index, fill_value=0)
    if has_speedup:
        cells["baseline"] = baseline_names(view, CELL)
    cells["_drift"] = machine_drift(view) if view.column(ADDITION).any() else 1
    cells = as_table(cells).sort_values("panel", kind="stable")
    keys = rows.keys.loc[cells["panel"]].set_axis(cells.index)
    return pd.concat([keys, cells.rename(columns={"panel": "_row"})], axis=1)


def metric_columns(view: View, cells: pd.DataFrame, metric: Metric, names: list[str]
                   ) -> list[Column]:
    """Returns a column for each algorithm that has values, all in one unit and precision."""
    def wide(values: pd.Series) -> pd.DataFrame:
        return pd.DataFrame(values.to_numpy(float).reshape(-1, len(view.styles)))

    metric = in_best_unit(metric, wide(cells[names[0]]))
    first, *quartiles = (wide(cells[name]) * metric.factor for name in names)
    decimals = decimals_for(first.to_numpy().flat)
    # The machine may have been faster or slower in a later run, which must not decide the best.
    ranked = first / wide(cells["_drift"].fillna(1)) if (
        metric.is_time and metric.column == TIME) else first
    # An algorithm with a bug does not compete, and neither do speed-ups over different baselines.
    ranked = ranked.loc[:, wide(cells["faults"]).sum() == 0].reindex(columns=first.columns)
    if metric.is_speedup:
        baselines = cells["baseline"].groupby(cells.index // len(view.styles)).nunique()
        ranked.loc[baselines > 1] = float("nan")
    is_best = best_of(ranked, metric.best, decimals)
    heading = metric.with_unit(view.heading(metric))
    columns = []
    for place, label in enumerate(view.styles):
        if first[place].isna().all() or (metric.is_speedup and (first[place] == 1).all()):
            continue
        texts = [fixed(value, decimals) for value in first[place]]
        for row in first.index[first[place].notna() & bool(quartiles)]:
            low, high = (fixed(each.at[row, place], decimals) for each in quartiles)
            texts[row] += f" [{low}, {high}]"
        columns.append(Column(heading, label, list(map(Entry, texts, is_best[place].tolist()))))
    return columns


def failure_columns(cells: pd.DataFrame) -> list[Column]:
    """Returns columns for the algorithms that did not answer all that they were asked."""
    by_label = cells.groupby("algorithm", sort=False)
    return [
        *(Column("Answered", label, list(map(Entry, map(share, own["answered"], own["queries"]))))
          for label, own in by_label if (own["answered"] != own["queries"]).any()),
        *(Column("Wrong or crashed", label, [Entry(f"{count:,}") for count in own["faults"]])
          for label, own in by_label if own["faults"].any())]


def number_columns(view: View, cells: pd.DataFrame, metrics: list[Metric], statistic: str
                   ) -> tuple[list[Column], str]:
    """Returns the columns of the metrics, and sentences on those that are the same throughout."""
    groups = [metric_columns(view, cells, metric, statistic_names(metric, statistic))
              for metric in metrics]
    groups, sentences = list(filter(None, groups)), ""
    for group in groups[::-1]:
        texts = [entry.text for column in group for entry in column.entries]
        if len(texts) > 1 and len(set(texts)) == 1 and len(groups) > 1:
            groups.remove(group)
            sentences = f" {group[0].upper_heading} is {texts[0]} throughout.{sentences}"
    return [column for group in groups for column in group], sentences


def blocks_of(texts: pd.DataFrame, body_rows: int, columns: list[Column]
              ) -> dict[str, list[list[Entry]]]:
    """Puts the totals in a block of their own, and with several keys, each value of the first."""
    blocks: dict[str, list[list[Entry]]] = defaultdict(list)
    for number, (first, *others) in enumerate(texts.to_numpy().tolist()):
        block = blocks[f"{number >= body_rows} {first if others else ''}"]
        block.append([Entry("" if others and block else first), *map(Entry, others),
                      *(column.entries[number] for column in columns)])
    return dict(blocks)


def caption_of(view: View, request: TableRequest, metrics: list[Metric], has_bold: bool,
               has_totals: bool) -> str:
    pinned = ", ".join(f"{view.selection.names.get(option, key_of(option))}={value}"
                       for option, value in pinned_options(request).items())
    caption = (f"{STATISTIC_WORDS[request.statistic]} over {COMPARED}"
               + f", at {pinned}" * bool(pinned) + "."
               + " The best of a row is in bold." * has_bold
               + " A total pools the queries of the rows." * has_totals)
    for metric in metrics:
        if metric.is_speedup:
            how = "as a ratio of mean times" if request.statistic == "mean" else "on each query"
            baselines = algorithms_by_baseline(view)
            over = "; ".join(f"over {name}" + f" for {', '.join(own)}" * (len(baselines) > 1)
                             for name, own in baselines.items() if own)
            caption += f" The speed-up, {how}, is {over}." * bool(over)
        if request.statistic == "geometric-mean" and (
                lost := view.rows["query_id"][has_a_zero(view, metric)].nunique()):
            caption += (f" For {in_sentence(view.heading(metric))}, "
                        f"{counted(lost, 'query is', 'queries are')} left out for a zero.")
    if any(metric.column == TIME for metric in metrics) and view.column(ADDITION).nunique() > 1:
        caption += " Some times are from a later run; the bold allows for the machine's drift."
    return caption + busy_remark(view) * any(each.is_time or each.is_speedup for each in metrics)


def comparison_table(whole: View, request: TableRequest) -> Table:
    rows = table_rows(whole, request)
    view, keys = rows.view, list(rows.keys)
    metrics = list(request.metrics) or default_metrics(view)
    totals = total_rows(rows) if request.has_total else None
    cells = pd.concat([cells_of(each, metrics, request.statistic)
                       for each in (rows, totals) if each], ignore_index=True)
    numbers, sentences = number_columns(view, cells, metrics, request.statistic)
    columns = numbers + failure_columns(cells)
    if skipped := cells["algorithm"][cells["queries"] < cells["_panel_queries"]].unique().tolist():
        sentences += f" Skipped on some maps: {', '.join(skipped)}."
    compared = cells["compared"].to_numpy().reshape(-1, len(view.styles)).max(axis=1)
    if len(set(compared[:len(rows.keys)])) > 1:
        columns.insert(0, Column("", "Queries", [Entry(f"{count:,}") for count in compared]))
    else:
        sentences = f" Each row covers {counted(compared[0], 'query', 'queries')}.{sentences}"
    has_bold = any(entry.is_best for column in numbers for entry in column.entries)
    return Table(
        caption_of(view, request, metrics, has_bold, totals is not None) + sentences,
        [*map(view.column_title, keys), *(column.heading for column in columns)], len(keys),
        blocks_of(cells[keys].iloc[::len(view.styles)], len(rows.keys), columns), cells,
        request.size, [""] * len(keys) + [column.upper_heading for column in columns])


def as_wide_frame(table: Table) -> pd.DataFrame:
    """Returns the unrounded numbers in the table's own shape, with the algorithms as columns."""
    data = table.data.drop(columns=["_row", "_drift", "_panel_queries"])
    keys, labels = list(data.columns[:table.text_columns]), data["algorithm"].unique()
    index = data.iloc[::len(labels)].set_index(keys).index
    counts = ["queries", "answered", "compared", "faults"]
    return pd.concat({
        name: pd.DataFrame(data[name].to_numpy().reshape(-1, len(labels)), index, labels)
        for name in [*data.columns.drop([*keys, "algorithm", *counts]), *counts]}, axis=1)
