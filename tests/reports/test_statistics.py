"""The statistics of a report, against values worked out apart from the code."""

import math

import pytest

from waymark_reports.incomplete import notes_on_hidden_baselines, notes_on_incomplete

STEADY = [(3, 3, 3), (9, 9, 9), (4, 4, 4), (17, 17, 17), (8, 8, 8), (30, 30, 30)]


def speedup_rows(report, table="speedup"):
    return report.tables[table].data.set_index("algorithm")


def texts_of(table, setting):
    return [[entry.text for entry in row] for row in table.blocks[setting]]


def scaled(times, *factors):
    """Multiplies the time of each pass by the factor for that pass."""
    return [tuple(time * factor for time, factor in zip(passes, factors)) for passes in times]


def test_the_speedup_is_the_ratio_of_the_means_beside_it(report, invented):
    shown = report(invented({("s", "m"): {"base": [2], "new": [1]},
                             ("s", "n"): {"base": [16], "new": [2]}}))
    for data in (shown.tables["summary"].data, shown.tables["speedup"].data,
                 shown.charts["speedup"].data):
        assert list(data["speedup"]) == pytest.approx([1, 18 / 3])
        assert list(data["mean_time_ns"]) == pytest.approx([9e6, 1.5e6])
    assert texts_of(shown.tables["speedup"], "s") == [
        ["base", "9.00", "1.00"], ["new", "1.50", "6.00"]]
    assert "Each row covers 2 queries." in shown.tables["speedup"].caption
    # The speed-ups of the two queries are 2 and 8, whose geometric mean is 4.
    assert speedup_rows(shown).loc["new", "per_query_speedup"] == pytest.approx(4)


def test_the_luck_of_a_pass_is_no_signal(report, invented):
    folder = invented({"s": {"base": STEADY, "lucky": scaled(STEADY, 0.8, 0.9, 1.1),
                             "faster": scaled(STEADY, 0.89, 0.9, 0.91)}})
    shown = report(folder, figures=["speedup"])
    rows = speedup_rows(shown)
    assert list(rows["speedup"]) == pytest.approx([1, 1 / 0.9, 1 / 0.9])
    assert rows.loc["lucky", "low"] < 1 < rows.loc["faster", "low"]
    assert list(rows["p_holm"][1:]) == [rows.loc["lucky", "p"], 2 * rows.loc["faster", "p"]]
    assert texts_of(shown.tables["speedup"], "s")[2][-1] == f"{2 * rows.loc['faster', 'p']:.3f}"
    assert "covers the variation between passes and queries." in shown.charts["speedup"].caption


def test_maps_that_disagree_widen_the_interval(report, invented):
    folder = invented({("s", f"m{factor}"): {"base": STEADY, "new": scaled(STEADY, *[factor] * 3)}
                       for factor in (0.3, 0.5, 1.1)})
    shown = report(folder, figures=[])
    assert speedup_rows(shown).loc["new", "low"] < 1
    assert "between passes, queries and maps." in shown.tables["speedup"].caption


@pytest.mark.parametrize("times, reason", [
    (STEADY[:5], "under 6 queries"), (scaled(STEADY, 1, 1), "under 3 timed passes")])
def test_too_little_data_gets_no_interval_and_a_reason(report, invented, times, reason):
    shown = report(invented({"s": {"base": times, "new": scaled(times, 0.5, 0.5, 0.5)}}),
                   figures=["speedup"])
    row = speedup_rows(shown).loc["new"]
    assert row["speedup"] == 2 and row[["low", "high", "p"]].isna().all()
    assert reason in shown.tables["speedup"].caption and reason in shown.charts["speedup"].caption


def test_times_of_different_runs_get_no_interval(report, invented):
    shown = report(invented({"s": {"a": STEADY}}, "one"),
                   invented({"s": {"b": scaled(STEADY, 2, 2, 2)}}, "two"), figures=[])
    row = speedup_rows(shown).loc["b"]
    assert row["speedup"] == 0.5 and math.isnan(row["low"])
    assert "not timed side by side" in shown.tables["speedup"].caption


def test_each_folder_of_a_report_keeps_its_own_passes(report, invented):
    folders = [invented({name: {"base": STEADY, "new": scaled(STEADY, *factors)}}, name)
               for name, factors in (("s", (0.8, 0.9, 1)), ("t", (2, 2.1, 2.2)))]
    apart = [speedup_rows(report(folder, figures=[])).loc["new", "low"] for folder in folders]
    assert list(speedup_rows(report(*folders, figures=[])).loc["new", "low"]) == apart


def test_a_folder_of_format_1_says_what_its_intervals_cover(report, previous_release):
    shown = report(previous_release, figures=["speedup"])
    assert speedup_rows(shown)["low"].notna().any()
    for caption in shown.tables["speedup"].caption, shown.charts["speedup"].caption:
        assert "between queries. A result folder of format 1 keeps no passes" in caption


def test_the_seed_alone_decides_the_interval_of_a_count(report, invented):
    folder = invented({name: {"base": [3, 9, 4, 17, 8, 30, 11]} for name in "st"})
    sweep = {"kind": "sweep", "x": "scenario", "metric": "expansions", "name": "it"}
    lows = [report(folder, figures=[sweep], seed=seed).charts["it"].data["low"][0]
            for seed in (1, 1, 2)]
    assert lows[0] == lows[1] != lows[2]


def test_only_queries_that_all_answered_count_and_coverage_stands_beside(report, invented):
    folder = invented({"s": {"base": [4, 4, 900, "invalid-query"], "a": [2, 2, 1, "invalid-query"],
                             "b": [1, 1, "timeout", "invalid-query"],
                             "c": ["crashed"] * 3 + ["invalid-query"]}})
    shown = report(folder)
    rows = speedup_rows(shown)
    assert list(rows["speedup"]) == pytest.approx([1, 2, 4, math.nan], nan_ok=True)
    assert list(rows["pairs"]) == [2, 2, 2, 0]
    assert {"no answer", "66.7%", "0%", "2 of 3 queries compared"} <= {*shown.texts("speedup", "s")}
    assert list(shown.tables["coverage"].data["timeout"]) == [0, 0, 1, 0]
    without_b = speedup_rows(report(folder, algorithms=["a"]))
    assert without_b.loc["a", "speedup"] == pytest.approx(908 / 5)


def test_algorithms_that_missed_no_query_are_also_shown_over_all(report, invented):
    shown = report(invented({"s": {"base": [4, 900], "a": [2, 2], "weak": [1, "failed"]},
                             "t": {"base": [1], "a": [1], "weak": [1]}}),
                   figures=[], columns="time")
    assert texts_of(shown.tables["summary"], "s: 1 of 2 queries compared")[0] == [
        "base", "100%", "4.00"]
    assert list(shown.tables["summary-all-queries"].blocks) == ["s"]
    assert texts_of(shown.tables["summary-all-queries"], "s") == [
        ["base", "452.0"], ["a", "2.0"]]
    assert speedup_rows(shown, "speedup-all-queries").loc["a", "speedup"] == 226
    assert "leave out 1 of the queries for every algorithm, for want of an answer from weak." in (
        notes_on_incomplete(shown.view, shown.incomplete)[0])


@pytest.mark.parametrize("on_the_large_map", [{}, {"slow": ["timeout"]}], ids=["skipped", "lost"])
def test_a_map_that_one_algorithm_lacks_counts_for_none(report, invented, on_the_large_map):
    shown = report(invented({("s", "small"): {"base": [1], "slow": [6]},
                             ("s", "large"): {"base": [840], **on_the_large_map}}))
    rows = speedup_rows(shown, "summary")
    assert list(rows["mean_time_ns"]) == pytest.approx([1e6, 6e6])
    assert list(rows["compared"]) == [1, 1] and rows.loc["slow", "speedup"] == pytest.approx(1 / 6)
    assert list(shown.charts["time"].data["mean"]) == pytest.approx([1, 6])


def test_a_baseline_that_is_not_shown_narrows_only_the_speedups(report, invented):
    shown = report(invented({"s": {"base": [8, "timeout"], "a": [2, 10], "b": [4, 20]}}),
                   algorithms=["a", "b"], figures=[])
    assert list(speedup_rows(shown, "summary")["mean_time_ns"]) == pytest.approx([6e6, 12e6])
    assert speedup_rows(shown, "summary")["speedup"].isna().all()
    rows = texts_of(shown.tables["speedup"], "s: 1 of 2 queries compared")
    assert rows == [["a", "2.00", "4.00"], ["b", "4.00", "2.00"]]
    assert "Baseline (ms) is 8.00 throughout." in shown.tables["speedup"].caption
    assert "an answer from the baseline base." in notes_on_hidden_baselines(shown.view)[0]


def test_there_is_no_speedup_over_all_queries_if_the_baseline_missed_some(report, invented):
    shown = report(invented({"s": {"base": [8, "timeout"], "a": [2, 10]}}), figures=[])
    assert list(shown.tables) == ["main", "summary", "speedup", "summary-all-queries", "coverage"]


def test_preparations_are_not_tested_against_each_other(report, results):
    shown = report(results("uneven"), algorithms=["dijkstra", "astar"], figures=[
        {"kind": "speedup", "metric": "preparation"},
        {"kind": "sweep", "metric": "memory", "x": "query", "name": "mean"},
        {"kind": "sweep", "metric": "preparation", "x": "map", "name": "few"}])
    chart = shown.charts["speedup-preparation"]
    assert chart.data["speedup"].notna().all() and chart.data["p"].isna().all()
    assert "timed once" in chart.caption and "under 6 maps" in shown.charts["few"].caption
    assert shown.charts["mean"].data["mean"].notna().all()


def test_a_zero_has_no_ratio_of_its_own_and_is_counted(report, invented):
    shown = report(invented({"s": {"base": [0, 8, 8], "new": [0, 0, 2]}}))
    assert tuple(speedup_rows(shown).loc["new", [
        "pairs", "zeros", "per_query_speedup", "speedup"]]) == pytest.approx((1, 2, 4, 8))
    axes = shown.panel("expansions", "s")
    assert axes.get_xlim()[0] < 0 == axes.get_xticks()[0]


def test_a_skipped_algorithm_keeps_its_line(report, invented):
    shown = report(invented({"s": {"base": [2], "new": [1]}, "t": {"base": [2]}}))
    assert "skipped" in shown.texts("time", "t")
    assert [entry.text for entry in shown.tables["summary"].blocks["t"][1]] == [
        "new", "skipped", "–", "–"]
