"""Works out, in inches, where the panels go. It measures all text first, so nothing overlaps."""

import math
from dataclasses import dataclass, replace

from ..settings.model import ONE_COLUMN, TWO_COLUMNS
from .chart import Chart
from .text import SMALL, TINY, font_size, height_of, line_height, width_of, wrapped
from .scales import Scale
from .ticks import OVERHANG, AxisTicks, axis_ticks_of

EDGE = 0.03
GAP = 0.08
# This width holds for fonts of up to 8 points, and grows with a larger one.
MIN_PANEL_WIDTH = 1.2
MAX_PANELS = 12
# This is the text height of a page, less the room for a legend and a caption.
MAX_HEIGHT = 7.5


@dataclass(frozen=True)
class Layout:
    width: float
    columns: int
    panel_width: float
    panel_height: float
    # `left` is the room to the left of the first panel, and `right` the room to the right of each.
    left: float
    right: float
    y_title: str
    y_ticks: AxisTicks
    x_ticks: dict[str, AxisTicks]
    margin_widths: dict[str, float]
    titles: dict[str, str]
    remarks: dict[str, str]

    @property
    def remark_height(self) -> float:
        return height_of([*self.remarks.values(), *self.margin_widths], TINY)

    @property
    def above(self) -> float:
        return height_of(self.titles.values()) + self.remark_height + GAP

    @property
    def row_height(self) -> float:
        labels = [label for axis in self.x_ticks.values() for label in axis.ticks.values()]
        return self.above + self.panel_height + height_of(labels, SMALL) + GAP


def width_for(chart: Chart) -> float:
    is_narrow = len(chart.panels) == 1 and not chart.needs_full_width
    return chart.size.width or (ONE_COLUMN if is_narrow else TWO_COLUMNS)


def lines_of_algorithms(chart: Chart, width: float) -> tuple[AxisTicks, float]:
    """Returns a y axis with a tick for each algorithm, and the height that their labels need."""
    by_algorithm = dict(zip(chart.data["algorithm"], chart.data["_label"]))
    labels = [wrapped(by_algorithm[name], min(0.4 * width, 2.2), SMALL) for name in chart.styles]
    heights = [height_of([label], SMALL) for label in labels]
    pitch = max(line_height(SMALL) + 0.045,
                *((one + other) / 2 + 0.02 for one, other in zip(heights, heights[1:] + [0])))
    axis_ticks = AxisTicks(Scale("linear", {}, len(labels) - 0.3, -0.7), dict(enumerate(labels)))
    return axis_ticks, max((len(labels) + 0.4) * pitch, chart.size.height or 0)


def column_count(chart: Chart, room: float, right: float) -> int:
    least = MIN_PANEL_WIDTH * max(1, font_size(1) / 8) * (1 if chart.y is None else 1.1)
    if chart.needs_full_width:
        return 1
    panels = min(len(chart.panels), MAX_PANELS)
    most = max(1, int(room // (least + right)))
    return math.ceil(panels / math.ceil(panels / most))


def x_ticks(chart: Chart, inches: float) -> dict[str, AxisTicks]:
    if chart.x.ticks == "round":
        return dict.fromkeys(chart.panels, axis_ticks_of(chart.x, chart.data, inches, True))
    return {panel: axis_ticks_of(chart.x, rows, inches, True)
            for panel, rows in chart.data.groupby("panel")}


def lay_out(chart: Chart) -> Layout:
    width = width_for(chart)
    margin_widths = {heading: width_of([heading, *chart.data[column]], TINY) + GAP
                     for heading, column in chart.margin.items()}
    right = sum(margin_widths.values()) + OVERHANG + EDGE + (0.05 if len(chart.panels) > 1 else 0)
    height = chart.size.height or (1.9 if len(chart.panels) == 1 else 1.5)
    # A square panel's height depends on its width, and its width on the labels along its height, so
    # it is laid out twice.
    for _ in range(2 if chart.is_square else 1):
        if chart.y is None:
            y_title, (y_ticks, height) = "", lines_of_algorithms(chart, width)
        else:
            y_title = wrapped(chart.y.title, height + 0.15)
            y_ticks = axis_ticks_of(chart.y, chart.data, height, is_horizontal=False)
        left = EDGE + height_of([y_title]) + width_of(y_ticks.ticks.values(), SMALL) + GAP + (
            0.04 if y_title else 0)
        columns = column_count(chart, width - left, right)
        panel_width = max((width - left) / columns - right, 0.3)
        if chart.is_square:
            height = panel_width = min(panel_width, chart.size.height or 2.7)
    title_width = panel_width + right - GAP
    titles = {panel: wrapped(panel, title_width) for panel in chart.panels}
    remark_width = panel_width if chart.margin else title_width
    remarks = {panel: wrapped(remark, remark_width, TINY) for panel, remark in chart.panels.items()}
    # Only a very narrow figure with a very large font has to grow.
    width = max(width, left + panel_width + right)
    return Layout(width, columns, panel_width, height, left, right, y_title, y_ticks,
                  x_ticks(chart, panel_width), margin_widths, titles, remarks)


def pages_of(chart: Chart) -> list[Chart]:
    """Splits a chart into several if its panels do not fit on one page."""
    layout = lay_out(chart)
    rows = max(1, min(int(MAX_HEIGHT // layout.row_height), MAX_PANELS // layout.columns))
    count = math.ceil(len(chart.panels) / (rows * layout.columns))
    step = math.ceil(len(chart.panels) / count / layout.columns) * layout.columns
    panels = list(chart.panels.items())
    pages = [dict(panels[start:start + step]) for start in range(0, len(panels), step)]
    return [replace(chart, panels=page, data=chart.data[chart.data["panel"].isin(list(page))])
            for page in pages]
