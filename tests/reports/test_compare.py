"""`waymark compare` says whether one run reproduced another."""

import shutil

import pytest

from waymark_reports.compare import compare


def compared(a, b):
    lines, is_reproduced = compare(a, b)
    return "\n".join(lines), is_reproduced


def edited(folder, copy, file, row, column, value):
    shutil.copytree(folder, copy)
    lines = [line.split(",") for line in (copy / file).read_text().splitlines()]
    lines[row][lines[0].index(column)] = value
    (copy / file).write_text("".join(",".join(line) + "\n" for line in lines))
    return copy


def test_this_release_reproduces_the_previous_one(waymark, previous_release):
    waymark.run((previous_release / "experiment.yaml").read_text())
    text = waymark("compare", previous_release, "out").stdout
    assert "Reproduced: answers and counts are the same in 12 rows" in text
    assert "not compared: expansions_below_optimal" in text and "  Program: " in text


def test_another_seed_is_not_reproduced(waymark, previous_release):
    waymark.run((previous_release / "experiment.yaml").read_text() + "\nseed: 2\n")
    text = waymark("compare", previous_release, "out", status=1).stdout
    assert "12 rows with another query or answer" in text and "and 7 more" in text
    assert "seed of rooms: 1 -> 2" in text


@pytest.mark.parametrize("experiment, file, column, heading", [
    ("k-paths", "results.csv", "cost", "1 row with another query or answer"),
    ("k-paths", "results.csv", "generated", "1 row with the same answer but other counts"),
    ("k-paths", "paths.csv", "arcs", "1 row of paths.csv with other values"),
    ("k-paths", "paths.csv", "rank", "1 row of paths.csv only in B"),
    ("replanning", "replans.csv", "expansions", "1 row of replans.csv with other values"),
])
def test_one_changed_value_is_found(results, tmp_path, experiment, file, column, heading):
    copy = edited(results(experiment), tmp_path / "b", file, 1, column, "77777")
    text, is_reproduced = compared(results(experiment), copy)
    assert not is_reproduced and heading in text and "query 0" in text and "77777" in text


def test_times_alone_are_no_difference(results, tmp_path):
    copy = edited(results("replanning"), tmp_path / "b", "replans.csv", 1, "time_ns", "1")
    text, is_reproduced = compared(results("replanning"), copy)
    assert is_reproduced and "of replans.csv" in text and "provenance is the same" in text


def test_a_time_out_is_no_wrong_answer(invented):
    text, is_reproduced = compared(invented({"s": {"a": [1, 2, "timeout"]}}, "a"),
                                   invented({"s": {"a": [1, "timeout", "timeout"]}}, "b"))
    assert not is_reproduced and "all that both runs finished agrees" in text
    assert "no wrong answer:\n  s, inline, query 1, a: status solved -> timeout\n" in text
    assert "1 row hit the same limit in both" in text


def test_rows_of_one_folder_and_the_ratio_of_times(invented):
    text, _ = compared(invented({"s": {"a": [1, 2, 3, 4, 5, 6], "gone": [1]}}, "a"),
                       invented({"s": {"a": [2, 4, 6, 8, 10, 12]}}, "b", cpu="Other"))
    assert "1 row of results.csv only in A:\n  s, inline, query 0, gone\n" in text
    assert "a 6 2.000 2.000 to 2.000" in " ".join(text.split())
    assert "Machine: CPU, 2 cores -> Other, 2 cores" in text


def test_folders_with_nothing_in_common(results):
    text, is_reproduced = compared(results("k-paths"), results("buckets"))
    assert not is_reproduced and "Times cannot be compared" in text
