"""Several routes for one query, each in its own colour."""

from waymark_reports.wording import counted

from .. import styles
from ..arrays import Array
from ..canvas import Canvas
from .base import Scene, cost_text


class RoutesScene(Scene):
    @property
    def duration(self) -> int:
        return len(self.panel.first.paths)

    @property
    def nodes(self) -> Array:
        return self.with_ends(self.panel.first.arrays["path_nodes"])

    def subtitle(self, time: int) -> str:
        costs = self.panel.first.arrays["path_costs"][:time]
        if len(costs) == 0:
            return "no route"
        longest = f" to {cost_text(costs[-1])}" if costs[-1] > costs[0] else ""
        return f"{counted(len(costs), 'route', 'routes')}, cost {cost_text(costs[0])}{longest}"

    def draw(self, canvas: Canvas, time: int) -> None:
        paths = self.panel.first.paths[:time]
        widening = min(1.4, 4.5 / max(min(len(self.panel.first.paths), len(styles.ROUTES)), 1))
        # Later routes are wider and lie underneath, so that a shared road shows all of them.
        for rank, (path, colour) in enumerate(zip(paths, styles.ROUTES)):
            style = {"color": colour, "linewidth": 1.1 + widening * rank,
                     "solid_capstyle": "round", "zorder": 5 - rank / 10}
            canvas.plot(path, style, f"route {rank + 1}")
        drawn = {step for path in paths[:len(styles.ROUTES)] for step in zip(path, path[1:])}
        for path in paths[len(styles.ROUTES):]:
            # Once the colours have run out, only the part of a route that is new is drawn.
            new = [place for place, step in enumerate(zip(path, path[1:])) if step not in drawn]
            if new:
                drawn.update(zip(path, path[1:]))
                canvas.plot(path[new[0]:new[-1] + 2], styles.FURTHER_ROUTES, "further routes")


SCENE = RoutesScene
