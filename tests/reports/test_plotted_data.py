"""What each kind of figure draws, against the folder's CSV files."""

import math
from statistics import mean, median, quantiles

import pytest
from pytest import approx

ROADS = "roads(nodes=800)"
WEIGHTS = [1, 1.5, 2, 4]


def column(shown, name, factor=1, file="results.csv", **wanted):
    return [float(row[name]) * factor for row in shown.rows(file, **wanted)]


def means_by_weight(shown, name, factor):
    return [mean(column(shown, name, factor, setting=ROADS, algorithm=f"astar(weight={weight})"))
            for weight in WEIGHTS]


def collection(axes, label):
    [found] = [each for each in axes.collections if each.get_label() == label]
    return found


@pytest.mark.parametrize("experiment, names", [
    ("ranks", "time expansions gap speedup time-by-dijkstra-rank expansions-by-dijkstra-rank "
              "time-against-nodes expansions-against-nodes time-against-weight "
              "expansions-against-weight profile tradeoff"),
    ("buckets", "time expansions speedup time-by-bucket expansions-by-bucket scatter"),
    ("replanning", "time expansions repairs slowest-replan speedup time-against-sensor-radius "
                   "expansions-against-sensor-radius latency"),
    ("k-paths", "time expansions speedup time-against-k stretch-overlap"),
    ("alternatives", "time expansions speedup stretch-overlap"),
])
def test_the_defaults_suit_the_experiment(report, results, experiment, names):
    # A busy machine can make any preparation look costly.
    assert [name for name in report(results(experiment)).charts
            if name != "preparation"] == names.split()


def test_a_costly_preparation_is_drawn_against_the_query_time(report, invented):
    folder = invented({"s": {"plain": [8, 10], "prepared": [1, 3]}})
    assert "preparation" not in report(folder).charts
    summary = folder / "summary.csv"
    summary.write_text("5000000000,".join(summary.read_text().rsplit("1000,", 1)))
    assert report(folder).points("preparation", "s") == {
        "plain": ([approx(9)], [approx(0.001)]), "prepared": ([approx(2)], [approx(5000)])}


@pytest.mark.parametrize("name, source, factor", [
    ("time", "time_ns", 1e-6), ("expansions", "expansions", 1), ("gap", "gap", 100)])
def test_boxes(report, results, name, source, factor):
    shown = report(results("ranks"), figures=[name])
    axes = shown.panel(name, ROADS)
    means = shown.points(name, ROADS)
    labels = [label.get_text() for label in shown.figure(name).axes[0].get_yticklabels()]
    assert len(labels) == 5
    for place, label in enumerate(labels):
        values = column(shown, source, factor, setting=ROADS, algorithm=label)
        p5, p25, p50, p75, p95 = (quantiles(values, n=20, method="inclusive")[index]
                                  for index in (0, 4, 9, 14, 18))
        whisker = collection(axes, "whiskers").get_segments()[place]
        assert list(whisker.flat) == approx([p5, place, p95, place])
        assert collection(axes, "medians").get_segments()[place][0, 0] == approx(p50)
        box = collection(axes, "boxes").get_paths()[place].vertices[:, 0]
        assert (box.min(), box.max()) == approx((p25, p75))
        assert means[label] == ([approx(mean(values))], [place])


def test_boxes_by_rank(report, results):
    shown = report(results("ranks"), figures=[{"kind": "expansions", "x": "dijkstra_rank"}])
    name = "expansions-by-dijkstra-rank"
    ticks = [label.get_text() for label in shown.panel(name, ROADS).get_xticklabels()]
    places, medians = shown.points(name, ROADS)["astar(weight=2)"]
    assert len(places) == len(ticks) > 3
    for place, value in zip(places, medians):
        rank = 2 ** int(ticks[round(place) - 1].strip("$}").split("{")[1])
        assert value == median(column(shown, "expansions", setting=ROADS, dijkstra_rank=str(rank),
                                      algorithm="astar(weight=2)"))


def test_buckets_are_merged_into_ranges_that_miss_no_query(report, results):
    shown = report(results("buckets"), figures=[{"kind": "expansions", "x": "bucket"}])
    ticks = shown.panel("expansions-by-bucket", "rooms").get_xticklabels()
    ranges = [list(map(int, tick.get_text().split("–"))) for tick in ticks]
    groups = [[float(row["expansions"]) for row in shown.rows(algorithm="astar")
               if ends[0] <= int(row["bucket"]) <= ends[-1]] for ends in ranges]
    assert len(groups) <= 10 and sum(map(len, groups)) == len(shown.rows(algorithm="astar"))
    assert shown.points("expansions-by-bucket", "rooms")["astar"][1] == list(map(median, groups))


def test_the_speedup_against_buckets_has_the_ranges_of_the_boxes(report, results):
    shown = report(results("buckets"), figures=[
        {"kind": kind, "metric": "expansions", "x": "bucket", "name": kind}
        for kind in ("box", "speedup")])
    ticks, of_boxes = ([tick.get_text() for tick in shown.panel(name, "rooms").get_xticklabels()]
                       for name in ("speedup", "box"))
    ranges = [list(map(int, tick.split("–"))) for tick in ticks]
    base, own = ([sum(int(row["expansions"]) for row in shown.rows(algorithm=name)
                      if ends[0] <= int(row["bucket"]) <= ends[-1]) for ends in ranges]
                 for name in ("dijkstra", "astar"))
    assert ticks == of_boxes and shown.points("speedup", "rooms")["astar"][1] == approx(
        [above / below for above, below in zip(base, own)])


def test_speedups_and_their_intervals(report, results):
    shown = report(results("buckets"), figures=["speedup"])
    base, own = (column(shown, "time_ns", algorithm=name) for name in ("dijkstra", "astar"))
    expected = mean(base) / mean(own)
    assert shown.points("speedup", "rooms") == {
        "dijkstra": ([1], [0]), "astar": ([approx(expected)], [1])}
    [bars] = shown.panel("speedup", "rooms").collections
    low, high = bars.get_segments()[-1][:, 0]
    assert low < expected < high
    assert [low, high] == approx(list(shown.tables["speedup"].data.loc[1, ["low", "high"]]))


def test_a_sweep_of_a_setting(report, results):
    shown = report(results("k-paths"))
    expected = [mean(column(shown, "time_ns", 1e-6, algorithm="yen", **{"problem.k": k}))
                for k in "139"]
    assert shown.points("time-against-k", "roads")["yen"] == ([1, 3, 9], approx(expected))


def test_a_sweep_of_an_option_and_one_of_the_speedup(report, results):
    shown = report(results("ranks"), figures=[
        {"kind": "sweep", "metric": "gap", "x": "algorithm.weight"},
        {"kind": "speedup", "metric": "expansions", "x": "map.nodes", "name": "gain"}])
    assert shown.points("gap-against-weight", ROADS) == {"astar": (WEIGHTS, approx(
        means_by_weight(shown, "gap", 100)))}
    base, own = (column(shown, "expansions", setting=ROADS, algorithm=name)
                 for name in ("dijkstra", "astar(weight=2)"))
    nodes, gains = shown.points("gain", "roads")["astar(weight=2)"]
    assert (nodes, gains[-1]) == (
        [200, 400, 800], approx(mean(base) / mean(own)))


def test_the_tradeoff(report, results):
    shown = report(results("ranks"), figures=["tradeoff"])
    points = shown.points("tradeoff", ROADS)
    assert list(points) == ["astar", "dijkstra"] and points["astar"] == (
        approx(means_by_weight(shown, "time_ns", 1e-6)), approx(means_by_weight(shown, "gap", 100)))


def test_scatter_cactus_and_profile_show_time_outs(report, invented):
    folder = invented({"s": {"a": [1, 4, 6, 9], "b": [2, 1, "timeout", 9]}})
    shown = report(folder, figures=["scatter", "cactus", "profile"])
    axes = shown.panel("scatter", "s")
    infinity = axes.get_yticks()[-1]
    assert axes.get_yticklabels()[-1].get_text() == "∞" and infinity > 9
    assert shown.points("scatter", "s") == {
        "b": (approx([1, 4, 6, 9]), approx([2, 1, infinity, 9]))}
    assert shown.points("cactus", "s") == {
        "a": ([1, 2, 3, 4], approx([1, 4, 6, 9])), "b": ([1, 2, 3], approx([1, 2, 9]))}
    assert shown.points("profile", "s") == {
        "a": (approx([1, 4]), [75, 100]), "b": (approx([1, 2, 4]), [50, 75, 75])}


def test_a_large_cloud_is_pixels_and_a_long_curve_keeps_its_ends(report, invented):
    shown = report(invented({"s": {"a": range(1, 3001), "b": range(2, 3002)}}),
                   figures=["scatter", "cactus"])
    assert shown.panel("scatter", "s").lines[-1].get_rasterized()
    counts, times = shown.points("cactus", "s")["a"]
    assert len(counts) <= 400 and (counts[0], counts[-1]) == (1, 3000) and times == approx(counts)


def test_the_latency_of_replans(report, results):
    shown = report(results("replanning"), figures=["latency"])
    setting = "roads(sensor_radius=3)"
    replans = [int(row["time_ns"]) for row in shown.rows("replans.csv", setting=setting,
               algorithm="dstar-lite") if row["replan"] != "0"]
    times, percents = shown.points("latency", setting)["dstar-lite"]
    assert [round(time * 1e6) for time in times] == sorted(set(replans), reverse=True)
    assert percents == approx([100 * mean(each >= round(time * 1e6) for each in replans)
                               for time in times])


def test_stretch_against_overlap(report, results):
    shown = report(results("alternatives"))
    paths = [row for row in shown.rows("paths.csv", algorithm="penalty") if row["rank"] != "1"]
    assert paths and shown.points("stretch-overlap", "roads: penalty") == {"penalty": (
        approx([100 * float(row["overlap"]) for row in paths]),
        approx([float(row["stretch"]) for row in paths]))}


def test_a_figure_without_data_is_named_and_not_drawn(report, invented):
    shown = report(invented({"s": {"a": ["timeout"]}}), figures=[
        "time", "cactus", "profile", "scatter", "tradeoff", {"kind": "box", "x": "bucket"}])
    assert list(shown.charts) == ["time"] and math.isnan(shown.charts["time"].data["median"][0])
    assert [note.split()[2] for note in shown.notes] == [
        "cactus", "profile", "scatter", "tradeoff", "time-by-bucket"]
