"""What a user can ask of a report."""

import math
from dataclasses import dataclass, field

from ..labels import key_of
from ..metrics import Metric
from .figure_kinds import FIGURE_KINDS

# Inches. These fit the two-column styles of AAAI, ACM and IEEE.
ONE_COLUMN = 3.3
TWO_COLUMNS = 7.0


@dataclass(frozen=True)
class Condition:
    """A column has one of `values`, or without any, lies in the range."""

    values: tuple[str, ...] = ()
    least: float = -math.inf
    most: float = math.inf


@dataclass(frozen=True)
class Selection:
    """Which rows are shown, together with which, and under what names."""

    algorithms: tuple[str, ...] = ()
    scenarios: tuple[str, ...] = ()
    where: dict[str, Condition] = field(default_factory=dict)
    group: tuple[str, ...] | None = None
    baseline: str | None = None
    names: dict[str, str] = field(default_factory=dict)
    seed: int = 1
    origin: str = field(default="report", compare=False)


@dataclass(frozen=True)
class Size:
    """The figure's width and a panel's height in inches, or None to suit the figure."""

    width: float | None = None
    height: float | None = None
    font: str = "sans"
    font_size: float = 8


@dataclass(frozen=True)
class Request:
    """One figure. The kind `defaults` stands for all that suit the experiment."""

    kind: str
    selection: Selection
    size: Size
    metric: Metric
    x: str | None = None
    given_name: str | None = None

    @property
    def name(self) -> str:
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
class Settings:
    selection: Selection
    figures: tuple[Request, ...]
    # These are the summary table's columns. If there are none, it has the default ones.
    columns: tuple[Metric, ...] = ()
    font: str = Size.font
