"""Box plots: for each algorithm, or for each algorithm at each bucket or Dijkstra rank."""

from dataclasses import replace

from ..aggregates import QUANTILES, as_table, box_statistics
from ..buckets import bucket_labels, with_bucket_ranges
from ..drawing import marks
from ..drawing.chart import Axis, Chart, NothingToDraw
from ..metrics import Metric
from ..settings.model import FigureRequest
from ..view import View
from .remarks import COMPARED, answered_margin, compared_counts, remarks_on, with_line_texts

BOXES = "Boxes span the quartiles, and whiskers the 5th to the 95th percentile"


def value_axis(view: View, metric: Metric, *columns: str, is_mean: bool = False) -> Axis:
    starts_at_zero = not metric.is_logarithmic and not metric.is_ratio
    return Axis(view.axis_title(metric, is_mean), columns, metric.is_logarithmic,
                includes=(0,) if starts_at_zero else ())


def boxes_by_algorithm(view: View, metric: Metric) -> Chart:
    cells = with_line_texts(as_table(box_statistics(view, metric, [])), "median")
    return Chart(
        f"{view.title(metric)}, over {COMPARED}. {BOXES}; the line is the median, and the marker "
        "the mean.",
        cells, marks.boxes, value_axis(view, metric, "mean", *QUANTILES), None, view.styles,
        compared_counts(cells), margin=answered_margin(cells))


def rank_label(rank: int) -> str:
    power = rank.bit_length() - 1
    return f"2^{power}" if 2**power == rank else str(rank)


def boxes_by_length(view: View, metric: Metric, column: str) -> Chart:
    view = view.with_column(column, column)
    if view.rows.empty:
        raise NothingToDraw(f"no query has a {column}")
    if column == "bucket":
        view = replace(view, rows=with_bucket_ranges(view.rows))
        cells = as_table(box_statistics(view, metric, ["bucket", "last_bucket"]))
        ticks = bucket_labels(cells)
    else:
        cells = as_table(box_statistics(view, metric, [column])).astype({column: int})
        ticks = list(map(rank_label, cells[column]))
    cells = cells.assign(_tick=ticks, _x=cells.groupby("panel")[column].rank("dense"))
    title = view.column_title(column)
    return Chart(
        f"{view.title(metric)} by {'bucket' if column == 'bucket' else title}, over {COMPARED}. "
        f"{BOXES}; the marker is the median.",
        cells, marks.grouped_boxes, Axis(title, ("_x",), ticks="groups"),
        value_axis(view, metric, *QUANTILES), view.styles,
        remarks_on(view, cells.dropna(subset="median")), needs_full_width=True)


def box_chart(view: View, request: FigureRequest) -> Chart:
    if request.x:
        return boxes_by_length(view, request.metric, request.x)
    return boxes_by_algorithm(view, request.metric)
