"""Chooses an axis's range, and as many ticks as have room for their labels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.scale import SymmetricalLogTransform
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import IdentityTransform

from ..wording import printable, short_number
from .chart import Axis
from .lettering import SMALL, line_height, width_of

# Inches that a label may stick out beyond the end of its axis.
OVERHANG = 0.08
PADDING = 0.04


@dataclass(frozen=True)
class Scale:
    # The arguments of matplotlib's `set_xscale`.
    name: str
    options: dict[str, float]
    limits: tuple[float, float]
    ticks: dict[float, str]


def linear_ticks(least: float, most: float, is_count: bool) -> Iterator[list[float]]:
    for bins in 6, 5, 4, 3, 2:
        locator = MaxNLocator(bins, steps=[1, 2, 5, 10], integer=is_count)
        yield [float(f"{tick:.12g}") for tick in locator.tick_values(least, most)]


def log_ticks(least: float, most: float) -> Iterator[list[float]]:
    powers = range(math.floor(math.log10(least)), math.ceil(math.log10(most)) + 1)
    if most / least < 7:
        yield from linear_ticks(least, most, False)
    for digits in (1, 2, 5), (1, 3):
        if most / least < 300:
            yield [float(f"{digit}e{power}") for power in powers for digit in digits]
    for stride in range(1, len(powers)):
        yield [float(f"1e{power}") for power in powers if power % stride == 0]
    yield [float(f"{end:.2g}") for end in (least * 1.06, most / 1.06)]


def candidate_ticks(axis: Axis, rows: pd.DataFrame, name: str, options: dict[str, float],
                    limits: tuple[float, float]) -> Iterator[dict[float, str]]:
    """From the most ticks to the fewest."""
    if axis.tick_column:
        own = sorted(dict(zip(rows[axis.columns[0]], rows[axis.tick_column].map(printable))).items())
        yield from (dict(own[::stride]) for stride in range(1, len(own) + 1))
        return
    most = limits[1] if axis.infinity is None else axis.infinity / 1.01
    least = options.get("linthresh", limits[0])
    for ticks in linear_ticks(least, most, axis.is_count) if name == "linear" else log_ticks(
            least, max(most, 1.2 * least)):
        kept = [0.0] * (name == "symlog") + [tick for tick in ticks if least <= tick <= most]
        yield {tick: short_number(tick) for tick in kept}


def transform_for(values: Any, is_logarithmic: bool) -> tuple[str, dict[str, float], Any, Any]:
    """The scale's name and options, its function, and the inverse."""
    positive = values[values > 0]
    if not is_logarithmic or len(positive) == 0 or values.min() < 0:
        same = IdentityTransform().transform_non_affine
        return "linear", {}, same, same
    if values.min() > 0:
        return "log", {}, np.log10, lambda power: 10.0**power
    # Linear below the least value's decade, so that zero has a place.
    threshold = 10.0 ** math.floor(math.log10(positive.min()))
    options = {"linthresh": threshold,
               "linscale": max(0.5, math.log10(positive.max() / threshold) / 4)}
    symlog = SymmetricalLogTransform(10, **options)
    return "symlog", options, symlog.transform_non_affine, symlog.inverted().transform_non_affine


def scale_of(axis: Axis, rows: pd.DataFrame, inches: float, is_horizontal: bool) -> Scale:
    values = np.append(rows[list(axis.columns)].to_numpy(float), axis.includes)
    values = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
    name, options, forward, backward = transform_for(values, axis.is_logarithmic)
    start, end = forward(np.array([values.min(), values.max()]))
    if start == end:
        start, end = (0, 1) if name == "linear" and end == 0 else (start - 0.5, end + 0.5)
    padding = (end - start) * max(PADDING, 0.05 / inches)
    if axis.tick_column:
        padding = max(padding, (end - start) / max(2 * len(np.unique(values)), 8))
    start, end = start - padding, end + padding
    least, most = backward(np.array([start, end]))

    def extent(tick: float, label: str) -> tuple[float, float]:
        middle = (forward(np.array([tick]))[0] - start) / (end - start) * inches
        half = width_of([label], SMALL) / 2 if is_horizontal else 0.6 * line_height(SMALL)
        return middle - half, middle + half

    gap = 0.7 * line_height(SMALL) if is_horizontal else 0.02
    edge = {} if axis.infinity is None else {axis.infinity: "\N{INFINITY}"}
    fitting = []
    for ticks in candidate_ticks(axis, rows, name, options, (least, most)):
        room = extent(*next(iter(edge.items())))[0] - gap if edge else inches + OVERHANG
        extents = {tick: extent(tick, label) for tick, label in ticks.items()}
        kept = {tick: ticks[tick] for tick, (left, right) in extents.items()
                if left >= -OVERHANG and right <= room}
        if all(extents[one][1] + gap <= extents[next_one][0]
               for one, next_one in zip(kept, list(kept)[1:])):
            fitting.append(kept)
            if len(kept) >= 2:
                break
    return Scale(name, options, (least, most), max(fitting, key=len, default={}) | edge)
