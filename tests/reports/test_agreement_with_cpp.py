"""A run needs no Python, so some rules exist in both languages. Each has its one test here."""

import pytest

# In "uneven", one algorithm fails on some queries, and the maps have different numbers of answers.
EXPERIMENTS = ["ranks", "uneven"]


def from_summary_file(shown, column):
    return pytest.approx([float(row[column]) for row in shown.rows("summary.csv")])


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_both_take_their_means_over_the_same_queries(report, results, experiment):
    shown = report(results(experiment), figures=[], columns="preparation")
    summary = shown.tables["summary"].data.rename(columns={"mean_preparation_ns": "preparation_ns"})
    assert (summary["compared"] < summary["answered"]).any() == (experiment == "uneven")
    for column in ("compared", "coverage", "mean_expansions", "mean_gap", "mean_time_ns",
                   "mean_baseline_time_ns", "preparation_ns"):
        assert list(summary[column]) == from_summary_file(shown, column)


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_both_have_the_same_ratio_of_mean_times(report, results, experiment):
    shown = report(results(experiment), figures=[])
    for table in "summary", "speedup":
        assert list(shown.tables[table].data["speedup"]) == from_summary_file(shown, "speedup")


def test_both_have_the_same_grammar_of_labels(waymark, report):
    waymark.solve({"generator": "empty", "width": [4, 5]}, {"generator": "random", "count": [1, 2]},
                  [{"name": "astar", "weight": 2, "ties": "fifo"}])
    rows = waymark.rows()
    # The report writes the titles of these panels itself, and has to find the stem of the label.
    shown = report(waymark.out, figures=[], group=["scenario", "map.width", "queries.count"],
                   names={"astar": "A*"})
    assert shown.view.panels == list(dict.fromkeys(row["setting"] for row in rows))
    assert shown.view.panels[0] == "s(width=4, count=1)"
    assert list(shown.view.styles) == [rows[0]["algorithm"].replace("astar(", "A*(")]


@pytest.mark.parametrize("name, count", [
    ("astar", 3), ("astar(weight=2)", 1), ("astar(ties=fifo)", 3), ("astar(reopen=yes)", 1),
    ("astar(weight=3,ties=lifo)", 1), ("A (b)", 2), ("dijkstra", 1)])
def test_both_give_a_name_the_same_series_and_the_same_counterparts(waymark, report, name, count):
    waymark.solve({"generator": "empty", "width": 4}, {"generator": "random", "count": 1}, [
        "dijkstra", {"name": "astar", "weight": [1, 2, 3]}, {"name": "astar", "reopen": "yes"},
        {"name": "astar", "ties": ["fifo", "lifo"], "weight": [1, 2, 3]},
        {"name": "astar", "label": "A (b)", "reopen": ["no", "yes"]}], baseline=name)
    shown = report(waymark.out, figures=[], baseline=name)
    baselines = [row["baseline"] for row in waymark.rows("summary.csv")]
    assert list(shown.tables["summary"].data["baseline"]) == baselines
    assert len(set(baselines)) == count
