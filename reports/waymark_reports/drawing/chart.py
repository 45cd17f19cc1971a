"""All that is needed to draw a figure, in a form that can be sent to another process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import pandas as pd
from matplotlib.axes import Axes

from ..settings.model import Size
from ..style import Look

# Draws one panel's rows.
Mark = Callable[[Axes, pd.DataFrame, dict[str, Look]], None]


@dataclass(frozen=True)
class Axis:
    title: str
    # Their values, and those in `includes`, must be in range.
    columns: tuple[str, ...]
    # With None, it is logarithmic only if a few values dwarf the others.
    is_logarithmic: bool | None = False
    includes: tuple[float, ...] = ()
    is_count: bool = False
    # All but round ticks stand at a panel's own data, labelled by the column `_tick`. Groups and
    # words are one apart, and each word is labelled.
    ticks: Literal["round", "values", "groups", "words"] = "round"
    # A place beyond all values, for queries without an answer.
    infinity: float | None = None


@dataclass(frozen=True)
class Chart:
    """Without `y`, each algorithm has a line of its own, labelled by the column `_label`."""

    caption: str
    # Written beside the figure. It has the columns `panel` and `algorithm`.
    data: pd.DataFrame
    mark: Mark
    x: Axis
    y: Axis | None
    looks: dict[str, Look]
    # Each panel's title, and a remark on what it leaves out.
    panels: dict[str, str]
    # Headings and columns of text that stand to the right of each algorithm's line.
    margin: dict[str, str] = field(default_factory=dict)
    has_legend: bool = True
    needs_full_width: bool = False
    is_square: bool = False
    size: Size = Size()


class NothingToDraw(Exception):
    """The message says why."""
