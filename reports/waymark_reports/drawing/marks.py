"""Draws the data of one panel. Each matplotlib artist is labelled with its algorithm."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgb, to_rgba

from ..style import GUIDE_GREY, AlgorithmStyle
from .text import TINY, font_size

Styles = dict[str, AlgorithmStyle]
# With more points than this, vector files grow large and slow to show.
MAX_VECTOR_POINTS = 2000
# The distance between the markers on a curve is this fraction of the panel's diagonal.
MARKER_SPACING = 0.2
GUIDE = {"color": GUIDE_GREY, "linewidth": 0.6, "zorder": 1}


def each_algorithm(rows: pd.DataFrame,
                   styles: Styles) -> Iterator[tuple[str, AlgorithmStyle, pd.DataFrame]]:
    """Yields the rows of each algorithm, or in a chart of series, those of each series."""
    for name, own in rows.groupby("series" if "series" in rows else "algorithm", sort=False):
        yield name, styles[name], own


def add_boxes(axes: Axes, rows: pd.DataFrame, places: Any, half: float, styles: Styles,
              is_horizontal: bool) -> None:
    def corners(across: list[float], along: list[str]) -> Any:
        pairs = np.stack([np.add.outer(np.asarray(places), across), rows[along].to_numpy()], -1)
        return pairs[rows["median"].notna().to_numpy()][..., ::-1 if is_horizontal else 1]

    colours = [styles[name].colour for name in rows["algorithm"][rows["median"].notna()]]
    tints = [0.55 + 0.45 * np.array(to_rgb(colour)) for colour in colours]
    outline = "black" if is_horizontal else colours
    for collection in (
        LineCollection(corners([0, 0], ["p5", "p95"]), colors=outline, linewidths=0.5,
                       label="whiskers", zorder=1.6),
        PolyCollection(corners([-half, half, half, -half], ["p25", "p25", "p75", "p75"]),
                       facecolors=tints, edgecolors=outline, linewidths=0.5, label="boxes",
                       zorder=1.7),
        LineCollection(corners([-half, half], ["median", "median"]), colors=outline,
                       linewidths=1.1, label="medians", zorder=1.8),
    ):
        axes.add_collection(collection, autolim=False)


def add_lines_of_algorithms(axes: Axes, rows: pd.DataFrame, styles: Styles, column: str) -> None:
    axes.tick_params(axis="y", length=0)
    for place, (name, value, absence) in enumerate(rows[["algorithm", column, "_absence"]].values):
        if absence:
            axes.text(0.03, place, absence, transform=axes.get_yaxis_transform(), va="center",
                      fontsize=font_size(TINY), style="italic",
                      bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.5})
        else:
            axes.plot([value], [place], label=name, **styles[name].marker)


def boxes(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    add_boxes(axes, rows, range(len(rows)), 0.33, styles, is_horizontal=True)
    add_lines_of_algorithms(axes, rows, styles, "mean")


def intervals(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    axes.axvline(1, **GUIDE)
    known = rows.reset_index().dropna(subset="low")
    axes.hlines(known.index, known["low"], known["high"], "black", linewidth=0.6, label="intervals")
    # The ends are taller than the marker, which would hide a short interval.
    axes.plot([*known["low"], *known["high"]], [*known.index] * 2, "k|", markersize=7.2)
    add_lines_of_algorithms(axes, rows, styles, "speedup")


def grouped_boxes(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    step = 0.8 / len(styles)
    offsets = {name: (place - (len(styles) - 1) / 2) * step for place, name in enumerate(styles)}
    rows = rows.assign(_x=rows["_x"] + rows["algorithm"].map(offsets))
    add_boxes(axes, rows, rows["_x"], 0.4 * step, styles, is_horizontal=False)
    room = step * axes.bbox.width / np.ptp(axes.get_xlim()) * 72 / axes.figure.dpi
    for name, style, own in each_algorithm(rows, styles):
        size = style.marker["markersize"] * np.clip(room / 4.2, 0.6, 0.9)
        axes.plot(own["_x"], own["median"], label=name, **{**style.marker, "markersize": size})


def add_estimates(axes: Axes, rows: pd.DataFrame, styles: Styles, is_joined: bool) -> None:
    if "speedup" in rows:
        axes.axhline(1, **GUIDE)
    for name, style, own in each_algorithm(rows, styles):
        bars = own[["_x", "low", "high"]].dropna().to_numpy().T
        axes.vlines(*bars, style.colour, linewidth=0.6, label=name)
        axes.plot(own["_x"], own["_y"], label=name, **(style.line if is_joined else style.marker))


def trends(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    add_estimates(axes, rows, styles, is_joined=True)


def estimates(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    add_estimates(axes, rows, styles, is_joined=False)


def curves(axes: Axes, rows: pd.DataFrame, styles: Styles, steps: str = "steps-post") -> None:
    for name, style, own in each_algorithm(rows, styles):
        # The markers are staggered, so that curves that coincide can all be seen.
        start = (list(styles).index(name) + 0.5) / len(styles) * MARKER_SPACING
        axes.plot(own["_x"], own["_y"], label=name, drawstyle=steps, **style.line,
                  markevery=(start, MARKER_SPACING) if len(own) > 8 else None)


def rising_curves(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    curves(axes, rows, styles, "steps-pre")


def dots(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    for name, style, own in each_algorithm(rows, styles):
        # The markers are translucent, so that one's outline shows through another that covers it.
        axes.plot(own["_x"], own["_y"], label=name, **style.marker,
                  markerfacecolor=to_rgba(style.colour, 0.7))


def joined_dots(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    for name, style, own in each_algorithm(rows.dropna(subset="_x").sort_values("_step"), styles):
        axes.plot(own["_x"], own["_y"], label=name, **style.line)
        if len(own) > 1:
            axes.plot(own["_x"].iloc[:1], own["_y"].iloc[:1], **style.marker,
                      markerfacecolor="white")


def cloud(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    for name, style, own in each_algorithm(rows, styles):
        is_dense = len(own) > MAX_VECTOR_POINTS
        # More points are drawn smaller and fainter, so that the shade shows their density.
        thinning = min(1, (MAX_VECTOR_POINTS / 10 / len(own)) ** 0.25)
        faint = {"markersize": max(3 * thinning, 0.6), "alpha": 0.75 * thinning,
                 "markeredgewidth": 0 if is_dense else 0.2}
        axes.plot(own["_x"], own["_y"], label=name, rasterized=is_dense, **style.marker | faint)


def cloud_about_diagonal(axes: Axes, rows: pd.DataFrame, styles: Styles) -> None:
    axes.plot(axes.get_xlim(), axes.get_xlim(), **GUIDE | {"zorder": 3})
    cloud(axes, rows, styles)


LINE_MARKS = (trends, curves, rising_curves, joined_dots)
