"""Puts the legend above the panels, in as few lines as fit the figure's width."""

import math

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from ..style import AlgorithmStyle
from .text import POINTS_PER_INCH, SMALL, font_size, width_of, wrapped

# These gaps, between a handle and its label and between columns, are multiples of the font size.
PAD = 0.4
SPACING = 1.1


def arrangement(names: list[str], width: float, handle: float) -> tuple[list[str], int]:
    """Returns the labels, wrapped if that saves lines, and the number of columns."""
    em = font_size(SMALL) / POINTS_PER_INCH
    frame = (handle + PAD + SPACING) * em
    choices = []
    for parts in 1, 2:
        labels = [wrapped(name, (width + SPACING * em) / parts - frame, SMALL) for name in names]
        for count in {math.ceil(len(names) / rows) for rows in range(1, len(names) + 1)}:
            # This is how matplotlib distributes the entries over the columns.
            columns = np.array_split(np.array(labels, object), count)
            needed = sum(width_of(column, SMALL) + frame for column in columns) - SPACING * em
            lines = max(sum(label.count("\n") + 1 for label in column) for column in columns)
            if needed <= width or count == 1:
                choices.append((lines, parts, count, labels))
    _, _, count, labels = min(choices)
    return labels, count


def add_legend(figure: Figure, styles: dict[str, AlgorithmStyle], width: float,
               has_lines: bool) -> float:
    """Adds the legend to the figure, and returns its height in inches."""
    handle = 2.6 if has_lines else 1
    labels, columns = arrangement(list(styles), width, handle)
    handles = [Line2D([], [], **(style.line if has_lines else style.marker))
               for style in styles.values()]
    legend = figure.legend(
        handles, ["?"] * len(labels), loc="upper center", ncol=columns, fontsize=font_size(SMALL),
        handlelength=handle, handletextpad=PAD, columnspacing=SPACING, labelspacing=0.3,
        borderpad=0, borderaxespad=0.3)
    # The labels are set afterwards, because matplotlib drops an entry whose label starts with _.
    for text, label in zip(legend.get_texts(), labels):
        text.set_text(label)
    return float(legend.get_window_extent().height / figure.dpi)
