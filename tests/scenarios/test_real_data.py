"""Published answers. With --all-queries every query runs, and otherwise a sample."""

import csv
import math
import re
from collections import Counter

import pytest
import yaml

OPTIMAL = ["dijkstra", "bidirectional-dijkstra", "astar", "reduced-dijkstra", "bidirectional-astar",
           "nbs", "ch", {"name": "astar", "landmarks": 8}]
# Warthog's A*, with ties to the larger g.
PEER_EXPANSIONS = {
    "den520d": 4687.8, "brc202d": 15093.6, "AcrosstheCape": 52393.2, "Berlin_0_512": 16078.6,
    "maze512-8-0": 105703.1, "random512-20-0": 19091.0, "16room_000": 29132.2,
}
# HOG2's NBS, with an epsilon of 0. It breaks its last ties otherwise.
PEER_NBS_EXPANSIONS = {
    "den520d": 6637.2, "brc202d": 20270.2, "AcrosstheCape": 59929.5, "Berlin_0_512": 20033.5,
    "maze512-8-0": 80738.0, "random512-20-0": 25785.7, "16room_000": 39676.4,
}


@pytest.fixture
def every(request):
    return 1 if request.config.getoption("all_queries") else 40


def is_as_published(row, printed):
    if float(printed) == 0 and row["source"] != row["target"]:
        return row["status"] == "unreachable"
    length = float(printed)
    decimals = len(printed.partition(".")[2])
    if decimals != 2 and length > 0:
        decimals = max(decimals, 5 - math.floor(math.log10(length)))
    tolerance = 0.5 * 10**-decimals + 1e-6 + 2e-8 * length
    return row["status"] == "solved" and abs(float(row["cost"]) - length) <= tolerance


def test_astar_finds_the_published_lengths(waymark, data, every):
    files = [file for file in sorted(data.glob("grids/*/*.scen")) if "gppc" not in str(file)]
    assert len(files) >= 26
    for file in files:
        published = [line.split() for line in file.read_text().splitlines()[1:] if line.strip()]
        rows = waymark.solve(None, {"file": str(file), "every": every}, ["astar"], repetitions=1)
        assert len(rows) == len(published[::every])
        faults = 0
        for row in rows:
            bucket, _, width, _, x, y, _, _, length = published[int(row["query"])]
            assert (row["bucket"], int(row["source"])) == (bucket, int(y) * int(width) + int(x))
            assert float(row["published_cost"]) == float(length)
            assert is_as_published(row, length) == (row["note"] == ""), row
            faults += row["note"].startswith("data fault")
        assert (faults > 0) == (file.name == "bootybay.map.scen"), file


def test_jumps_find_the_published_lengths(waymark, data, every):
    # That map has water.
    files = [str(file) for file in sorted(data.glob("grids/*/*.scen"))
             if not re.search("gppc|sample|bootybay", str(file.relative_to(data)))]
    rows = waymark.solve(None, {"file": files, "every": every}, ["jps"], repetitions=1)
    assert len({row["setting"] for row in rows}) == len(files) >= 18
    assert {(row["gap"], row["note"]) for row in rows} <= {("0", ""), ("", "")}


@pytest.mark.parametrize("scenario", ["dao/den520d", "dao/brc000d", "rooms/16room_000"])
def test_every_optimal_variant_finds_the_published_lengths(waymark, data, every, scenario):
    variants = [{"name": "astar", "queue": ["binary-heap", "radix", "multimap"]},
                {"name": "astar", "ties": ["fifo", "lifo", "random"]}]
    rows = waymark.solve(None, {"file": f"grids/{scenario}.map.scen", "every": every},
                         OPTIMAL + variants, "--data", data, repetitions=1)
    assert {row["status"] for row in rows} <= {"solved", "unreachable"}
    assert {(row["gap"], row["note"]) for row in rows} <= {("0", ""), ("", "")}


def test_an_edited_map_is_a_fault_of_the_data(waymark, data):
    rows = waymark.solve(None, {"file": "grids/wc3/*.scen"}, ["astar"], "--data", data)
    statuses = Counter(row["status"] for row in rows)
    assert statuses["invalid-query"] > 0 and statuses["wrong"] == 0
    assert "Data fault" in waymark.last.stdout


@pytest.mark.parametrize("name, graph, coordinates", [
    ("NY-d", "USA-road-d.NY.gr.gz", "USA-road-d.NY.co.gz"),
    ("NY-t", "USA-road-t.NY.gr.gz", "USA-road-d.NY.co.gz"),
    ("rome99", "rome99.gr", None),
    ("bremen-d", "bremen-d.gr", None),
])
def test_optimal_algorithms_find_the_reference_distances(
    waymark, data, every, name, graph, coordinates
):
    with open(data / "roads" / f"{name}.distances.tsv") as file:
        expected = [tuple(row) for row in csv.reader(file, delimiter="\t")][1:][::every]
    map = {"file": graph, **({"coordinates": coordinates} if coordinates else {})}
    rows = waymark.solve(map, {"file": f"{name}.p2p", "every": every}, OPTIMAL,
                         "--data", data / "roads", repetitions=1)
    for first in range(len(OPTIMAL)):
        own = rows[first::len(OPTIMAL)]
        assert [(row["source"], row["target"], row["cost"]) for row in own] == expected
    assert "too weak" not in waymark.last.stderr


def test_a_free_arc_in_baltimore_is_named_and_spares_the_default_heuristic(waymark, data):
    map = {"file": "roads/baltimore-d.gr", "coordinates": "roads/baltimore.co"}
    plain = {"name": "astar", "heuristic": "euclidean", "label": "plain"}
    rows = waymark.solve(map, {"generator": "random"}, [*OPTIMAL, plain], "--data", data)
    assert {row["status"] for row in rows} == {"solved"}
    assert "plain on s: the heuristic is too weak" in waymark.last.stderr
    assert "of weight 0" in waymark.last.stderr
    means = {row["algorithm"]: float(row["mean_expansions"]) for row in waymark.rows("summary.csv")}
    assert means["astar"] < 0.5 * means["plain"]


@pytest.mark.parametrize("algorithm, expected", [
    ("astar", pytest.approx(PEER_EXPANSIONS, abs=0.06)),
    ("nbs", pytest.approx(PEER_NBS_EXPANSIONS, rel=0.001)),
])
def test_a_search_does_the_same_work_as_its_peer(waymark, data, experiments, algorithm, expected):
    experiment = yaml.safe_load((experiments / "speed-grids.yaml").read_text())
    waymark.run({"scenarios": experiment["scenarios"], "algorithms": [algorithm]}, "--data", data)
    means = {row["scenario"]: float(row["mean_expansions"]) for row in waymark.rows("summary.csv")}
    assert means == expected


@pytest.mark.parametrize("name", ["speed-grids", "speed-roads", "speed-replanning",
                                  "speed-k-paths", "speed-alternatives"])
def test_the_speed_experiments_are_sound(waymark, data, experiments, name):
    done = waymark("run", experiments / f"{name}.yaml", "--data", data, "--dry-run")
    assert "The input is sound" in done.stdout
