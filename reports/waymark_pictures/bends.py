"""Follows the bends of a graph's roads, so that lines have the shape of the roads.

A link is a road between two nodes. A recording has the links sorted by their ends, and the bends
of each from its lower end to its higher.
"""

import numpy as np

from .arrays import Array, Arrays


def bends_of(graph: Arrays, links: Array) -> tuple[Array, Array]:
    """Returns the index of each link's first bend, and its number of bends."""
    bounds = np.append(0, graph["bend_ends"])
    return bounds[links], bounds[links + 1] - bounds[links]


def all_points(graph: Arrays) -> tuple[Array, Array]:
    """Returns the x and y of the nodes, followed by those of the bends."""
    x, y = (np.append(graph[axis], graph.get(f"bend_{axis}", np.zeros(0, np.float32)))
            for axis in "xy")
    return x, y


def positions_in_runs(counts: Array) -> Array:
    """Counts from 0 in each of several runs of these lengths, as in 0 1 2 0 1 for [3, 2]."""
    positions: Array = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
    return positions


def segments_of(graph: Arrays) -> tuple[Array, Array, Array]:
    """Cuts the links into straight segments.

    Returns three arrays with a row for each of a segment's two ends: its index in `all_points`, the
    node that is nearer to it along the link, and the ends of the link itself.
    """
    links = np.stack([graph["tails"], graph["heads"]])
    if "bend_ends" not in graph:
        return links, links, links
    first, bends = bends_of(graph, np.arange(links.shape[1]))
    step = positions_in_runs(bends + 1) + np.array([[0], [1]])
    links, first, bends = (np.repeat(each, bends + 1, axis=-1) for each in (links, first, bends))
    nearer = np.where(2 * step <= bends + 1, links[0], links[1])
    is_node = (step == 0) | (step == bends + 1)
    return np.where(is_node, nearer, len(graph["x"]) + first + step - 1), nearer, links


def course_of(graph: Arrays, path: Array) -> tuple[Array, Array]:
    """Returns the x and y along a path. A step that is no link, as in a wrong path, is straight."""
    if "bend_ends" not in graph or len(path) < 2:
        return graph["x"][path], graph["y"][path]
    node_count = len(graph["x"])
    keys = graph["tails"].astype(np.int64) * node_count + graph["heads"]
    tails, heads = path[:-1].astype(np.int64), path[1:].astype(np.int64)
    wanted = np.minimum(tails, heads) * node_count + np.maximum(tails, heads)
    links = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    first, bends = bends_of(graph, links)
    bends = bends * (keys[links] == wanted)
    step = positions_in_runs(bends + 1)
    tails, heads, first, bends = (np.repeat(each, bends + 1)
                                  for each in (tails, heads, first, bends))
    bend = first + np.where(tails < heads, step - 1, bends - step)
    points = np.append(np.where(step == 0, tails, node_count + bend), path[-1])
    x, y = all_points(graph)
    return x[points], y[points]
