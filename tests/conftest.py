"""Tests of the program, as a user runs it."""

import csv
import os
import signal
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"


def pytest_addoption(parser):
    parser.addoption("--build", default=ROOT / "build", help="the build folder")
    parser.addoption("--all-queries", action="store_true", help="run every published query")


def pytest_configure():
    # What a shell starts in the background ignores Ctrl-C, and so would the programs under test.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


class Waymark:
    """Runs the program in a scratch folder."""

    cores = min(len(os.sched_getaffinity(0)), 2)

    def __init__(self, program, folder, plugins=()):
        self.program = program
        self.command = [program, *(f"--plugin={plugin}" for plugin in plugins)]
        self.folder = folder
        self.out = folder / "out"

    def __call__(self, *arguments, status=0):
        done = subprocess.run(
            [*self.command, *map(str, arguments)], cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def with_plugins(self, *names):
        """Those that the build makes of tests/support."""
        plugins = [self.program.with_name(f"{name}.so") for name in names]
        return Waymark(self.program, self.folder, plugins)

    def write(self, name, content):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def run(self, experiment, *flags, status=0):
        """`experiment` is YAML text or a dict."""
        is_text = isinstance(experiment, str)
        self.write("e.yaml", experiment if is_text else yaml.safe_dump(experiment, sort_keys=False))
        return self("run", "e.yaml", "--out", self.out, "--no-report", *flags, status=status)

    def rows(self, name="results.csv"):
        with open(self.out / name, newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file, strict=True))

    @staticmethod
    def write_rows(file, rows):
        with open(file, "w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(stream, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)

    def untimed_rows(self, name="results.csv"):
        return [{key: None if key.endswith("_ns") or key == "host" else value
                 for key, value in row.items()} for row in self.rows(name)]

    def untimed_results(self, *details):
        """All that must not depend on how a run was spread or stopped."""
        measured = ("_ns", "_bytes", "speedup", "ratio", "expansion", "_queries", "reused")
        summary = [{key: value for key, value in row.items() if not key.endswith(measured)}
                   for row in self.rows("summary.csv")]
        return summary, [self.untimed_rows(name) for name in ("results.csv", *details)]

    def solve(self, map, queries, algorithms=("dijkstra",), *flags, status=0, **settings):
        """Runs one scenario afresh, and returns its rows without their times."""
        scenario = {"name": "s", **({"map": map} if map else {}), "queries": queries}
        experiment = {"scenarios": [scenario], "algorithms": list(algorithms), **settings}
        self.last = self.run(experiment, "--overwrite", *flags, status=status)
        return self.untimed_rows()

    def refusal(self, experiment, *flags):
        """The message for bad input, which must leave nothing behind."""
        done = self.run(experiment, *flags, status=2)
        assert not self.out.exists()
        return done.stderr


@pytest.fixture
def waymark(request, tmp_path, monkeypatch):
    monkeypatch.setenv("WAYMARK_CACHE", f"{tmp_path}-cache")
    return Waymark(Path(request.config.getoption("build")).resolve() / "waymark", tmp_path)


@pytest.fixture
def faulty(waymark):
    """The program with the broken algorithms of tests/support."""
    return waymark.with_plugins("faults")


@pytest.fixture
def with_libosmium(waymark):
    """Skips the test unless the program reads PBF, as a build in a conda environment may not."""
    said = waymark("solve", waymark.write("empty.opl", ""), status=2).stderr
    if "built without libosmium" in said and "CONDA_PREFIX" in os.environ:
        pytest.skip("the program was built without libosmium")


@pytest.fixture
def experiments():
    return ROOT / "harness" / "experiments"


@pytest.fixture
def previous_release():
    """A result folder of format 1."""
    return ROOT / "tests" / "reports" / "previous_release"


@pytest.fixture
def data():
    if not DATA.is_dir():
        pytest.skip("the real data is not in ../shared/data")
    return DATA
