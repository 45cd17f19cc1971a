"""The command line."""

import os
import pty
import re
import subprocess

import pytest


@pytest.mark.parametrize("command", [[], ["run"], ["report"], ["compare"], ["solve"], ["list"],
                                     ["generate"]])
def test_help(waymark, command):
    assert waymark(*command, "--help").stdout.startswith(" ".join(["usage: waymark", *command]))


def test_version(waymark):
    assert re.fullmatch(r"waymark \d+\.\d+\.\d+ \(.+\)\n", waymark("--version").stdout)


@pytest.mark.parametrize("arguments, cause", [
    ([], "usage"),
    (["rum"], "did you mean 'run'?"),
    (["run"], "one experiment file"),
    (["run", "gone.yaml"], "gone.yaml: cannot be read"),
    (["run", "e.yaml", "--overwrit"], "did you mean '--overwrite'?"),
    (["run", "e.yaml", "--out"], "missing"),
    (["run", "e.yaml", "--data", "gone"], "names no folder"),
    (["report", "."], "no result folder"),
    (["list", "astra"], "did you mean 'astar'?"),
    (["generate"], "road"),
    (["generate", "maze", "--nodes", "5"], "--nodes is no option"),
    (["generate", "road", "--nodes", "1"], "nodes must be"),
])
def test_bad_usage(waymark, arguments, cause):
    assert cause in waymark(*arguments, status=2).stderr
    assert not list(waymark.folder.iterdir())


def test_list_shows_whatever_is_registered(waymark, faulty):
    assert "boastful" in faulty("list").stdout and "boastful" not in waymark("list").stdout
    details = waymark("list", "astar").stdout
    assert "Hart" in details and "a number from 1 to 100000; default 1" in details


@pytest.mark.parametrize("generator, option, value, map, queries", [
    ("road", "nodes", 300, {"file": "m/x.gr", "coordinates": "m/x.co", "coordinates_are": "plane"},
     "m/x.p2p"),
    ("rooms", "room_size", 5, None, "m/x.map.scen"),
])
def test_generate_writes_what_an_experiment_would_use(
    waymark, generator, option, value, map, queries
):
    def work(rows):
        return [(row["source"], row["cost"], row["expansions"], row["note"]) for row in rows]

    command = ["generate", generator, f"--{option}", value, "--count", 9, "--seed", 4,
               "--scenario", "s", "--out", "m/x"]
    waymark(*command)
    assert work(waymark.solve(map, {"file": queries}, ["astar"])) == work(waymark.solve(
        {"generator": generator, option: value}, {"generator": "random", "count": 9}, ["astar"],
        seed=4))
    assert "exists" in waymark(*command, status=2).stderr
    waymark(*command, "--overwrite")


def test_progress_shows_only_on_a_terminal(waymark):
    waymark.solve({"generator": "empty"}, {"generator": "random", "count": 3})
    assert waymark.last.stderr == ""
    reader, terminal = pty.openpty()
    subprocess.run([waymark.program, "run", "e.yaml", "--no-report"], cwd=waymark.folder,
                   stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert re.search(rb"\] +\d+% .* left", os.read(reader, 4096))
    assert (waymark.folder / "results" / "e" / "results.csv").exists()
