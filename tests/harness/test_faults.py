"""Deliberately broken algorithms prove the checker and the workers."""

import shlex
import subprocess

import pytest

CHAIN = {"arcs": [[1, 2, 5], [2, 3, 5], [3, 4, 5]]}
PAIRS = {"pairs": [{"from": source, "to": 4} for source in (2, 1, 3, 1, 2)]}
MEMORY = {"memory": "100MiB"}
LIMITS = {"time": "500ms", "preparation": "500ms", **MEMORY}


def run(faulty, status, **options):
    if options["fault"] == "greed" and "sanitize" in str(faulty.program):
        pytest.skip("the sanitizer ends a process that runs out of memory by itself")
    # A crash may take its time, as when a sanitizer reports it.
    limits = LIMITS if options["fault"] == "hang" else MEMORY
    rows = faulty.solve(CHAIN, PAIRS, [{"name": "faulty", **options}, "dijkstra"],
                        status=status, limits=limits)
    assert [row["status"] for row in rows[1::2]] == 5 * ["solved"]
    return rows[::2]


@pytest.mark.parametrize("fault, verdict, note, status", [
    ("wrong-cost", "wrong", "not the reported cost", 1),
    ("skips-a-node", "wrong", "no legal move", 1),
    ("wild-node", "wrong", "no legal move", 1),
    ("stops-short", "wrong", "does not end at the target", 1),
    ("gives-up", "wrong", "one exists", 1),
    ("unsteady", "wrong", "passes disagree", 1),
    ("crash", "crashed", "signal 6", 1),
    ("spoils-the-heap", "crashed", "", 1),
    ("throw", "crashed", "a planted fault", 1),
    ("exit", "crashed", "exited", 1),
    ("hang", "timeout", "time limit", 0),
    ("is-killed", "out-of-memory", "killed", 0),
    ("greed", "out-of-memory", "memory limit", 0),
])
def test_a_fault_costs_only_its_queries(faulty, fault, verdict, note, status):
    rows = run(faulty, status, fault=fault)
    assert [row["status"] for row in rows] == ["solved", verdict, "solved", verdict, "solved"]
    assert note in rows[1]["note"]
    assert f"2 {verdict}" in faulty.last.stdout
    assert "query 1: " in faulty.last.stderr
    command = shlex.split(faulty.last.stderr.split("To repeat it: ")[1].splitlines()[0])
    again = subprocess.run(command, cwd=faulty.folder, capture_output=True, text=True)
    assert again.returncode == status and note in again.stdout

    own, sound = faulty.rows("summary.csv")
    assert (own["coverage"], sound["coverage"]) == ("0.6", "1")
    assert own["compared"] == sound["compared"] == "3"
    faulty("run", "e.yaml", "--out", "out", "--no-report", status=status)


@pytest.mark.parametrize("fault, verdict, status", [
    ("crash", "crashed", 1), ("hang", "timeout", 0), ("greed", "out-of-memory", 0)])
def test_a_fault_in_preparation_costs_only_that_algorithm(faulty, fault, verdict, status):
    rows = run(faulty, status, fault=fault, when="preparing")
    assert [(row["status"], row["expansions"]) for row in rows] == 5 * [(verdict, "")]
    assert "in preparation" in rows[0]["note"]
    assert faulty.rows("summary.csv")[1]["compared"] == "5"


@pytest.mark.parametrize("fault, verdict, status", [
    ("crash", "crashed", 1), ("throw", "crashed", 1), ("exit", "crashed", 1),
    ("hang", "timeout", 0), ("greed", "out-of-memory", 0), ("is-killed", "out-of-memory", 0)])
def test_a_fault_in_assessing_costs_only_that_algorithm(faulty, fault, verdict, status):
    rows = run(faulty, status, fault=fault, when="assessing")
    assert [row["status"] for row in rows] == 5 * [verdict]
    assert "in .assess" in rows[0]["note"]
    assert [row["guarantee"] for row in faulty.rows("summary.csv")] == ["", "optimal"]
    command = shlex.split(faulty.last.stderr.split("To repeat it: ")[1].splitlines()[0])
    again = subprocess.run(command, cwd=faulty.folder, capture_output=True, text=True)
    assert again.returncode == status and rows[0]["note"] in again.stdout


def test_an_algorithm_that_may_fail_is_not_wrong_when_it_does(faulty):
    assert run(faulty, 0, fault="gives-up", admits="failure")[1]["status"] == "failed"


def test_a_guarantee_is_held_to_the_last_unit(faulty):
    # Greedy search takes the direct arc, at 1.15 times the optimum.
    map = {"arcs": [[1, 2, 10], [2, 3, 10], [1, 3, 23]],
           "coordinates": [[1, 0, 0], [2, 1, 0], [3, 2, 0]]}
    rows = faulty.solve(map, {"pairs": [{"from": 1, "to": 3}]},
                        [{"name": "boastful", "factor": [1, 1.149, 1.15]}], status=1)
    assert [row["status"] for row in rows] == ["wrong", "wrong", "solved"]
    assert {row["gap"] for row in rows} == {"0.15"}


def test_the_memory_limit_counts_only_the_algorithm(waymark):
    if "sanitize" in str(waymark.program):
        pytest.skip("the sanitizer needs memory of its own")
    rows = waymark.solve({"generator": "maze", "width": 61}, {"generator": "random", "count": 3000},
                         limits={"memory": "1MiB"}, repetitions=1)
    assert {row["status"] for row in rows} == {"solved"}


def test_jobs_do_not_each_wait_for_a_preparation_that_hangs(faulty):
    rows = faulty.solve(CHAIN, {"generator": "random", "count": 80},
                        [{"name": "probe", "quirk": "prepares-for-ever"}], "--jobs", faulty.cores,
                        limits=LIMITS)
    assert {row["status"] for row in rows} == {"timeout"}
    assert faulty.last.stderr.count("prepared ") <= faulty.cores


def test_repeat_runs_a_row_whose_baseline_comes_later(waymark):
    waymark.write("e.yaml", """
        baseline: jps
        scenarios: [{name: s, map: {rows: "..."}, queries: {pairs: [{from: [0, 0], to: [2, 0]}]}}]
        algorithms: [astar, dijkstra, nbs, jps]""")
    said = waymark("repeat", "e.yaml", "--query", 0, "--algorithm", "dijkstra").stdout
    assert said.splitlines()[1].split()[:3] == ["dijkstra", "solved", "2"]
