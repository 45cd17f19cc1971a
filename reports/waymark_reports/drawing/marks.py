"""Draws the data of one panel. An artist's label is its algorithm."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgb, to_rgba

from ..style import GUIDE_GREY, Look
from .lettering import TINY, points

Looks = dict[str, Look]
# Beyond this, vector files grow large and slow to show.
MOST_VECTOR_POINTS = 2000
# As a share of the panel's diagonal.
MARKER_SPACING = 0.2
GUIDE = {"color": GUIDE_GREY, "linewidth": 0.6, "zorder": 1}


def each_algorithm(rows: pd.DataFrame, looks: Looks) -> Iterator[tuple[str, Look, pd.DataFrame]]:
    for name, own in rows.groupby("algorithm", sort=False):
        yield name, looks[name], own


def add_boxes(axes: Axes, rows: pd.DataFrame, places: Any, half: float, looks: Looks,
              is_horizontal: bool) -> None:
    def corners(across: list[float], along: list[str]) -> Any:
        pairs = np.stack([np.add.outer(np.asarray(places), across), rows[along].to_numpy()], -1)
        return pairs[rows["median"].notna().to_numpy()][..., ::-1 if is_horizontal else 1]

    colours = [looks[name].colour for name in rows["algorithm"][rows["median"].notna()]]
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


def add_lines_of_algorithms(axes: Axes, rows: pd.DataFrame, looks: Looks, column: str) -> None:
    axes.tick_params(axis="y", length=0)
    for place, (name, value, absence) in enumerate(rows[["algorithm", column, "_absence"]].values):
        if absence:
            axes.text(0.03, place, absence, transform=axes.get_yaxis_transform(), va="center",
                      fontsize=points(TINY), style="italic",
                      bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.5})
        else:
            axes.plot([value], [place], label=name, **looks[name].point)


def boxes(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    add_boxes(axes, rows, range(len(rows)), 0.33, looks, is_horizontal=True)
    add_lines_of_algorithms(axes, rows, looks, "mean")


def intervals(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    axes.axvline(1, **GUIDE)
    known = rows.reset_index().dropna(subset="low")
    axes.hlines(known.index, known["low"], known["high"], "black", linewidth=0.6, label="intervals")
    # The ends are taller than the marker, which would hide a short interval.
    axes.plot([*known["low"], *known["high"]], [*known.index] * 2, "k|", markersize=7.2)
    add_lines_of_algorithms(axes, rows, looks, "speedup")


def grouped_boxes(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    step = 0.8 / len(looks)
    offsets = {name: (place - (len(looks) - 1) / 2) * step for place, name in enumerate(looks)}
    rows = rows.assign(_x=rows["_x"] + rows["algorithm"].map(offsets))
    add_boxes(axes, rows, rows["_x"], 0.4 * step, looks, is_horizontal=False)
    room = step * axes.bbox.width / np.ptp(axes.get_xlim()) * 72 / axes.figure.dpi
    for name, look, own in each_algorithm(rows, looks):
        size = look.point["markersize"] * np.clip(room / 4.2, 0.6, 0.9)
        axes.plot(own["_x"], own["median"], label=name, **{**look.point, "markersize": size})


def add_estimates(axes: Axes, rows: pd.DataFrame, looks: Looks, is_joined: bool) -> None:
    if "speedup" in rows:
        axes.axhline(1, **GUIDE)
    for name, look, own in each_algorithm(rows, looks):
        bars = own[["_x", "low", "high"]].dropna().to_numpy().T
        axes.vlines(*bars, look.colour, linewidth=0.6, label=name)
        axes.plot(own["_x"], own["_y"], label=name, **(look.line if is_joined else look.point))


def trends(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    add_estimates(axes, rows, looks, is_joined=True)


def estimates(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    """Grey lines join the algorithms of a `_family`, which differ only in the swept option."""
    for _, family in rows.groupby("_family") if "_family" in rows else []:
        axes.plot(family["_x"], family["_y"], **GUIDE)
    add_estimates(axes, rows, looks, is_joined=False)


def curves(axes: Axes, rows: pd.DataFrame, looks: Looks, style: str = "steps-post") -> None:
    for name, look, own in each_algorithm(rows, looks):
        # Staggered, so that curves that coincide can all be seen.
        start = (list(looks).index(name) + 0.5) / len(looks) * MARKER_SPACING
        axes.plot(own["_x"], own["_y"], label=name, drawstyle=style, **look.line,
                  markevery=(start, MARKER_SPACING) if len(own) > 8 else None)


def rising_curves(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    curves(axes, rows, looks, "steps-pre")


def dots(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    for name, look, own in each_algorithm(rows, looks):
        # Translucent, so that a marker's outline shows through one that covers it.
        axes.plot(own["_x"], own["_y"], label=name, **look.point,
                  markerfacecolor=to_rgba(look.colour, 0.7))


def cloud(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    for name, look, own in each_algorithm(rows, looks):
        is_dense = len(own) > MOST_VECTOR_POINTS
        # The more points, the smaller and fainter, so that the shade shows their density.
        thinning = min(1, (MOST_VECTOR_POINTS / 10 / len(own)) ** 0.25)
        faint = {"markersize": max(3 * thinning, 0.6), "alpha": 0.75 * thinning,
                 "markeredgewidth": 0 if is_dense else 0.2}
        axes.plot(own["_x"], own["_y"], label=name, rasterized=is_dense, **look.point | faint)


def cloud_about_diagonal(axes: Axes, rows: pd.DataFrame, looks: Looks) -> None:
    axes.plot(axes.get_xlim(), axes.get_xlim(), **GUIDE | {"zorder": 3})
    cloud(axes, rows, looks)


LINE_MARKS = (trends, curves, rising_curves)
