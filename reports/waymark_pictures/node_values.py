"""The numbers and the parent arrow in each cell of a small grid, and the numbers in a diagram."""

import numpy as np

from . import styles
from .canvas import Canvas
from .diagram import HALO, RADIUS
from .recording import Search

# This maps the array of each number to the corner of the cell in which the number is written.
CORNERS = {"keys": (-1, -1), "g": (-1, 1), "h": (1, 1)}
EXPLANATION = "In a cell: the key F on top, G at the left, H at the right, an arrow to the parent."


def short(value: float) -> str:
    if value >= 10_000:
        return f"{value:.0e}".replace("e+0", "e").replace("e+", "e")
    return f"{value:.0f}" if value >= 100 or value == round(value) else f"{value:.1f}"


def with_decimals(value: float) -> str:
    """A diagram has more room than a cell, and its weights may have decimals."""
    return f"{value:.4g}" if value < 100 else short(value)


def draw_cell_lines(canvas: Canvas) -> None:
    viewport, axes = canvas.backdrop.viewport, canvas.axes
    lines = {"colors": "0.75", "linewidths": 0.4, "zorder": 1}
    axes.vlines(np.arange(viewport.left, viewport.right), viewport.low, viewport.high, **lines)
    axes.hlines(np.arange(viewport.low, viewport.high), viewport.left, viewport.right, **lines)


def latest_steps(search: Search, time: int) -> dict[int, int]:
    """Returns, for each node that has been opened, the last step that set its values."""
    opened = search.arrays["opened"][:search.steps_until(time)]
    return {int(node): step for step, node in enumerate(opened) if node >= 0}


def draw_node_numbers(canvas: Canvas, search: Search, time: int) -> None:
    for node, step in latest_steps(search, time).items():
        text = ", ".join(f"{name} {with_decimals(search.arrays[name][step])}" for name in "gh"
                         if name == "g" or (search.arrays[name] > 0).any())
        (x,), (y,) = canvas.recording.positions([node])
        canvas.axes.annotate(text, (x, y), (0, -RADIUS - 1.5), textcoords="offset points", size=6,
                             ha="center", va="top", color=styles.NOTE, path_effects=HALO,
                             zorder=5.5)


def draw_numbers(canvas: Canvas, search: Search, time: int) -> None:
    viewport, axes, arrays = canvas.backdrop.viewport, canvas.axes, search.arrays
    size = min(canvas.inches_per_unit * 72 / 4.9, 8)
    shown = [name for name in CORNERS if name == "g" or (arrays[name] > 0).any()]
    for node, step in latest_steps(search, time).items():
        (x, *parent_x), (y, *parent_y) = canvas.recording.positions([node, arrays["parents"][step]])
        if not viewport.holds_any(x, y):
            continue
        for name in shown:
            across, down = CORNERS[name]
            axes.text(x + 0.45 * across, y + 0.45 * down, short(arrays[name][step]), fontsize=size,
                      ha="left" if across < 0 else "right", va="top" if down < 0 else "baseline",
                      weight="bold" if name == "keys" else "normal", zorder=7)
        if parent_x:
            way = np.array([parent_x[0] - x, parent_y[0] - y])
            way = 0.34 * way / np.hypot(*way)
            axes.arrow(x - way[0] / 2, y - way[1] / 2, *way, width=0.018, head_width=0.12,
                       head_length=0.13, length_includes_head=True, color="#222222",
                       linewidth=0, zorder=5)
