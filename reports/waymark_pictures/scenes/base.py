"""What every scene must provide, and the wording that scenes share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from waymark_reports.wording import counted

from ..arrays import Array
from ..canvas import Canvas
from ..recording import Panel, Recording


def cost_text(value: float) -> str:
    if 0 < value < 1:
        return f"{value:.3g}"
    return f"{value:,.0f}" if value >= 1000 or value == round(value) else f"{value:.2f}"


def expansions(count: int) -> str:
    return counted(count, "expansion", "expansions")


@dataclass(frozen=True)
class Scene(ABC):
    recording: Recording
    panel: Panel

    @property
    @abstractmethod
    def duration(self) -> int:
        """The number of steps in the animation of this panel."""

    @property
    def nodes(self) -> Array:
        """The nodes that must be in view."""
        return self.with_ends(self.panel.first.covered)

    @property
    def can_number_cells(self) -> bool:
        """Whether this scene writes numbers into the cells of a grid, if they are large enough."""
        return False

    def in_unit(self, text: str) -> str:
        return f"{text} {self.recording.cost_unit}".rstrip()

    def with_ends(self, nodes: Array) -> Array:
        return np.append(nodes, [self.recording.source, self.recording.target])

    @abstractmethod
    def subtitle(self, time: int) -> str:
        """Returns the line of text under the panel's title."""

    @abstractmethod
    def draw(self, canvas: Canvas, time: int) -> None:
        """Draws the panel as it is at that time. The caller adds the source and the target."""
