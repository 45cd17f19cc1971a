"""Result folders for the reports' tests, and the charts that come of them."""

import csv
import hashlib
import subprocess
from pathlib import Path

import pytest
import yaml

from waymark_reports.charts.plan import plan_charts
from waymark_reports.drawing.render import draw
from waymark_reports.report import settings_for
from waymark_reports.study import read_study
from waymark_reports.style import paper_style
from waymark_reports.tables.contents import tables_of
from waymark_reports.view import view_of

PREVIOUS_RELEASE = Path(__file__).parent / "previous_release"
ROADS = "scenarios: [{name: roads, map: {generator: road, nodes: %s}, queries: %s}]\n"
RANDOM = "{generator: random, count: 8}"
EXPERIMENTS = {
    "ranks": ROADS % ("[200, 400, 800]", "{generator: rank, count: 6}")
    + "algorithms: [dijkstra, {name: astar, weight: [1, 1.5, 2, 4]}]",
    "buckets": """
        scenarios: [{name: rooms, map: {generator: rooms, width: 64},
                     queries: {generator: bucket, count: 3}}]
        algorithms: [dijkstra, astar]""",
    "replanning": ROADS % (300, RANDOM) + "algorithms: [astar, dstar-lite]\n"
    "problem: {kind: replanning, changes: {blockages: 2}, sensor_radius: [3, 9]}",
    "k-paths": ROADS % (300, RANDOM) + "algorithms: [yen, k-paths]\n"
    "problem: {kind: k-paths, k: [1, 3, 9]}",
    "alternatives": ROADS % (600, RANDOM) + "algorithms: [via-node, penalty]\n"
    "problem: {kind: alternatives, k: 3, stretch: 1.5, overlap: 0.8}",
}


class Report:
    """What a report would show, without writing it."""

    def __init__(self, folders, settings_file):
        self.folder = folders[0]
        self.study = read_study(folders)
        self.settings = settings_for(self.study, settings_file)
        selection = self.settings.selection
        self.view = view_of(self.study, selection, selection.algorithms)
        self.charts, self.notes = plan_charts(self.view, self.settings)

    def figure(self, name):
        chart = self.charts[name]
        with paper_style(chart.size.font, chart.size.font_size):
            figure = draw(chart)
            figure.draw_without_rendering()
        return figure

    def panel(self, name, title):
        [axes] = [axes for axes in self.figure(name).axes if axes.get_label() == title]
        return axes

    def points(self, name, title):
        """The x and y of each algorithm's line or markers."""
        return {line.get_label(): (list(line.get_xdata()), list(line.get_ydata()))
                for line in self.panel(name, title).lines if line.get_label() in self.view.looks}

    def texts(self, name, title):
        return [text.get_text().replace("\n", " ") for text in self.panel(name, title).texts]

    @property
    def tables(self):
        return tables_of(self.view, self.settings.columns)

    def rows(self, file="results.csv", **wanted):
        with open(self.folder / file, newline="", encoding="utf-8") as stream:
            return [row for row in csv.DictReader(stream) if wanted.items() <= row.items()]


@pytest.fixture
def report(tmp_path):
    def of(*folders, **settings):
        file = tmp_path / "settings.yaml"
        file.write_text(yaml.safe_dump({"report": settings}, sort_keys=False))
        return Report(list(folders), file)
    return of


@pytest.fixture(scope="session")
def results(request, tmp_path_factory):
    """The folder of one of EXPERIMENTS, which runs once and must not be changed."""
    root = tmp_path_factory.mktemp("results")
    program = Path(request.config.getoption("build")).resolve() / "waymark"

    def of(name):
        if not (root / name).exists():
            (root / f"{name}.yaml").write_text(EXPERIMENTS[name])
            subprocess.run([program, "run", f"{name}.yaml", "--out", name, "--no-report"],
                           cwd=root, check=True, capture_output=True)
        return root / name
    return of


def write_rows(file, rows):
    with open(file, "w", newline="", encoding="utf-8") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


@pytest.fixture
def invented(tmp_path):
    """A folder of chosen numbers, as {setting: {algorithm: a value or a status for each query}}.

    A value is both the expansions and the time in ms. The first algorithm is the baseline.
    """
    def of(settings, name="invented", target=1, cpu="CPU", weight=1):
        folder = tmp_path / name
        folder.mkdir(parents=True)
        labels = list({label: None for algorithms in settings.values() for label in algorithms})
        cells = [({"scenario": setting, "setting": setting, "algorithm": label}, values)
                 for setting, algorithms in settings.items()
                 for label, values in algorithms.items()]
        write_rows(folder / "results.csv", [
            {**cell, "map": "inline", "query": query, "source": 0, "target": target,
             "optimal_cost": 1, "published_cost": "", "bucket": "", "dijkstra_rank": "",
             **({"status": value, "gap": "", "expansions": "", "time_ns": ""}
                if isinstance(value, str) else
                {"status": "solved", "gap": 0, "expansions": value, "time_ns": value * 10**6})}
            for cell, values in cells for query, value in enumerate(values)])
        write_rows(folder / "summary.csv", [
            {**cell, "baseline": labels[0], "guarantee": "optimal", "preparation_ns": 1000,
             "memory_bytes": 1000} for cell, _ in cells])
        manifest = yaml.safe_load((PREVIOUS_RELEASE / "manifest.yaml").read_text())
        manifest["machine"]["cpu"] = cpu
        manifest.update(
            scenarios=[{"name": setting} for setting in settings],
            algorithms=[{"label": label, "algorithm.weight": weight} for label in labels],
            results_sha256=hashlib.sha256((folder / "results.csv").read_bytes()).hexdigest())
        (folder / "manifest.yaml").write_text(yaml.safe_dump(manifest))
        return folder
    return of


@pytest.fixture
def previous_release():
    return PREVIOUS_RELEASE
