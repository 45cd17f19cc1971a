"""Scatter plots: of two algorithms' queries, of the algorithms' means, and of routes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace

import pandas as pd

from ..aggregates import cell_means, coverage, as_table
from ..columns import TIME
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..series import Member
from ..settings.model import FigureRequest
from ..view import View
from ..wording import counted, in_sentence, short_number
from .boxes import value_axis
from .curves import answered_values, details_of
from .remarks import COMPARED, remarks_on


def algorithms_on_axes(view: View) -> tuple[str, str]:
    """Returns the algorithms for the x axis and the y axis.

    The last algorithm goes on the y axis. The x axis has its baseline if that is shown, and
    otherwise the first algorithm.
    """
    first, *others = view.styles
    if not others:
        raise NothingToDraw("it takes two algorithms")
    baselines = view.baseline_labels[view.rows["label"] == others[-1]].unique()
    shown_baselines = [name for name in baselines if name in others[:-1]]
    return (shown_baselines or [first])[0], others[-1]


def scatter_chart(view: View, request: FigureRequest) -> Chart:
    metric = request.metric
    across, up = algorithms_on_axes(view)
    rows = view.rows.assign(value=answered_values(view, request), query=view.column("query"))
    rows = rows[rows["is_valid"]]
    x = rows.loc[rows["label"] == across, ["query_id", "label", "status", "is_answered", "value"]]
    pairs = x.merge(rows[rows["label"] == up], on="query_id", suffixes=("_x", "_y"))
    data = pd.DataFrame({
        "panel": pairs["panel"], "map": pairs["map"], "query": pairs["query"],
        "x_algorithm": across, "x_status": pairs["status_x"], "x": pairs["value_x"],
        "algorithm": up, "y_status": pairs["status_y"], "y": pairs["value_y"]})
    if data[["x", "y"]].isna().all(axis=None):
        raise NothingToDraw(f"{across} and {up} have no values on the same queries")
    is_lost = ~pairs["is_answered_x"] | ~pairs["is_answered_y"]
    infinity = (data[["x", "y"]].max().max() or 1) * (3 if metric.is_logarithmic else 1.15)
    data["_x"] = data["x"].where(pairs["is_answered_x"], infinity)
    data["_y"] = data["y"].where(pairs["is_answered_y"], infinity)
    counts = pd.DataFrame({"unanswered, at \N{INFINITY}": is_lost,
                           "without a value": data[["_x", "_y"]].isna().any(axis=1)}
                          ).groupby(data["panel"]).sum()
    remarks = {panel: "one of the two was skipped" if panel not in counts.index else "; ".join(
        f"{count:,} {words}" for words, count in counts.loc[panel].items() if count)
        for panel in view.panels}
    axis = replace(value_axis(view, metric, "_x", "_y"),
                   infinity=infinity if is_lost.any() else None)
    quantity = metric.with_unit(in_sentence(view.heading(metric)))
    return Chart(
        f"{view.title(metric)} of {up} against {across}, with a point for each query. Below the "
        f"diagonal, {up} has less.",
        data, marks.cloud_about_diagonal, replace(axis, title=f"{across}: {quantity}"),
        replace(axis, title=f"{up}: {quantity}"), {up: view.styles[up]}, remarks,
        has_legend=False, is_square=True)


def members_by_label(view: View) -> dict[str, Member]:
    """Returns the shown algorithms that share their series with another one in their panel."""
    members = {label: view.study.series[algorithm]
               for algorithm, label in view.rows[["algorithm", "label"]].drop_duplicates().values
               if algorithm in view.study.series
               and view.study.series[algorithm].option not in view.panel_options}
    sizes = Counter(view.label_of(member.series) for member in members.values())
    return {label: member for label, member in members.items()
            if sizes[view.label_of(member.series)] > 1}


def words_on_lines(view: View, members: Iterable[Member]) -> str:
    values = defaultdict(set)
    for member in members:
        values[member.option].add(member.value)
    return " or ".join(f"{in_sentence(view.column_title(option))} from {short_number(min(own))} "
                       f"(hollow) to {short_number(max(own))}" for option, own in values.items())


def tradeoff_chart(view: View, request: FigureRequest) -> Chart:
    x, y = view.metric(request.x or TIME), request.metric
    cells = as_table(coverage(view, []).assign(_x=cell_means(view, x), _y=cell_means(view, y)))
    drawn = cells.dropna(subset=["_x", "_y"])
    if drawn.empty:
        raise NothingToDraw("no algorithm has a value")
    means = {f"mean_{x.name}": cells["_x"], f"mean_{y.name}": cells["_y"]}
    cells = cells.assign(**means, _x=drawn["_x"], _y=drawn["_y"])
    caption = f"{view.title(y)} against {in_sentence(view.title(x))}: means over {COMPARED}."
    members, styles, remarks = members_by_label(view), view.styles, remarks_on(view, drawn)
    if members:
        names, styles = view.series_along({
            algorithm: member.option for algorithm, member in view.study.series.items()
            if view.label_of(algorithm) in members})
        cells = cells[cells["algorithm"].isin(list(names))]
        cells = cells.assign(series=cells["algorithm"].map(names), _step=cells["algorithm"].map(
            {label: member.value for label, member in members.items()}))
        course, first = words_on_lines(view, members.values()), next(iter(remarks))
        caption += f" A line follows {course}."
        remarks[first] = "; ".join(filter(None, [course, remarks[first]]))
    return Chart(caption, cells, marks.joined_dots if members else marks.dots,
                 value_axis(view, x, "_x", is_mean=True), value_axis(view, y, "_y", is_mean=True),
                 styles, remarks)


def stretch_overlap_chart(view: View, request: FigureRequest) -> Chart:
    paths = details_of(view, request)
    paths = paths[paths["rank"] > 1].dropna(subset=["stretch", "overlap"])
    if paths.empty:
        raise NothingToDraw("no query has a second path with a stretch")
    titles = paths["panel"] + ": " + paths["label"]
    data = pd.DataFrame({
        "panel": titles, "algorithm": paths["label"], "map": paths["map"],
        "query": paths["query"].astype(int), "rank": paths["rank"].astype(int),
        "stretch": paths["stretch"], "overlap": paths["overlap"],
        "_x": 100 * paths["overlap"], "_y": paths["stretch"]})
    counts = data.groupby("panel").size()
    remarks, empty = {}, []
    for (panel, label), compared, in_panel in coverage(view, [])[
            ["compared", "_panel_queries"]].itertuples():
        title = f"{panel}: {label}"
        if title in counts:
            remarks[title] = (f"{counted(counts[title], 'path', 'paths')}, "
                              + f"{compared:,} of " * (compared < in_panel)
                              + counted(in_panel, "query", "queries"))
        else:
            empty.append(title)
    return Chart(
        f"Stretch against overlap of each path after the first, over {COMPARED}."
        + f" There is none for {'; '.join(empty)}." * bool(empty),
        data, marks.cloud, Axis("Overlap with an earlier path (%)", ("_x",), includes=(0, 100)),
        Axis("Stretch (cost / shortest)", ("_y",), includes=(1,)), view.styles, remarks,
        has_legend=False)
