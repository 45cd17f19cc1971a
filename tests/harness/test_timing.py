"""How queries are timed: in which processes and order, after what, and beside other work."""

import os
import re
import shutil
import statistics
import subprocess
from collections import Counter, namedtuple
from contextlib import contextmanager
from itertools import groupby

import pytest
import yaml

from waymark_reports.calibration import judge_calibration

Call = namedtuple("Call", "tag process source target")
SHORT = {"arcs": [[1, 2, 5], [2, 3, 5]]}
ONE_QUERY = {"pairs": [{"from": 1, "to": 3}]}
LONG = {"arcs": [[node + step, node + 1 - step, 1] for node in range(300) for step in (0, 1)]}
FROM_1 = {"pairs": [{"from": 1, "to": target} for target in (40, 50, 60)]}


def calls_of(waymark):
    return [Call(*map(int, line.split()[1:]))
            for line in waymark.last.stderr.splitlines() if line.startswith("query ")]


def preparations_of(waymark):
    return waymark.last.stderr.count("prepared ")


def pass_times(row):
    return [int(value) for key, value in row.items() if key.startswith("pass_")]


def test_each_pass_has_a_process_of_its_own_and_its_time_is_kept(faulty):
    faulty.solve(SHORT, ONE_QUERY, ["probe"], pictures="none")
    assert len({call.process for call in calls_of(faulty)}) == 5
    [row], [passes] = faulty.rows(), faulty.rows("passes.csv")
    assert len(pass_times(passes)) == 5
    assert int(row["time_ns"]) == statistics.median(pass_times(passes))


def test_the_order_is_drawn_for_each_round_from_the_seed(faulty):
    def orders(seed):
        faulty.solve(SHORT, ONE_QUERY, [{"name": "probe", "tag": [0, 1, 2]}], seed=seed,
                     repetitions=60, pictures="none")
        turns = [tag for (tag, _), _ in groupby(calls_of(faulty), lambda call: call[:2])]
        return [tuple(turns[start:start + 3]) for start in range(0, len(turns), 3)]

    first = orders(1)
    assert {tuple(sorted(order)) for order in first} == {(0, 1, 2)} and len(first) == 60
    assert len(set(first)) == 6 and max(Counter(first).values()) < 25
    assert orders(1) == first != orders(2)


def test_a_process_warms_up_on_other_queries_of_about_the_same_length(faulty):
    faulty.solve(LONG, FROM_1, ["probe"], pictures="none")
    timed = [(1, 40), (1, 50), (1, 60)]
    for _, calls in groupby(calls_of(faulty), lambda call: call.process):
        queries = [call[2:] for call in calls]
        assert queries[0] not in timed and queries[-1] == timed[-1]
        assert all(abs(source - target) <= 2 * 59 for source, target in queries)
    assert len({call[2:] for call in calls_of(faulty)}) > len(timed) + 3


@pytest.mark.parametrize("quirk, warnings", [("crashes-unless-from-1", 1),
                                             ("hangs-unless-from-1", 0)])
def test_a_warm_up_query_costs_no_row_and_no_second_preparation(faulty, quirk, warnings):
    rows = faulty.solve(LONG, FROM_1, [{"name": "probe", "quirk": quirk, "preparation_ms": 150}],
                        pictures="none")
    assert [row["status"] for row in rows] == 3 * ["solved"] and preparations_of(faulty) == 1
    assert faulty.last.stdout.count("it failed on an untimed warm-up query, from") == warnings


@pytest.mark.parametrize("quirk, preparations", [("none", 1), ("keeps-a-thread", 5)])
def test_a_costly_preparation_is_made_once_unless_a_fork_would_lose_threads(
        faulty, quirk, preparations):
    faulty.solve(SHORT, ONE_QUERY, [{"name": "probe", "preparation_ms": 150, "quirk": quirk}],
                 pictures="none")
    assert len({call.process for call in calls_of(faulty)}) == 5
    assert preparations_of(faulty) == preparations


def test_a_fault_in_a_forked_pass_costs_only_its_query(faulty):
    pairs = {"pairs": [{"from": source, "to": 3} for source in (1, 2, 1)]}
    probes = [{"name": "probe", "preparation_ms": 150,
               "quirk": ["crashes-unless-from-1", "hangs-unless-from-1"]}]
    rows = faulty.solve(SHORT, pairs, probes, limits={"time": "500ms"}, pictures="none", status=1)
    assert [row["status"] for row in rows] == [*2 * ["solved"], "crashed", "timeout",
                                               *2 * ["solved"]]
    assert "signal 6" in rows[2]["note"] and preparations_of(faulty) == 2


@contextmanager
def sharing_its_core(waymark):
    """With three processes that never rest."""
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    others = [subprocess.Popen([*pinned, "sh", "-c", "while :; do :; done"]) for _ in range(3)]
    command, waymark.command = waymark.command, [*pinned, *waymark.command]
    try:
        yield
    finally:
        waymark.command = command
        for process in others:
            process.kill()
            process.wait()


@pytest.mark.parametrize("nap_ms, words", [(0, "has been taken off"),
                                           (1, "could not be taken off")])
def test_a_busy_machine_is_corrected_for_or_else_named(faulty, nap_ms, words):
    figures = {"figures": ["time", "expansions"]}
    with sharing_its_core(faulty):
        faulty.solve(SHORT, ONE_QUERY, [{"name": "probe", "cpu_ms": 20, "nap_ms": nap_ms}],
                     pictures="none", report=figures)
    # The search uses 20 ms of CPU time however fast the machine is, and waits thrice as long.
    is_corrected = 19e6 < int(faulty.rows()[0]["time_ns"]) < 25e6
    assert is_corrected == (nap_ms == 0)
    assert re.search(f"The machine was busy during s. .*{words}", faulty.last.stdout)
    faulty("report", "out")
    page = (faulty.out / "report" / "index.html").read_text()
    captions = re.findall("<figcaption>(.*)", page)
    assert words in page and ["was busy" in caption for caption in captions] == [True, False]
    assert "was busy" in (faulty.out / "report" / "tables" / "summary.tex").read_text()


def test_a_wait_of_the_algorithms_own_counts_as_its_time(faulty):
    faulty.solve(SHORT, ONE_QUERY, [{"name": "probe", "nap_ms": 10}], pictures="none")
    assert min(pass_times(faulty.rows("passes.csv")[0])) >= 10e6


def test_warnings_are_stored_and_reach_the_page(faulty):
    complete = [[tail, head, 1 + tail * head % 7] for tail in range(300) for head in range(300)]
    faulty.write("dense.gr", "p sp 300 90000\n" + "".join(
        f"a {tail + 1} {head + 1} {weight}\n" for tail, head, weight in complete))
    faulty.write("water.map", "type octile\nheight 1\nwidth 3\nmap\n..W\n")
    faulty.write("land.map", "type octile\nheight 1\nwidth 3\nmap\n...\n")
    queries = {"generator": "random", "count": 1}
    said = faulty.run({
        "scenarios": [{"name": "dense", "map": {"file": "dense.gr"}, "queries": queries},
                      {"name": "grids", "map": {"file": "*.map"}, "queries": queries}],
        "algorithms": ["ch", "jps", {"name": "probe", "quirk": "warns", "label": "p"}],
        "pictures": "none", "report": {"figures": []}})
    faulty("report", "out")
    page = (faulty.out / "report" / "index.html").read_text()
    stored = yaml.safe_load((faulty.out / "manifest.yaml").read_text())["warnings"]
    for words in ("ch on dense: most nodes could not be contracted",
                  "jps on grids (water.map): skipped, because it needs a grid without water",
                  "p on grids: <a> planted warning"):
        assert words in said.stdout + said.stderr and any(words in line for line in stored)
        assert words.replace("<a>", "&lt;a&gt;") in page
    assert "ch on grids" not in page


def test_calibrate_judges_its_runs_and_fails_on_a_bias(waymark):
    done = subprocess.run([waymark.program, "calibrate", "--pairs", "4", "--out", "kept"],
                          cwd=waymark.folder, capture_output=True, text=True)
    verdicts = re.findall(r"%  (?:at \w+ \d+%) +(ok|MISSED)$", done.stdout, re.MULTILINE)
    assert len(verdicts) == 10 and done.returncode == ("MISSED" in verdicts), done.stderr
    assert "not empty" in waymark("calibrate", "--out", "kept", status=2).stderr

    # Each copy is made to take a third longer than the one before, and the slowed one least.
    biased = shutil.copytree(waymark.folder / "kept", waymark.folder / "biased")
    for file in [*biased.glob("*/results.csv"), *biased.glob("*/passes.csv")]:
        rows = waymark.rows(file)
        for row in rows:
            copy = int(row["algorithm"][-1]) if "copy" in row["algorithm"] else 0
            time = int(1000 * (4 / 3) ** copy) * (2 if "count=20)" in row["setting"] else 1)
            row.update({key: time for key in row if re.fullmatch(r"time_ns|pass_\d_ns", key)})
            row.update({"baseline_time_ns": 1333} if "baseline_time_ns" in row else {})
        waymark.write_rows(file, rows)
    lines, has_passed = judge_calibration(biased)
    assert not has_passed and sum(line.endswith("MISSED") for line in lines) == 10
