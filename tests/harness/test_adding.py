"""Adding algorithms to an experiment that has been run."""

import shutil
import statistics

import pytest
import yaml

BASELINE = {"name": "probe", "label": "base"}
OLD = {"name": "probe", "label": "old", "tag": 1}
NEW = {"name": "probe", "label": "new", "tag": 2}


def experiment(*algorithms):
    return {"scenarios": [{"name": "s", "map": {"generator": "road", "nodes": 99, "instances": 2},
                           "queries": {"generator": "random", "count": 5}}],
            "algorithms": list(algorithms)}


@pytest.fixture
def finished(faulty):
    faulty.run(experiment(BASELINE, OLD))
    return faulty


def test_only_the_new_one_and_its_baseline_run(finished):
    before = finished.rows()
    both = finished.with_plugins("faults", "additions")
    grown = experiment(BASELINE, NEW, OLD, "counting", {"name": "astar", "weight": 2})
    said = both.run(grown)
    assert {line.split()[1] for line in said.stderr.splitlines()} == {"0", "2"}
    assert "need only base, new, counting, astar(weight=2)" in said.stdout
    after = finished.rows()
    kept = [row for row in after if row["algorithm"] in ("base", "old")]
    assert [{column: row[column] for column in before[0]} for row in kept] == before

    new = [row for row in after if row["algorithm"] == "new"]
    assert [row["baseline_time_ns"] for row in new] != [row["time_ns"] for row in after[::5]]
    beside = statistics.mean(int(row["baseline_time_ns"]) for row in new)
    speedup = beside / statistics.mean(int(row["time_ns"]) for row in new)
    finished("report", "out")
    for name in "summary.csv", "report/tables/summary.csv", "report/tables/speedup.csv":
        row = finished.rows(name)[1]
        assert (float(row["mean_baseline_time_ns"]), float(row["speedup"])) == pytest.approx(
            (beside, speedup))
    # Whether two maps agree well enough for an interval is up to the machine.
    assert row["covers"] == "passes, queries and maps" or "differ" in row["no_interval_because"]
    assert "baseline's time" in said.stdout
    for name in "summary", "speedup":
        assert "Baseline (ms)" in (finished.out / "report" / "tables" / f"{name}.md").read_text()
    again = [row for row in finished.rows("passes.csv")
             if (row["algorithm"], row["addition"]) == ("base", "1")]
    assert [statistics.median(int(row[f"pass_{number}_ns"]) for number in range(1, 6))
            for row in again] == [int(row["baseline_time_ns"]) for row in new]
    assert len(list(finished.out.glob("report/pictures/*.png"))) == 2
    manifest = yaml.safe_load((finished.out / "manifest.yaml").read_text())
    assert manifest["added_later"] == ["new", "counting", "astar(weight=2)"]

    assert "Nothing is missing" in both.run(grown).stdout
    results = finished.untimed_results()
    both.run(grown, "--overwrite")
    assert finished.untimed_results() == results


@pytest.mark.parametrize("algorithms", [
    [BASELINE], [BASELINE, {**OLD, "tag": 3}, NEW], [NEW, BASELINE, OLD]])
def test_any_other_change_is_refused(finished, algorithms):
    before = finished.rows()
    assert "a different experiment" in finished.run(experiment(*algorithms), status=2).stderr
    assert finished.rows() == before


def test_finished_rows_are_not_run_again_for_want_of_a_journal(finished):
    shutil.rmtree(finished.out / "journal")
    assert "lost part of" in finished.run(experiment(BASELINE, OLD, NEW), status=2).stderr
    assert "Nothing is missing" in finished.run(experiment(BASELINE, OLD)).stdout


def test_an_unfinished_addition_can_be_mended_or_given_up(finished):
    before = finished.rows()
    plugin = finished.program.with_name("additions.so")
    finished.run(experiment(BASELINE, OLD, "counting"), "--shard", "1/2", "--plugin", plugin)
    rebuilt = finished.write("rebuilt.so", plugin.read_bytes() + b"\0")
    said = finished.run(experiment(BASELINE, OLD, "counting"), "--shard=1/2", "--plugin", rebuilt)
    assert "left out" in said.stderr and "query 0 " in said.stderr
    assert "query " not in finished.run(experiment(BASELINE, OLD)).stderr
    assert finished.rows() == before


def test_both_tables_put_the_same_winner_in_bold_after_the_machine_slowed(finished):
    finished.run(experiment(BASELINE, OLD, NEW))
    rows = finished.rows()
    for row in rows:
        row["time_ns"], row["baseline_time_ns"] = {
            "base": (4e6, 4e6), "old": (2e6, 4e6), "new": (3e6, 12e6)}[row["algorithm"]]
    finished.write_rows(finished.out / "results.csv", rows)
    finished.write("s.yaml", "report: {figures: [], columns: time}")
    finished("report", "out", "--settings", "s.yaml")
    for name in "summary", "speedup":
        lines = (finished.out / "report" / "tables" / f"{name}.md").read_text().splitlines()
        assert [line.split("|")[2].strip() for line in lines if "**" in line] == ["new"]


def test_one_may_be_added_in_front_if_the_baseline_is_named(finished):
    said = finished.run({**experiment(NEW, BASELINE, OLD), "baseline": "base"})
    assert "need only new, base" in said.stdout
