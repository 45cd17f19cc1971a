"""Reads a recording: a YAML file, and the arrays that it points to in a file beside it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from waymark_reports.errors import InputError

from .arrays import Array, Arrays
from .bends import course_of
from .diagram import with_positions

RECORDING_VERSION = 1
# Older recordings name no scene, but only their kind of problem, which was one of these.
SCENES_OF_OLD_RECORDINGS = {"shortest-path": "search", "replanning": "replan",
                            "k-paths": "routes", "alternatives": "routes"}


@dataclass(frozen=True)
class Search:
    """The steps of one search.

    A node is a cell's id on a grid, and an index into the arrays of a graph. Time is counted in
    expansions.
    """

    arrays: Arrays
    node_count: int

    @property
    def duration(self) -> int:
        return len(self.arrays["expanded"])

    @property
    def paths(self) -> list[Array]:
        return np.split(self.arrays["path_nodes"], self.arrays["path_ends"])[:-1]

    @property
    def covered(self) -> Array:
        """The expanded nodes and the paths.

        The frontier is left out, because shortcuts and jumps can put it far away.
        """
        return np.concatenate([self.arrays["expanded"], self.arrays["path_nodes"]])

    def steps_until(self, time: int) -> int:
        """Returns how many times the search has opened or improved a node by that time."""
        return int(np.searchsorted(self.arrays["opened_at"], time, side="right"))

    def closed(self, time: int) -> tuple[Array, Array]:
        """Returns the expanded nodes, and the time of each one's last expansion, from 0 to 1."""
        last = np.full(self.node_count, -1)
        nodes = self.arrays["expanded"][:time]
        last[nodes] = np.arange(len(nodes))
        distinct = np.flatnonzero(last >= 0)
        return distinct, last[distinct] / max(self.duration - 1, 1)

    def frontier(self, time: int) -> Array:
        """Returns the nodes that are open in the forward or the backward tree at that time."""
        steps = self.steps_until(time)
        time = min(time, self.duration)
        opened = np.full((2, self.node_count), -1, np.int32)
        closed = np.zeros_like(opened)
        arrays = self.arrays
        opened[arrays["opened_backward"][:steps], arrays["opened"][:steps]] = (
            arrays["opened_at"][:steps])
        closed[arrays["expanded_backward"][:time], arrays["expanded"][:time]] = (
            np.arange(1, time + 1))
        return np.flatnonzero((opened >= closed).any(axis=0))


@dataclass(frozen=True)
class Panel:
    label: str
    status: str
    # This is None if the algorithm reports no counts or never answered.
    expansions: int | None
    first: Search
    # `scene` holds the further data that the scene needs, such as the state of the world at
    # `replan`.
    replan: Search | None
    scene: Arrays


@dataclass(frozen=True)
class Recording:
    # This names the module of the package `scenes` that draws each panel.
    scene: str
    setting: str
    title: str
    source: int
    target: int
    # A map is either a grid or a graph, and the other of these is empty.
    grid: Arrays
    graph: Arrays
    panels: list[Panel]
    note: str
    # This is empty if the unit of the costs is not known.
    cost_unit: str

    @property
    def is_diagram(self) -> bool:
        return "ids" in self.graph

    @property
    def is_on_earth(self) -> bool:
        return "is_in_metres" in self.graph

    def positions(self, nodes: Array | list[int]) -> tuple[Array, Array]:
        """Returns the x and y of nodes, leaving out any that a wrong path has made up."""
        known = np.asarray(nodes)[np.asarray(nodes) >= 0].astype(int)
        if self.grid:
            return known % self.grid["width"], known // self.grid["width"]
        return self.graph["x"][known], self.graph["y"][known]

    def course(self, path: Array) -> tuple[Array, Array]:
        """Returns the x and y along a path, with the bends of its roads."""
        if self.grid:
            return self.positions(path)
        return course_of(self.graph, path[path >= 0].astype(int))


def recorded_pictures(folder: Path) -> list[Path]:
    """Returns the YAML file of each recording in a result folder."""
    return sorted((folder / "recordings").glob("*.yaml"))


def read_recording(file: Path) -> Recording:
    try:
        text = yaml.safe_load(file.read_bytes())
        if text["recording_version"] != RECORDING_VERSION:
            raise InputError(f"{file}: it was recorded by a later Waymark")
        return recording_of(text, file.with_suffix(".bin").read_bytes())
    except (yaml.YAMLError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{file}: the recording is damaged") from error


def recording_of(text: dict[str, Any], data: bytes) -> Recording:
    def arrays(section: dict[str, Any]) -> Arrays:
        return {
            name: np.frombuffer(data, value[0], offset=value[1], count=value[2])
            if isinstance(value, list) else value
            for name, value in section.items()
        }

    grid, graph = arrays(text.get("grid", {})), arrays(text.get("graph", {}))
    if "ids" in graph:
        graph = with_positions(graph)
    count = len(grid["terrain"] if grid else graph["x"])
    panels = [
        Panel(panel["label"], panel["status"], panel.get("expansions"),
              Search(arrays(panel["first"]), count),
              Search(arrays(panel["replan"]), count) if "replan" in panel else None,
              arrays(panel.get("scene", {})))
        for panel in text["panels"]
    ]
    scene = text["scene"] if "scene" in text else SCENES_OF_OLD_RECORDINGS[text["problem"]]
    return Recording(str(scene), text["setting"], text["title"], text["source"],
                     text["target"], grid, graph, panels, text.get("note", ""),
                     text.get("cost_unit", ""))
