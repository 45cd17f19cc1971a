"""The `report:` section, from the program that parses it to the figures that it chooses."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

MAIN = Path(__file__).parents[2] / "reports" / "main.py"
# The section's text follows on line 6.
EXPERIMENT = """\
scenarios: [{name: roads, map: {generator: road, nodes: [50, 90]},
             queries: {generator: random, count: 2}}]
algorithms: [dijkstra, {name: astar, weight: 2}, {name: nbs, label: 'no'},
             {name: dijkstra, label: '1e3'}]
Report:
  """


@pytest.mark.parametrize("text, cause", [
    ("figure: [time]", "unknown key 'figure'; did you mean 'figures'?"),
    ("figures: [cactos]", "did you mean 'cactus'?"),
    ("algorithms: [dijkstr]", "did you mean 'dijkstra'?"),
    ("algorithms: [no, no]", "'no' is given twice"),
    ("algorithms: []", "the list is empty"),
    ("scenarios: road", "did you mean 'roads'?"),
    ("{font-size: 8, Font_Size: 9}", "'Font_Size' is given twice"),
    ("where: {map.node: 1}", "did you mean 'map.nodes'?"),
    ("where: {time_ns: 1}", "unknown column 'time_ns'"),
    ("where: {bucket: {least: few}}", "expected a number, not 'few'"),
    ("names: {astr: A*}", "did you mean 'astar'?"),
    ("names: {astar: }", "a value is missing"),
    ("names: [astar]", "expected a mapping"),
    ("baseline: [no]", "expected one value"),
    ("width: 8", "expected a length in in, cm, mm or pt"),
    ("width: 1cm", "from 2in to 20in"),
    ("width: one-colum", "did you mean 'one-column'?"),
    ("font_size: nan", "from 5 to 14"),
    ("seed: 1.5", "a whole number"),
    ("columns: [queue-peek]", "did you mean 'queue"),
    ("figures: [{metric: time}]", "needs a 'kind'"),
    ("figures: [sweep]", "needs an 'x'"),
    ("figures: [latency]", "does not suit"),
    ("figures: [{kind: cactus, x: bucket}]", "'cactus' takes no 'x'"),
    ("figures: [{kind: scatter, algorithms: [no]}]", "takes two algorithms"),
    ("figures: [{kind: time, name: ../up}]", "not '../up'"),
    ("figures: [time, {kind: gap, name: Time}]", "two figures are called 'Time'"),
    ("figures: [stretch-overlap]", "does not suit"),
    ("figures: [repairs]", "unknown figure 'repairs'"),
    ("tables: [{rows: famly}]", "did you mean 'family'?"),
    ("tables: [{statistic: average}]", "unknown statistic 'average'"),
    ("tables: [time, {metrics: time}]", "two tables are called 'time-by-setting'"),
    ("tables: [{name: summary}]", "has a table 'summary' of its own"),
    ("figures: ]", "not valid YAML"),
])
def test_a_run_refuses_a_bad_section_with_its_line_and_cause(waymark, text, cause):
    message = waymark.refusal(EXPERIMENT + text + "\n")
    assert message.startswith("waymark: e.yaml:6: ") and message.count("\n") == 1
    assert cause in message


def test_a_report_suggests_the_nearest_word_as_a_run_does(waymark, results):
    waymark.write("s.yaml", "\nreport: {baseline: dijkstr}")
    done = waymark("report", "--settings", "s.yaml", "--out", "out", results("buckets"), status=2)
    assert (done.stdout, done.stderr) == ("", (
        "waymark: s.yaml:2: unknown algorithm 'dijkstr'; did you mean 'dijkstra'? "
        "(known: dijkstra, astar)\n"))
    assert not waymark.out.exists()


def test_words_take_any_case_and_labels_stay_text(waymark):
    waymark.run(EXPERIMENT + "{ALGORITHMS: [no, 1e3], Width: Two_Column, names: {no: 007}, figures:"
                " [{Kind: SWEEP, X: Map.Nodes, metric: Queue-Peak, width: 254mm}, Gap]}\n"
                "pictures: none\n")
    waymark("report", "out")
    assert [row["algorithm"] for row in waymark.rows("report/figures/gap.csv")] == [
        "007", "1e3"] * 2
    assert {file.stem: ElementTree.parse(file).getroot().get("width")
            for file in waymark.out.glob("report/figures/*.svg")} == {
        "queue-peak-against-nodes": "720pt", "gap": "504pt"}


def test_the_check_is_silent_and_loads_no_large_library(results, tmp_path):
    manifest = yaml.safe_load((results("buckets") / "manifest.yaml").read_text())
    key, value = ({"line": 1, "text": text} for text in ("algorithms", "-a"))
    (tmp_path / "request.yaml").write_text(yaml.safe_dump({
        "section": {"line": 1, "pairs": [[key, value]]}, "algorithms": ["-a"], "scenarios": [],
        "problem": manifest["problem"], "columns": manifest["columns"]}))
    command = [sys.executable, "-X", "importtime", MAIN, "check", "--exchange=.",
               "--settings=never-read.yaml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout == "" and "yaml" in imported
    assert not imported & {"pandas", "matplotlib", "numpy"}


def test_the_name_of_any_metric_stands_for_its_box_plot(report, results):
    words = ["queue-peak", "memory", "repairs", "slowest-replan"]
    short = report(results("replanning"), figures=words)
    long = report(results("replanning"), figures=[{"kind": "box", "metric": w} for w in words])
    assert list(short.charts) == words and short.contents == long.contents


def test_selecting_ordering_and_renaming(report, results):
    shown = report(results("ranks"), algorithms=["astar(weight=2)", "dijkstra"],
                   where={"map.nodes": ["4e2", 800], "dijkstra_rank": {"least": 64, "most": 128}},
                   names={"astar": "A*", "roads": "Towns", "roads(nodes=800)": "City",
                          "expansions": "Settled nodes"}, figures=["expansions"])
    chart = shown.charts["expansions"]
    assert chart.data[["panel", "algorithm", "queries"]].values.tolist() == [
        [panel, label, 12] for panel in ("Towns(nodes=400)", "City")
        for label in ("A*(weight=2)", "dijkstra")]
    assert chart.x.title == "Settled nodes"


@pytest.mark.parametrize("group, panels", [
    ("none", ["all settings"]), ("scenario", ["roads"]),
    (["dijkstra_rank", "scenario"], ["roads(dijkstra_rank=64)", "roads(dijkstra_rank=128)"])])
def test_grouping(report, results, group, panels):
    shown = report(results("ranks"), group=group, where={"dijkstra_rank": [64, 128]},
                   algorithms="dijkstra", figures=["time"])
    data = shown.charts["time"].data
    assert list(data["panel"]) == panels and data["queries"].sum() == 3 * 2 * 6


def test_another_baseline_and_other_columns(report, invented):
    shown = report(invented({"s": {"a": [8], "b": [2]}}), baseline="b", columns=["memory"])
    assert shown.points("speedup", "s") == {"a": ([0.25], [0]), "b": ([1], [1])}
    assert shown.tables["summary"].headings == ["Algorithm", "Memory (MiB)"]


def test_a_listed_figure_replaces_the_default_of_its_name(report, invented):
    shown = report(invented({"s": {"a": [1, 9]}}),
                   figures=["defaults", {"kind": "time", "scale": "linear"}])
    assert {name: shown.panel(name, "s").get_xscale() for name in shown.charts} == {
        "expansions": "log", "time": "linear"}


@pytest.mark.parametrize("section, cause", [
    ({"where": {"map.nodes": [200, 300]}}, "map.nodes is never '300' .it has: 200, 400, 800"),
    ({"where": {"map.nodes": {"least": 900}}}, "no row is left"),
    ({"names": {"astar(weight=2)": "dijkstra"}}, "would both be called 'dijkstra'"),
])
def test_a_section_that_does_not_fit_the_rows_is_refused(waymark, results, section, cause):
    waymark.write("s.yaml", yaml.safe_dump({"report": section}))
    done = waymark("report", "--settings", "s.yaml", "--out", "out", results("ranks"), status=2)
    assert re.match(rf"waymark: s.yaml:\d+: .*{cause}", done.stderr)
