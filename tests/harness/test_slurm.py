"""Runs on a private Slurm cluster, and against stand-ins for what needs several clusters."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from test_spreading import RUN, SCENARIOS, plain_results
from waiting import wait_until

SMALL = """
scenarios: [{name: s, map: {generator: empty, width: 9}, queries: {generator: random, count: 8}}]
algorithms: [dijkstra]"""


@pytest.fixture
def cluster(tmp_path):
    """The words to put before a command, to run it on a private Slurm cluster of one node."""
    path = f"{os.environ['PATH']}:/usr/sbin"
    is_here = all(shutil.which(name, path=path) for name in ("slurmctld", "slurmd", "munged", "ip"))
    if not is_here or os.geteuid() != 0:
        assert not os.environ.get("WAYMARK_NEEDS_SLURM")
        pytest.skip("Slurm is not installed, or this is not root")
    script = Path(__file__).parent.parent / "support" / "slurm_cluster.sh"
    with subprocess.Popen(["unshare", "--net", "--uts", script], env={**os.environ, "PATH": path},
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        configuration = it.stdout.readline().strip()
        assert configuration
        yield ["nsenter", f"--target={it.pid}", "--net", "--uts", "env",
               f"SLURM_CONF={configuration}"]


def test_slurm_with_a_task_and_the_submitter_killed(faulty, cluster):
    def slurm(*words):
        return subprocess.run([*cluster, *words], capture_output=True, text=True, check=True).stdout

    experiment = SCENARIOS + "algorithms: [dijkstra, {name: probe, nap_ms: 8}]"
    plain = plain_results(faulty, experiment)
    faulty.out = faulty.folder / "it's 100%j"
    faulty.command = [*cluster, *faulty.command]
    command = [*RUN, "--out", faulty.out, "--slurm", "--shards", "3", "--time", "90s",
               "--memory", "1GiB", "--sbatch", "comment=mine", "--partition"]
    assert "invalid partition" in faulty(*command, "absent", status=2).stderr

    with subprocess.Popen([*faulty.command, *command, "other"], cwd=faulty.folder,
                          stdout=subprocess.PIPE, text=True) as first:
        assert "with 3 of 3 shards" in first.stdout.readline()
        assert "another run" in faulty(*command, "other", status=2).stderr
        running = wait_until(lambda: slurm("squeue", "-h", "-t", "running", "-o", "%i %P %l %m %k"))
        task, *settings = running.splitlines()[0].split()
        slurm("scancel", task)
        assert settings == ["other", "2:00", "1G", "mine"]
        first.kill()
    said = faulty(*command, "other").stdout
    assert said.count("Submitted") == 1 and "with 1 of 3 shards" in said
    assert faulty.untimed_results() == plain
    assert {row["host"] for row in faulty.rows()} == {"localhost"}
    assert "Nothing is missing" in faulty(*command, "other").stdout


def test_an_algorithm_is_redone_on_slurm(faulty, cluster):
    experiment = SMALL.replace("[dijkstra]", "[dijkstra, astar, nbs]")
    faulty.run(experiment)
    before, answers = faulty.rows(), faulty.untimed_results()
    faulty.command = [*cluster, *faulty.command]
    faulty.run(experiment, "--redo", "astar", "--slurm", "--shards", "2")
    assert faulty.untimed_results() == answers
    assert {old["algorithm"] for old, new in zip(before, faulty.rows()) if old != new} == {"astar"}


def test_slurm_gives_whole_cores_and_says_what_holds_a_job_up(waymark, cluster):
    def slurm(*words):
        return subprocess.check_output([*cluster, *words], text=True)

    waymark.command = [*cluster, *waymark.command]
    said = waymark.refusal(SMALL, "--slurm", "--shards", "50")
    assert "--shards is 50, but this cluster allows at most 49, as it has MaxArraySize = 50" in said

    with subprocess.Popen([*waymark.command, *RUN, "--out=out", "--slurm", "--shards=1", "--jobs",
                           str(waymark.cores), "--partition=brief", "--time=1h"],
                          cwd=waymark.folder, stdout=subprocess.PIPE, text=True) as run:
        job = re.match(r"Submitted job (\d+)", run.stdout.readline())[1]
        assert "1 of 1 tasks in the queue: PENDING (Partition" in run.stdout.readline()
        slurm("scontrol", "update", f"JobId={job}", "TimeLimit=1")
        run.stdout.read()
    assert run.returncode == 0
    # Each core of this cluster has two threads.
    assert f"NumCPUs={2 * waymark.cores} " in slurm("scontrol", "show", "job", job)


@pytest.mark.parametrize("variable, flags", [
    ("SBATCH_CLUSTERS", []), ("SLURM_CLUSTERS", []), ("UNUSED", ["--sbatch", "clusters=near,far"])])
def test_a_job_on_another_cluster_is_followed_there(waymark, monkeypatch, variable, flags):
    """As in Slurm's source, sbatch answers JOB;CLUSTER, and squeue ignores SBATCH_CLUSTERS."""
    for name, script in {
        "sbatch": "echo >> submissions; echo '7;far'",
        "squeue": 'case "$*" in *--clusters=far*) echo "CLUSTER: far"; '
                  'if [ -e submissions ]; then echo "7_1 PENDING Priority"; fi;; esac',
        "scontrol": "exit 1",
    }.items():
        waymark.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{waymark.folder / 'bin'}:{os.environ['PATH']}")
    monkeypatch.setenv(variable, "near,far")
    waymark.write("e.yaml", SMALL)
    for first_words in "Submitted job 7,", "Waiting for 1 tasks":
        with subprocess.Popen([*waymark.command, *RUN, "--slurm", *flags], cwd=waymark.folder,
                              stdout=subprocess.PIPE, text=True) as run:
            lines = [run.stdout.readline(), run.stdout.readline()]
            run.kill()
        assert first_words in lines[0] and re.search(r"PENDING \(Priority\).*=far", lines[1])
        # The next call may come from another shell.
        monkeypatch.delenv(variable, raising=False)
    assert (waymark.folder / "submissions").read_text() == "\n"
