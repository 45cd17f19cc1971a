"""Several result folders make one report, which pairs only rows that belong together."""

import pytest

from waymark_reports.errors import InputError


def speedups(shown):
    rows = shown.tables["speedup"].data.dropna(subset="baseline")
    return [(*row[:3], round(row[3], 9))
            for row in rows[["panel", "algorithm", "baseline", "speedup"]].values]


def test_other_scenarios_stand_side_by_side(report, invented):
    shown = report(invented({"s": {"base": [4], "new": [2]}}, "one"),
                   invented({"t": {"base": [9], "new": [3]}}, "two"))
    assert speedups(shown) == [("s", "base", "base", 1), ("s", "new", "base", 2),
                               ("t", "base", "base", 1), ("t", "new", "base", 3)]
    assert shown.study.notes == []


def test_a_label_on_the_same_queries_is_named_after_its_run(report, invented):
    folders = (invented({"s": {"base": [4], "a": [2]}}, "one"),
               invented({"s": {"base": [9], "b": [3]}}, "two", cpu="Other"))
    shown = report(*folders, names={"base": "Base"}, algorithms=["base", "b"])
    assert speedups(shown) == [("s", "Base [one]", "Base [one]", 1),
                               ("s", "Base [two]", "Base [two]", 1), ("s", "b", "Base [two]", 3)]
    assert "differ in their machine" in shown.study.notes[0] and "Other" in shown.study.notes[0]


def test_an_algorithm_that_ran_alone_is_held_to_the_first_baseline(report, invented):
    shown = report(invented({"s": {"a": [4]}}, "old/out"), invented({"s": {"a": [1]}}, "new/out"))
    assert speedups(shown)[1] == ("s", "a [new/out]", "a [old/out]", 4)


def test_other_queries_under_one_name_are_never_paired(report, invented):
    shown = report(invented({"s": {"a": [4]}}, "one"), invented({"s": {"a": [1]}}, "two", target=2))
    assert shown.view.panels == ["s [one]", "s [two]"] and list(shown.view.styles) == ["a"]
    assert "Kept apart" in shown.study.notes[0]


def test_a_label_with_other_options_is_another_algorithm(report, invented):
    shown = report(invented({"s": {"a": [4]}}, "one"), invented({"t": {"a": [1]}}, "two", weight=2))
    assert list(shown.view.styles) == ["a [one]", "a [two]"]


def test_runs_that_differ_in_a_parameter_make_a_sweep(waymark, report):
    for k in 2, 5:
        waymark.solve({"generator": "empty", "width": 6}, {"generator": "random", "count": 2},
                      ["yen"], problem={"kind": "k-paths", "k": k})
        waymark.out.rename(waymark.folder / f"k{k}")
    shown = report(waymark.folder / "k2", waymark.folder / "k5")
    assert shown.view.panels == ["s [k2]", "s [k5]"]
    assert shown.points("time-against-k", "s")["yen"][0] == [2, 5]


def test_the_previous_release_combines_with_this_one(waymark, report, previous_release):
    waymark.run((previous_release / "experiment.yaml").read_text())
    shown = report(previous_release, waymark.out, figures=[
        {"kind": "box", "metric": "expansions_below_optimal", "name": "newer"}])
    assert shown.view.panels == ["rooms"]
    assert list(shown.charts["newer"].data["median"].notna()) == [False, False, False, True]


def test_other_problems_and_a_repeated_folder_are_refused(report, results):
    with pytest.raises(InputError, match="its problem is k-paths"):
        report(results("ranks"), results("k-paths"))
    with pytest.raises(InputError, match="given twice"):
        report(results("ranks"), results("ranks"))
