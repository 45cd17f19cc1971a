"""A finished run stays readable, whatever is stopped later."""

import shutil

import pytest
import yaml

FIRST = {"scenarios": [{"name": "s", "map": {"generator": "road", "nodes": 99, "instances": 2},
                        "queries": {"generator": "random", "count": 6}}],
         "pictures": "none", "report": {"figures": []}, "algorithms": ["dijkstra", "astar"]}
GROWN = {**FIRST, "algorithms": ["dijkstra", "astar", "nbs"]}


@pytest.fixture
def finished(waymark):
    waymark.run(FIRST)
    shutil.copytree(waymark.out, waymark.folder / "before")
    return waymark


def assert_reads_as_before(waymark):
    assert "Reproduced" in waymark("compare", "before", "out").stdout
    waymark("report", "out")
    assert len(waymark.rows("report/tables/summary.csv")) == 2


def test_a_stopped_addition_leaves_it_whole_and_can_go_on(finished):
    finished.run(GROWN, "--shard", "1/2")
    assert_reads_as_before(finished)
    assert "of its 2 shards: 2;" in finished("merge", "out", status=2).stderr
    assert "has not finished; remove it" in finished.run(FIRST).stderr
    finished.run(GROWN, "--shard", "2/2")
    finished("merge", "out", "--no-report")
    assert len(finished.rows()) == 36 and not list(finished.out.glob("*-run"))


def test_a_stopped_overwrite_leaves_it_whole_and_can_go_on(finished):
    scenario = {**FIRST["scenarios"][0], "queries": {"generator": "random", "count": 200}}
    other = {**FIRST, "scenarios": [scenario], "seed": 2}
    # A file may grow to the size of the new manifest, but not to that of the new results.
    room = 2 * (finished.out / "manifest.yaml").stat().st_size
    command, finished.command = finished.command, ["prlimit", f"--fsize={room}", *finished.command]
    assert "cannot write" in finished.run(other, "--overwrite", status=2).stderr
    finished.command = command
    assert_reads_as_before(finished)
    assert "another run that has not finished" in finished.run(GROWN, status=2).stderr
    finished.run(other)
    assert "Not reproduced" in finished("compare", "before", "out", status=1).stdout
    assert not (finished.out / "report").exists()
    assert "Nothing is missing" in finished.run(other).stdout


@pytest.mark.parametrize("name, removed, moved", [
    ("unfinished-run", [], []), ("unfinished-run", ["results.csv", "summary.csv"], []),
    ("incoming-run", ["results.csv", "summary.csv", "passes.csv", "preparations.csv", "journal"],
     ["results.csv", "experiment.yaml"])])
def test_whoever_comes_next_completes_the_moving_of_the_files(finished, name, removed, moved):
    grown = shutil.copytree(finished.out, finished.folder / "grown")
    finished.write("e.yaml", yaml.safe_dump(GROWN, sort_keys=False))
    finished("run", "e.yaml", "--out", grown, "--no-report")
    successor = shutil.copytree(grown, finished.out / name)
    for file in removed:
        shutil.move(finished.out / file, finished.folder / file)
    for file in moved:
        (successor / file).rename(finished.out / file)
    assert "the same in 36 rows" in finished("compare", "out", grown).stdout
    assert "Nothing is missing" in finished.run(GROWN).stdout and not successor.exists()


def test_a_stopped_addition_of_format_1_reads_as_the_run_beneath_it(waymark, previous_release):
    shutil.copytree(previous_release, waymark.folder / "before")
    file = shutil.copytree(previous_release, waymark.out) / "manifest.yaml"
    manifest = yaml.safe_load(file.read_text())
    for key in "finished", "faults", "results_sha256":
        del manifest[key]
    manifest["algorithms"].append({"label": "nbs", "baseline": "dijkstra"})
    manifest["identity"]["algorithms"] = ["a", "b", "c"]
    file.write_text(yaml.safe_dump({**manifest, "finished_before": ["a", "b"],
                                    "added_later": ["nbs"]}))
    assert_reads_as_before(waymark)
