"""What a user can ask of a report."""

import math
from dataclasses import dataclass, field

from ..labels import key_of
from ..metrics import Metric
from .figure_kinds import FIGURE_KINDS

# These widths are in inches, and fit the two-column styles of AAAI, ACM and IEEE.
ONE_COLUMN = 3.3
TWO_COLUMNS = 7.0


@dataclass(frozen=True)
class Condition:
    """A column must have one of `values`, or if there are none, lie from `least` to `most`."""

    values: tuple[str, ...] = ()
    least: float = -math.inf
    most: float = math.inf


@dataclass(frozen=True)
class Selection:
    """Which rows are shown, how they are grouped into panels, and what they are called."""

    algorithms: tuple[str, ...] = ()
    scenarios: tuple[str, ...] = ()
    where: dict[str, Condition] = field(default_factory=dict)
    group: tuple[str, ...] | None = None
    # These options of algorithms split the panels further, whatever else makes them.
    split_by: tuple[str, ...] = ()
    baseline: str | None = None
    names: dict[str, str] = field(default_factory=dict)
    seed: int = 1
    # Messages about this selection name this file and line.
    origin: str = field(default="report", compare=False)


@dataclass(frozen=True)
class Size:
    """The figure's width and a panel's height are in inches. With None, the layout chooses."""

    width: float | None = None
    height: float | None = None
    font: str = "sans"
    font_size: float = 8


@dataclass(frozen=True)
class FigureRequest:
    """One figure to draw. The kind `defaults` stands for all figures that suit the experiment."""

    kind: str
    selection: Selection
    size: Size
    metric: Metric
    x: str | None = None
    given_name: str | None = None

    @property
    def name(self) -> str:
        """The name of the figure's files, without their ending."""
        if self.given_name:
            return self.given_name
        if self.kind in ("box", "sweep"):
            # The box plot of a counter called `speedup` must not take the name of that figure.
            is_taken = self.x is None and self.metric.name in FIGURE_KINDS
            stem = f"box-{self.metric.name}" if is_taken else self.metric.name
        elif self.metric.column == FIGURE_KINDS[self.kind].usual_metric:
            stem = self.kind
        else:
            stem = f"{self.kind}-{self.metric.name}"
        if self.x is None:
            return stem
        link = "by" if self.kind == "box" else "against"
        return f"{stem}-{link}-{key_of(self.x).removesuffix('_ns').replace('_', '-')}"


@dataclass(frozen=True)
class TableRequest:
    """A table with a column for each algorithm. What is left empty is chosen to suit the results.
    """

    name: str
    selection: Selection
    size: Size
    # The values of these columns make the rows.
    rows: tuple[str, ...] = ()
    metrics: tuple[Metric, ...] = ()
    statistic: str = "mean"
    has_total: bool = True


@dataclass(frozen=True)
class ReportSection:
    """The whole `report:` section."""

    selection: Selection
    figures: tuple[FigureRequest, ...]
    tables: tuple[TableRequest, ...]
    # These are the summary table's columns. If there are none, it has the default ones.
    columns: tuple[Metric, ...] = ()
    size: Size = Size()
