"""Fixtures that make result folders, and the charts and tables of their reports."""

import csv
import hashlib
import shutil
import subprocess
from pathlib import Path
from statistics import median

import pytest
import yaml

from waymark_reports.charts.plan import plan_charts
from waymark_reports.drawing.render import draw
from waymark_reports.report import Report
from waymark_reports.settings.field import Field, tree_of
from waymark_reports.style import paper_style

ROADS = "scenarios: [{name: roads, map: {generator: road, nodes: %s}, queries: %s}]\n"
RANDOM = "{generator: random, count: 8}"
EXPERIMENTS = {
    "ranks": ROADS % ("[200, 400, 800]", "{generator: rank, count: 6}")
    + "algorithms: [dijkstra, {name: astar, weight: [1, 1.5, 2, 4]}]",
    "series": """
        scenarios:
          - {name: rooms, map: {generator: rooms, width: 40, instances: 2},
             queries: &queries {generator: random, count: 12}}
          - {name: mixed, map: {generator: [maze, random], width: 32}, queries: *queries}
        baseline: WA*
        algorithms:
          - {name: astar, label: WA*, weight: &weights [1, 1.5, 2, 3, 5]}
          - {name: astar, ties: fifo, weight: *weights}
          - {name: astar, label: Reopening, reopen: yes, weight: *weights}
          - {name: astar, weight: *weights, heuristic: zero}
          - dijkstra""",
    "buckets": """
        scenarios: [{name: rooms, map: {generator: rooms, width: 64},
                     queries: {generator: bucket, count: 3}}]
        algorithms: [dijkstra, astar]""",
    "uneven": """
        scenarios: [{name: rooms, map: {generator: rooms, width: 48, instances: 12},
                     queries: {generator: random, count: 2}}]
        algorithms: [dijkstra, astar, {name: best-first, cone: yes}]""",
    "replanning": ROADS % (300, RANDOM) + "algorithms: [astar, dstar-lite]\n"
    "problem: {kind: replanning, changes: {blockages: 2}, sensor_radius: [3, 9]}",
    "k-paths": ROADS % (300, RANDOM) + "algorithms: [yen, k-paths]\n"
    "problem: {kind: k-paths, k: [1, 3, 9]}",
    "alternatives": ROADS % (600, RANDOM) + "algorithms: [via-node, penalty]\n"
    "problem: {kind: alternatives, k: 3, stretch: 1.5, overlap: 0.8}",
}


class Inspected(Report):
    """The charts and tables that a report would have, without writing its files."""

    def __init__(self, folders, section):
        super().__init__(folders, section)
        self.folder = folders[0]
        self.charts, self.notes = plan_charts(self.view, self.section)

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
        """Returns the x and y of each algorithm's line or markers in one panel of a figure."""
        styles = self.charts[name].styles
        return {line.get_label(): (list(line.get_xdata()), list(line.get_ydata()))
                for line in self.panel(name, title).lines if line.get_label() in styles}

    def texts(self, name, title):
        return [text.get_text().replace("\n", " ") for text in self.panel(name, title).texts]

    @property
    def contents(self):
        """The numbers and words of all figures and tables, in order, in a form that has `==`."""
        figures = [(name, chart.caption, chart.x, chart.y, chart.panels, chart.data.to_csv())
                   for name, chart in self.charts.items()]
        tables = [(name, table.caption, table.headings, table.blocks, table.data.to_csv())
                  for name, table in self.tables.items()]
        return figures, tables, self.notes

    def rows(self, file="results.csv", **wanted):
        with open(self.folder / file, newline="", encoding="utf-8") as stream:
            return [row for row in csv.DictReader(stream) if wanted.items() <= row.items()]


@pytest.fixture
def report():
    """Makes an `Inspected` of some folders. The keyword arguments are its `report:` section."""
    def of(*folders, **section):
        return Inspected(list(folders), Field(Path("settings.yaml"), tree_of(section)))
    return of


@pytest.fixture
def without_schema(tmp_path, waymark):
    """Copies a folder, and leaves its manifest as releases before the schema would have had it."""
    def of(folder):
        copy = shutil.copytree(folder, tmp_path / "without-schema" / folder.name)
        manifest = yaml.load((copy / "manifest.yaml").read_text(), yaml.BaseLoader)
        del manifest["problem"], manifest["columns"]
        for entry in manifest["scenarios"]:
            del entry["setting"]
        # Those releases did not have these columns either.
        later = "cost_unit", "source_snap_m", "target_snap_m"
        waymark.write_rows(copy / "results.csv", [
            {name: cell for name, cell in row.items() if name not in later}
            for row in waymark.rows(copy / "results.csv")])
        manifest["results_sha256"] = hashlib.sha256((copy / "results.csv").read_bytes()).hexdigest()
        (copy / "manifest.yaml").write_text(yaml.safe_dump(manifest, sort_keys=False))
        return copy
    return of


@pytest.fixture
def with_counters(tmp_path, waymark):
    """Copies a folder and adds columns to it, as a plugin's counters would.

    Each counter repeats the expansions, so its figures and tables must have the same numbers.
    """
    def of(folder, names, copy_name="counted"):
        copy = shutil.copytree(folder, tmp_path / copy_name)
        rows = [row | dict.fromkeys(names, row["expansions"])
                for row in waymark.rows(copy / "results.csv")]
        waymark.write_rows(copy / "results.csv", rows)
        manifest = yaml.load((copy / "manifest.yaml").read_text(), yaml.BaseLoader)
        manifest["columns"]["results.csv"] += [
            {"name": name, "role": "measure", "unit": "none"} for name in names]
        manifest["results_sha256"] = hashlib.sha256((copy / "results.csv").read_bytes()).hexdigest()
        (copy / "manifest.yaml").write_text(yaml.safe_dump(manifest, sort_keys=False))
        return copy
    return of


@pytest.fixture(scope="session")
def results(request, tmp_path_factory):
    """Returns the folder of one of EXPERIMENTS. Tests share it, so they must not change it."""
    root = tmp_path_factory.mktemp("results")
    program = Path(request.config.getoption("build")).resolve() / "waymark"

    def of(name):
        if not (root / name).exists():
            (root / f"{name}.yaml").write_text(EXPERIMENTS[name])
            subprocess.run([program, "run", f"{name}.yaml", "--out", name, "--no-report"],
                           cwd=root, check=True, capture_output=True)
        return root / name
    return of


def write_passes(folder, cells, write_rows):
    """Writes the two files that a folder of format 2 has and one of format 1 lacks."""
    write_rows(folder / "passes.csv", [
        {**cell, "query": query, "addition": 0,
         **{f"pass_{number}_ns": time * 10**6 for number, time in enumerate(times, 1)}}
        for cell, values in cells for query, times in enumerate(values)])
    write_rows(folder / "preparations.csv", [
        {**cell, "preparation_ns": 1000, "memory_bytes": 1000} for cell, _ in cells])


@pytest.fixture
def invented(tmp_path, waymark, previous_release):
    """Writes a folder from {setting: {algorithm: a value or a status for each query}}.

    A value is both the number of expansions and the time in ms. The first algorithm is the
    baseline. In place of a setting, a key may be a pair of a setting and a map. The folder has
    format 1, unless each value is a tuple of the times of its passes. It has no schema.
    """
    def of(settings, name="invented", target=1, cpu="CPU", weight=1):
        folder = tmp_path / name
        folder.mkdir(parents=True)
        labels = list({label: None for algorithms in settings.values() for label in algorithms})
        places = {key: key if isinstance(key, tuple) else (key, "inline") for key in settings}
        cells = [({"scenario": setting, "setting": setting, "map": map, "algorithm": label}, values)
                 for key, (setting, map) in places.items()
                 for label, values in settings[key].items()]
        has_passes = isinstance(cells[0][1][0], tuple)
        if has_passes:
            write_passes(folder, cells, waymark.write_rows)
            cells = [(cell, list(map(median, values))) for cell, values in cells]
        waymark.write_rows(folder / "results.csv", [
            {**cell, "query": query, "source": 0, "target": target,
             "optimal_cost": 1, "published_cost": "", "bucket": "", "dijkstra_rank": "",
             **({"status": value, "gap": "", "expansions": "", "time_ns": ""}
                if isinstance(value, str) else
                {"status": "solved", "gap": 0, "expansions": value, "time_ns": value * 10**6})}
            for cell, values in cells for query, value in enumerate(values)])
        waymark.write_rows(folder / "summary.csv", [
            {"scenario": setting, "setting": setting, "algorithm": label, "baseline": labels[0],
             "guarantee": "optimal", "preparation_ns": 1000, "memory_bytes": 1000}
            for setting, label in {(cell["setting"], cell["algorithm"]): 0 for cell, _ in cells}])
        manifest = yaml.safe_load((previous_release / "manifest.yaml").read_text())
        manifest["format_version"] = 2 if has_passes else 1
        manifest["machine"]["cpu"] = cpu
        manifest.update(
            scenarios=[{"name": setting} for setting in dict(places.values())],
            algorithms=[{"label": label, "algorithm.weight": weight} for label in labels],
            results_sha256=hashlib.sha256((folder / "results.csv").read_bytes()).hexdigest())
        (folder / "manifest.yaml").write_text(yaml.safe_dump(manifest))
        return folder
    return of
