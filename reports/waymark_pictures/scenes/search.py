"""One search: the nodes in the order of their expansion, the frontier, and the path."""

from .. import styles
from ..canvas import Canvas
from ..node_values import draw_node_numbers, draw_numbers
from .base import Scene, cost_text, expansions


class SearchScene(Scene):
    @property
    def duration(self) -> int:
        return self.panel.first.duration + 1

    @property
    def can_number_cells(self) -> bool:
        return "g" in self.panel.first.arrays

    def subtitle(self, time: int) -> str:
        search = self.panel.first
        if time < self.duration:
            return expansions(time)
        count = self.panel.expansions
        parts = [] if count is None else [expansions(count)]
        if count and search.duration == 0:
            parts[0] += " (not reported)"
        parts += [self.in_unit(f"cost {cost_text(cost)}") for cost in search.arrays["path_costs"]]
        return ", ".join(parts)

    def draw(self, canvas: Canvas, time: int) -> None:
        search = self.panel.first
        canvas.shade_by_order(search, time, "expanded, first to last")
        canvas.show_frontier(search, time)
        if canvas.has_numbers:
            draw_numbers(canvas, search, time)
        elif self.recording.is_diagram and "g" in search.arrays:
            draw_node_numbers(canvas, search, time)
        if time >= self.duration and search.paths:
            broad = {"linewidth": 4, "alpha": 0.5, "path_effects": []} if canvas.has_text else {}
            canvas.plot(search.paths[0], {**styles.PATH, **broad}, "path")


SCENE = SearchScene
