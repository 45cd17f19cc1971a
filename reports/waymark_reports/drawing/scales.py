"""Chooses an axis's range, and whether it is linear or logarithmic."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.scale import SymmetricalLogTransform

from ..estimates import Numbers
from .chart import Axis

PADDING = 0.04
# The padding is at least this many inches, so that a marker at the end of a short axis is whole.
MIN_PADDING = 0.05
# An automatic scale is logarithmic if the greatest value is over this many times the median.
OUTLIER_FACTOR = 25
MAX_DECADES_ABOVE_ZERO = 6


@dataclass(frozen=True)
class Scale:
    # `name` and `options` are the arguments of matplotlib's `set_xscale`.
    name: str
    options: dict[str, float]
    # The ends of the axis are given in the coordinates that `forward` returns.
    start: float = 0
    end: float = 1

    def forward(self, values: Any) -> Any:
        values = np.asarray(values, float)
        if self.name == "symlog":
            return SymmetricalLogTransform(10, **self.options).transform_non_affine(values)
        return np.log10(values) if self.name == "log" else values

    @property
    def limits(self) -> tuple[float, float]:
        ends = np.array([self.start, self.end])
        if self.name == "symlog":
            ends = SymmetricalLogTransform(10, **self.options).inverted().transform_non_affine(ends)
        least, most = 10.0**ends if self.name == "log" else ends
        return least, most

    def share(self, value: float) -> float:
        """Returns how far along the axis a value is, from 0 to 1."""
        return float((self.forward([value])[0] - self.start) / (self.end - self.start))


def scale_type_for(values: Numbers, is_logarithmic: bool | None) -> Scale:
    positive = values[values > 0]
    if len(positive) == 0 or values.min() < 0:
        return Scale("linear", {})
    if is_logarithmic is None:
        is_logarithmic = positive.max() > OUTLIER_FACTOR * np.median(positive)
    if is_logarithmic and values.min() > 0:
        return Scale("log", {})
    if not is_logarithmic or positive.max() < 10 * positive.min():
        return Scale("linear", {})
    # The scale is linear below the least value's power of ten, so that it can show zero.
    top = math.log10(positive.max())
    bottom = math.floor(max(math.log10(positive.min()), top - MAX_DECADES_ABOVE_ZERO))
    return Scale("symlog", {"linthresh": 10.0**bottom, "linscale": max(0.5, (top - bottom) / 4)})


def scale_of(axis: Axis, rows: pd.DataFrame, inches: float) -> Scale:
    values = np.append(rows[list(axis.columns)].to_numpy(float), axis.includes)
    values = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
    form = scale_type_for(values, axis.is_logarithmic)
    start, end = form.forward([values.min(), values.max()])
    if axis.ticks in ("groups", "words"):
        return Scale(form.name, form.options, start - 0.5, end + 0.5)
    if start == end:
        start, end = (0, 1) if form.name == "linear" and end == 0 else (start - 0.5, end + 0.5)
    padding = (end - start) * max(2 * PADDING if axis.ticks == "values" else PADDING,
                                  MIN_PADDING / inches)
    return Scale(form.name, form.options, start - padding, end + padding)
