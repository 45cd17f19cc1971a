"""One replan of an episode: the blockage, the nodes that are expanded again, and the new path."""

import numpy as np

from .. import styles
from ..arrays import Array
from ..backdrop import rgba
from ..canvas import Canvas
from .base import Scene, expansions

# The picture shows this many nodes of the paths on either side of the part that has changed.
CONTEXT = 12
MAX_BLOCKAGES = 50


class ReplanScene(Scene):
    """An animation starts with the first search done, and shows the replan."""

    @property
    def duration(self) -> int:
        return self.panel.replan.duration + 2 if self.panel.replan else 1

    @property
    def nodes(self) -> Array:
        """The nodes that the replan expanded, and the nearby parts of the old and the new path."""
        replan, scene = self.panel.replan, self.panel.scene
        if replan is None:
            return super().nodes
        old, trail = scene["old_plan"], scene["trail"]
        nodes = [replan.arrays["expanded"], trail[-CONTEXT:], self.blockage()[1]]
        for path in [old[~np.isin(old, trail)], *replan.paths]:
            is_shared = np.isin(path, old) & np.isin(path, replan.arrays["path_nodes"])
            nodes.append(path[:np.flatnonzero(~is_shared).max(initial=0) + CONTEXT])
        return np.concatenate(nodes)

    def subtitle(self, time: int) -> str:
        first, replan = self.panel.first, self.panel.replan
        if first.duration == 0 and self.panel.expansions != 0:
            return "steps not reported"
        if replan is None:
            return f"{expansions(first.duration)}, and no such replan"
        again = min(max(time - 1, 0), replan.duration)
        number = self.panel.scene["number"]
        return f"{expansions(first.duration)}, then {again:,} in replan {number}"

    def draw(self, canvas: Canvas, time: int) -> None:
        first, replan, scene = self.panel.first, self.panel.replan, self.panel.scene
        canvas.fill(first.arrays["expanded"], styles.EARLIER_SEARCH, "first search")
        if replan is None:
            for path in first.paths:
                canvas.plot(path, styles.PATH, "path")
            return
        canvas.plot(scene["old_plan"], styles.OLD_PATH, "old path")
        if time == 0:
            return
        if self.recording.is_diagram:
            canvas.arcs = {name: scene[name] for name in ("tails", "heads", "weights")}
        if self.recording.grid:
            walls = np.flatnonzero(self.recording.grid["terrain"] == 0)
            unseen = np.setdiff1d(walls, scene["walls"])
            canvas.fill(unseen, styles.UNSEEN_WALL, "wall not yet seen")
        canvas.shade_by_order(replan, time - 1, "expanded again, first to last")
        canvas.layers.append((scene["walls"], rgba(styles.WALL)))
        canvas.plot(scene["trail"], styles.TRAIL, "travelled")
        canvas.plot_at(*self.blockage_positions(), styles.BLOCKAGE, "blockage")
        canvas.mark(scene["trail"][-1], styles.AGENT, "agent", -1)
        if time >= self.duration and replan.paths:
            canvas.plot(replan.paths[0], styles.NEW_PATH, "new path")

    def blockage_positions(self) -> tuple[Array, Array]:
        """Returns the x and y of each blocked cell, or of the middle of each blocked road."""
        if self.recording.grid:
            return self.recording.positions(self.blockage()[1])
        courses = (np.array(self.recording.course(ends)) for ends in self.blockage().T)
        middles = [(each[:, (each.shape[1] - 1) // 2] + each[:, each.shape[1] // 2]) / 2
                   for each in courses]
        x, y = np.reshape(middles, (-1, 2)).T
        return x, y

    def blockage(self) -> Array:
        """Returns the tails and the heads of the arcs to mark as blocked.

        That is the first arc on the old path whose cost rose, or if there is none, any arcs whose
        cost rose.
        """
        scene = self.panel.scene
        risen = list(zip(scene["risen_tails"], scene["risen_heads"]))
        known = set(risen)
        hits = [arc for arc in zip(scene["old_plan"], scene["old_plan"][1:]) if arc in known]
        return np.array(hits[:1] or risen[:MAX_BLOCKAGES], int).reshape(-1, 2).T


SCENE = ReplanScene
