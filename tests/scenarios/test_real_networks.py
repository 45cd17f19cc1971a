"""The researchers' networks and the small hard files of ../shared/data, with their answers."""

import csv
import re

import pytest

NETWORKS = {
    "anaheim": ({"file": "tntp/Anaheim_net.tntp"}, "tntp/Anaheim"),
    "chicago": ({"file": "tntp/ChicagoSketch_net.tntp",
                 "coordinates": "tntp/ChicagoSketch_node.tntp"}, "tntp/ChicagoSketch"),
    "sioux falls": ({"file": "tntp/SiouxFalls_net.tntp",
                     "coordinates": "tntp/SiouxFalls_node.tntp"}, "tntp/SiouxFalls"),
    "munich": ({"file": "tntp/munich_net.tntp"}, "tntp/munich"),
    "lima": ({"file": "gmns-lima/link.csv", "coordinates": "gmns-lima/node.csv"}, "gmns-lima/lima"),
    "krems": ({"file": "osmnx/krems-edges.csv", "coordinates": "osmnx/krems-nodes.csv",
               "weight": "length"}, "osmnx/krems"),
    "krems graphml": ({"file": "osmnx/krems.graphml.gz", "weight": "length"}, "osmnx/krems"),
}
CASES = """access-delivery access-list antimeridian-split gr-decimal-weights gr-no-header-zero-based
    gr-zero-based maxspeed-implicit maxspeed-spellings osm-bollard osm-ferry osm-history-versions
    osm-josm-deleted-way osm-parallel-roads-k osm-turn-restriction osmnx-export
    overpass-geom-relation overpass-out-geom snap-to-island""".split()


@pytest.mark.parametrize("name", NETWORKS)
def test_every_reference_cost(waymark, data, name):
    map, stem = NETWORKS[name]
    file = data / "networks" / f"{stem}.od.csv"
    algorithms = ["dijkstra", "astar", "bidirectional-dijkstra", "ch"]
    rows = waymark.solve(map, {"file": str(file)}, algorithms, "--data", data / "networks",
                         repetitions=1)
    expected = [each for each in csv.DictReader(file.open()) for _ in algorithms]
    assert len(rows) == 400 and not any(row["note"] for row in rows)
    for row, each in zip(rows, expected):
        assert (row["source"], row["target"]) == (each["origin"], each["destination"])
        assert float(row["cost"] or -1) == pytest.approx(float(each["cost"] or -1), abs=1e-6)
    if "coordinates" in map:
        blind, guided = (sum(int(row["expansions"]) for row in rows[first::4]) for first in (0, 1))
        assert guided < 0.8 * blind


@pytest.mark.parametrize("name", NETWORKS)
@pytest.mark.parametrize("problem, algorithms", [
    ("k-paths", ["k-paths", "yen"]), ("alternatives", ["penalty", "via-node", "esx"]),
    ({"kind": "replanning", "changes": {"blockages": 2, "congestion": 0.01}}, ["dstar-lite"])],
    ids=["k-paths", "alternatives", "replanning"])
def test_every_kind_of_problem_runs(waymark, data, name, problem, algorithms):
    map, stem = NETWORKS[name]
    rows = waymark.solve(map, {"file": f"{stem}.od.csv", "limit": 10}, algorithms,
                         "--data", data / "networks", problem=problem, repetitions=1)
    assert len(rows) == 10 * len(algorithms)
    assert all(row["status"] == ("solved" if row["published_cost"] else "unreachable")
               for row in rows)


def run_case(waymark, data, case, status=0):
    return waymark("run", data / "cases" / "files" / case / "experiment.yaml", "--out", waymark.out,
                   "--no-report", status=status)


@pytest.mark.parametrize("case", CASES)
def test_a_case_gives_its_expected_costs(waymark, data, case):
    run_case(waymark, data, case)
    line = (data / "cases" / "files" / case / "expected.txt").read_text().splitlines()[0]
    expected = [float(number) for number in re.findall(r"\d+\.\d+", line)]
    rows = waymark.rows("paths.csv" if "paths" in line else "results.csv")
    for algorithm in {row["algorithm"] for row in rows}:
        assert [float(row["cost"]) for row in rows if row["algorithm"] == algorithm] == (
            pytest.approx(expected, abs=1 if "(ms)" in line else 0.021))
    assert rows


def test_an_export_that_broke_off_is_refused(waymark, data):
    assert "broke off" in run_case(waymark, data, "overpass-timed-out", status=2).stderr


def test_the_heuristic_is_as_good_across_the_180th_meridian(waymark, data):
    run_case(waymark, data, "antimeridian-weak-heuristic")
    assert [(row["cost"], row["expansions"]) for row in waymark.rows()][1] == ("1596.9", "15")
