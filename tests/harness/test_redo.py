"""`waymark run --redo`: one algorithm runs again, after a new build, and all other rows stay."""

import contextlib
import hashlib
import random
import shutil
import signal
import statistics
import subprocess
import time

import pytest
import yaml

BASELINE = {"name": "probe", "label": "base"}
OTHER = {"name": "probe", "label": "other", "tag": 1}
MINE = {"name": "counting", "label": "mine"}


def experiment(*algorithms, maps=2, **keys):
    return {"scenarios": [{"name": "s",
                           "map": {"generator": "road", "nodes": 99, "instances": maps},
                           "queries": {"generator": "random", "count": 8}}],
            "pictures": "none", "algorithms": list(algorithms or [BASELINE, MINE, OTHER]), **keys}


class Project:
    """A plugin whose algorithm `counting` runs whichever algorithm it was last built with."""

    def __init__(self, waymark, monkeypatch):
        self.monkeypatch, self.waymark = monkeypatch, waymark.with_plugins("faults")
        self.plugin = waymark.folder / "mine.so"
        self.waymark.command.append(f"--plugin={self.plugin}")

    def build(self, behaviour):
        self.monkeypatch.setenv("MISTAKE", behaviour)
        self.plugin.write_bytes(self.waymark.program.with_name("additions.so").read_bytes()
                                + behaviour.encode())
        return hashlib.sha256(self.plugin.read_bytes()).hexdigest()


@pytest.fixture
def project(waymark, monkeypatch):
    project = Project(waymark, monkeypatch)
    project.build("runs dijkstra")
    return project


def rows_of(waymark, *labels, file="results.csv"):
    return [row for row in waymark.rows(file) if row["algorithm"] in labels]


def mean_time(rows, column="time_ns"):
    return statistics.mean(int(row[column]) for row in rows)


def tags_in(said):
    return {line.split()[1] for line in said.stderr.splitlines() if line.startswith("query ")}


def builds_of(waymark):
    return yaml.safe_load((waymark.out / "manifest.yaml").read_text())["builds"]


def test_a_fixed_plugin_replaces_its_own_rows_alone(project):
    waymark, buggy = project.waymark, project.build("runs best-first")
    waymark.run(experiment(), status=1)
    before = rows_of(waymark, "base", "other")
    fixed = project.build("runs astar")
    assert "Add --redo mine to run" in waymark.run(experiment(), status=2).stderr
    said = waymark.run(experiment(), "--redo", "mine", "--jobs", waymark.cores)
    assert tags_in(said) == {"0"} and rows_of(waymark, "base", "other") == before
    assert {build["plugins"][1]["sha256"]: build["algorithms"] for build in builds_of(waymark)} == {
        buggy: ["base", "other"], fixed: ["mine"]}

    mine = rows_of(waymark, "mine")
    waymark("report", "out")
    for file in "summary.csv", "report/tables/speedup.csv":
        assert float(rows_of(waymark, "mine", file=file)[0]["speedup"]) == pytest.approx(
            mean_time(mine, "baseline_time_ns") / mean_time(mine))
    assert [row["baseline_time_ns"] for row in mine] != [row["time_ns"] for row in before[::2]]
    assert "mine by the build of" in (waymark.out / "report" / "index.html").read_text()
    assert "Nothing is missing" in waymark.run(experiment()).stdout
    assert "index.html is out of date" in waymark.run(experiment(), "--redo=mine").stderr
    redone = waymark.untimed_results()
    waymark.run(experiment(), "--overwrite")
    assert waymark.untimed_results() == redone


def test_a_rebuilt_program_keeps_the_rows_and_takes_a_further_algorithm(waymark):
    waymark.run(experiment("dijkstra", "astar", "nbs"))
    before = rows_of(waymark, "dijkstra", "nbs")
    waymark.command[0] = waymark.write("rebuilt", waymark.program.read_bytes() + b"\0")
    waymark.command[0].chmod(0o755)
    assert "Add --redo NAME" in waymark.run(experiment("dijkstra", "astar", "nbs"), status=2).stderr
    for _ in range(3):
        waymark.run(experiment("dijkstra", "astar", "nbs"), "--redo=astar")
    assert len(list(waymark.out.glob("journal/*"))) == 2
    waymark.run(experiment("dijkstra", "astar", "nbs", "ch"))
    assert rows_of(waymark, "dijkstra", "nbs") == before
    builds = builds_of(waymark)
    assert [build["algorithms"] for build in builds] == [["dijkstra", "nbs"], ["astar"], ["ch"]]
    assert builds[0]["program_sha256"] != builds[1]["program_sha256"]


def test_a_series_is_redone_whole_and_its_sweep_may_change(waymark):
    waymark.run(experiment("dijkstra", {"name": "astar", "label": "W", "weight": [2, 3]}))
    before = rows_of(waymark, "dijkstra", "W(weight=2)")
    changed = experiment("dijkstra", {"name": "astar", "label": "W", "weight": [2, 4]})
    assert "rows of W(weight=3), which this" in waymark.run(
        changed, "--redo=W(weight=4)", status=2).stderr
    waymark.run(changed, "--redo=W")
    assert [row["algorithm"] for row in waymark.rows("summary.csv")] == [
        "dijkstra", "W(weight=2)", "W(weight=4)"]
    assert rows_of(waymark, "dijkstra") == before[::2]
    assert rows_of(waymark, "W(weight=2)") != before[1::2]
    assert "those of W(weight=2), W(weight=4)." in waymark.run(changed, "--redo=astar").stdout


def test_no_speedup_is_over_the_replaced_code_of_a_baseline(project):
    waymark = project.waymark
    waymark.run(experiment(MINE, OTHER))
    before = rows_of(waymark, "other")
    project.build("runs astar")
    said = waymark.run(experiment(MINE, OTHER), "--redo=mine")
    assert rows_of(waymark, "other") == before and not tags_in(said)
    assert "its baseline was redone without it" in said.stdout
    waymark("report", "out")
    for file in "summary.csv", "report/tables/summary.csv", "report/tables/speedup.csv":
        [row] = rows_of(waymark, "other", file=file)
        assert float(row["speedup"]) == pytest.approx(
            mean_time(rows_of(waymark, "mine")) / mean_time(before))
    assert "not timed side by side" in row["no_interval_because"]
    assert "redone without" not in waymark.run(experiment(MINE, OTHER), "--redo=other").stdout


def test_a_kept_baseline_that_the_new_build_changed_is_named(project):
    project.waymark.run(experiment(MINE, OTHER))
    project.build("runs astar")
    said = project.waymark.run(experiment(MINE, OTHER), "--redo=other").stdout
    assert "mine on s: its rows are from an earlier build, which gave other" in said


@pytest.mark.parametrize("behaviour, changed, flags, words", [
    ("sound", experiment(), ["--redo=other"], "rows of mine, whose options, defaults, counters"),
    ("runs astar", experiment(maps=3), ["--redo=mine"], "a different experiment"),
    ("runs astar", experiment(), ["--redo=mien"], "did you mean 'mine'?"),
    ("runs astar", experiment(), ["--redo=mine", "--overwrite"], "give only one"),
    ("runs astar", experiment(BASELINE, MINE, {**OTHER, "tag": 2}), ["--redo=mine"], "of other,")])
def test_rows_that_would_not_fit_together_are_refused(project, behaviour, changed, flags, words):
    project.waymark.run(experiment())
    before = project.waymark.rows()
    project.build(behaviour)
    assert words in project.waymark.run(changed, *flags, status=2).stderr
    assert project.waymark.rows() == before


@pytest.mark.parametrize("behaviour, words", [
    ("other map", "maps that this build reads or generates differently"),
    ("other queries", "this build makes other queries")])
def test_rows_of_a_generator_that_has_changed_are_not_kept(project, behaviour, words):
    text = """
        scenarios: [{name: s, map: {generator: pillar, width: 4}, queries: {generator: corners}}]
        algorithms: [dijkstra, astar]"""
    project.waymark.run(text)
    before = project.waymark.rows()
    project.build(behaviour)
    assert words in project.waymark.run(text, "--redo=astar", status=2).stderr
    assert project.waymark.rows() == before


def test_there_must_be_a_finished_run_with_its_journal(waymark, previous_release):
    plain = experiment("dijkstra", "astar")
    assert "no result folder" in waymark.refusal(plain, "--redo=astar")
    waymark.run(plain, "--shard=1/2")
    assert "no finished run" in waymark.run(plain, "--redo=astar", status=2).stderr
    waymark.run(plain)
    shutil.rmtree(waymark.out / "journal")
    assert "lost part of its journal" in waymark.run(plain, "--redo=astar", status=2).stderr
    shutil.rmtree(waymark.out)
    shutil.copytree(previous_release, waymark.out)
    assert "cannot read" in waymark.run(plain, "--redo=astar", status=2).stderr


def test_shards_redo_it_and_the_old_rows_stay_until_they_are_merged(project):
    waymark = project.waymark
    waymark.run(experiment())
    before = waymark.rows()
    project.build("runs best-first")
    waymark.run(experiment(), "--redo=mine", "--shard=1/2", status=1)
    project.build("runs astar")
    assert "is given up" in waymark.run(experiment(), "--redo=mine", "--shard=1/2").stderr
    waymark.run(experiment(), "--shard=2/2")
    assert waymark.rows() == before
    waymark("merge", "out", "--no-report")
    assert [old == new for old, new in zip(before, waymark.rows())] == [True, False, True] * 16


def test_the_picture_is_of_the_new_build(project):
    def expansions():
        [file] = project.waymark.out.glob("recordings/*.yaml")
        return [panel["expansions"] for panel in yaml.safe_load(file.read_text())["panels"]]

    pictured = experiment("dijkstra", "astar", MINE, pictures=[{"query": 1}])
    project.waymark.run(pictured)
    dijkstra, astar, mine = expansions()
    project.build("runs astar")
    project.waymark.run(pictured, "--redo=mine")
    assert mine == dijkstra > astar and expansions() == [dijkstra, astar, astar]


def test_kills_at_random_moments_lose_nothing(project):
    """After each kill the folder is whole: it has the old rows of `mine`, or all the new ones."""
    waymark, chance = project.waymark, random.Random(1)
    large = experiment("dijkstra", MINE, "nbs", maps=12, repetitions=2, pictures=[{"query": 1}])
    counts, behaviours = {}, ["runs astar", "runs dijkstra"]
    for behaviour in behaviours:
        project.build(behaviour)
        began = time.monotonic()
        waymark.run(large, "--overwrite")
        seconds = time.monotonic() - began
        counts[behaviour] = [row["expansions"] for row in rows_of(waymark, "mine")]
    kept, kills, finishes = rows_of(waymark, "dijkstra", "nbs"), 0, 0
    while kills < 40 or finishes < 2:
        wanted, old = behaviours
        project.build(wanted)
        run = subprocess.Popen([*waymark.command, "run", "e.yaml", "--out=out", "--no-report",
                                "--redo=mine"], cwd=waymark.folder, stdout=subprocess.DEVNULL)
        with contextlib.suppress(subprocess.TimeoutExpired):
            run.wait(timeout=chance.uniform(0, seconds / (2 if kills < 40 else 0.1)))
        run.kill()
        assert run.wait() in (0, -signal.SIGKILL)
        kills += run.returncode != 0
        # Any command first completes a move that was stopped. This one then ends at once.
        waymark("report", "out", "--settings=missing.yaml", status=2)
        assert rows_of(waymark, "dijkstra", "nbs") == kept
        now = [row["expansions"] for row in rows_of(waymark, "mine")]
        assert now == counts[wanted] or (run.returncode != 0 and now == counts[old])
        if now == counts[wanted]:
            finishes += 1
            behaviours.reverse()
    waymark.run(large, "--redo=mine")
    redone = waymark.untimed_results()
    waymark.run(large, "--overwrite")
    assert waymark.untimed_results() == redone
