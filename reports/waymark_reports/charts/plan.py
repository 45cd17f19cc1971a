"""Turns the requested figures into charts."""

from collections.abc import Callable
from dataclasses import replace

from ..columns import TIME
from ..drawing.chart import Chart, NothingToDraw
from ..drawing.layout import pages_of
from ..errors import InputError
from ..selection import view_of
from ..settings.model import FigureRequest, ReportSection, Selection
from ..style import paper_style
from ..view import View
from .boxes import box_chart
from .curves import cactus_chart, latency_chart, profile_chart
from .defaults import default_requests, with_short_legend
from .scatter import scatter_chart, stretch_overlap_chart, tradeoff_chart
from .remarks import busy_remark
from .speedup import speedup_chart
from .sweeps import sweep_chart

MAX_DEFAULT_PAGES = 3
BUILDERS: dict[str, Callable[[View, FigureRequest], Chart]] = {
    "box": box_chart,
    "speedup": lambda view, request: speedup_chart(view, request.metric),
    "scatter": scatter_chart,
    "cactus": cactus_chart,
    "profile": profile_chart,
    "tradeoff": tradeoff_chart,
    "latency": latency_chart,
    "stretch-overlap": stretch_overlap_chart,
}


def shows_times(view: View, request: FigureRequest) -> bool:
    if request.kind == "tradeoff" and view.metric(request.x or TIME).is_time:
        return True
    return request.metric.is_time and request.kind != "stretch-overlap"


def chart_of(view: View, request: FigureRequest) -> Chart:
    if request.x and request.kind in ("sweep", "speedup"):
        chart = sweep_chart(view, request, request.x)
    else:
        chart = BUILDERS[request.kind](view, request)
    remark = busy_remark(view) if shows_times(view, request) else ""
    return replace(chart, size=request.size, caption=chart.caption + remark)


def view_for(whole: View, selection: Selection) -> View:
    """Returns the view of one figure or table, given that of the whole report."""
    if selection == whole.selection:
        return whole
    return view_of(whole.study, selection, whole.selection.algorithms)


def figure_requests(whole: View, section: ReportSection) -> list[tuple[FigureRequest, bool]]:
    """Returns each figure of the report, and whether the user has listed it."""
    taken = {request.name.lower() for request in section.figures}
    requests = []
    for given in section.figures:
        if given.kind != "defaults":
            requests.append((given, True))
            continue
        view = view_for(whole, given.selection)
        for request in default_requests(view, given):
            if request.name not in taken:
                requests.append((with_short_legend(view, request), False))
                taken.add(request.name)
    return requests


def plan_charts(whole: View, section: ReportSection) -> tuple[dict[str, Chart], list[str]]:
    """Returns the charts by the names of their files, and notes on what is not drawn."""
    requests = figure_requests(whole, section)
    taken = {request.name.lower() for request, _ in requests}
    charts: dict[str, Chart] = {}
    notes = []
    for request, is_given in requests:
        try:
            with paper_style(request.size.font, request.size.font_size):
                pages = pages_of(chart_of(view_for(whole, request.selection), request))
        except NothingToDraw as reason:
            notes.append(f"The figure {request.name} is not drawn: {reason}.")
            continue
        if not is_given and len(pages) > MAX_DEFAULT_PAGES:
            notes.append(f"The figure {request.name} stops after {MAX_DEFAULT_PAGES} of its "
                         f"{len(pages)} pages; list it under 'figures' to get them all.")
            del pages[MAX_DEFAULT_PAGES:]
        for number, page in enumerate(pages, 1):
            name = request.name if number == 1 else f"{request.name}-{number}"
            if number > 1 and name.lower() in taken:
                raise InputError(f"{request.selection.origin}: page {number} of '{request.name}' "
                                 f"needs the name '{name}', which another figure has")
            charts[name] = page
    return charts, notes
