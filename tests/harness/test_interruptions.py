"""However a run is stopped, the same command ends with the rows of an undisturbed one."""

import contextlib
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from waiting import wait_until

EXPERIMENT = """
repetitions: 2
problem: {kind: k-paths, k: 3}
scenarios:
  - name: roads
    map: {generator: road, nodes: 300, instances: 60}
    queries: {generator: random, count: 20}
  - {name: rooms, map: {generator: rooms, width: 32, instances: 20}, queries: {generator: rank}}
algorithms: [dijkstra, {name: k-paths, landmarks: 2}, yen]
"""
COMMAND = ["run", "e.yaml", "--out", "out", "--no-report"]
STOPS = [(os.kill, signal.SIGKILL), (os.killpg, signal.SIGKILL),
         (os.killpg, signal.SIGINT), (os.killpg, signal.SIGTERM)]


def start(waymark, *flags, **options):
    return subprocess.Popen([*waymark.command, *COMMAND, *flags], cwd=waymark.folder, text=True,
                            stdout=subprocess.DEVNULL, start_new_session=True, **options)


def processes_of(run):
    """The depth of each living process in its session, by id."""
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, parent, _, session = (folder / "stat").read_text().rpartition(")")[2].split()[:4]
        except OSError:
            continue
        if int(session) == run.pid and state != "Z":
            parents[int(folder.name)] = int(parent)

    def depth(process):
        return 1 + depth(parents[process]) if process in parents else -1

    return {process: depth(process) for process in parents}


def workers_of(run):
    return [process for process, depth in processes_of(run).items() if depth == 2]


def wait_for_a_query(run):
    """Returns once the algorithm `probe` has said that it is answering a query."""
    assert any(line.startswith("query ") for line in run.stderr)


def journal_size(waymark):
    return sum(file.stat().st_size for file in waymark.out.glob("journal/*"))


@pytest.fixture
def undisturbed(waymark):
    began = time.monotonic()
    waymark.run(EXPERIMENT)
    waymark.seconds = time.monotonic() - began
    results = waymark.untimed_results("paths.csv")
    waymark.out.rename(waymark.folder / "undisturbed")
    return results


@pytest.mark.parametrize("kill, number", STOPS)
def test_a_stop_ends_a_worker_that_hangs(faulty, kill, number):
    faulty.write("e.yaml", """
        limits: {time: 1h}
        scenarios: [{name: s, map: {arcs: [[1, 2, 1]]}, queries: {pairs: [{from: 2, to: 1}]}}]
        algorithms: [{name: probe, quirk: hangs-unless-from-1}]""")
    run = start(faulty, stderr=subprocess.PIPE)
    wait_for_a_query(run)
    kill(run.pid, number)
    wait_until(lambda: not processes_of(run))
    assert run.wait() == -number


def test_fifty_kills_at_random_moments(waymark, undisturbed):
    chance = random.Random(1)
    kills = 0
    while kills < 50:
        size = journal_size(waymark)
        run = start(waymark, "--jobs", str(chance.choice([1, waymark.cores])))
        # Some fall before anything is written, and some while the results are.
        if chance.random() < 0.7:
            wait_until(lambda: journal_size(waymark) > size or run.poll() is not None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            run.wait(timeout=chance.uniform(0, waymark.seconds / 12))
        if run.poll() is None:
            kill, number = chance.choice(STOPS)
            kill(run.pid, number)
        kills += run.wait() < 0
        wait_until(lambda: not processes_of(run))
        assert run.returncode <= 0 and journal_size(waymark) >= size
        if run.returncode == 0 and kills < 50:
            assert waymark.untimed_results("paths.csv") == undisturbed
            shutil.rmtree(waymark.out)
    waymark(*COMMAND)
    assert waymark.untimed_results("paths.csv") == undisturbed


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_worker_that_is_killed_from_outside_is_not_blamed(waymark, undisturbed, number):
    with start(waymark) as run:
        for _ in range(2):
            for worker in wait_until(lambda: workers_of(run)):
                subprocess.run(["kill", f"-{number}", str(worker)], capture_output=True)
    assert run.returncode == 0 and waymark.untimed_results("paths.csv") == undisturbed


def test_a_suspended_run_has_no_false_timeouts(faulty):
    experiment = """
        limits: {time: 1s}
        repetitions: 1
        pictures: none
        scenarios: [{name: s, map: {arcs: [[1, 2, 1]]}, queries: {pairs: [{from: 2, to: 1}]}}]
        algorithms: [{name: probe, %s}]"""
    faulty.write("e.yaml", experiment % "nap_ms: 300")
    faulty.write("hanging.yaml", experiment % "quirk: hangs-unless-from-1")
    with start(faulty, stderr=subprocess.PIPE) as run:
        wait_for_a_query(run)
        os.killpg(run.pid, signal.SIGSTOP)
        # A query that began later has run out of time, so the suspended one is past its limit too.
        assert "1 timeout" in faulty("run", "hanging.yaml", "--no-report").stdout
        os.killpg(run.pid, signal.SIGCONT)
        run.communicate()
    assert [row["status"] for row in faulty.rows()] == ["unreachable"]


def test_a_disk_that_fills_at_each_stage(waymark, undisturbed):
    whole = (waymark.folder / "undisturbed" / "paths.csv").stat().st_size
    for room in 100, 30_000, whole // 2:
        run = start(waymark, stderr=subprocess.PIPE,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        assert "cannot write" in run.communicate()[1] and run.returncode == 2
        assert not (waymark.out / "results.csv").exists()
    assert "Going on" in waymark(*COMMAND).stdout
    assert waymark.untimed_results("paths.csv") == undisturbed


def test_a_damaged_journal_is_run_again(waymark, undisturbed):
    waymark(*COMMAND, "--shard", "1/1")
    [file] = waymark.out.glob("journal/*")
    damaged = bytearray(file.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    file.write_bytes(damaged)
    waymark(*COMMAND)
    assert waymark.untimed_results("paths.csv") == undisturbed


def test_work_within_one_map_is_kept(faulty):
    faulty.write("e.yaml", f"""
        repetitions: 10
        scenarios: [{{name: s, map: {{arcs: [[1, 2, 1]]}},
                     queries: {{pairs: {60 * [{"from": 1, "to": 2}]}}}}}]
        algorithms: [{{name: probe, nap_ms: 12}}]""")
    with start(faulty, stderr=subprocess.DEVNULL) as run:
        wait_until(lambda: journal_size(faulty))
        assert "another run" in faulty(*COMMAND, "--overwrite", status=2).stderr
        run.kill()
    assert "not finished" in faulty("report", "out", status=2).stderr
    timed_calls = 60 * 10
    assert 0 < faulty(*COMMAND).stderr.count("query ") < timed_calls
    assert [row["query"] for row in faulty.rows()] == [str(query) for query in range(60)]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_plugin_that_is_copied_over_during_the_run_changes_nothing(waymark, jobs):
    plugin = waymark.write("mine.so", waymark.program.with_name("faults.so").read_bytes())
    waymark.write("e.yaml", """
        scenarios: [{name: s, map: {generator: empty, width: 5, instances: 8},
                     queries: {generator: random, count: 2}}]
        algorithms: [{name: probe, nap_ms: 5}]""")
    with start(waymark, "--plugin", plugin, f"--jobs={min(jobs, waymark.cores)}",
               stderr=subprocess.PIPE) as run:
        wait_for_a_query(run)
        shutil.copyfile(waymark.program.with_name("additions.so"), plugin)
        run.stderr.read()
    assert run.returncode == 0 and [row["status"] for row in waymark.rows()] == 16 * ["solved"]


def test_an_input_that_changes_during_the_run_stops_it(faulty):
    faulty.write("t.gr", "p sp 2 1\na 1 2 7\n")
    faulty.write("e.yaml", """
        scenarios:
          - {name: a, map: {arcs: [[1, 2, 1]]}, queries: {pairs: [{from: 1, to: 2}]}}
          - {name: b, map: {file: t.gr}, queries: {pairs: [{from: 1, to: 2}]}}
        algorithms: [{name: faulty, fault: dawdles}]""")
    run = start(faulty, stderr=subprocess.PIPE)
    wait_until(lambda: workers_of(run))
    faulty.write("t.gr", "p sp 2 1\na 1 2 8\n")
    assert "t.gr: has changed during the run" in run.communicate()[1]
    assert "have changed" in faulty(*COMMAND, status=2).stderr
