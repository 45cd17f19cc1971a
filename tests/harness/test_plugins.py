"""What a plugin can add, and what is refused."""

import hashlib
import re

import pytest
import yaml

LINE = {"arcs": [[1, 2, 5], [2, 7, 5], [1, 7, 20]]}
PAIRS = {"pairs": [{"from": 1, "to": 7}, {"from": 2, "to": 7}]}
EXPERIMENT = {"scenarios": [{"name": "s", "map": LINE, "queries": PAIRS}],
              "algorithms": ["counting"]}


@pytest.fixture
def added(waymark):
    return waymark.with_plugins("additions")


@pytest.fixture
def plugin(waymark):
    return waymark.program.with_name("additions.so")


def test_own_counters_become_columns_and_figures(added):
    rows = added.solve(LINE, PAIRS, ["dijkstra", "counting", "heuristic-audit"],
                       report={"figures": [{"kind": "box", "metric": "id_sum"}]})
    assert [(row["id_sum"], row["calls"], row["overestimates"]) for row in rows] == [
        ("", "", ""), ("8", "1", ""), ("", "", "0"), ("", "", ""), ("9", "1", ""), ("", "", "0")]
    assert [row["mean_id_sum"] for row in added.rows("summary.csv")] == ["", "8.5", ""]
    assert "id_sum" in added.last.stdout
    assert "id_sum: of the ends" in added("list", "counting").stdout
    added("report", added.out)
    assert (added.out / "report" / "figures" / "id-sum.pdf").exists()


def test_own_counters_sum_over_an_episode(added):
    problem = {"kind": "replanning", "agent": "stationary",
               "changes": {"script": [{"step": 1, "close": [2, 7]}, {"step": 2, "open": [2, 7]}]}}
    assert [row["calls"] for row in added.solve(LINE, PAIRS, ["counting"], problem=problem)] == [
        "3", "3"]


def test_a_heuristic_and_its_option_reach_the_built_in_algorithms(added):
    rows = added.solve(LINE, PAIRS, [{"name": "heuristic-audit", "heuristic": "constant",
                                      "level": [5, 9]}, {"name": "astar", "heuristic": "constant"}])
    assert [row["overestimates"] for row in rows[:3]] == ["0", "1", ""]
    assert added.rows("summary.csv")[2]["guarantee"] == "some path"


def test_every_command_takes_a_plugin_wherever_it_stands(waymark, plugin):
    flag = ["--plugin", plugin]
    waymark("generate", *flag, "pillar", "--width", 3, "--count", 2)
    assert (waymark.folder / "pillar.map").read_text().endswith("...\n.@.\n...\n")
    assert "solved" in waymark("solve", "pillar.map", "--algorithm", "counting", *flag).stdout
    assert "counting" in waymark(*flag, "list", *flag).stdout
    waymark.run(EXPERIMENT, *flag)
    waymark("compare", "out", "out", *flag)
    for command in "run", "report", "compare", "solve", "check", "list", "generate":
        assert "--plugin LIB" in waymark(command, "--help").stdout


def test_an_experiment_cannot_load_a_plugin(waymark, plugin):
    assert "with --plugin" in waymark.refusal({**EXPERIMENT, "plugins": [str(plugin)]})
    assert "needs --plugin" in waymark.refusal(EXPERIMENT)


def test_rows_of_a_changed_plugin_are_not_mixed(waymark, plugin):
    copy = waymark.write("my plugin.so", plugin.read_bytes())
    waymark.run(EXPERIMENT, "--plugin", copy.name)
    [noted] = yaml.safe_load((waymark.out / "manifest.yaml").read_text())["plugins"]
    assert noted["sha256"] == hashlib.sha256(copy.read_bytes()).hexdigest()
    assert "Nothing is missing" in waymark.run(EXPERIMENT, "--plugin", plugin).stdout
    copy.write_bytes(plugin.read_bytes() + b"\0")
    assert "another build of one" in waymark.run(EXPERIMENT, "--plugin", copy, status=2).stderr


@pytest.mark.parametrize("stamp", [rb"(against Waymark: )\d", rb"(with the headers )\w"])
def test_a_plugin_of_another_version_is_refused(waymark, plugin, stamp):
    waymark.write("old.so", re.sub(stamp, rb"\1X", plugin.read_bytes()))
    said = waymark("list", "--plugin", "old.so", status=2).stderr
    assert re.search(r"old.so: .* against Waymark .*X.*, but this is .*; build it again", said)


def test_what_is_no_plugin_is_refused(waymark, plugin):
    waymark.write("notes.so", "hello")
    waymark.write("twin.so", plugin.read_bytes() + b"\0")
    for flags, words in [(["notes.so"], "no plugin"), ([waymark.program], "no plugin"),
                         (["absent.so"], "cannot be read"), (["."], "is a folder"),
                         ([], "needs a file"), ([plugin, "--plugin", "twin.so"], "name is taken")]:
        assert words in waymark("list", "--plugin", *flags, status=2).stderr


@pytest.mark.parametrize("mistake, words", [
    ("nothing", "registers nothing"),
    ("name", "'AStar' is refused: that name is taken"),
    ("problem", ".problem must be one of"),
    ("prepare", "no .prepare that makes a Replanner"),
    ("default", "depth must be a whole number from 1 to 9"),
    ("key", "the option 'label'"),
    ("column", "the name of another column"),
    ("formula", "must be named in a to z"),
    ("option", "'constant' is refused: astar has an option 'weight'"),
])
def test_a_mistake_in_a_descriptor_is_named(added, monkeypatch, mistake, words):
    monkeypatch.setenv("MISTAKE", mistake)
    said = added("list", status=2).stderr
    assert "additions.so: " in said and words in said


def test_a_counter_must_be_declared(added, monkeypatch):
    monkeypatch.setenv("MISTAKE", "undeclared")
    assert "'calls' is not among" in added.run(EXPERIMENT, status=1).stderr


def test_a_counter_that_is_a_cost_is_in_the_unit_of_the_map(added, monkeypatch):
    monkeypatch.setenv("MISTAKE", "runs dijkstra")
    rows = added.solve({"rows": ["..@.", "..@."]}, {"pairs": [
        {"from": [0, 0], "to": [1, 1]}, {"from": [0, 0], "to": [3, 0]}]}, ["counting"])
    assert [row["path_cost"] for row in rows] == [rows[0]["cost"], ""]
    assert float(added.rows("summary.csv")[0]["mean_path_cost"]) == pytest.approx(2**0.5)
    added.solve({"generator": "road", "nodes": 50}, {"generator": "random", "count": 2},
                ["counting"], report={"figures": [], "tables": ["path_cost"]})
    added("report", "out")
    assert "Path cost (m)" in (added.out / "report/tables/path-cost-by-setting.md").read_text()
