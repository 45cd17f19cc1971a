"""Tables, landmarks and the other options of a search, as an experiment gives them."""

import pytest
import yaml

# The table is admissible but not consistent, so only reopening finds the path of cost 13.
DETOUR = {"arcs": [[0, 1, 2], [0, 2, 7], [1, 2, 2], [2, 3, 9]]}
TRIP = {"pairs": [{"from": 0, "to": 3}]}
TABLE = "0 0\n1 10\n2 0\n3 0\n"


def experiment_with(table):
    return {"scenarios": [{"name": "s", "map": DETOUR, "queries": TRIP}],
            "algorithms": [{"name": "astar", "heuristic": "table", **table}]}


def test_reopening_follows_the_table(waymark):
    waymark.write("in/h.txt", TABLE)
    rows = waymark.solve(DETOUR, TRIP, [{"name": "astar", "table": "in/h.txt",
                                         "reopen": ["auto", True, False, "propagate"]}])
    assert [(row["cost"], row["reexpansions"]) for row in rows] == [
        ("13", "1"), ("13", "1"), ("16", "0"), ("13", "1")]
    assert rows[0]["algorithm"] == "astar(table=h.txt, reopen=auto)"
    summary = waymark.rows("summary.csv")[0]
    assert (summary["heuristic"], summary["guarantee"]) == ("table", "some path")

    manifest = yaml.safe_load((waymark.out / "manifest.yaml").read_text())
    assert [each["file"] for each in manifest["inputs"]] == [str(waymark.folder / "in" / "h.txt")]
    waymark.run((waymark.out / "experiment.yaml").read_text(), "--overwrite", "--data", "/")
    assert waymark.untimed_rows() == rows


@pytest.mark.parametrize("text", [
    "node,h\r\n0,0\r\n1,10\r\n2,0\r\n3,0",
    '\ufeff"node";"h"\n\n"0";"0"\n1;1e1\n2;0.0\n3;0;\n',
    "# by hand\n3\t0\n2\t0  # a dead end?\n1\t9.6\n0\t0\n",
    "0, 0\n1, 10\n2, 0\n3, 0\n",
])
def test_a_table_may_be_saved_any_way(waymark, text):
    waymark.write("h.csv", text)
    [row] = waymark.solve(DETOUR, TRIP, [{"name": "astar", "table": "h.csv", "reopen": False}])
    assert (row["cost"], row["expansions_below_optimal"]) == ("16", "3")


@pytest.mark.parametrize("text, cause", [
    ("0 0\n1 10\n3 0\n", "no value for node 2"),
    (TABLE + "7 1\n", "node 7, which the map lacks"),
    (TABLE + "1 1\n", "node 1 twice"),
    ("0 0 0\n", "cell [0, 0], which the map lacks"),
    ("0 0\n1 -1\n", "h.txt:2: the value must be a number of 0 or more"),
    ("0;0\n1;2,5\n", "h.txt:2: the value must be"),
    ("0\t0\n1\t2,5\n", "h.txt:2: the value must be"),
    ("0 0\n1 1 1\n", "h.txt:2: expected 'node value'"),
    ("A 5\n", "the table has node A, which the map lacks"),
    ("A 5 5\n", "h.txt:1: a cell is given by whole numbers"),
    ("row,col,h\n0,1,2\n", "h.txt:1: the columns must be in the order"),
    ("node h\n", "has no values"),
])
def test_a_bad_table_is_refused(waymark, text, cause):
    waymark.write("h.txt", text)
    assert cause in waymark.refusal(experiment_with({"table": "h.txt"}))


def test_the_table_heuristic_needs_its_file(waymark):
    assert "needs a file" in waymark.refusal(experiment_with({}))
    assert "gone.txt does not exist" in waymark.refusal(experiment_with({"table": "gone.txt"}))


def test_a_table_of_cells_is_in_the_maps_unit(waymark):
    waymark.write("h.txt", "0 0 2.414214\n1 0 1.414214\n2 0 1\n0 1 2\n1 1 1\n2 1 0\n")
    rows = waymark.solve({"rows": ["...", "..."]}, {"pairs": [{"from": [0, 0], "to": [2, 1]}]},
                         [{"name": ["astar", "nbs"], "table": "h.txt"}])
    assert (rows[0]["expansions"], rows[0]["expansions_below_optimal"]) == ("2", "0")
    assert {row["guarantee"] for row in waymark.rows("summary.csv")} == {"optimal"}


def test_a_table_guides_a_backward_search_too(waymark):
    # On the reversed map these values would not be consistent, and would lead into the side road.
    waymark.write("h.txt", "1 10\n2 5\n3 0\n4 100\n5 0\n")
    rows = waymark.solve({"arcs": [[1, 2, 5], [2, 3, 5], [1, 4, 1], [5, 3, 1]]},
                         {"pairs": [{"from": 1, "to": 3}]},
                         [{"name": ["astar", "reduced-dijkstra"], "table": "h.txt",
                           "direction": "backward"}],
                         problem={"kind": "replanning", "changes": {"blockages": 0}})
    assert [(row["cost"], row["first_expansions"]) for row in rows] == 2 * [("10", "2")]
    assert {row["guarantee"] for row in waymark.rows("summary.csv")} == {"optimal"}


def test_landmarks_guide_a_search_without_coordinates(waymark):
    waymark("generate", "road", "--nodes", 2000, "--one_way", 0.5, "--count", 50, "--out", "x")
    guided = ["astar", "boost-astar", "reduced-dijkstra", "bidirectional-astar", "nbs"]
    waymark.solve({"file": "x.gr"}, {"file": "x.p2p"},
                  ["dijkstra", {"name": guided, "heuristic": "landmarks", "landmarks": 8}])
    blind, *others = waymark.rows("summary.csv")
    for row in others:
        assert (row["solved"], row["guarantee"], row["calls"]) == ("50", "optimal", "indirect")
        assert float(row["mean_expansions"]) < float(blind["mean_expansions"]) / 5


def test_an_option_that_has_no_effect_is_pointed_out(waymark):
    waymark.solve(DETOUR, TRIP, [{"name": "astar", "heuristic": "zero", "landmarks": 4}])
    assert "'landmarks' has no effect" in waymark.last.stderr


def test_random_ties_follow_the_seeds(waymark):
    def work(seed):
        rows = waymark.solve({"rows": 30 * [30 * "."], "moves": 4},
                             {"pairs": [{"from": [0, y], "to": [29, 29]} for y in range(4)]},
                             [{"name": "astar", "ties": "random", "tie_seed": [0, 1]}], seed=seed)
        return [[row["expansions"] for row in rows[first::2]] for first in (0, 1)]

    first = work(1)
    assert first == work(1) and first != work(2) and first[0] != first[1]


def test_a_cone_may_fail_and_needs_a_grid(waymark):
    cup = {"rows": [".....", ".@@@.", "...@.", ".@@@.", "....."]}
    scenarios = [{"name": "cup", "map": cup, "queries": {"pairs": [
        {"from": [1, 2], "to": [4, 2]}, {"from": [0, 0], "to": [4, 0]}]}},
        {"name": "graph", "map": DETOUR, "queries": TRIP}]
    done = waymark.run({"scenarios": scenarios,
                        "algorithms": [{"name": "best-first", "cone": True}, "depth-first"]})
    assert [row["status"] for row in waymark.rows()] == ["failed"] + 4 * ["solved"]
    assert "on graph: skipped, because a cone of directions needs a grid" in done.stderr


def test_the_summary_says_which_queues_are_called_indirectly(waymark):
    waymark.solve(DETOUR, TRIP, [{"name": "dijkstra", "queue": ["auto", "radix"]}])
    assert [row["calls"] for row in waymark.rows("summary.csv")] == ["inline", "indirect"]
