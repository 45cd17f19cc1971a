"""Cores and shards give the rows of a plain run."""

import os
import shutil
import subprocess

import pytest

SCENARIOS = """
scenarios:
  - {name: large, map: {generator: road, nodes: 3000}, queries: {generator: random, count: 40}}
  - name: buckets
    map: {generator: maze, width: 60}
    queries: {generator: bucket, count: 1, bucket_width: 20}
  - name: small
    map: {generator: rooms, width: 20, instances: 7}
    queries: {generator: random, count: 9, first: 2, every: 2}
  - {name: file, map: {file: t.gr}, queries: {pairs: [{from: 1, to: 2}, {from: 2, to: 1}]}}
"""
PLAIN = SCENARIOS + "algorithms: [dijkstra, jps, ch, {name: astar, landmarks: 2}]"
REPLANNING = SCENARIOS + """
problem: {kind: replanning, changes: {blockages: 1, congestion: 0.001}, step_limit: 20}
repetitions: 1
algorithms: [dstar-lite, mpgaa]"""
RUN = ["run", "e.yaml", "--no-report"]


def plain_results(waymark, experiment=PLAIN, *details):
    waymark.write("t.gr", "p sp 2 1\na 1 2 7\n")
    waymark.run(experiment)
    results = waymark.untimed_results(*details)
    shutil.rmtree(waymark.out)
    return results


@pytest.mark.parametrize("experiment, details", [(PLAIN, []), (REPLANNING, ["replans.csv"])],
                         ids=["plain", "replanning"])
def test_jobs_and_shards(waymark, experiment, details):
    plain = plain_results(waymark, experiment, *details)
    waymark(*RUN, "--out", "out", "--jobs", waymark.cores)
    assert waymark.untimed_results(*details) == plain
    shutil.rmtree(waymark.out)

    shards = [subprocess.Popen([*waymark.command, *RUN, "--out", "out", "--shard", f"{number}/4"],
                               cwd=waymark.folder) for number in (1, 2, 4)]
    assert [shard.wait() for shard in shards] == [0, 0, 0]
    assert "of its 4 shards: 3;" in waymark("merge", "out", status=2).stderr
    # Its files lie elsewhere, and its work overlaps the others'.
    for name in "e.yaml", "t.gr":
        waymark.write(f"far/{name}", (waymark.folder / name).read_bytes())
    waymark("run", "far/e.yaml", "--out", "far/out", "--shard", "3/4")
    waymark("run", "far/e.yaml", "--out", "far/out", "--shard", "1/3")
    waymark("merge", "out", "far/out", "--no-report")
    assert waymark.untimed_results(*details) == plain
    assert {row["host"] for row in waymark.rows()} == {os.uname().nodename}


def test_more_shards_than_queries_and_a_shard_of_another_experiment(waymark):
    experiment = {"scenarios": [{"name": "s", "map": {"arcs": [[1, 2, 1]]},
                                 "queries": {"pairs": 2 * [{"from": 1, "to": 2}]}}],
                  "algorithms": ["dijkstra"]}
    for number in range(1, 6):
        waymark.run(experiment, "--shard", f"{number}/5")
    waymark.out.rename(waymark.folder / "first")
    waymark.run({**experiment, "seed": 2}, "--shard", "1/5")
    assert "different experiment" in waymark("merge", "first", "out", status=2).stderr
    waymark("merge", "first", "--out", "joined", "--no-report")
    assert [row["query"] for row in waymark.rows("../joined/results.csv")] == ["0", "1"]
    waymark.run(experiment, "--overwrite")
    assert "finished without" in waymark("merge", "out", "--out", "joined", status=2).stderr


def test_each_job_has_a_core_of_its_own(faulty):
    faulty.solve({"generator": "empty", "width": 9}, {"generator": "random", "count": 40},
                 [{"name": "probe", "nap_ms": 2, "quirk": "names-its-cores"}],
                 "--jobs", faulty.cores, pictures="none")
    cores = {line for line in faulty.last.stderr.splitlines() if line.startswith("cores")}
    assert len(cores) == faulty.cores and all(len(line.split()) == 2 for line in cores)


@pytest.mark.parametrize("flags, words", [
    (["--jobs", "1000"], "cores can be used"), (["--jobs", "0"], "jobs must be"),
    (["--shard", "0/2"], "I from 1 to N"), (["--shard", "2"], "must be I/N"),
    (["--shard", "1/2", "--overwrite"], "cannot go with"), (["--time", "1h"], "needs --slurm")])
def test_bad_usage(waymark, flags, words):
    assert words in waymark.refusal(PLAIN, *flags)
