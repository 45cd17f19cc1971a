"""The statistics, against values worked out apart from the code."""

import math

import numpy as np
import pytest

from waymark_reports.estimates import (geometric_mean_with_interval, holm_adjusted,
                                       mean_with_interval, signed_rank_p)


def speedup_rows(report):
    return report.tables["speedup"].data.set_index("algorithm")


def test_the_speedup_is_the_geometric_mean_of_the_ratios(report, invented):
    shown = report(invented({"s": {"base": [2, 16], "new": [1, 2]}}))
    assert speedup_rows(shown).loc["new", "speedup"] == pytest.approx(4)  # the root of 2 * 8
    assert list(shown.tables["summary"].data["speedup"]) == pytest.approx([1, 18 / 3])


def test_the_interval_of_a_coin_is_that_of_the_binomial_distribution():
    # Of 100 fair tosses, 40 and 60 are the 2.5th and the 97.5th percentile.
    ratios = np.array([1.0, 2.0] * 50)
    exponents = np.log2(geometric_mean_with_interval(ratios, seed=1))
    assert exponents == pytest.approx([0.5, 0.4, 0.6], abs=0.011)


def test_the_interval_of_a_large_sorted_sample_is_that_of_the_normal_distribution():
    values = np.arange(100_001.0)
    mean, low, high = mean_with_interval(values, seed=1)
    error = 1.96 * values.std() / math.sqrt(len(values))
    assert (mean - low, high - mean) == pytest.approx((error, error), rel=0.1)


def test_the_seed_alone_decides_the_interval(report, invented):
    folder = invented({"s": {"base": [3, 9, 4, 17, 8, 30, 11], "new": [1, 2, 5, 3, 7, 2, 9]}})
    lows = [speedup_rows(report(folder, figures=[], seed=seed)).loc["new", "low"]
            for seed in (1, 1, 2)]
    assert lows[0] == lows[1] != lows[2]


@pytest.mark.parametrize("logarithms, p", [
    ([1, 2, 3, 4, 5, 6], 2 / 64),  # one of the 64 choices of signs, in each tail
    ([-1, 2, 3, 4, 5, 6], 4 / 64),
    ([1, 2, -3, 4, 5, 6], 10 / 64),  # ranks that sum to at most 3: none, 1, 2, 3, 1 + 2
    ([0, 1, 2, 3, 4, 5, 6], 2 / 64),
    ([0] * 6, 1),
])
def test_the_signed_rank_test_is_exact(logarithms, p):
    assert signed_rank_p(np.exp(logarithms)) == pytest.approx(p)


def test_holm_multiplies_by_the_tests_that_are_left():
    adjusted = holm_adjusted(np.array([0.04, math.nan, 0.01, 0.03, 0.6]))
    assert adjusted == pytest.approx([0.09, math.nan, 0.04, 0.09, 0.6], nan_ok=True)


def test_the_table_corrects_for_its_comparisons(report, invented):
    times = {"base": [60] * 6, "a": [1, 2, 3, 4, 5, 6], "b": [7, 8, 9, 10, 11, 12]}
    table = report(invented({"s": times}), figures=[]).tables["speedup"]
    assert [row[-1].text for row in table.blocks["s"]] == ["–", "0.062", "0.062"]


def test_five_queries_get_no_interval_and_no_test(report, invented):
    folder = invented({"s": {"base": [9] * 5, "new": [1, 2, 3, 4, 5]}})
    row = speedup_rows(report(folder)).loc["new"]
    assert row["speedup"] > 1 and row[["low", "high", "p"]].isna().all()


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
    assert without_b.loc["a", "speedup"] == pytest.approx((2 * 2 * 900) ** (1 / 3))


def test_a_zero_has_no_ratio_and_is_counted(report, invented):
    shown = report(invented({"s": {"base": [0, 8, 8], "new": [0, 0, 2]}}))
    assert tuple(speedup_rows(shown).loc["new", ["pairs", "zeros", "speedup"]]) == (1, 2, 4)
    assert "3 pairs have a zero" in shown.charts["speedup"].caption
    axes = shown.panel("expansions", "s")
    assert axes.get_xlim()[0] < 0 == axes.get_xticks()[0]


def test_a_skipped_algorithm_keeps_its_line(report, invented):
    shown = report(invented({"s": {"base": [2], "new": [1]}, "t": {"base": [2]}}))
    assert "skipped" in shown.texts("time", "t")
    assert [entry.text for entry in shown.tables["summary"].blocks["t"][1]] == [
        "new", "skipped", "–", "–"]


def test_the_summary_table_agrees_with_the_folders_summary(report, results):
    shown = report(results("ranks"), figures=[])
    for column in "coverage", "mean_expansions", "mean_gap", "mean_time_ns", "speedup":
        assert list(shown.tables["summary"].data[column]) == pytest.approx(
            [float(row[column]) for row in shown.rows("summary.csv")])
