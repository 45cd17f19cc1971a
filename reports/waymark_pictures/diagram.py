"""Draws a small graph as a textbook would: numbered circles, and arrows with their weights.

Positions are complex numbers here, which keeps the geometry short.
"""

from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch
from matplotlib.patheffects import withStroke

from waymark_reports.wording import printable

from .arrays import Array, Arrays

# The clearance and the margin are fractions of a layout's longer side.
MIN_CLEARANCE = 0.07
MARGIN = 0.15
LAYOUTS = 24
ROUNDS = 80
# A node's radius is in typographic points.
RADIUS = 7.5
BEND = 0.14
INK = "#444444"
HALO = [withStroke(linewidth=2.2, foreground="white")]


def normalised(positions: Array) -> Array:
    """Moves and scales the positions into the unit square."""
    positions = positions - complex(positions.real.min(), positions.imag.min())
    scaled: Array = positions / (max(positions.real.max(), positions.imag.max()) or 1)
    return scaled


def clearance(positions: Array, tails: Array, heads: Array) -> float:
    """Returns how near any node comes to another node, or to an arc that is not its own."""
    apart = np.abs(positions[:, None] - positions) / 2 + np.eye(len(positions))
    if apart.min() == 0:
        return 0
    span = (positions[heads] - positions[tails])[:, None]
    relative = (positions - positions[tails][:, None]) / span
    passing = np.abs((relative - relative.real.clip(0, 1)) * span)
    for ends in tails, heads:
        passing[np.arange(len(ends)), ends] = 1
    return float(min(apart.min(), passing.min(initial=1)))


def crossings(positions: Array, tails: Array, heads: Array) -> int:
    span = (positions[heads] - positions[tails])[:, None].conj()
    one, other = (((positions[ends] - positions[tails][:, None]) * span).imag
                  for ends in (tails, heads))
    straddles = one * other < -1e-12
    return int((straddles & straddles.T).sum())


def free_side(graph: Arrays, node: int) -> complex:
    """Returns the direction from a node that is farthest from its arcs and from the text under it.
    """
    positions = graph["x"] + 1j * graph["y"]
    tails, heads = graph["tails"], graph["heads"]
    arcs = positions[np.concatenate([heads[tails == node], tails[heads == node]])] - positions[node]
    sides = np.exp(1j * np.pi * np.arange(16) / 8)
    return complex(sides[np.abs(np.angle(sides[:, None] / np.append(arcs, -1j))).min(1).argmax()])


def stress_layout(hops: Array, seed: int) -> Array:
    """Places the nodes by stress majorization, so that their distances approach their hops."""
    weights = np.divide(1, hops**2, out=np.zeros_like(hops), where=hops > 0)
    positions = np.random.RandomState(seed).rand(len(hops), 2) @ [1, 1j]
    for _ in range(ROUNDS):
        wanted = positions + hops * np.exp(1j * np.angle(positions[:, None] - positions))
        positions = (positions + (weights * wanted).sum(axis=1)) / (1 + weights.sum(axis=1))
    # The layout is rotated so that its long axis runs across the page.
    positions = positions - positions.mean()
    return normalised(positions * np.exp(-0.5j * np.angle((positions**2).sum())))


def with_positions(graph: Arrays) -> Arrays:
    """Returns the graph with a position for each node.

    The graph's own coordinates are kept, unless it has none or they would make nodes and arcs
    overlap.
    """
    count, tails, heads = len(graph["ids"]), graph["tails"], graph["heads"]
    given = graph["x"] + 1j * graph["y"] if len(graph["x"]) else np.zeros(count) + 0j
    positions = normalised(given)
    if clearance(positions, tails, heads) < MIN_CLEARANCE:
        hops = np.where(np.eye(count), 0, np.inf)
        hops[tails, heads] = hops[heads, tails] = 1
        for via in range(count):
            hops = np.minimum(hops, hops[:, [via]] + hops[via])
        hops[np.isinf(hops)] = hops[np.isfinite(hops)].max() + 1
        circle = normalised(np.exp(2j * np.pi * np.arange(count) / count))
        positions = max([*(stress_layout(hops, seed) for seed in range(LAYOUTS)), circle],
                        key=lambda each: (min(clearance(each, tails, heads), MIN_CLEARANCE),
                                          -crossings(each, tails, heads),
                                          clearance(each, tails, heads)))
    return {**graph, "x": positions.real, "y": positions.imag}


def label_position(start: complex, end: complex, bend: float, taken: list[complex]) -> complex:
    """Returns a position on the arc that is as near to its middle as the other labels allow."""
    spots = [start + (end - start) * complex(along, -2 * bend * along * (1 - along))
             for along in (0.5, 0.4, 0.6, 0.3, 0.7)]
    return max(spots, key=lambda spot: min(0.1, *(abs(spot - other) for other in taken)))


def draw_diagram(axes: Axes, graph: Arrays, colours: Array) -> None:
    positions = graph["x"] + 1j * graph["y"]
    weights = dict(zip(zip(graph["tails"], graph["heads"]), graph["weights"]))
    taken = list(positions)
    for tail, head in product(range(len(positions)), repeat=2):
        weight, opposite = weights.get((tail, head)), weights.get((head, tail))
        if weight is None or (weight == opposite and head < tail):
            continue
        start, end = positions[tail], positions[head]
        bend = 0 if opposite in (None, weight) else BEND
        axes.add_patch(FancyArrowPatch(
            (start.real, start.imag), (end.real, end.imag), connectionstyle=f"arc3,rad={bend}",
            arrowstyle="<|-|>" if weight == opposite else "-|>", mutation_scale=9, color=INK,
            linewidth=0.6, shrinkA=RADIUS, shrinkB=RADIUS, zorder=5.2))
        taken.append(spot := label_position(start, end, bend, taken))
        text = str(weight if graph["unit"] == 1 else weight / graph["unit"])
        axes.text(spot.real, spot.imag, text, size=7, ha="center", va="center", path_effects=HALO,
                  zorder=5.3)
    axes.scatter(graph["x"], graph["y"], s=(2 * RADIUS)**2, c=colours / 255, edgecolors=INK,
                 linewidths=0.7, zorder=5.4)
    for place, number in zip(positions, graph["ids"]):
        name = printable(str(graph.get("names", {}).get(number, number)))
        axes.text(place.real, place.imag, name, size=min(7.5, 20 / len(name)), weight="bold",
                  ha="center", va="center_baseline", zorder=5.5)
