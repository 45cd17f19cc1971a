"""A mean, or the speed-up, against a swept parameter."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ..aggregates import as_table, means_with_intervals, speedups
from ..buckets import bucket_labels, with_bucket_ranges
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..panels import as_text
from ..series import is_option
from ..settings.model import FigureRequest
from ..view import Styles, View
from ..wording import short_number
from .boxes import value_axis
from .remarks import COMPARED, interval_remark, remarks_on
from .speedup import speedup_caption, speedup_title

MAX_OWN_TICKS = 8


def series_along(view: View, option: str) -> tuple[dict[str, str], Styles]:
    return view.series_along(dict.fromkeys(view.study.algorithms.index, option))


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
    if column == "bucket":
        rows = with_bucket_ranges(view.rows.assign(bucket=view.rows["_value"]))
        view = replace(view, rows=rows.assign(_value=rows["bucket"]))
    elif is_option(column):
        series = view.rows["label"].map(series_along(view, column)[0])
        is_swept = view.rows["_value"].groupby(series).transform("nunique") > 1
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


def in_order(cells: pd.DataFrame) -> pd.DataFrame:
    return cells.iloc[np.lexsort([cells["_x"], pd.factorize(cells["panel"])[0]])]


def with_x_positions(view: View, cells: pd.DataFrame, column: str,
                     styles: Styles) -> tuple[pd.DataFrame, Axis, bool]:
    """Adds the position `_x` to the cells. Returns them, the x axis, and whether it is numeric."""
    title = view.column_title(column)
    numbers = pd.to_numeric(cells["_value"], errors="coerce")
    if column == "bucket":
        cells = cells.assign(_x=numbers.groupby(cells["panel"]).rank("dense"),
                             _tick=bucket_labels(cells.assign(bucket=numbers)))
        return in_order(cells), Axis(title, ("_x",), ticks="groups"), True
    if numbers.isna().any():
        places = cells.groupby("panel")["_value"].transform(lambda words: pd.factorize(words)[0])
        names = cells.get("series", cells["algorithm"])
        spread = (names.map(list(styles).index) + 0.5) / len(styles) - 0.5
        cells = cells.assign(_place=places, _x=places + 0.6 * spread,
                             _tick=cells["_value"].map(as_text).map(view.name))
        return cells, Axis(title, ("_place",), ticks="words"), False
    distinct = numbers.drop_duplicates().sort_values()
    steps = distinct.diff().dropna()
    is_logarithmic = len(steps) > 1 and steps.iloc[-1] > 1.9 * steps.iloc[0] and (
        distinct.iloc[-1] >= 4 * distinct[distinct > 0].min())
    cells = in_order(cells.assign(_x=numbers, _tick=numbers.map(short_number)))
    has_own_ticks = len(distinct) <= MAX_OWN_TICKS
    return cells, Axis(title, ("_x",), bool(is_logarithmic),
                       ticks="values" if has_own_ticks else "round"), True


def sweep_chart(view: View, request: FigureRequest, column: str) -> Chart:
    view, metric = swept_rows(view, column), request.metric
    by = ["_value", "last_bucket"] if column == "bucket" else ["_value"]
    # The values of an algorithm's option are run on the same queries, so they are compared with
    # each other. Each value of any other parameter has queries of its own.
    places = ["panel"] if is_option(column) else ["panel", "_value"]
    view = view.compared_within(places)
    if request.kind == "speedup":
        view = view.paired_with_baselines(places)
        cells = as_table(speedups(view, metric, by))
        cells["_y"] = cells["speedup"]
        y = Axis(speedup_title(view, metric), ("_y", "low", "high"), True, includes=(1,))
        caption = speedup_caption(view, metric, cells)
    else:
        cells = as_table(means_with_intervals(view, metric, by))
        cells["_y"] = cells["mean"]
        y = value_axis(view, metric, "_y", "low", "high", is_mean=True)
        caption = f"{view.title(metric)}: the mean over {COMPARED}.{interval_remark(cells, metric)}"
    styles = view.styles
    if is_option(column):
        names, styles = series_along(view, column)
        cells = cells[cells["queries"] > 0]
        cells.insert(cells.columns.get_loc("algorithm") + 1, "series",
                     cells["algorithm"].map(names))
    cells, x, is_numeric = with_x_positions(view, cells, column, styles)
    # A column that a kind of problem adds may have the name of one of the statistics.
    cells.insert(1, f"x_{column}" if column in cells else column, cells["_value"])
    return Chart(caption, cells, marks.trends if is_numeric else marks.estimates, x, y, styles,
                 remarks_on(view, cells.dropna(subset="_y")),
                 needs_full_width=column == "bucket" or (
                     not is_numeric and cells["_tick"].nunique() > 3))
