"""A mean, or the speed-up, against a swept parameter."""

from dataclasses import replace

import pandas as pd

from ..cells import flat, means, speedups
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..metrics import is_parameter
from ..settings.model import Request
from ..view import View, as_text
from ..wording import short_number
from .boxes import value_axis
from .remarks import COMPARED, remarks_on
from .speedup import speedup_caption, speedup_title

MOST_OWN_TICKS = 8


def families(view: View, option: str) -> pd.Series:
    """For each shown name, a number that it shares with those that differ only in `option`."""
    algorithms = view.study.algorithms.rename(index=view.name).loc[list(view.looks)]
    others = algorithms.drop(columns=["label", option]).assign(has_it=algorithms[option] != "")
    return others.groupby(list(others), sort=False).ngroup()


def swept_rows(view: View, column: str) -> View:
    """Those in which the column varies, in panels in which nothing else does."""
    values = view.study.column(column, view.rows)
    view = replace(view, rows=view.rows.assign(_value=values)).only(values.notna() & (values != ""))
    if is_parameter(column) and not column.startswith("algorithm.") and not view.rows.empty:
        settings = view.study.settings.loc[view.rows["setting"].unique()]
        varies = settings.groupby("scenario").transform("nunique") > 1
        others = [key for key in varies if key != column and varies[key].any()]
        # Blank where it is constant, so that a title names only what its scenario sweeps.
        blanked = view.study.settings.assign(**settings[others].where(varies[others], ""))
        view = replace(replace(view, study=replace(view.study, settings=blanked.fillna("")))
                       .grouped(("scenario", *others)), study=view.study)
    elif column == "scenario":
        view = view.grouped(())
    view = view.only(view.rows.groupby("panel")["_value"].transform("nunique") > 1)
    if view.rows.empty:
        raise NothingToDraw(f"{column} has only one value")
    shown = set(view.rows["label"]) if column.startswith("algorithm.") else view.looks
    return replace(view, looks={name: look for name, look in view.looks.items() if name in shown})


def with_places(view: View, cells: pd.DataFrame, column: str) -> tuple[pd.DataFrame, Axis, bool]:
    """Adds `_x`, and returns its axis and whether that is one of numbers."""
    title = view.column_title(column)
    numbers = pd.to_numeric(cells["_value"], errors="coerce")
    if numbers.isna().any():
        places = pd.factorize(cells["_value"])[0]
        spread = (cells["algorithm"].map(list(view.looks).index) + 0.5) / len(view.looks) - 0.5
        cells = cells.assign(_place=places, _x=places + 0.6 * spread,
                             _tick=cells["_value"].map(as_text).map(view.name))
        return cells, Axis(title, ("_place",), tick_column="_tick", is_count=True), False
    distinct = numbers.drop_duplicates().sort_values()
    steps = distinct.diff().dropna()
    is_logarithmic = len(steps) > 1 and steps.iloc[-1] > 1.9 * steps.iloc[0] and (
        distinct.iloc[-1] >= 4 * distinct[distinct > 0].min())
    cells = cells.assign(_x=numbers, _tick=numbers.map(short_number))
    cells = cells.sort_values("_x", kind="stable")
    has_own_ticks = len(distinct) <= MOST_OWN_TICKS
    return cells, Axis(title, ("_x",), bool(is_logarithmic),
                       tick_column="_tick" if has_own_ticks else None), True


def sweep_chart(view: View, request: Request, column: str) -> Chart:
    view, metric = swept_rows(view, column), request.metric
    is_option = column.startswith("algorithm.")
    if request.kind == "speedup":
        cells = flat(speedups(view, metric, ["_value"]))
        cells["_y"] = cells["speedup"]
        y = Axis(speedup_title(view, metric, cells), ("_y", "low", "high"), True, includes=(1,))
        caption = speedup_caption(view, metric, cells)
    else:
        cells = flat(means(view, metric, ["_value"]))
        cells["_y"] = cells["mean"]
        y = value_axis(view, metric, "_y", "low", "high", is_mean=True)
        caption = (f"{view.title(metric)}: the mean over {COMPARED}, with its 95% bootstrap "
                   "interval.")
    if is_option:
        cells = cells[cells["queries"] > 0]
        cells = cells.assign(_family=cells["algorithm"].map(families(view, column)))
        caption += " A line joins the algorithms that differ in nothing else."
    cells, x, is_numeric = with_places(view, cells, column)
    cells.insert(1, column, cells["_value"])
    if not is_numeric:
        cells = cells.drop(columns="_family", errors="ignore")
    return Chart(caption, cells, marks.trends if is_numeric and not is_option else marks.estimates,
                 x, y, view.looks, remarks_on(view, cells.dropna(subset="_y")),
                 needs_full_width=not is_numeric and cells["_tick"].nunique() > 3)
