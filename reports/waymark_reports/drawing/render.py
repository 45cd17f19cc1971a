"""Draws a chart's frame, legend and panels, and saves it in each format."""

import math
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import NullLocator

from ..csv_files import write_csv
from ..style import paper_style, save_figure
from .chart import Chart
from .layout import EDGE, GAP, Layout, lay_out
from .lettering import (POINTS_PER_INCH, SMALL, TINY, height_of, line_height, points, width_of,
                        wrapped)
from .marks import LINE_MARKS
from .scales import Scale, scale_of

IMAGE_FORMATS = ("pdf", "svg", "png")


def apply_scale(axes: Axes, direction: str, scale: Scale, has_labels: bool) -> None:
    getattr(axes, f"set_{direction}scale")(scale.name, **scale.options)
    axis = getattr(axes, f"{direction}axis")
    axis.set_minor_locator(NullLocator())
    axis.set_tick_params(labelsize=points(SMALL), label1On=has_labels)
    axis.set_ticks(list(scale.ticks), list(scale.ticks.values()))
    # Fixing the place of the empty label spares matplotlib measuring every tick again.
    axis.set_label_coords(0, 0)
    getattr(axes, f"set_{direction}lim")(scale.limits)


def add_legend(figure: Figure, chart: Chart, width: float) -> float:
    """Returns its height."""
    if chart.y is None or not chart.has_legend:
        return 0
    is_joined = chart.mark in LINE_MARKS
    handle, pad, spacing = 2.6 if is_joined else 1, 0.4, 1.1
    em = points(SMALL) / POINTS_PER_INCH
    labels = [wrapped(name, width - 2 * EDGE - (handle + pad) * em, SMALL) for name in chart.looks]
    widths = [width_of([label], SMALL) + (handle + pad + spacing) * em for label in labels]
    for rows in range(1, len(labels) + 1):
        columns = math.ceil(len(labels) / rows)
        # matplotlib fills column by column, and gives the first ones the spare entries.
        cuts = [index * (len(labels) // columns) + min(index, len(labels) % columns)
                for index in range(columns + 1)]
        if sum(max(widths[a:b]) for a, b in zip(cuts, cuts[1:])) - spacing * em < width - 2 * EDGE:
            break
    handles = [Line2D([], [], **(look.line if is_joined else look.point))
               for look in chart.looks.values()]
    legend = figure.legend(
        handles, ["?"] * len(labels), loc="upper center", ncol=columns, fontsize=points(SMALL),
        handlelength=handle, handletextpad=pad, columnspacing=spacing, labelspacing=0.3,
        borderpad=0, borderaxespad=0.3)
    # Set afterwards, because matplotlib drops an entry whose label starts with _.
    for text, label in zip(legend.get_texts(), labels):
        text.set_text(label)
    return float(legend.get_window_extent().height / figure.dpi) + GAP


def write_at(axes: Axes, x: float, y: float, text: str, size: float, **style: object) -> None:
    """At inches from the figure's corner."""
    if text:
        axes.text(x, y, text, transform=axes.figure.dpi_scale_trans, fontsize=points(size), **style)


def write_margin(axes: Axes, rows: pd.DataFrame, chart: Chart, layout: Layout) -> None:
    offset = 0.0
    for heading, column in chart.margin.items():
        offset += layout.margin_widths[heading]
        x = 1 + offset / layout.panel_width
        axes.text(x, 1, heading, transform=axes.transAxes, fontsize=points(TINY), ha="right",
                  va="bottom", style="italic")
        for position, text in enumerate(rows[column]):
            axes.text(x, position, text, transform=axes.get_yaxis_transform(),
                      fontsize=points(TINY), ha="right", va="center_baseline")


def draw_panel(figure: Figure, chart: Chart, layout: Layout, index: int, top: float) -> None:
    panel = list(chart.panels)[index]
    rows = chart.data[chart.data["panel"] == panel]
    column = index % layout.columns
    left = layout.left + column * (layout.panel_width + layout.right)
    width, height = figure.get_size_inches()
    axes = figure.add_axes([left / width, (top - layout.panel_height) / height,
                            layout.panel_width / width, layout.panel_height / height], label=panel)
    x_scale = scale_of(chart.x, rows if chart.x.tick_column else chart.data, layout.panel_width,
                       is_horizontal=True)
    apply_scale(axes, "x", x_scale, has_labels=True)
    apply_scale(axes, "y", layout.y_scale, has_labels=column == 0)
    axes.grid(axis="x" if chart.y is None else "y" if chart.x.tick_column else "both")
    chart.mark(axes, rows, chart.looks)
    write_margin(axes, rows, chart, layout)
    write_at(axes, left, top + 0.02, layout.remarks[panel], TINY, va="bottom", style="italic")
    write_at(axes, left, top + layout.above - GAP / 2, layout.titles[panel], 1, va="top")
    if column == 0:
        write_at(axes, EDGE, top - layout.panel_height / 2, layout.y_title, 1, rotation=90,
                 ha="left", va="center", multialignment="center")


def draw(chart: Chart) -> Figure:
    layout = lay_out(chart)
    figure = Figure()
    span = layout.columns * (layout.panel_width + layout.right) - layout.right
    x_title = wrapped(chart.x.title, layout.width - 2 * EDGE)
    rows = math.ceil(len(chart.panels) / layout.columns)
    top = EDGE + height_of([x_title]) + rows * layout.row_height + 0.1 * line_height()
    figure.set_size_inches(layout.width, top + add_legend(figure, chart, layout.width))
    for index in range(len(chart.panels)):
        draw_panel(figure, chart, layout, index,
                   top - index // layout.columns * layout.row_height - layout.above)
    half = width_of([x_title]) / 2 + EDGE
    middle = min(max(layout.left + span / 2, half), layout.width - half)
    write_at(figure.axes[-1], middle, EDGE, x_title, 1, ha="center", va="bottom")
    return figure


def save_chart(chart: Chart, stem: Path) -> None:
    write_csv(chart.data, Path(f"{stem}.csv"))
    with paper_style(chart.size.font, chart.size.font_size):
        save_figure(draw(chart), stem, IMAGE_FORMATS)
