"""The default heuristic on graphs in which some arcs are too cheap for their length."""

import math
import random

import pytest

SIDE = 40


def lattice():
    chance = random.Random(1)
    points = {SIDE * y + x: (100 * x + chance.uniform(-30, 30), 100 * y + chance.uniform(-30, 30))
              for y in range(SIDE) for x in range(SIDE)}
    edges = {(node, other): round(math.dist(points[node], points[other]) * 1.02, 2)
             for node in points for other in (node + 1, node + SIDE)
             if other in points and math.dist(points[node], points[other]) < 200}
    return points, edges


def add_connectors(points, edges):
    for zone, node in enumerate(range(0, SIDE * SIDE, 7), 10_000):
        points[zone] = (points[node][0] + 250, points[node][1] - 400)
        edges[zone, node] = 0


ODDITIES = {
    "one free street": lambda points, edges: edges.update({(820, 821): 0}),
    "one very cheap street": lambda points, edges: edges.update({(820, 821): 0.5}),
    "a free ferry": lambda points, edges: edges.update({(85, 100): 0}),
    "a misplaced node": lambda points, edges: points.update({820: (-90_000, 5)}),
    "connectors": add_connectors,
    "rounded coordinates": lambda points, edges: points.update(
        {node: (round(x / 250) * 250, round(y / 250) * 250) for node, (x, y) in points.items()}),
}


def expansions(waymark, points, edges):
    """Returns those of Dijkstra, of A* by default, and of A* with the plain distance."""
    waymark.write("t.csv", "from,to,length\n"
                  + "".join(f"{a},{b},{weight}\n" for (a, b), weight in edges.items()))
    waymark.write("n.csv", "id,x,y\n" + "".join(f"{id},{x},{y}\n" for id, (x, y) in points.items()))
    algorithms = ["dijkstra", "astar", {"name": "astar", "heuristic": "euclidean"}, "nbs",
                  "reduced-dijkstra"]
    rows = waymark.solve({"file": "t.csv", "coordinates": "n.csv", "directed": "no"},
                         {"generator": "random", "count": 60}, algorithms, repetitions=1)
    assert {row["gap"] for row in rows} == {"0"} and not any(
        int(row["reexpansions"]) for row in rows)
    return [sum(int(row["expansions"]) for row in rows[first::5]) for first in range(3)]


def test_a_sound_map_keeps_the_plain_distance(waymark):
    _, default, plain = expansions(waymark, *lattice())
    assert default == plain and waymark.rows("summary.csv")[1]["heuristic"] == "euclidean"


@pytest.mark.parametrize("oddity", ODDITIES)
def test_the_default_stays_right_and_useful(waymark, oddity):
    points, edges = lattice()
    ODDITIES[oddity](points, edges)
    blind, default, plain = expansions(waymark, points, edges)
    assert default < 0.5 * blind and default < 0.7 * plain
    assert waymark.rows("summary.csv")[1]["heuristic"] == "adjusted-euclidean"
