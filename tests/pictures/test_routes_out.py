"""Routes as lists of nodes, as GeoJSON, and in pictures of the Earth."""

import json

import numpy as np
import pytest

from waymark_pictures.bends import course_of, segments_of
from waymark_pictures.scale_bar import round_length

# The second road's line runs against its direction, and the third is a dearer twin of the first.
EDGES = """from,to,Length (m),geometry
1,2,900,"LINESTRING (11 48, 11.005 48.002, 11.01 48)"
2,3,800,"LINESTRING (11.02 48, 11.017 47.999, 11.013 47.998, 11.01 48)"
1,2,950,"LINESTRING (11 48, 11.005 47.99, 11.01 48)"
1,4,1000,
4,3,750.5,
"""
NODES = "id,lon,lat\n1,11,48\n2,11.01,48\n3,11.02,48\n4,11.012,48.004\n"
BEST = [[11, 48], [11.005, 48.002], [11.01, 48], [11.013, 47.998], [11.017, 47.999], [11.02, 48]]


def solve(waymark, *flags, nodes=NODES, status=0):
    waymark.write("t.csv", EDGES)
    waymark.write("n.csv", nodes)
    return waymark("solve", "t.csv", "--coordinates", "n.csv", "--from", 1, "--to", 3, *flags,
                   status=status)


def features(waymark):
    return json.loads((waymark.folder / "r.geojson").read_text())["features"]


def test_geojson_has_each_route_with_its_shape(waymark):
    label = 'Yen "1971" \\ é'
    said = solve(waymark, "--algorithm", json.dumps({"name": "yen", "label": label}),
                 "--geojson", "r.geojson").stdout
    assert "route 2, cost 1750.5 m: 1 4 3" in said
    assert [(each["properties"]["algorithm"], each["properties"]["rank"],
             each["properties"]["cost"], each["properties"]["cost_unit"])
            for each in features(waymark)] == [(label, 1, 1700, "m"), (label, 2, 1750.5, "m")]
    assert features(waymark)[0]["geometry"] == {"type": "LineString", "coordinates": BEST}


def test_geojson_has_the_route_that_an_agent_drove(waymark):
    solve(waymark, "--algorithm", "dstar-lite", "--directed", "no", "--geojson", "r.geojson",
          "--problem", "{kind: replanning, changes: {script: [{step: 1, close: [[2, 3]]}]}}")
    [route] = features(waymark)
    assert route["properties"]["cost"] == 3550.5
    assert route["geometry"]["coordinates"] == [*BEST[:3], *BEST[1::-1], [11.012, 48.004], BEST[-1]]


def test_geojson_is_cut_at_the_180th_meridian(waymark):
    solve(waymark, "--geojson", "r.geojson",
          nodes="id,lon,lat\n1,179.99,10\n2,-179.99,10.02\n3,-179.98,10\n4,-179.99,10\n")
    assert features(waymark)[0]["geometry"] == {"type": "MultiLineString", "coordinates": [
        [[179.99, 10], [180, 10.01]], [[-180, 10.01], [-179.99, 10.02], [-179.98, 10]]]}


def test_geojson_needs_the_earth(waymark):
    said = solve(waymark, "--geojson", "r.geojson", status=2,
                 nodes="id,x,y\n1,0,0\n2,900,0\n3,1700,0\n4,900,400\n").stderr
    assert "longitudes and latitudes" in said and not (waymark.folder / "r.geojson").exists()


def test_a_picture_of_the_earth_has_a_scale_bar_and_the_unit(waymark):
    solve(waymark, "--algorithm", "yen", "--picture", "t.svg")
    text = (waymark.folder / "t.svg").read_text()
    assert "200 m" in text and "cost 1,700 to 1,750 m" in text
    assert [round_length(most) for most in (0.3, 1, 499, 7000)] == pytest.approx(
        [0.2, 1, 200, 5000])


def test_lines_follow_the_bends_in_both_directions():
    graph = {"x": np.array([0, 10, 20]), "y": np.zeros(3), "tails": np.array([0, 1]),
             "heads": np.array([1, 2]), "bend_ends": np.array([2, 2]),
             "bend_x": np.array([3, 6]), "bend_y": np.ones(2)}
    assert list(course_of(graph, np.array([0, 1, 2, 1, 0, 2]))[0]) == [
        0, 3, 6, 10, 20, 10, 6, 3, 0, 20]
    points, nearer, _ = segments_of(graph)
    assert points.T.tolist() == [[0, 3], [3, 4], [4, 1], [1, 2]]
    assert nearer.T.tolist() == [[0, 0], [0, 1], [1, 1], [1, 2]]


@pytest.mark.parametrize("problem, algorithm", [
    ({"kind": "shortest-path"}, "ch"), ({"kind": "k-paths", "k": 1}, "yen"),
    ({"kind": "alternatives", "k": 1}, "penalty"),
    ({"kind": "replanning", "changes": {"congestion": 0}}, "dstar-lite")])
def test_write_nodes_works_for_every_kind_of_problem(waymark, problem, algorithm):
    waymark.solve({"arcs": [[5, 9, 1.5], [9, 7, 1], [5, 7, 3]]}, {"pairs": [{"from": 5, "to": 7}]},
                  [algorithm], "--jobs", waymark.cores,
                  problem={**problem, "write_nodes": ["yes", "no"]})
    assert [(row["rank"], row["cost"], row["arcs"], row["nodes"])
            for row in waymark.rows("paths.csv") if row["nodes"]] == [("1", "2.5", "2", "5 9 7")]


def test_a_report_shows_the_unit_of_costs(waymark):
    waymark.solve({"generator": "road", "nodes": 100}, {"generator": "random", "count": 9},
                  report={"figures": [{"kind": "box", "metric": "cost"}]})
    waymark("report", waymark.out)
    assert any("Cost (m)" in file.read_text() for file in waymark.out.rglob("*.svg"))
