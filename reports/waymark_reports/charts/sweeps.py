"""A mean, or the speed-up, against a swept parameter."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ..aggregates import as_table, means_with_intervals, speedups
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..panels import as_text
from ..settings.model import FigureRequest
from ..view import View
from ..wording import short_number
from .boxes import value_axis
from .remarks import COMPARED, interval_remark, remarks_on
from .speedup import speedup_caption, speedup_title

MAX_OWN_TICKS = 8


def options_of(view: View) -> pd.DataFrame:
    """Returns the parameters of the algorithms, indexed by their shown names."""
    names = dict(view.rows[["algorithm", "label"]].drop_duplicates().values)
    return view.study.algorithms.loc[list(names)].rename(index=names).drop(columns="label")


def families(view: View, option: str) -> pd.Series:
    """Numbers the shown algorithms, so that those which differ only in `option` share a number."""
    options = options_of(view)
    others = options.assign(**{option: options[option] != ""})
    return others.groupby(list(others), sort=False).ngroup()


def with_sweep_panels(view: View, column: str) -> View:
    """Makes a panel for each scenario and each combination of its other swept parameters."""
    settings = view.study.settings.loc[view.rows["setting"].unique()]
    varies = settings.groupby("scenario").transform("nunique").drop(columns=column) > 1
    others = settings[varies.columns].where(varies, "").loc[:, varies.any()]
    keys = others.loc[view.rows["setting"]].set_axis(view.rows.index)
    return view.grouped(keys.assign(scenario=view.rows["scenario"]))


def swept_rows(view: View, column: str) -> View:
    """Keeps the panels in which the column varies, and adds the column's values as `_value`."""
    view = view.with_column(column, "_value")
    if view.rows.empty:
        raise NothingToDraw(f"no row has a {column}")
    if column.startswith("algorithm."):
        family = view.rows["label"].map(families(view, column))
        is_swept = view.rows["_value"].groupby(family).transform("nunique") > 1
        view = view.only(is_swept) if is_swept.any() else view
        shown = set(view.rows["label"])
        view = replace(view, styles={name: style for name, style in view.styles.items()
                                     if name in shown})
    elif column == "scenario":
        view = view.pooled()
    elif column in view.study.schema.parameters:
        view = with_sweep_panels(view, column)
    view = view.only(view.rows.groupby("panel")["_value"].transform("nunique") > 1)
    if view.rows.empty:
        raise NothingToDraw(f"{column} has only one value in each panel")
    return view


def with_x_positions(view: View, cells: pd.DataFrame,
                     column: str) -> tuple[pd.DataFrame, Axis, bool]:
    """Adds the position `_x` to the cells. Returns them, the x axis, and whether it is numeric."""
    title = view.column_title(column)
    numbers = pd.to_numeric(cells["_value"], errors="coerce")
    if numbers.isna().any():
        places = cells.groupby("panel")["_value"].transform(lambda words: pd.factorize(words)[0])
        spread = (cells["algorithm"].map(list(view.styles).index) + 0.5) / len(view.styles) - 0.5
        cells = cells.assign(_place=places, _x=places + 0.6 * spread,
                             _tick=cells["_value"].map(as_text).map(view.name))
        return cells, Axis(title, ("_place",), ticks="words"), False
    distinct = numbers.drop_duplicates().sort_values()
    steps = distinct.diff().dropna()
    is_logarithmic = len(steps) > 1 and steps.iloc[-1] > 1.9 * steps.iloc[0] and (
        distinct.iloc[-1] >= 4 * distinct[distinct > 0].min())
    cells = cells.assign(_x=numbers, _tick=numbers.map(short_number))
    cells = cells.iloc[np.lexsort([numbers, pd.factorize(cells["panel"])[0]])]
    has_own_ticks = len(distinct) <= MAX_OWN_TICKS
    return cells, Axis(title, ("_x",), bool(is_logarithmic),
                       ticks="values" if has_own_ticks else "round"), True


def sweep_chart(view: View, request: FigureRequest, column: str) -> Chart:
    view, metric = swept_rows(view, column), request.metric
    is_option = column.startswith("algorithm.")
    # The values of an algorithm's option are run on the same queries, so they are compared with
    # each other. Each value of any other parameter has queries of its own.
    places = ["panel"] if is_option else ["panel", "_value"]
    view = view if is_option else view.compared_within(places)
    if request.kind == "speedup":
        view = view.paired_with_baselines(places)
        cells = as_table(speedups(view, metric, ["_value"]))
        cells["_y"] = cells["speedup"]
        y = Axis(speedup_title(view, metric, cells), ("_y", "low", "high"), True, includes=(1,))
        caption = speedup_caption(view, metric, cells)
    else:
        cells = as_table(means_with_intervals(view, metric, ["_value"]))
        cells["_y"] = cells["mean"]
        y = value_axis(view, metric, "_y", "low", "high", is_mean=True)
        caption = f"{view.title(metric)}: the mean over {COMPARED}.{interval_remark(cells, metric)}"
    if is_option:
        cells = cells[cells["queries"] > 0]
        cells = cells.assign(_family=cells["algorithm"].map(families(view, column)))
        caption += " A line joins the algorithms that differ in nothing else."
    cells, x, is_numeric = with_x_positions(view, cells, column)
    # A column that a kind of problem adds may have the name of one of the statistics.
    cells.insert(1, f"x_{column}" if column in cells else column, cells["_value"])
    if not is_numeric:
        cells = cells.drop(columns="_family", errors="ignore")
    return Chart(caption, cells, marks.trends if is_numeric and not is_option else marks.estimates,
                 x, y, view.styles, remarks_on(view, cells.dropna(subset="_y")),
                 needs_full_width=not is_numeric and cells["_tick"].nunique() > 3)
