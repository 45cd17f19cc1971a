"""All that is needed to draw a figure, in a form that can be sent to another process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import pandas as pd
from matplotlib.axes import Axes

from ..settings.model import Size
from ..style import AlgorithmStyle

# A mark is a function that draws the rows of one panel.
Mark = Callable[[Axes, pd.DataFrame, dict[str, AlgorithmStyle]], None]


@dataclass(frozen=True)
class Axis:
    title: str
    # The axis must span the values of these columns, and the numbers in `includes`.
    columns: tuple[str, ...]
    # With None, the axis is logarithmic only if a few values dwarf the others.
    is_logarithmic: bool | None = False
    includes: tuple[float, ...] = ()
    is_count: bool = False
    # Ticks are either at round numbers, or at the panel's own data with the column `_tick` as their
    # labels. "groups" and "words" are one unit apart, and every one of the "words" is labelled.
    ticks: Literal["round", "values", "groups", "words"] = "round"
    # Queries without an answer are drawn at this position, which is beyond all values.
    infinity: float | None = None


@dataclass(frozen=True)
class Chart:
    """One figure. Without `y`, each algorithm has a line, labelled by the column `_label`."""

    caption: str
    # This is also written as a CSV file beside the figure. It has the columns `panel` and
    # `algorithm`, and `series` if the keys of `styles` are series.
    data: pd.DataFrame
    mark: Mark
    x: Axis
    y: Axis | None
    styles: dict[str, AlgorithmStyle]
    # This maps each panel's title to a remark on what the panel leaves out.
    panels: dict[str, str]
    # This maps headings to columns of text that stand to the right of each algorithm's line.
    margin: dict[str, str] = field(default_factory=dict)
    has_legend: bool = True
    needs_full_width: bool = False
    is_square: bool = False
    size: Size = Size()


class NothingToDraw(Exception):
    """A figure has no data. The message gives the reason, for a note in the report."""
