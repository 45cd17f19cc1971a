"""Lays a picture out: a panel for each algorithm, over one legend."""

import math
import textwrap
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.legend_handler import HandlerTuple

from waymark_reports.settings.model import ONE_COLUMN, TWO_COLUMNS
from waymark_reports.wording import printable

from . import cells, look
from .backdrop import View, backdrop_of, view_of
from .canvas import Canvas
from .recording import Recording
from .scenes import scene_class
from .scenes.base import Scene

# Lengths are in inches.
PAGE_HEIGHT = 8.5
MOST_PANEL_HEIGHT = 4.6
GAP = 0.08
LINE = 0.135
LETTER = 0.066
LEAST_NUMBERED_CELL = 0.275
MOST_NUMBERED_CELL = 0.5
# For each root of its node count.
DIAGRAM_SIDE = 1.0
MOST_PIXELS = 1500
LEGEND_PLACES = {"source": -2, "target": -1, "main road": 1}


def room_in(columns: int, width: float = TWO_COLUMNS) -> float:
    return (width - GAP) / columns - GAP


def scale_to_fit(view: View, count: int, columns: int) -> float:
    """The most inches per unit of the map at which the panels fit a page."""
    height = PAGE_HEIGHT / math.ceil(count / columns) - 3 * LINE
    return min(room_in(columns) / view.width, height / view.height)


class Sheet:
    def __init__(self, recording: Recording, dots_per_inch: int) -> None:
        self.recording = recording
        self.scenes = [scene_class(recording.scene)(recording, panel) for panel in recording.panels]
        view = view_of(recording, np.concatenate([scene.nodes for scene in self.scenes]))
        count = len(self.scenes)
        self.scale, self.columns = max(
            (min(scale_to_fit(view, count, columns), MOST_NUMBERED_CELL), columns)
            for columns in range(1, min(count, 3) + 1))
        self.has_numbers = (bool(recording.grid) and self.scale >= LEAST_NUMBERED_CELL
                            and all(scene.can_number_cells for scene in self.scenes)
                            and any(scene.duration > 1 for scene in self.scenes))
        if not self.has_numbers:
            is_wide = view.width > 1.7 * view.height
            self.columns = min(count, 2 if count == 4 or (is_wide and count <= 6) else 3)
            self.scale = min(scale_to_fit(view, count, self.columns),
                             MOST_PANEL_HEIGHT / view.height)
            if recording.is_diagram:
                self.scale = min(self.scale, DIAGRAM_SIDE * len(recording.graph["ids"])**0.5)
            elif recording.grid:
                self.scale = min(self.scale, MOST_NUMBERED_CELL)
        self.panel_size = (view.width * self.scale, max(view.height * self.scale, LINE))
        self.width = max(self.columns * (max(self.panel_size[0], 2.2) + GAP) + GAP, ONE_COLUMN)

        letters = int(room_in(self.columns, self.width) / LETTER)
        self.titles = [textwrap.fill(printable(panel.label), letters) for panel in recording.panels]
        pixels = min(self.panel_size[0] * dots_per_inch,
                     MOST_PIXELS * min(view.width / view.height, 1))
        self.backdrop = backdrop_of(recording, view, max(round(pixels), 250))
        self.legend: dict[str, Any] = {}

    @property
    def duration(self) -> int:
        return max(scene.duration for scene in self.scenes)

    def figure(self, time: int, is_vector: bool = False) -> Figure:
        """The legend keeps whatever an earlier figure has put in it."""
        figure = Figure()
        all_axes = [figure.add_axes((0, 0, 1, 1)) for _ in self.scenes]
        for axes, scene, title in zip(all_axes, self.scenes, self.titles):
            canvas = Canvas(axes, self.recording, self.backdrop, self.scale, self.has_numbers,
                            self.legend)
            self.draw_panel(canvas, scene, title, time, is_vector)

        foot = self.add_legend(figure)
        heading = LINE * (2.5 + max(title.count("\n") for title in self.titles))
        row_height = self.panel_size[1] + heading + GAP
        height = math.ceil(len(self.scenes) / self.columns) * row_height + foot
        figure.set_size_inches(self.width, height)
        pitch = (self.width - GAP) / self.columns
        for index, axes in enumerate(all_axes):
            row, column = divmod(index, self.columns)
            left = GAP / 2 + column * pitch + (pitch - self.panel_size[0]) / 2
            bottom = height - (row + 1) * row_height + GAP
            axes.set_position(np.divide((left, bottom, *self.panel_size), 2 * (self.width, height)))
        return figure

    def draw_panel(self, canvas: Canvas, scene: Scene, title: str, time: int,
                   is_vector: bool) -> None:
        if self.recording.grid and self.scale >= LEAST_NUMBERED_CELL:
            cells.draw_cell_lines(canvas)
        scene.draw(canvas, time)
        canvas.mark(self.recording.source, look.SOURCE, "source", 0)
        canvas.mark(self.recording.target, look.TARGET, "target",
                    int(self.recording.target == self.recording.source))
        canvas.finish(scene.panel.first.node_count, is_vector)
        facts = scene.facts(time)
        if time >= scene.duration and scene.panel.status != "solved":
            facts = f"{facts}, {scene.panel.status}".removeprefix(", ")
        for text, lift, style in (facts, 3, {"size": 7}), (title, 12, {"weight": "bold"}):
            canvas.axes.annotate(text, (0.5, 1), (0, lift), xycoords="axes fraction",
                                 textcoords="offset points", ha="center", va="bottom", **style)

    def add_legend(self, figure: Figure) -> float:
        """Returns the height that it needs."""
        words = sorted(self.legend, key=lambda meaning: LEGEND_PLACES.get(meaning, 0))
        needed = sum(0.5 + 0.052 * len(meaning) for meaning in words)
        rows = math.ceil(needed / self.width * (1 if needed < self.width else 1.25))
        lines = self.recording.note.splitlines() + [cells.EXPLANATION] * self.has_numbers
        note = "\n".join(textwrap.fill(printable(line), int(self.width / 0.054)) for line in lines)
        figure.legend([self.legend[meaning] for meaning in words], words, loc="lower center",
                      ncol=math.ceil(len(words) / rows), frameon=False, fontsize=7, borderaxespad=0,
                      columnspacing=1.2, handletextpad=0.5, title=note or None, title_fontsize=7,
                      handler_map={tuple: HandlerTuple(ndivide=None, pad=0)})
        return (rows + len(note.splitlines())) * 0.15 + 0.05
