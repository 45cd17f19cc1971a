"""An algorithm with a swept option is one series."""

import shlex
import subprocess
from statistics import mean

import pytest
from pytest import approx

from waymark_reports.errors import InputError
from waymark_reports.worst_queries import worst_queries

WEIGHTS = [1, 1.5, 2, 3, 5]
SERIES = {"WA*": "WA*(weight={})", "astar(ties=fifo)": "astar(ties=fifo, weight={})",
          "Reopening": "Reopening(weight={})",
          "astar(heuristic=zero)": "astar(weight={}, heuristic=zero)"}


def expansions(shown, label):
    return mean(int(row["expansions"]) for row in shown.rows(setting="rooms", algorithm=label))


def test_four_algorithms_at_five_weights_are_four_coloured_lines(report, results):
    shown = report(results("series"), scenarios="rooms")
    colours = []
    for name, others in ("expansions-against-weight", []), ("tradeoff", ["dijkstra"]):
        [legend] = shown.figure(name).legends
        assert [text.get_text() for text in legend.get_texts()] == [*SERIES, *others]
        lines = {line.get_label(): line for line in shown.panel(name, "rooms").lines}
        assert all(len(lines[series].get_xdata()) == 5 for series in SERIES)
        colours.append([lines[series].get_color() for series in SERIES])
    assert colours[0] == colours[1] and len(set(colours[0])) == 4
    assert shown.points("expansions-against-weight", "rooms") == {
        series: (WEIGHTS, approx([expansions(shown, label.format(each)) for each in WEIGHTS]))
        for series, label in SERIES.items()}
    assert max(len(chart.styles) for chart in shown.charts.values() if chart.y) == 5


def test_the_name_of_a_series_selects_names_and_is_a_baseline(report, results):
    shown = report(
        results("series"), algorithms=["astar(heuristic=zero)", "WA*"], baseline="Reopening",
        names={"astar(heuristic=zero)": "Blind"},
        figures=["time", {"kind": "speedup", "metric": "expansions", "x": "algorithm.weight",
                          "name": "gain"}])
    assert list(shown.view.styles)[:6] == [*(f"Blind(weight={each})" for each in WEIGHTS),
                                           "WA*(weight=1)"]
    assert shown.charts["gain"].y.title == "Reduction factor in expansions over Reopening"
    assert shown.points("gain", "rooms")["Blind"][1] == approx([
        expansions(shown, f"Reopening(weight={each})")
        / expansions(shown, f"astar(weight={each}, heuristic=zero)") for each in WEIGHTS])


def test_a_swept_option_makes_panels_that_all_have_the_other_algorithms(report, results):
    shown = report(results("series"), scenarios="rooms", group="algorithm.weight")
    assert shown.view.panels == [f"weight={each}" for each in WEIGHTS]
    assert {name: x for name, ([x], _) in shown.points("expansions", "weight=3").items()} == approx(
        {series: expansions(shown, label.format(3))
         for series, label in (SERIES | {"dijkstra": "dijkstra"}).items()})
    baselines = shown.tables["speedup"].data.set_index(["panel", "algorithm"])["baseline"]
    assert list(baselines["weight=3"]) == ["WA*"] * 4 + ["WA*(weight=1)"] and not shown.notes


def test_an_algorithm_that_a_sweep_does_not_draw_takes_no_query_out_of_it(waymark, report):
    rows = waymark.solve({"generator": "rooms", "width": 48}, {"generator": "random", "count": 20},
                         [{"name": "astar", "weight": [1, 2, 3]},
                          {"name": "best-first", "cone": "yes"}])
    assert "failed" in {row["status"] for row in rows}
    assert list(report(waymark.out).charts["time-against-weight"].data["compared"]) == [20] * 3


def test_a_value_without_a_counterpart_is_refused(report, invented):
    folder = invented({"s": {label: [1] for label in ("a(w=1)", "a(w=2)", "b(w=2)", "b(w=3)")}})
    with pytest.raises(InputError, match=r"baseline a was not run at w=3, so b\(w=3\) has none"):
        report(folder, baseline="a")


def test_the_worst_queries_are_those_of_the_highest_ratio(report, invented):
    folder = invented({"s": {"base": [10, 100, 1, 0, 5], "a": [30, 200, 2, 9, "timeout"],
                             "b": [1, 50, "failed", 0, 1]}})
    worst = worst_queries(report(folder, figures=[]).view)
    assert worst.drop_duplicates(["algorithm", "metric"])[
        ["algorithm", "metric", "query"]].values.tolist() == [
        ["a", "time_ns", 0], ["a", "expansions", 0], ["a", "no answer", 4],
        ["b", "time_ns", 1], ["b", "expansions", 1], ["b", "no answer", 2]]


def test_the_page_opens_with_the_findings_and_their_commands_work(faulty):
    faulty.solve({"generator": "rooms", "width": [16, 20]}, {"generator": "random", "count": 4},
                 ["astar", {"name": "probe", "label": "it's $(mine)", "quirk": "warns"}],
                 report={"figures": ["time"]})
    faulty("report", "out")
    page = (faulty.out / "report" / "index.html").read_text()
    places = [page.index(words) for words in (
        "tables/main.tex", "planted warning", "Worst queries", "figures/time.png")]
    assert places == sorted(places)
    worst = next(row for row in faulty.rows("report/tables/worst-queries.csv")
                 if row["metric"] == "expansions")
    said = subprocess.check_output([faulty.program, *shlex.split(worst["command"])[1:]],
                                   cwd=faulty.out, text=True, stderr=subprocess.DEVNULL)
    assert [float(line.split()[-4]) for line in said.splitlines()[1:3]] == [
        float(worst["baseline_value"]), float(worst["value"])]
