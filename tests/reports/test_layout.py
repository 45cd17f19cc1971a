"""Figures are as wide as asked, and no text is cut off or covers another."""

from itertools import combinations

import pytest
from matplotlib.text import Text

LABELS = ["bidirectional-astar(heuristic=landmarks, landmarks=16)", "_hidden", "$\\broken{$",
          "W" * 50, *(f"astar(weight=1.{digit})" for digit in range(8))]
KINDS = ["time", "speedup", "scatter", "cactus", "profile", "tradeoff",
         {"kind": "sweep", "x": "scenario"}]


def assert_legible(figure):
    shown = {text for text in figure.findobj(Text) if text.get_visible() and text.get_text()}
    boxes = [(text.get_text(), text.get_window_extent().padded(-1)) for text in shown]
    for text, box in boxes:
        assert all(figure.bbox.contains(*corner) for corner in box.corners()), text
    for (one, box), (other, others_box) in combinations(boxes, 2):
        assert not box.overlaps(others_box), (one, other)
    for axes in figure.axes:
        assert len(axes.get_xticks()) >= 2 and len(axes.get_yticks()) >= 2
        assert not any(legend.get_window_extent().overlaps(axes.bbox) for legend in figure.legends)


@pytest.mark.parametrize("count, width, inches, font", [
    (2, "one-column", 3.3, "serif"), (12, "one-column", 3.3, "sans"), (12, "12.7cm", 5, "serif"),
    (2, "two-column", 7, "sans")])
def test_text_stays_clear(report, invented, count, width, inches, font):
    times = {label: [0, 3**place, 40 + place, 7, 8, 9, 10, "timeout" if place == 1 else 5]
             for place, label in enumerate(LABELS[:count])}
    folder = invented({"a scenario with a long name(width=1024, density=0.25)": times,
                       "short": {LABELS[0]: [5]}})
    shown = report(folder, width=width, font=font, figures=KINDS)
    assert not shown.notes
    for name in shown.charts:
        figure = shown.figure(name)
        assert figure.get_figwidth() == pytest.approx(inches), name
        assert_legible(figure)


@pytest.mark.parametrize("experiment, name", [
    ("ranks", "time-by-dijkstra-rank"), ("ranks", "time-against-weight"),
    ("buckets", "time-by-bucket"), ("replanning", "latency"), ("alternatives", "stretch-overlap")])
def test_text_stays_clear_in_one_column(report, results, experiment, name):
    assert_legible(report(results(experiment), width="one-column").figure(name))


def test_an_algorithm_keeps_its_own_colour_and_marker(report, invented):
    folder = invented({"s": {label: [1, 2] for label in LABELS}})
    shown = report(folder, figures=["time", {"kind": "cactus", "algorithms": LABELS[:4:-1]}])
    everyone, some = ({line.get_label(): (line.get_color(), line.get_marker())
                       for line in shown.panel(name, "s").lines} for name in shown.charts)
    assert [len(set(styles)) for styles in zip(*everyone.values())] == [12, 12]
    assert len(some) == 7 and some.items() <= everyone.items()


def test_a_long_sweep_goes_on_in_further_figures(report, invented):
    folder = invented({f"s{number}": {"a": [1]} for number in range(50)})
    asked = report(folder, figures=["time"])
    assert list(asked.charts) == ["time", "time-2", "time-3", "time-4", "time-5"]
    assert [panel for chart in asked.charts.values() for panel in chart.panels] == [
        f"s{number}" for number in range(50)]
    assert "time stops after 3 of its 5 pages" in report(folder).notes[0]
