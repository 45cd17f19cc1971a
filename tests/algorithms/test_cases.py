"""Small inputs on which other path-finding libraries have gone wrong."""

import pytest

OPTIMAL = ["dijkstra", "bidirectional-dijkstra", "astar", "boost-dijkstra", "boost-astar",
           "reduced-dijkstra", "bidirectional-astar", "nbs", "ch",
           {"name": "astar", "landmarks": 2}]

CASES = {
    "weights below the straight line": (
        {"arcs": [[0, 2, 101], [0, 1, 40], [1, 2, 40]],
         "coordinates": [[0, 0, 0], [1, 50, 60], [2, 100, 0]]},
        [(0, 2, 80)]),
    "the first meeting is not the best": (
        {"arcs": [[0, 1, 7], [1, 4, 7], [0, 2, 4], [2, 3, 5], [3, 4, 4]]}, [(0, 4, 13)]),
    "a closed arc": ({"arcs": [[0, 1, 2], [1, 2, "inf"], [2, 3, 2]]}, [(0, 3, None)]),
    "parallel arcs": ({"arcs": [[0, 1, 9], [0, 1, 4], [1, 2, 3]]}, [(0, 2, 7)]),
    "source equals target": ({"arcs": [[0, 1, 4], [1, 0, 4]]}, [(1, 1, 0)]),
    "a free arc": ({"arcs": [[0, 1, 0], [1, 2, 3], [0, 2, 7]]}, [(0, 2, 3)]),
    "manhattan would overestimate": (
        {"rows": ["@...@.", "@.....", "..@...", "......"]}, [([0, 3], [5, 1], 5.828427)]),
    "state between queries": (
        {"rows": ["....", ".@@.", "...."]}, [([0, 0], [3, 2], 5), ([0, 2], [3, 0], 5)]),
    "swamp": ({"rows": [".S.", "..."]}, [([0, 0], [2, 0], 2)]),
    "water": (
        {"rows": ["WW.."]}, [([0, 0], [1, 0], 1), ([0, 0], [3, 0], 3), ([2, 0], [1, 0], None)]),
    "rows do not wrap": ({"rows": [".@.", ".@."], "moves": 4}, [([2, 0], [0, 1], None)]),
    "round a wall": (
        {"rows": ["......."] + 3 * ["...@..."] + 2 * ["......."], "costs": "10-14"},
        [([1, 2], [5, 2], 68)]),
    "one free corner": (
        {"rows": [".@.", "..@"], "corners": "one-free", "costs": "uniform"},
        [([0, 0], [1, 1], 1), ([1, 1], [2, 0], None)]),
    "squeezing between corners": (
        {"rows": [".@", "@."], "corners": "allow"}, [([0, 0], [1, 1], 1.414214)]),
}


@pytest.mark.parametrize("case", CASES)
def test_optimal_algorithms(waymark, case):
    map, queries = CASES[case]
    pairs = [{"from": source, "to": target} for source, target, _ in queries]
    rows = waymark.solve(map, {"pairs": pairs}, OPTIMAL)
    assert len(rows) == len(queries) * len(OPTIMAL)
    for row in rows:
        cost = queries[int(row["query"])][2]
        if cost is None:
            assert (row["status"], row["cost"], row["gap"]) == ("unreachable", "", "")
        else:
            assert (row["status"], row["gap"]) == ("solved", "0")
            assert float(row["cost"]) == pytest.approx(cost, abs=1e-6)


def test_ties_decide_the_work_on_an_open_grid(waymark):
    rows = waymark.solve(
        {"rows": 8 * ["........"], "moves": 4},
        {"pairs": [{"from": [0, 0], "to": [7, 7]}]},
        ["astar", {"name": "astar", "ties": "low-g"}],
    )
    assert [(row["cost"], row["expansions"], row["expansions_below_optimal"]) for row in rows] == [
        ("14", "14", "0"), ("14", "63", "0")]


def test_an_inadmissible_heuristic_promises_only_some_path(waymark):
    map, _ = CASES["manhattan would overestimate"]
    [row] = waymark.solve(map, {"pairs": [{"from": [0, 3], "to": [5, 1]}]},
                          [{"name": "astar", "heuristic": "manhattan"}])
    assert row["status"] == "solved" and float(row["gap"]) > 0
    assert waymark.rows("summary.csv")[0]["guarantee"] == "some path"


def test_huge_costs_are_written_exactly(waymark):
    [row] = waymark.solve({"arcs": [[1, 2, 999_999_999_999_999_998], [2, 3, 1]]},
                          {"pairs": [{"from": 1, "to": 3}]})
    assert row["cost"] == "999999999999999999"


def test_a_search_needs_at_most_24_bytes_per_node_and_direction(waymark, request):
    if "sanitize" in str(request.config.getoption("build")):
        pytest.skip("the sanitizer's heap cannot be measured")
    algorithms = ["dijkstra", "bidirectional-dijkstra", "best-first",
                  {"name": "astar", "weight": [1, 2], "heuristic": ["auto", "manhattan"]}]
    for map in {"generator": "road", "nodes": 65536}, {"generator": "random", "width": 256}:
        waymark.solve(map, {"generator": "random"}, algorithms, repetitions=1)
        for row in waymark.rows("summary.csv"):
            directions = 2 if "bidirectional" in row["algorithm"] else 1
            assert 12 <= int(row["memory_bytes"]) / (65536 * directions) <= 24, row["algorithm"]
