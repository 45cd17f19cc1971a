"""Draws a chart's frame, legend and panels, and saves it in each format."""

import math
import re
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator
from matplotlib.transforms import Affine2D, ScaledTranslation, Transform

from ..csv_files import write_csv
from ..style import PaperFigure, paper_style, save_figure
from .chart import Chart
from .layout import EDGE, GAP, Layout, lay_out
from .legend import add_legend
from .text import SMALL, TINY, height_of, line_height, font_size, width_of, wrapped
from .marks import LINE_MARKS
from .ticks import AxisTicks

IMAGE_FORMATS = ("pdf", "svg", "png")


def apply_ticks(axes: Axes, direction: str, axis_ticks: AxisTicks, has_labels: bool) -> None:
    getattr(axes, f"set_{direction}scale")(axis_ticks.scale.name, **axis_ticks.scale.options)
    axis = getattr(axes, f"{direction}axis")
    axis.set_minor_locator(NullLocator())
    axis.set_tick_params(labelsize=font_size(SMALL), label1On=has_labels)
    axis.set_ticks(list(axis_ticks.ticks), list(axis_ticks.ticks.values()))
    getattr(axes, f"set_{direction}lim")(axis_ticks.scale.limits)


def write_titles(axes: Axes, layout: Layout, panel: str, is_first_column: bool) -> None:
    """Writes the titles as matplotlib's own, so that `set_title` and the like replace them.

    Their places are fixed, which also spares matplotlib measuring every tick again.
    """
    def above(inches: float) -> Transform:
        return axes.transAxes + ScaledTranslation(0, inches, axes.figure.dpi_scale_trans)

    if layout.remarks[panel]:
        axes.text(0, 1, layout.remarks[panel], transform=above(0.02), fontsize=font_size(TINY),
                  va="bottom", style="italic")
    title = axes.set_title(layout.titles[panel], ha="left", va="bottom")
    title.set_transform(Affine2D().translate(-0.5, 0) + above(0.03 + layout.remark_height))
    axes.set_ylabel(layout.y_title * is_first_column, va="top", multialignment="center")
    axes.yaxis.set_label_coords((EDGE - layout.left) / layout.panel_width, 0.5)
    below = layout.row_height - layout.above - layout.panel_height
    axes.xaxis.set_label_coords(0.5, -below / layout.panel_height)


def write_margin(axes: Axes, rows: pd.DataFrame, chart: Chart, layout: Layout) -> None:
    offset = 0.0
    for heading, column in chart.margin.items():
        offset += layout.margin_widths[heading]
        x = 1 + offset / layout.panel_width
        axes.text(x, 1, heading, transform=axes.transAxes, fontsize=font_size(TINY), ha="right",
                  va="bottom", style="italic")
        for position, text in enumerate(rows[column]):
            axes.text(x, position, text, transform=axes.get_yaxis_transform(),
                      fontsize=font_size(TINY), ha="right", va="center_baseline")


def draw_panel(figure: Figure, chart: Chart, layout: Layout, index: int, top: float) -> None:
    panel = list(chart.panels)[index]
    rows = chart.data[chart.data["panel"] == panel]
    column = index % layout.columns
    left = layout.left + column * (layout.panel_width + layout.right)
    width, height = figure.get_size_inches()
    axes = figure.add_axes([left / width, (top - layout.panel_height) / height,
                            layout.panel_width / width, layout.panel_height / height], label=panel)
    apply_ticks(axes, "x", layout.x_ticks[panel], has_labels=True)
    apply_ticks(axes, "y", layout.y_ticks, has_labels=column == 0)
    axes.grid(axis="x" if chart.y is None else "both" if chart.x.ticks == "round" else "y")
    if chart.x.ticks == "groups":
        # Fonts lack some superscript digits, so exponents are set as mathematics. That is safe
        # because these labels never hold a user's text.
        labels = [re.sub(r"2\^(\d+)", r"$2^{\1}$", label)
                  for label in layout.x_ticks[panel].ticks.values()]
        axes.set_xticklabels(labels, parse_math=True)
    chart.mark(axes, rows, chart.styles)
    write_margin(axes, rows, chart, layout)
    write_titles(axes, layout, panel, column == 0)


def draw(chart: Chart) -> Figure:
    layout = lay_out(chart)
    figure = PaperFigure()
    span = layout.columns * (layout.panel_width + layout.right) - layout.right
    x_title = wrapped(chart.x.title, layout.width - 2 * EDGE)
    rows = math.ceil(len(chart.panels) / layout.columns)
    top = EDGE + height_of([x_title]) + rows * layout.row_height + 0.1 * line_height()
    legend = 0.0
    if chart.y and chart.has_legend:
        legend = GAP + add_legend(figure, chart.styles, layout.width - 2 * EDGE,
                                  has_lines=chart.mark in LINE_MARKS)
    figure.set_size_inches(layout.width, top + legend)
    for index in range(len(chart.panels)):
        draw_panel(figure, chart, layout, index,
                   top - index // layout.columns * layout.row_height - layout.above)
    half = width_of([x_title]) / 2 + EDGE
    middle = min(max(layout.left + span / 2, half), layout.width - half)
    last = figure.axes[-1]
    last.set_xlabel(x_title, va="bottom")
    last.xaxis.set_label_coords(middle / layout.width, EDGE / (top + legend), figure.transFigure)
    return figure


def save_chart(chart: Chart, stem: Path) -> None:
    write_csv(chart.data, Path(f"{stem}.csv"))
    with paper_style(chart.size.font, chart.size.font_size):
        save_figure(draw(chart), stem, IMAGE_FORMATS)
