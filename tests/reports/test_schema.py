"""A report knows the columns and the kind of problem from the manifest alone."""

import shutil

import pytest
import yaml

from waymark_reports.compare import compare
from waymark_reports.errors import InputError

# The report's own tables have columns with these names, or its figures and metrics have them.
AWKWARD_NAMES = """task query_id run label panel is_valid is_answered is_compared baseline guarantee
    passes addition place value base base_passes map_number is_side_by_side count mean speedup low
    high p queries answered compared index level_0 self _x _value 7 time memory preparation defaults
    box paths replans max_stretch found_all pass_1_ns""".split()


@pytest.fixture
def edited(tmp_path):
    """Copies a folder, and lets a function change its manifest."""
    def of(folder, change, name="edited"):
        copy = shutil.copytree(folder, tmp_path / name)
        manifest = yaml.load((copy / "manifest.yaml").read_text(), yaml.BaseLoader)
        change(manifest)
        (copy / "manifest.yaml").write_text(yaml.safe_dump(manifest, sort_keys=False))
        return copy
    return of


def numbers_of(chart):
    return chart.data.select_dtypes("number").to_numpy().tobytes()


def test_counters_of_any_name_leave_the_default_report_as_it_is(report, results, with_counters):
    plain = results("uneven")
    # The test of `time` is below, since that name also changes the name of a default figure.
    counted = with_counters(plain, [name for name in AWKWARD_NAMES if name != "time"])
    assert report(counted).contents == report(plain).contents


def test_a_counter_of_any_name_is_a_metric(report, results, with_counters):
    folder = with_counters(results("buckets"), AWKWARD_NAMES)
    kinds = [{"kind": "box"}, {"kind": "speedup"}, {"kind": "tradeoff"}, {"kind": "scatter"}]

    def numbers(metric):
        shown = report(folder, columns=[metric],
                       figures=[{**kind, "metric": metric} for kind in kinds])
        return ([numbers_of(chart) for chart in shown.charts.values()],
                shown.tables["summary"].blocks)

    expected = numbers("expansions")
    assert len(expected[0]) == len(kinds)
    assert [name for name in AWKWARD_NAMES if numbers(name) != expected] == []


def test_a_counter_does_not_displace_a_figure_of_its_name(report, results, with_counters):
    folder = with_counters(results("buckets"), ["time", "speedup"])
    figures = ["defaults", "time", {"kind": "box", "metric": "speedup"}]
    charts = report(folder, figures=figures).charts
    assert [charts[name].x.title for name in ("time-ns", "time", "speedup", "box-speedup")] == [
        "Time per query (ms)", "Time", "Speed-up over dijkstra", "Speedup"]


def test_counters_of_any_name_are_compared(waymark, results, with_counters):
    a, b = (with_counters(results("buckets"), AWKWARD_NAMES, name) for name in "ab")
    assert compare(a, b)[1]
    rows = waymark.rows(b / "results.csv")
    rows[0].update(dict.fromkeys(AWKWARD_NAMES, "77777"))
    waymark.write_rows(b / "results.csv", rows)
    lines, is_reproduced = compare(a, b)
    assert not is_reproduced and "1 row with the same answer but other counts:" in lines
    assert "\n".join(lines).count("-> 77777") == len(AWKWARD_NAMES)


@pytest.mark.parametrize("unit, factor, title", [
    ("none", 1, "Mean reads"), ("ns", 1e-6, "Mean reads (ms)"), ("share", 100, "Mean reads (%)"),
    ("bytes", 2**-20, "Mean reads (MiB)"), ("indicator", 100, "Reads (%)")])
def test_the_unit_comes_from_the_manifest(report, results, with_counters, edited, unit, factor,
                                          title):
    folder = edited(with_counters(results("buckets"), ["reads"]),
                    lambda manifest: manifest["columns"]["results.csv"][-1].update(unit=unit))
    shown = report(folder, figures=[{"kind": "tradeoff", "metric": "reads", "x": "expansions"}])
    [chart] = shown.charts.values()
    assert chart.y.title == title
    assert list(chart.data["mean_reads"]) == pytest.approx(chart.data["mean_expansions"] * factor)


def test_a_new_kind_of_problem_brings_its_own_defaults(report, results, edited):
    figures = [{"kind": "cactus"}, {"kind": "box", "metric": "generated"},
               {"kind": "box", "metric": "cost", "only_if": "expansions", "exceeds": 1e9},
               {"kind": "tradeoff", "metric": "queue_peak", "at_greatest": "problem.k"}]
    shown = report(edited(results("k-paths"), lambda manifest: manifest["problem"].update(
        kind="errands", query_noun="errand", trend_metrics=["generated"], figures=figures,
        table_metrics=["queue_peak"], parameter_titles={"problem.k": "Stops"})))
    assert list(shown.charts) == ["time", "expansions", "generated", "speedup",
                                  "generated-against-k", "cactus", "tradeoff-queue-peak"]
    assert shown.charts["time"].x.title == "Time per errand (ms)"
    assert shown.charts["generated-against-k"].x.title == "Stops"
    assert list(shown.charts["tradeoff-queue-peak"].panels) == ["roads(k=9)"]
    assert shown.tables["summary"].headings[-1] == "Queue peak"


@pytest.mark.parametrize("figure, cause", [
    ({"kind": "pie"}, "the default figure 'pie'"), ({"kind": "latency"}, "figure 'latency'"),
    ({"kind": "box", "metric": "nothing"}, "the measured column 'nothing'")])
def test_a_default_figure_that_cannot_be_drawn_is_named(report, results, edited, figure, cause):
    folder = edited(results("buckets"),
                    lambda manifest: manifest["problem"].update(figures=[figure]))
    with pytest.raises(InputError, match=cause):
        report(folder)


def test_a_detail_file_without_a_key_is_compared_in_order(waymark, results, edited):
    def without_key(manifest):
        [rank] = [each for each in manifest["columns"]["paths.csv"] if each["name"] == "rank"]
        rank["role"] = "measure"

    a, b = (edited(results("alternatives"), without_key, name) for name in "ab")
    assert compare(a, b)[1]
    rows = waymark.rows(b / "paths.csv")
    waymark.write_rows(b / "paths.csv", [rows[0] | {"arcs": "77777"}, *rows[1:]])
    assert "row number 1: arcs" in "\n".join(compare(a, b)[0])


def test_settings_are_matched_by_title_and_not_by_order(report, results, edited):
    folder = edited(results("k-paths"), lambda manifest: manifest["scenarios"].reverse())
    assert report(folder).contents == report(results("k-paths")).contents
