"""A kind of problem and two file formats that the plugin of examples/problem adds by new files."""

import csv
import shlex
import subprocess

import pytest
import yaml

# The way from 1 to 3 is cheaper through 2, and nothing leads to 4.
MATRIX = """
    -  1  5  -
    1  -  2  -
    4  2  -  -
    1  -  -  -"""
TOURS = """
problem: {kind: tours, closed: [no, yes]}
scenarios:
  - name: s
    map: {file: small.matrix, scale: 10}
    queries: {tours: [[1, 3, 2], [2, 1], [4, 3]]}
algorithms: [dijkstra, tours-by-legs]
"""


@pytest.fixture
def tours(waymark):
    waymark.write("small.matrix", MATRIX)
    return waymark.with_plugins("tours")


def test_a_new_kind_runs_on_a_new_format(tours):
    assert "moves" in tours.run(TOURS).stdout
    rows = [row for row in tours.rows() if row["algorithm"] == "tours-by-legs"]
    assert [(row["cost"], row["optimal_cost"], row["moves"], row["status"]) for row in rows] == [
        ("50", "50", "3", "solved"), ("10", "10", "1", "solved"), ("40", "40", "3", "solved"),
        ("60", "60", "4", "solved"), ("20", "20", "2", "solved"), ("", "", "3", "unreachable")]
    assert {(row["source"], row["target"], row["map.scale"]) for row in rows} == {("", "", "10")}
    legs = [row for row in tours.rows("legs.csv") if row["query"] == "0"]
    assert [(row["leg"], row["cost"]) for row in legs[:2]] == [("1", "30"), ("2", "20")]
    assert tours.rows("summary.csv")[0]["mean_moves"] == str(7 / 3)


def test_a_new_kind_spreads_samples_and_repeats(tours):
    many = TOURS.replace("[[1, 3, 2], [2, 1], [4, 3]]", f"{30 * [[1, 3, 2], [2, 1]]}, sample: 50%")
    tours.run(many)
    alone = tours.untimed_results("legs.csv")
    assert len(tours.rows()) == 2 * 2 * 30
    tours.run(many, "--overwrite", "--jobs", tours.cores)
    assert tours.untimed_results("legs.csv") == alone
    row = tours.rows()[-1]
    said = tours("repeat", "e.yaml", *(f"--{key}={row[key]}" for key in
                                       ("setting", "query", "algorithm"))).stdout
    assert said.splitlines()[1].split()[1:3] == ["solved", row["cost"]]


def test_a_new_kind_is_reported_and_compared_without_its_plugin(waymark, tours):
    tours.run(TOURS)
    tours("run", "e.yaml", "--out", "again", "--no-report")
    waymark("report", "out")
    report = tours.out / "report"
    with open(report / "figures" / "moves.csv") as file:
        assert {row["algorithm"] for row in csv.DictReader(file)} == {"dijkstra", "tours-by-legs"}
    assert "Moves" in (report / "tables" / "summary.md").read_text()
    assert "Time per tour" in (report / "index.html").read_text()
    assert "of legs.csv" in waymark("compare", "out", "again").stdout


def test_the_detail_file_of_a_new_kind_is_overwritten_like_any_other(waymark, tours):
    tours.run(TOURS)
    waymark.solve({"arcs": [[1, 2, 1]]}, {"pairs": [{"from": 1, "to": 2}]})
    assert not (tours.out / "legs.csv").exists()


def test_check_passes_a_right_algorithm_of_a_new_kind_and_shrinks_a_wrong_one(tours):
    assert "passed" in tours("check", "tours-by-legs(legs=dijkstra)", "--inputs", 100).stdout
    said = tours("check", "tours-by-legs(legs=depth-first)", status=1).stdout
    assert "it is wrong: leg" in said
    failure = yaml.safe_load((tours.folder / "failures" / "tours-by-legs-1.yaml").read_text())
    assert [len(tour) for tour in failure["scenarios"][0]["queries"]["tours"]] == [2]
    command = shlex.split(said.split("To repeat it: ")[1])
    assert subprocess.run([*command, "--no-report"], cwd=tours.folder,
                          capture_output=True).returncode == 1


def test_new_formats_serve_the_built_in_kinds(tours):
    tours.write("q.ends", "1 3\r\n\r\n3 4\r\n")
    rows = tours.solve({"file": "small.matrix"}, {"file": "q.ends"})
    assert [(row["cost"], row["status"]) for row in rows] == [("3", "solved"), ("", "unreachable")]
    solved = tours("solve", "small.matrix", "--from=1", "--to=3", "--scale=2")
    assert "cost 6: 1 2 3" in solved.stdout
    assert "Files: .matrix" in tours("list", "matrix").stdout


@pytest.mark.parametrize("old, new, words", [
    ("[4, 3]", "[4]", "e.yaml:6: a tour needs two stops"),
    ("[4, 3]", "[4, 9]", "e.yaml:6: "),
    ("tours: [[", "pairs: [[", "unknown key 'pairs'"),
    ("tours-by-legs", "yen", "yen needs 'problem: {kind: k-paths}'"),
    ("algorithms:", "pictures: [{query: 0}]\nalgorithms:", "tours has no pictures")])
def test_bad_input_for_a_new_kind_is_named(tours, old, new, words):
    assert words in tours.refusal(TOURS.replace(old, new))


def test_neither_is_known_without_the_plugin(waymark, tours):
    assert "unknown kind 'tours'" in waymark.refusal(TOURS)
    assert "cannot read" in waymark("solve", "small.matrix", status=2).stderr
    assert "no query of the problem tours" in tours(
        "solve", "small.matrix", "--algorithm=tours-by-legs", status=2).stderr
