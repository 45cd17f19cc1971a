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
        return self.in_unit(
            f"{counted(len(costs), 'route', 'routes')}, cost {cost_text(costs[0])}{longest}")

    def draw(self, canvas: Canvas, time: int) -> None:
        paths = self.panel.first.paths[:time]
        # The best route is the widest and lies on top. Each later one is thinner than the last, and
        # shows where it leaves the better ones.
        for rank, (path, colour) in enumerate(zip(paths, styles.ROUTES)):
            width = 2.6 if rank == 0 else 1.6 - 0.12 * rank
            style = styles.outlined_line(colour, width, zorder=5 - rank / 10)
            canvas.plot(path, style, f"route {rank + 1}")
        drawn = {step for path in paths[:len(styles.ROUTES)] for step in zip(path, path[1:])}
        for path in paths[len(styles.ROUTES):]:
            # Once the colours have run out, only the part of a route that is new is drawn.
            new = [place for place, step in enumerate(zip(path, path[1:])) if step not in drawn]
            if new:
                drawn.update(zip(path, path[1:]))
                canvas.plot(path[new[0]:new[-1] + 2], styles.FURTHER_ROUTES, "further routes")


SCENE = RoutesScene
