"""Lays a picture out: a panel for each algorithm, over one legend."""

import math
import textwrap
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.legend_handler import HandlerTuple

from waymark_reports.settings.model import ONE_COLUMN, TWO_COLUMNS
from waymark_reports.style import PaperFigure
from waymark_reports.wording import printable

from . import node_values, styles
from .backdrop import Viewport, backdrop_of, viewport_of
from .canvas import Canvas
from .recording import Recording
from .scenes import scene_class
from .scenes.base import Scene

# Lengths are in inches.
PAGE_HEIGHT = 8.5
MAX_PANEL_HEIGHT = 4.6
GAP = 0.08
LINE = 0.135
LETTER = 0.066
MIN_NUMBERED_CELL = 0.275
MAX_NUMBERED_CELL = 0.5
# A diagram's side is at most this length times the square root of its number of nodes.
DIAGRAM_SIDE = 1.0
MAX_PIXELS = 1500
LEGEND_PLACES = {"source": -2, "target": -1, "main road": 1}


def room_in(columns: int, width: float = TWO_COLUMNS) -> float:
    return (width - GAP) / columns - GAP


def scale_to_fit(viewport: Viewport, count: int, columns: int) -> float:
    """Returns the greatest scale, in inches per unit of the map, at which the panels fit a page."""
    height = PAGE_HEIGHT / math.ceil(count / columns) - 3 * LINE
    return min(room_in(columns) / viewport.width, height / viewport.height)


class PictureLayout:
    def __init__(self, recording: Recording, dots_per_inch: int) -> None:
        self.recording = recording
        self.scenes = [scene_class(recording.scene)(recording, panel) for panel in recording.panels]
        viewport = viewport_of(recording, np.concatenate([scene.nodes for scene in self.scenes]))
        count = len(self.scenes)
        self.scale, self.columns = max(
            (min(scale_to_fit(viewport, count, columns), MAX_NUMBERED_CELL), columns)
            for columns in range(1, min(count, 3) + 1))
        self.has_numbers = (bool(recording.grid) and self.scale >= MIN_NUMBERED_CELL
                            and all(scene.can_number_cells for scene in self.scenes)
                            and any(scene.duration > 1 for scene in self.scenes))
        if not self.has_numbers:
            is_wide = viewport.width > 1.7 * viewport.height
            self.columns = min(count, 2 if count == 4 or (is_wide and count <= 6) else 3)
            self.scale = min(scale_to_fit(viewport, count, self.columns),
                             MAX_PANEL_HEIGHT / viewport.height)
            if recording.is_diagram:
                self.scale = min(self.scale, DIAGRAM_SIDE * len(recording.graph["ids"])**0.5)
            elif recording.grid:
                self.scale = min(self.scale, MAX_NUMBERED_CELL)
        self.panel_size = (viewport.width * self.scale, max(viewport.height * self.scale, LINE))
        self.width = max(self.columns * (max(self.panel_size[0], 2.2) + GAP) + GAP, ONE_COLUMN)

        letters = int(room_in(self.columns, self.width) / LETTER)
        self.titles = [textwrap.fill(printable(panel.label), letters) for panel in recording.panels]
        pixels = min(self.panel_size[0] * dots_per_inch,
                     MAX_PIXELS * min(viewport.width / viewport.height, 1))
        self.backdrop = backdrop_of(recording, viewport, max(round(pixels), 250))
        self.legend: dict[str, Any] = {}

    @property
    def duration(self) -> int:
        return max(scene.duration for scene in self.scenes)

    def figure(self, time: int, is_vector: bool = False) -> Figure:
        """Draws the picture at that time. The legend keeps the entries of earlier calls."""
        figure = PaperFigure()
        all_axes = [figure.add_axes((0, 0, 1, 1)) for _ in self.scenes]
        for axes, scene, title in zip(all_axes, self.scenes, self.titles):
            canvas = Canvas(axes, self.recording, self.backdrop, self.scale, self.has_numbers,
                            self.legend)
            self.draw_panel(canvas, scene, title, time, is_vector)

        foot = self.add_legend(figure)
        heading = LINE * (2.5 + max(title.count("\n") for title in self.titles))
        below = GAP + LINE * self.recording.is_on_earth
        row_height = self.panel_size[1] + heading + below
        height = math.ceil(len(self.scenes) / self.columns) * row_height + foot
        figure.set_size_inches(self.width, height)
        pitch = (self.width - GAP) / self.columns
        for index, axes in enumerate(all_axes):
            row, column = divmod(index, self.columns)
            left = GAP / 2 + column * pitch + (pitch - self.panel_size[0]) / 2
            bottom = height - (row + 1) * row_height + below
            axes.set_position(np.divide((left, bottom, *self.panel_size), 2 * (self.width, height)))
        return figure

    def draw_panel(self, canvas: Canvas, scene: Scene, title: str, time: int,
                   is_vector: bool) -> None:
        if self.recording.grid and self.scale >= MIN_NUMBERED_CELL:
            node_values.draw_cell_lines(canvas)
        scene.draw(canvas, time)
        canvas.mark(self.recording.source, styles.SOURCE, "source", 0)
        canvas.mark(self.recording.target, styles.TARGET, "target",
                    int(self.recording.target == self.recording.source))
        canvas.finish(scene.panel.first.node_count, is_vector)
        subtitle = scene.subtitle(time)
        if time >= scene.duration and scene.panel.status != "solved":
            subtitle = f"{subtitle}, {scene.panel.status}".removeprefix(", ")
        for text, lift, style in (subtitle, 3, {"size": 7}), (title, 12, {"weight": "bold"}):
            canvas.axes.annotate(text, (0.5, 1), (0, lift), xycoords="axes fraction",
                                 textcoords="offset points", ha="center", va="bottom", **style)

    def add_legend(self, figure: Figure) -> float:
        """Adds the legend and the note under the panels, and returns the height that they need."""
        words = sorted(self.legend, key=lambda meaning: LEGEND_PLACES.get(meaning, 0))
        needed = sum(0.5 + 0.052 * len(meaning) for meaning in words)
        rows = math.ceil(needed / self.width * (1 if needed < self.width else 1.25))
        lines = self.recording.note.splitlines() + [node_values.EXPLANATION] * self.has_numbers
        note = "\n".join(textwrap.fill(printable(line), int(self.width / 0.054)) for line in lines)
        figure.legend([self.legend[meaning] for meaning in words], words, loc="lower center",
                      ncol=math.ceil(len(words) / rows), frameon=False, fontsize=7, borderaxespad=0,
                      columnspacing=1.2, handletextpad=0.5, title=note or None, title_fontsize=7,
                      handler_map={tuple: HandlerTuple(ndivide=None, pad=0)})
        return (rows + len(note.splitlines())) * 0.15 + 0.05
