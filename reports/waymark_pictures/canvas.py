"""One panel's axes, with methods that draw nodes and paths on them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.transforms import offset_copy

from . import styles
from .arrays import Array, Arrays
from .backdrop import Backdrop, rgba
from .diagram import RADIUS, draw_diagram, free_side
from .recording import Recording, Search
from .scale_bar import draw_scale_bar

# These sizes of a cell are in inches. A cell that is too small to see also gets a dot, if the
# search has at most MAX_DOTS expansions.
VISIBLE_CELL = 0.02
SHARP_CELL = 0.012
VECTOR_PIXELS = 1000
MAX_DOTS = 2500
# Up to this many dots are drawn larger, and on top of the path.
FEW_DOTS = 300


@dataclass
class Canvas:
    axes: Axes
    recording: Recording
    backdrop: Backdrop
    inches_per_unit: float
    has_numbers: bool
    # This maps each text of the legend to its symbol. All panels of a picture share it.
    legend: dict[str, Any]
    layers: list[tuple[Array, Array]] = field(default_factory=list)
    # A diagram shows these arcs in place of the map's own.
    arcs: Arrays = field(default_factory=dict)

    @property
    def has_visible_cells(self) -> bool:
        is_large = bool(self.recording.grid) and self.inches_per_unit >= VISIBLE_CELL
        return is_large or self.recording.is_diagram

    @property
    def has_text(self) -> bool:
        """Whether colours must be pale enough to write on."""
        return self.has_numbers or self.recording.is_diagram

    def mark(self, node: int, style: styles.Style, meaning: str, side: int) -> None:
        """Marks a node.

        In a diagram, the mark stands beside the node, so that its id stays visible.
        """
        self.plot([node], style, meaning)
        if self.recording.is_diagram and node >= 0:
            offset = 1.7 * RADIUS * free_side(self.recording.graph, node) * np.exp(0.7j * side)
            self.axes.lines[-1].set_transform(offset_copy(
                self.axes.transData, self.axes.figure, offset.real, offset.imag, "points"))

    def plot(self, nodes: Array | list[int], style: styles.Style, meaning: str) -> None:
        """Draws a line or marks at the nodes.

        A line breaks at a node that a wrong path has made up.
        """
        for part in np.split(np.asarray(nodes), np.flatnonzero(np.asarray(nodes) < 0)):
            is_line = style.get("linestyle") != "none"
            x, y = self.recording.course(part) if is_line else self.recording.positions(part)
            self.plot_at(x, y, style, meaning)

    def plot_at(self, x: Array, y: Array, style: styles.Style, meaning: str) -> None:
        if not self.backdrop.viewport.holds_any(x, y):
            return
        self.axes.plot(x, y, **style, rasterized=len(x) > 20_000)
        larger = {"markersize": max(style.get("markersize", 0), 3)}
        self.legend.setdefault(meaning, Line2D([], [], **{**style, **larger}))

    def fill(self, nodes: Array, colour: str, meaning: str) -> None:
        if len(nodes) > 0:
            self.layers.append((nodes, rgba(colour)))
            self.legend.setdefault(meaning, Patch(facecolor=colour))

    def shade_by_order(self, search: Search, time: int, meaning: str) -> None:
        if search.duration == 0:
            return
        ramp = styles.ORDER if self.recording.grid else styles.DEEP_ORDER
        if self.has_text:
            ramp = styles.PALE_ORDER
        nodes, order = search.closed(time)
        self.layers.append((nodes, ramp(order, bytes=True)))
        if search.duration <= MAX_DOTS and not self.has_visible_cells:
            area, layer = (7, 5) if search.duration <= FEW_DOTS else (2.5, 2)
            self.axes.scatter(*self.recording.positions(nodes), s=area, c=ramp(order), linewidths=0,
                              zorder=layer)
        swatches = tuple(Patch(facecolor=ramp(share)) for share in np.linspace(0, 1, 5))
        self.legend.setdefault(meaning, swatches)

    def show_frontier(self, search: Search, time: int) -> None:
        if self.has_visible_cells:
            colour = styles.OPEN_CELL if self.has_text else styles.OPEN_NODE
            self.fill(search.frontier(time), colour, "frontier")
        else:
            self.plot(search.frontier(time), styles.FRONTIER, "frontier")

    def finish(self, node_count: int, is_vector: bool) -> None:
        """Puts the map, with all that has been filled and shaded, under the rest."""
        viewport, axes = self.backdrop.viewport, self.axes
        if self.backdrop.has_main_roads:
            self.legend.setdefault("main road", Line2D([], [], color=styles.MAIN_ROAD, linewidth=1))
        is_sharp = is_vector or (bool(self.recording.grid) and self.inches_per_unit >= SHARP_CELL)
        palette = np.zeros((node_count + 1, 4), np.uint8)
        for nodes, colours in self.layers:
            palette[nodes] = colours
        palette[-1] = 0
        if self.recording.is_diagram:
            draw_diagram(axes, self.recording.graph | self.arcs,
                         np.where(palette[:-1, 3:], palette[:-1], 255))
        image = self.backdrop.shaded(palette)
        if is_vector:
            # Many viewers blur an image as they enlarge it, so each cell gets several pixels.
            repeats = max(1, VECTOR_PIXELS // max(image.shape[:2]))
            image = image.repeat(repeats, axis=0).repeat(repeats, axis=1)
        axes.imshow(image, origin="lower", aspect="auto",
                    extent=(viewport.left, viewport.right, viewport.low, viewport.high),
                    interpolation="none" if is_sharp else "hanning", resample=True)
        axes.set_xlim(viewport.left, viewport.right)
        # The rows of a grid are numbered from the top.
        y_limits = viewport.low, viewport.high
        axes.set_ylim(y_limits[::-1] if self.recording.grid else y_limits)
        axes.set(xticks=[], yticks=[])
        if self.recording.is_on_earth:
            draw_scale_bar(axes, viewport.width, self.inches_per_unit)
        for spine in axes.spines.values():
            spine.set(visible=True, color="0.6", linewidth=0.5)
