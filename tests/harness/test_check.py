"""`waymark check`, on bugs that are planted and on all that is built in."""

import re
import shlex
import subprocess

import pytest
import yaml
from PIL import Image

PLANTED = [
    ("stale-order", "wrong", "not optimal"),
    ("never-reopens", "wrong", "not optimal"),
    ("first-contact", "wrong", "not optimal"),
    ("leaks-state", "wrong", "state leaks"),
    ("forgetful-yen", "wrong", "is missing"),
    ("faulty-replanner(fault=ignores-falls)", "wrong", "at step"),
    ("crashes", "crashed", "it crashed"),
    ("loops", "timeout", "did not finish"),
    ("city-blocks", "wrong", "is not admissible"),
    ("patchy", "wrong", "is not consistent"),
]


def names_under(waymark, heading):
    section = waymark("list").stdout.split(f"{heading}\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\S+)", section, re.MULTILINE)


@pytest.mark.parametrize("name, status, words", PLANTED)
def test_a_planted_bug_is_cut_down_to_a_file_that_shows_it(waymark, name, status, words):
    plugin = "planted_heuristics" if name in ("city-blocks", "patchy") else "faults"
    said = waymark.with_plugins(plugin)("check", name, "--out", "my bugs", status=1).stdout
    assert words in said
    [file] = (waymark.folder / "my bugs").glob("*.yaml")
    [scenario] = yaml.safe_load(file.read_text())["scenarios"]
    if rows := scenario["map"].get("rows"):
        assert len(rows) <= 6 and len(rows[0]) <= 6
    else:
        assert len({node for arc in scenario["map"]["arcs"] for node in arc[:2]}) <= 12
    assert len(scenario["queries"]["pairs"]) == (2 if name == "leaks-state" else 1)
    assert len(Image.open(file.with_suffix(".png")).getcolors(1 << 24)) > 10

    command = shlex.split(said.split("To repeat it: ")[1].splitlines()[0])
    done = subprocess.run([*command, "--no-report", "--out", waymark.out], cwd=waymark.folder)
    assert done.returncode == (0 if status == "timeout" else 1)
    assert status in [row["status"] for row in waymark.rows()]


def test_state_that_leaks_is_repeated_with_the_other_queries(faulty):
    faulty("check", "leaks-state", status=1)
    [file] = (faulty.folder / "failures").glob("*.yaml")
    faulty("run", file, "--no-report", "--out", faulty.out, status=1)
    query = next(row["query"] for row in faulty.rows() if row["status"] == "wrong")
    assert "add --with-others" in faulty("repeat", file, "--query", query).stdout
    assert "wrong" in faulty("repeat", file, "--query", query, "--with-others", status=1).stdout


def test_a_crash_in_assessing_is_found_too(faulty):
    assert "7 nodes" in (said := faulty("check", "crashes-in-assess", status=1).stdout)
    assert "(Aborted), in .assess" in said and "Picture: " in said


def test_the_same_search_without_a_bug_passes(faulty):
    assert "passed 8000 queries" in faulty("check", "plain-astar", "--inputs", 500).stdout
    assert not (faulty.folder / "failures").exists()


def test_all_that_is_built_in_passes(waymark, request):
    inputs = 3000 if request.config.getoption("all_queries") else 200
    names = names_under(waymark, "Algorithms") + names_under(waymark, "Heuristics")
    assert {"dstar-lite", "esx", "k-paths", "landmarks"} < set(names)
    for name in names:
        assert f"passed {16 * inputs} queries" in waymark("check", name, "--inputs", inputs).stdout


def test_an_audit_says_what_a_heuristic_does_not_deny(waymark):
    planted = waymark.with_plugins("planted_heuristics")
    said = planted("check", "admittedly-patchy", "--inputs", 50).stdout
    assert re.search(r"overestimated on 0 of these maps and was inconsistent on [1-9]", said)
    said = waymark("check", "manhattan", "--inputs", 50).stdout
    assert re.search(r"overestimated on [1-9]", said)


def test_a_failure_is_the_same_on_one_core_and_keeps_an_edited_file(faulty):
    first = faulty("check", "stale-order", status=1).stdout
    faulty.command = ["taskset", "1", *faulty.command]
    assert faulty("check", "stale-order", status=1).stdout == first
    edited = faulty.write("failures/stale-order-1.yaml", "# mine")
    assert "stale-order-2.yaml" in faulty("check", "stale-order", status=1).stdout
    assert edited.read_text() == "# mine"


def test_a_slow_algorithm_is_no_endless_loop(faulty):
    assert "passed" in faulty("check", "preparing(variant=1)", "--inputs", 3).stdout


@pytest.mark.parametrize("arguments, words", [
    (["astra"], "did you mean 'astar'"),
    (["astar(wieght=2)"], "did you mean 'weight'"),
    (["astar(table=h.txt)"], "draws 'table' too"),
    (["astar", "--inputs", "0"], "inputs must be"),
    (["astar", "--time", "5"], "with a unit"),
    (["nbs(heuristic=random-landmark)", "--inputs", "1"], "nothing was checked"),
    ([], "one name"),
])
def test_bad_usage(waymark, arguments, words):
    assert words in waymark("check", *arguments, status=2).stderr


@pytest.mark.parametrize("mistake, flags", [
    ("backward", ["--maps=undirected"]), ("runs breadth-first", ["--maps", "graphs, unit-weights"]),
    ("runs breadth-first", ["--moves=4", "--maps=no-water"])])
def test_a_variant_passes_on_the_maps_that_it_is_meant_for(waymark, monkeypatch, mistake, flags):
    monkeypatch.setenv("MISTAKE", mistake)
    added = waymark.with_plugins("additions")
    added("check", "counting", "--inputs=300", status=1)
    assert "passed" in added("check", "counting", "--inputs=300", *flags).stdout


def test_a_failure_stays_within_the_class_of_maps_as_it_is_cut_down(waymark, monkeypatch):
    monkeypatch.setenv("MISTAKE", "runs best-first")
    added = waymark.with_plugins("additions")
    added("check", "counting", "--maps=graphs,undirected,with-coordinates,positive-weights",
          status=1)
    added("check", "counting", "--moves=4", status=1)
    graph, grid = (yaml.safe_load(file.read_text())["scenarios"][0]["map"]
                   for file in sorted((waymark.folder / "failures").glob("*.yaml")))
    assert graph["coordinates"] and grid["moves"] == 4
    for tail, head, weight in graph["arcs"]:
        assert tail == head or (weight > 0 and [head, tail, weight] in graph["arcs"])
    assert "both a graph and a grid" in added("check", "astar", "--maps=graphs", "--moves=4",
                                              status=2).stderr
