"""Distributions as curves: the cactus plot, the performance profile, and the latency of replans."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from ..columns import ROW_KEYS, TIME
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..estimates import Numbers
from ..metrics import MS_PER_NS
from ..settings.figure_kinds import FIGURE_KINDS
from ..settings.model import FigureRequest
from ..view import View
from ..wording import counted, in_sentence
from .boxes import value_axis
from .remarks import remarks_on

MAX_STEPS = 400
Columns = dict[str, Numbers]


def steps_of(values: pd.Series) -> tuple[Numbers, Numbers]:
    """Returns the distinct values in order, and for each, how many values are at most that.

    A long curve is thinned, but keeps the detail of both of its tails.
    """
    distinct, counts = np.unique(values.to_numpy(), return_counts=True)
    last = len(distinct) - 1
    kept = np.arange(last + 1)
    if last > MAX_STEPS:
        tail = np.geomspace(1, last, MAX_STEPS // 4).astype(int) - 1
        even = np.linspace(0, last, MAX_STEPS // 2).astype(int)
        kept = np.unique(np.concatenate([tail, even, last - tail]))
    return distinct[kept], np.cumsum(counts)[kept]


def curves_of(view: View, rows: pd.DataFrame, values: pd.Series,
              curve: Callable[[str, Numbers, Numbers], Columns]) -> pd.DataFrame:
    """Returns the data of a curve for each panel and algorithm.

    `curve` is given the panel and the algorithm's steps in it, and returns the curve's columns.
    """
    groups = dict(iter(values.dropna().groupby([rows["panel"], rows["label"]])))
    parts = {(panel, label): pd.DataFrame(curve(panel, *steps_of(groups[panel, label])))
             for panel in view.panels for label in view.styles if (panel, label) in groups}
    if not parts:
        raise NothingToDraw("no algorithm has a value")
    return pd.concat(parts, names=["panel", "algorithm", None]).droplevel(-1).reset_index()


def query_counts(view: View) -> pd.Series:
    return view.rows[view.rows["is_valid"]].groupby("panel")["query_id"].nunique()


def answered_values(view: View, request: FigureRequest) -> pd.Series:
    metric = request.metric
    return view.column(metric.column).where(view.rows["is_answered"]) * metric.factor


def cactus_chart(view: View, request: FigureRequest) -> Chart:
    view = view.pooled()
    data = curves_of(view, view.rows, answered_values(view, request),
                     lambda _, values, counts: {"answered": counts, "value": values})
    totals = query_counts(view)
    data = data.assign(queries=data["panel"].map(totals), _x=data["answered"], _y=data["value"])
    of_all = f", of {totals.iloc[0]:,}" if totals.nunique() == 1 else ""
    return Chart(
        f"Cactus plot of {in_sentence(view.title(request.metric))}: each algorithm's answered "
        "queries, in its own order from least to most. A curve ends where its answers do.",
        data, marks.rising_curves,
        Axis(f"Queries answered{of_all}", ("answered", "queries"), includes=(0,), is_count=True),
        value_axis(view, request.metric, "value"), view.styles, remarks_on(view, data, False))


def profile_chart(view: View, request: FigureRequest) -> Chart:
    view = view.pooled()
    values = answered_values(view, request)
    best = values.groupby(view.rows["query_id"]).transform("min")
    ratios = (values / best).mask(values == best, 1)
    unbounded = int(np.isinf(ratios).sum())
    ratios = ratios.replace(np.inf, np.nan)
    totals, end = query_counts(view), max(ratios.max(), 1.1)

    def curve(panel: str, steps: Numbers, counts: Numbers) -> Columns:
        # Each curve runs from a ratio of 1 to the greatest of all.
        shares = dict(zip(steps, 100 * counts / totals[panel]))
        shares = {1.0: 0.0} | shares | {end: shares[steps[-1]]}
        return {"ratio": np.array(list(shares)), "percent": np.array(list(shares.values()))}

    data = curves_of(view, view.rows, ratios, curve)
    quantity = view.heading(request.metric)
    zeros = (f" Neither do {counted(unbounded, 'answer', 'answers')} to queries whose best is zero."
             * (unbounded > 0))
    return Chart(
        f"Performance profile of {in_sentence(quantity)}: the share of all queries on which an "
        "algorithm is within a factor of the best. An unanswered or skipped query never counts."
        + zeros,
        data.assign(_x=data["ratio"], _y=data["percent"]), marks.curves,
        Axis(f"{quantity} as a multiple of the query's best", ("ratio",), True),
        Axis("Queries (%)", ("percent",), includes=(0, 100)), view.styles,
        remarks_on(view, data, False))


def details_of(view: View, request: FigureRequest) -> pd.DataFrame:
    """Returns the rows of the detail file that belong to compared queries."""
    compared = view.rows.assign(query=view.column("query")).loc[
        view.rows["is_compared"], [*ROW_KEYS, "panel", "label"]]
    numbers = list(FIGURE_KINDS[request.kind].detail_columns)
    return view.study.read_details(numbers).merge(compared, on=ROW_KEYS)


def latency_chart(view: View, request: FigureRequest) -> Chart:
    searches = details_of(view, request)
    times = searches[TIME].where(searches["replan"] > 0) * MS_PER_NS
    # The times are negated, so that the steps count the replans that take at least as long.
    data = curves_of(view, searches, -times, lambda _, values, counts: {
        "time_ms": -values, "percent": 100 * counts / counts[-1], "replans": counts})
    return Chart(
        "Latency of replans: the share that take at least a given time, in the episodes that all "
        "algorithms finished. The first search is left out, and a curve ends at the slowest.",
        data.assign(_x=data["time_ms"], _y=data["percent"]), marks.curves,
        Axis("Time of a replan (ms)", ("time_ms",), True),
        Axis("Replans at least as slow (%)", ("percent",), True), view.styles,
        remarks_on(view, data))
