"""Preparation is timed and sized apart from the queries, and shared between sweep points."""

ROADS = {"generator": "road", "nodes": 3000, "instances": 2}


def reuse(waymark):
    return [row["preparations_reused"] for row in waymark.rows("summary.csv")]


def test_each_map_is_prepared_once_for_all_sweep_points(faulty):
    # It prints a line each time that it builds its tables.
    faulty.solve(ROADS, {"generator": "random", "count": [3, 5]},
                 [{"name": "preparing", "table_size": [1000, 2000], "variant": [1, 2]}])
    assert sorted(line for line in faulty.last.stderr.splitlines() if "building" in line) == (
        2 * ["building 1000"] + 2 * ["building 2000"])
    assert reuse(faulty) == ["0", "2", "0", "2"] + 4 * ["2"]
    for row in faulty.rows("summary.csv"):
        assert int(row["solved"]) == int(row["queries"])
        # Building sleeps for 50 ms, which all who share it are charged, and no query is.
        assert float(row["preparation_ns"]) >= 50e6
    assert not (faulty.out / "progress").exists()


def test_a_crash_does_not_repeat_the_preparation(faulty):
    rows = faulty.solve({"arcs": [[1, 2, 5], [2, 3, 5]]},
                        {"pairs": [{"from": source, "to": 3} for source in (2, 1, 2)]},
                        [{"name": "preparing", "variant": 0}], status=1)
    assert [row["status"] for row in rows] == ["solved", "crashed", "solved"]
    assert faulty.last.stderr.count("building") == 1


def test_shared_landmarks_change_no_row_and_are_charged_to_all(waymark):
    queries = {"generator": "random", "count": 20}
    alone = waymark.solve(ROADS, queries, [{"name": "nbs", "landmarks": 32}])
    shared = waymark.solve(ROADS, queries, [{"name": name, "landmarks": 32}
                                            for name in ("astar", "nbs")])
    assert shared[1::2] == alone
    assert reuse(waymark) == ["0", "2"]
    if "sanitize" not in str(waymark.program):
        for row in waymark.rows("summary.csv"):
            assert int(row["preparation_bytes"]) >= 3000 * 32 * 2 * 4


def test_maps_that_differ_in_one_arc_share_nothing(waymark):
    def chain(weight):
        return {"arcs": [[node, node + 1, weight if node == 1 else 9] for node in range(3000)]}

    waymark.run({
        "scenarios": [{"name": f"s{index}", "map": chain(weight),
                       "queries": {"pairs": [{"from": 0, "to": 3000}]}}
                      for index, weight in enumerate((9, 8, 9))],
        "algorithms": [{"name": "astar", "landmarks": 2}]})
    assert reuse(waymark) == ["0", "0", "1"]


def test_other_kinds_of_problem_share_too(waymark):
    queries = {"generator": "random", "count": 3}
    waymark.solve(ROADS, queries, [{"name": ["k-paths", "yen"], "landmarks": 4}],
                  problem={"kind": "k-paths", "k": [2, 3]})
    assert reuse(waymark) == ["0", "2", "2", "2"]
    waymark.solve(ROADS, queries, [{"name": ["dstar-lite", "mpgaa", "astar"], "landmarks": 4}],
                  problem={"kind": "replanning", "world": "changing", "changes": {"blockages": 1}})
    assert reuse(waymark) == ["0", "2", "2"]
