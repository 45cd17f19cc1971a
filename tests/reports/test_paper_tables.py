"""Tables with a column for each algorithm, against the standard library's statistics."""

from statistics import geometric_mean, mean, median, quantiles

import pytest
from pytest import approx

from waymark_reports.errors import InputError

TIMES = {"s": {"a": [1, 2, 9, 40], "b": [2, 2, 3, 5]}, "t": {"a": [700, 900], "b": [100, 5000]}}


def texts(table):
    return [[entry.text + "*" * entry.is_best for entry in row]
            for rows in table.blocks.values() for row in rows]


def only_table(report, *folders, **keys):
    return next(iter(report(*folders, figures=[], tables=[keys]).tables.values()))


@pytest.mark.parametrize("statistic, column, function", [
    ("mean", "mean_expansions", mean), ("median", "median_expansions", median),
    ("geometric-mean", "geometric_mean_expansions", geometric_mean),
    ("quartiles", "p75_expansions", lambda values: quantiles(values, method="inclusive")[2])])
def test_each_statistic_and_its_total(report, invented, statistic, column, function):
    table = only_table(report, invented(TIMES), metrics="expansions", statistic=statistic)
    assert list(table.data[column]) == approx(
        [function(values) for own in TIMES.values() for values in own.values()]
        + [function(TIMES["s"][label] + TIMES["t"][label]) for label in "ab"])


def test_the_default_has_one_unit_and_precision_for_each_metric(report, invented):
    table = report(invented(TIMES), figures=[]).tables["main"]
    assert table.upper_headings == ["", "", *["Time (ms)"] * 2, *["Expansions"] * 2]
    assert table.headings == ["Setting", "Queries", "a", "b", "a", "b"]
    assert [row[:4] for row in texts(table)] == [
        ["s", "4", "13.0", "3.0*"], ["t", "2", "800.0*", "2,550.0"],
        ["Total", "6", "275.3*", "852.0"]]
    tiny = only_table(report, invented({"s": {"a": [0.004], "b": [0.0125]}}, "tiny"), metric="time")
    assert tiny.upper_headings[1] == "Time (µs)" and texts(tiny) == [["s", "4.0*", "12.5"]]


def test_a_column_that_says_nothing_is_left_out(report, invented):
    table = only_table(report, invented({"s": {"a": [8, 4, 9], "b": [2, 1, "timeout"]}}),
                       metrics=["gap", "speedup"])
    assert list(zip(table.upper_headings, table.headings)) == [
        ("", "Setting"), ("Speed-up", "b"), ("Answered", "b")]
    assert texts(table) == [["s", "4.00*", "66.7%"]]
    assert "Each row covers 2 queries. Gap (%) is 0 throughout." in table.caption


def test_an_algorithm_that_lacks_a_row_has_no_total(report, invented):
    folder = invented({"s": {"a": [10], "b": [20], "c": [1]}, "t": {"a": [90], "b": [40]}})
    assert [row[:4] for row in texts(only_table(report, folder, metric="expansions"))] == [
        ["s", "10.0", "20.0", "1.0*"], ["t", "90.0", "40.0*", "–"], ["Total", "50.0", "30.0*", "–"]]


def test_a_geometric_mean_leaves_out_a_zero_for_all_and_says_so(report, invented):
    table = only_table(report, invented({"s": {"a": [0, 2, 8], "b": [7, 1, 9]}}),
                       metric="expansions", statistic="geometric-mean")
    assert texts(table) == [["s", "4.00", "3.00*"]] and "1 query is left out" in table.caption


def test_families_and_a_swept_option_as_rows(report, results):
    shown = report(results("series"), figures=[], names={"maze": "Mazes"}, tables=[
        {"name": "t", "rows": ["family", "algorithm.weight"], "metric": "expansions"}])
    table = shown.tables["t"]
    assert table.headings[-5:] == [
        "WA*", "astar(ties=fifo)", "Reopening", "astar(heuristic=zero)", "dijkstra"]
    assert [row[0].text for rows in table.blocks.values() for row in rows[:1]] == [
        "rooms", "Mazes", "random", "Total"]
    data = table.data.set_index(["family", "algorithm.weight", "algorithm"])["mean_expansions"]
    for family, wanted in ("Mazes", {"map.generator": "maze"}), ("Total", {}):
        for series, label in ("Reopening", "Reopening(weight=3)"), ("dijkstra", "dijkstra"):
            assert data[family, "3", series] == approx(mean(
                int(row["expansions"]) for row in shown.rows(algorithm=label, **wanted)))


def test_the_folders_of_a_glob_are_families(waymark, report):
    for name in "dao/a", "dao/b", "sc1/a":
        waymark("generate", "empty", "--width=4", "--count=2", f"--out=sets/{name}")
    waymark.solve(None, {"file": "sets/*/*.scen"}, report={"names": {"dao": "DAO"}})
    table = only_table(report, waymark.out, rows="family", metric="time", names={"dao": "DAO"})
    assert [row[:2] for row in texts(table)] == [["DAO", "4"], ["sc1", "2"], ["Total", "6"]]


def test_buckets_as_rows_are_merged_and_in_order(report, results):
    table = only_table(report, results("buckets"), rows="bucket", total="no")
    firsts = [int(row[0].split("–")[0]) for row in texts(table)]
    assert 5 < len(firsts) <= 10 and firsts == sorted(firsts)


def test_the_tables_for_scripts_keep_their_columns(waymark, results):
    waymark.write("s.yaml", "report: {figures: [], tables: [gap]}")
    waymark("report", results("series"), "--settings=s.yaml", "--out=out")
    summary, speedup = (waymark.rows(f"tables/{name}.csv") for name in ("summary", "speedup"))
    assert len(summary) == len(speedup) == 3 * 21
    assert " ".join(summary[0]) == (
        "setting algorithm queries answered compared coverage mean_expansions mean_gap "
        "mean_time_ns mean_baseline_time_ns speedup baseline guarantee")
    assert " ".join(speedup[0]) == (
        "setting algorithm queries answered compared baseline mean_time_ns mean_baseline_time_ns "
        "speedup low high p p_holm covers no_interval_because pairs zeros per_query_speedup")


def test_a_skip_is_no_failure_and_a_wrong_algorithm_is_never_bold(report, invented):
    folder = invented({"s": {"a": [10, 10], "b": [20, 20], "bug": [1, "wrong"]},
                       "t": {"a": [90], "bug": [1]}})
    table = only_table(report, folder, metric="expansions")
    assert list(zip(table.upper_headings, table.headings))[4:] == [
        ("Answered", "bug"), ("Wrong or crashed", "bug")]
    assert texts(table)[0] == ["s", "10.0*", "20.0", "1.0", "50.0%", "1"]
    assert "Skipped on some maps: b." in table.caption


def test_queries_without_a_key_have_a_row_of_their_own(report, results):
    table = only_table(report, results("buckets"), results("ranks"), rows="bucket", metric="time",
                       algorithms="dijkstra")
    assert [row[0] for row in texts(table)[-2:]] == ["–", "Total"]


def test_a_listed_algorithm_stays_beside_one_value_of_a_series(report, results):
    table = only_table(report, results("series"), algorithms=["dijkstra", "WA*"], metric="gap",
                       where={"algorithm.weight": 3})
    assert table.headings[-2:] == ["dijkstra", "WA*"] and "at weight=3" in table.caption


def test_speedups_over_different_baselines_name_them_and_do_not_compete(report, results):
    table = only_table(report, results("series"), rows="algorithm.weight", metric="speedup",
                       algorithms=["dijkstra", "Reopening"])
    assert "over WA* for Reopening; over WA*(weight=1) for dijkstra." in table.caption
    assert not any("*" in text for row in texts(table)[1:] for text in row)


def test_equally_named_maps_of_two_scenarios_are_not_pooled(report, invented):
    folder = invented({("s", "random#0"): {"a": [10]}, ("t", "random#0"): {"a": [90]}})
    table = only_table(report, folder, rows="map", metric="expansions", total=False)
    assert texts(table) == [["s", "random#0", "10.0"], ["t", "random#0", "90.0"]]
    grouped = report(folder, figures=[], group="map").tables["summary"]
    assert list(grouped.data["mean_expansions"]) == [10, 90]


def test_two_rows_may_not_get_one_name(report, invented):
    folder = invented({"s": {"a": [10]}, "t": {"a": [90]}})
    with pytest.raises(InputError, match="'s' and 't' would both be called 'Maps'"):
        only_table(report, folder, rows="family", names={"s": "Maps", "t": "Maps"})


def test_the_caption_speaks_of_bold_only_if_something_is(report, invented):
    for name, other, is_said in ("equal", 10, False), ("unequal", 20, True):
        table = only_table(report, invented({"s": {"a": [10], "b": [other]}}, name), metric="time")
        assert ("in bold" in table.caption) == is_said
