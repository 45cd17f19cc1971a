"""Chooses the figures that suit an experiment."""

from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from ..columns import EXPANSIONS, GAP, PREPARATION_TIME, TIME
from ..errors import InputError
from ..series import commonest_option, is_option
from ..settings.model import Condition, FigureRequest
from ..settings.read import figures_by_word, has_needed_details
from ..view import View
from .sweeps import series_along

MAX_SWEPT_PARAMETERS = 3
MAX_SCATTER_PANELS = 8
MAX_LEGEND_ENTRIES = 8
MIN_CURVE_QUERIES = 20
# Even an algorithm without preprocessing takes time to allocate its node labels. A preparation
# counts as costly only if it takes this long, and this many times as long as the quickest.
COSTLY_PREPARATION_NS = 20e6
COSTLY_PREPARATION_FACTOR = 20


def swept_parameters(view: View) -> Iterator[str]:
    """Yields the parameters that have enough numeric values to show a trend, the problem's first.
    """
    settings = view.study.settings.loc[view.rows["setting"].unique()]
    for column in sorted(settings.columns.drop(["scenario", "seed"]),
                         key=lambda key: not key.startswith("problem.")):
        numbers = pd.to_numeric(settings[column], errors="coerce")
        fewest = 2 if column.startswith("problem.") else 3
        if numbers.groupby(settings["scenario"]).nunique().max() >= fewest:
            yield column
    shown = view.rows[["algorithm", "label"]].drop_duplicates()
    for column in filter(is_option, view.study.algorithms.columns.drop(list(view.panel_options))):
        numbers = pd.to_numeric(shown["algorithm"].map(view.study.algorithms[column]),
                                errors="coerce")
        if numbers.nunique() >= 3 and numbers.groupby(
                shown["label"].map(series_along(view, column)[0])).nunique().max() >= 3:
            yield column


def shared_option(view: View) -> tuple[str, int]:
    """Returns the option that the most of the shown series follow, and their number."""
    series = view.study.series
    return commonest_option(series[each] for each in view.rows["algorithm"].unique()
                            if each in series)


def with_short_legend(view: View, request: FigureRequest) -> FigureRequest:
    """Gives a figure a panel for each value of a swept option, if that spares it a long legend."""
    has_long_legend = len(view.styles) > MAX_LEGEND_ENTRIES and (
        request.kind in ("profile", "cactus", "latency")
        or (request.kind in ("box", "sweep") and request.x is not None))
    if not has_long_legend:
        return request
    option, series = shared_option(view)
    if series < 2 or request.x == option:
        return request
    return replace(request, selection=replace(request.selection, split_by=(option,)))


def has_costly_preparation(view: View) -> bool:
    means = view.column(PREPARATION_TIME).groupby([view.rows["setting"], view.rows["label"]]).mean()
    times = means.groupby("setting").agg(["min", "max"])
    threshold = (COSTLY_PREPARATION_FACTOR * times["min"]).clip(lower=COSTLY_PREPARATION_NS)
    return bool((times["max"] > threshold).any())


def has_enough_queries(view: View) -> bool:
    """Says whether a curve or a cloud of the queries would have enough of them to show a shape."""
    rows = view.rows
    return bool(rows["query_id"].nunique() >= MIN_CURVE_QUERIES and rows["is_answered"].any())


def has_value_above(view: View, column: str, threshold: float) -> bool:
    metric = view.metric(column)
    return bool((view.values(metric) > threshold * metric.factor).any())


def suits(view: View, word: str) -> bool:
    """Says whether the results meet the rule that this kind of figure has for being a default."""
    rows = view.rows
    if word in ("profile", "scatter", "tradeoff", "preparation") and len(view.styles) < 2:
        return False
    if word in ("profile", "scatter", "cactus"):
        return has_enough_queries(view)
    if word == "speedup":
        return bool((rows["is_compared"] & (rows["algorithm"] != rows["baseline"])).any())
    return word != "preparation" or has_costly_preparation(view)


def at_greatest(view: View, parameter: str) -> dict[str, Condition]:
    """Returns a condition for the greatest shown value of a parameter, if the experiment has it."""
    if parameter not in view.study.settings:
        return {}
    settings = view.study.settings.loc[view.rows["setting"].unique()]
    return {parameter: Condition(least=pd.to_numeric(settings[parameter], errors="coerce").max())}


def requests_of_the_problem(view: View, template: FigureRequest) -> Iterator[FigureRequest]:
    """Yields those of the problem's own default figures that suit the results."""
    schema = view.study.schema
    figures = figures_by_word(schema)
    for figure in schema.problem.figures:
        word = figure.kind
        if word not in figures or word in ("defaults", "sweep") or not has_needed_details(
                figures[word], schema):
            raise InputError(f"the problem {schema.problem.kind} has the default figure '{word}', "
                             "which cannot be drawn for it; list the 'figures' to draw")
        if not suits(view, word) or (
                figure.only_if and not has_value_above(view, figure.only_if, figure.exceeds)):
            continue
        # For two algorithms, a scatter plot shows all that a profile does, and each query too.
        if word == "profile" and len(view.styles) == 2 and len(view.panels) <= MAX_SCATTER_PANELS:
            word = "scatter"
        where = template.selection.where | at_greatest(view, figure.at_greatest)
        yield replace(
            figures[word], selection=replace(template.selection, where=where), size=template.size,
            metric=view.metric(figure.metric) if figure.metric else figures[word].metric)


def default_requests(view: View, template: FigureRequest) -> Iterator[FigureRequest]:
    """Yields the default figures in the report's order, with the template's selection and size."""
    def request(kind: str, column: str = TIME, x: str | None = None) -> FigureRequest:
        return replace(template, kind=kind, metric=view.metric(column), x=x)

    rows, trend_metrics = view.rows, view.study.schema.problem.trend_metrics
    of_the_problem = list(requests_of_the_problem(view, template))
    yield request("box", TIME)
    yield request("box", EXPANSIONS)
    if has_value_above(view, GAP, 0):
        yield request("box", GAP)
    yield from (each for each in of_the_problem if each.kind == "box")
    if suits(view, "speedup"):
        yield request("speedup")
    for x in "dijkstra_rank", "bucket":
        if view.column(x)[rows["is_compared"]].nunique() >= 3:
            yield from (request("box", column, x) for column in trend_metrics)
    for x in list(swept_parameters(view))[:MAX_SWEPT_PARAMETERS]:
        yield from (request("sweep", column, x) for column in trend_metrics)
    if suits(view, "cactus") and (rows["is_valid"] & ~rows["is_answered"]).any():
        yield request("cactus")
    yield from (each for each in of_the_problem if each.kind != "box")
