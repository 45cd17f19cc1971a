"""The map as an image in which each pixel belongs to a node, so that shading it is one lookup."""

from dataclasses import dataclass

import numpy as np
from matplotlib.colors import to_rgba_array

from . import styles
from .arrays import Array
from .bends import all_points, positions_in_runs, segments_of
from .diagram import MARGIN
from .recording import Recording

MAIN_ROAD_SHARE = 0.1
MAX_MAIN_LINKS = 10_000
MAX_SAMPLES = 10_000
MIN_CELLS = 8
MAX_ASPECT_RATIO = 2.5


@dataclass(frozen=True)
class Viewport:
    """The part of the map that is shown."""

    left: float
    right: float
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.high - self.low

    def holds_any(self, x: Array, y: Array) -> bool:
        is_inside = (x >= self.left) & (x <= self.right) & (y >= self.low) & (y <= self.high)
        return bool(is_inside.any())


@dataclass(frozen=True)
class Backdrop:
    viewport: Viewport
    # This has the node of each pixel, or -1 for none, in rows that start at `viewport.low`.
    owners: Array
    colours: Array
    has_main_roads: bool = False

    def shaded(self, palette: Array) -> Array:
        """Returns the image with each node in its colour from the palette.

        The palette's last entry is for pixels without a node. An entry of zeros leaves the map's
        own colour.
        """
        own = palette.view(np.uint32)[:, 0][self.owners]
        pixels: Array = np.where(own == 0, self.colours, own)
        return pixels.view(np.uint8).reshape(*pixels.shape, 4)


def rgba(*colours: str) -> Array:
    values: Array = np.round(to_rgba_array(colours) * 255).astype(np.uint8)
    return values


def viewport_of(recording: Recording, nodes: Array) -> Viewport:
    """Returns a viewport around the nodes and the roads between them.

    A grid is shown whole unless they cover little of it.
    """
    if recording.is_diagram:
        right, high = (float(recording.graph[axis].max()) + MARGIN for axis in "xy")
        return Viewport(-MARGIN, max(right, 2 * MARGIN), -MARGIN, max(high, MARGIN))
    x, y = recording.positions(nodes)
    if "bend_ends" in recording.graph:
        points, _, links = segments_of(recording.graph)
        between = points[0, np.isin(links, nodes).all(axis=0)]
        x, y = (np.append(own, every[between])
                for own, every in zip((x, y), all_points(recording.graph)))
    longer = float(max(np.ptp(x), np.ptp(y)))
    half_width, half_height = (
        max(float(np.ptp(axis)), longer / MAX_ASPECT_RATIO) / 2 + 0.04 * longer for axis in (x, y))
    middle_x, middle_y = (float(axis.min()) + float(np.ptp(axis)) / 2 for axis in (x, y))
    if not recording.grid:
        half_width, half_height = half_width or 1, half_height or 1
        return Viewport(middle_x - half_width, middle_x + half_width,
                        middle_y - half_height, middle_y + half_height)

    def cells(middle: float, half: float, side: int) -> tuple[float, float]:
        size = min(max(int(2 * half) + 3, MIN_CELLS), side)
        if size > 0.8 * side:
            size = side
        first = min(max(round(middle - size / 2 + 0.5), 0), side - size)
        return first - 0.5, first + size - 0.5

    width = recording.grid["width"]
    return Viewport(*cells(middle_x, half_width, width),
                    *cells(middle_y, half_height, len(recording.grid["terrain"]) // width))


def grid_backdrop(recording: Recording, viewport: Viewport, pixels_wide: int) -> Backdrop:
    # A grid with far more cells than pixels is sampled.
    stride = max(int(viewport.width / (2 * pixels_wide)), 1)
    columns = np.arange(round(viewport.left + 0.5), round(viewport.right + 0.5), stride)
    rows = np.arange(round(viewport.low + 0.5), round(viewport.high + 0.5), stride)
    owners = rows[:, None] * recording.grid["width"] + columns
    by_terrain = rgba(styles.WALL, styles.GROUND, styles.WATER).view(np.uint32)[:, 0]
    return Backdrop(viewport, owners, by_terrain[recording.grid["terrain"][owners]])


def samples_along(ends: Array, owners: Array, lengths: Array,
                  x: Array, y: Array) -> tuple[Array, Array, Array]:
    """Samples each segment at every pixel. Returns the nearer owner, the y and the x of each."""
    counts = np.minimum(lengths, MAX_SAMPLES).astype(int) + 2
    tails, heads = np.repeat(ends, counts, axis=1)
    along = (positions_in_runs(counts) / np.repeat(counts - 1, counts)).astype(np.float32)
    first, second = np.repeat(owners, counts, axis=1)
    return (np.where(along < 0.5, first, second),
            y[tails] + along * (y[heads] - y[tails]), x[tails] + along * (x[heads] - x[tails]))


def graph_backdrop(recording: Recording, viewport: Viewport, pixels_wide: int) -> Backdrop:
    graph = recording.graph
    scale = pixels_wide / viewport.width
    shape = (max(round(viewport.height * scale), 1), pixels_wide)
    x, y = all_points(graph)
    x, y = (x - viewport.left) * scale, (y - viewport.low) * scale
    ends, nodes, links = segments_of(graph)
    for axis, size in (y, shape[0]), (x, shape[1]):
        is_seen = (axis[ends].max(axis=0) >= 0) & (axis[ends].min(axis=0) < size)
        ends, nodes, links = ends[:, is_seen], nodes[:, is_seen], links[:, is_seen]

    owners = np.full(shape, -1, np.int32)
    ground, street, main_road = rgba(
        styles.GROUND, styles.STREET, styles.MAIN_ROAD).view(np.uint32)[:, 0]
    colours = np.full(shape, ground)
    if ends.size == 0:
        return Backdrop(viewport, owners, colours)
    reach = graph["reach"][links].min(axis=0)
    is_main = reach > np.quantile(reach, 1 - min(MAIN_ROAD_SHARE, MAX_MAIN_LINKS / len(reach)))
    lengths, spans = (np.hypot(np.diff(x[pairs], axis=0)[0], np.diff(y[pairs], axis=0)[0])
                      for pairs in (ends, links))
    thin = int(np.clip(round(float(np.median(spans)) / 3.5), 1, max(pixels_wide // 350, 1)))

    wide = thin + max(pixels_wide // 600, thin * 2 // 3)
    for chosen, width, colour in (~is_main, thin, street), (is_main, wide, main_road):
        nearer, rows, columns = samples_along(
            ends[:, chosen], nodes[:, chosen], lengths[chosen], x, y)
        rows, columns = ((axis - (width - 1) / 2).astype(int) for axis in (rows, columns))
        fits = (np.minimum(rows, columns) >= 0) & (rows + width <= shape[0])
        fits &= columns + width <= shape[1]
        corners, nearer = (rows * shape[1] + columns)[fits], nearer[fits]
        for down, across in np.ndindex(width, width):
            owners.ravel()[corners + (down * shape[1] + across)] = nearer
            colours.ravel()[corners + (down * shape[1] + across)] = colour
    return Backdrop(viewport, owners, colours, bool(is_main.any()))


def backdrop_of(recording: Recording, viewport: Viewport, pixels_wide: int) -> Backdrop:
    if recording.is_diagram:
        return Backdrop(viewport, np.full((1, 1), -1), rgba(styles.GROUND).view(np.uint32))
    return (grid_backdrop if recording.grid else graph_backdrop)(recording, viewport, pixels_wide)
