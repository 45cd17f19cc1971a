"""`waymark report`, as a user runs it."""

import csv
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

import pytest

from waymark_reports.combining import read_study
from waymark_reports.errors import InputError
from waymark_reports.jobs import MAX_PROCESSES

MAIN = Path(__file__).parents[2] / "reports" / "main.py"
LABELS = ["A*_w <2> & 50% $", "$\\broken{$", "<script>x</script>", "=1+1", "NA", "1e3", "no", "_a"]
ONE_ARC = {"arcs": [[1, 2, 1]]}, {"pairs": [{"from": 1, "to": 2}, {"from": 1, "to": 1}]}


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes()
            for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def old(waymark, previous_release):
    """Copies the previous release's folder to `out`."""
    return shutil.copytree(previous_release, waymark.out)


def test_the_quickstart_has_each_figure_in_each_format(waymark, experiments):
    done = waymark("run", experiments / "quickstart.yaml", "--out", "out")
    assert "Report: out/report/index.html" in done.stdout and done.stderr == ""
    files = contents(waymark.out / "report" / "figures")
    for name in "time", "expansions", "gap", "speedup", "profile", "tradeoff":
        assert files[f"{name}.png"].startswith(b"\x89PNG") and b"<text" in files[f"{name}.svg"]
        assert b"/FontFile2" in files[f"{name}.pdf"] and b"/Type3" not in files[f"{name}.pdf"]
        assert files[f"{name}.csv"].startswith(b"setting,algorithm,")


def test_a_folder_of_the_previous_release_is_drawn_the_same_each_time(waymark, old):
    assert waymark("report", "out").stderr == ""
    first = contents(old / "report")
    assert first["figures/gap.csv"].startswith(
        b"setting,algorithm,queries,answered,compared,mean,p5,p25,median,p75,p95\r\n")
    assert {"setting", "algorithm", "coverage", "mean_expansions", "mean_gap", "mean_time_ns",
            "speedup", "baseline", "guarantee"} <= set(waymark.rows("report/tables/summary.csv")[0])
    waymark.write("matplotlibrc", "font.size: 30\nsavefig.bbox: tight\n")
    waymark("report", "out")
    assert contents(old / "report") == first


def test_a_folder_of_format_1_with_an_addition_opens_whole(waymark):
    shutil.copytree(Path(__file__).with_name("format_1_with_an_addition"), waymark.out)
    assert waymark("report", "out").stderr == ""
    added = [row for row in waymark.rows() if row["algorithm"] == "nbs"]
    beside, own = (sum(int(row[column]) for row in added)
                   for column in ("baseline_time_ns", "time_ns"))
    assert float(waymark.rows("report/tables/speedup.csv")[2]["speedup"]) == pytest.approx(
        beside / own)
    assert len(list(waymark.out.glob("report/pictures/*.png"))) == 2
    waymark("run", "out/experiment.yaml", "--out", "again", "--no-report")
    said = waymark("compare", "out", "again").stdout
    assert "the same in 18 rows" in said and "format 1 keeps no passes" in said


@pytest.fixture
def labelled(waymark):
    waymark.solve(*ONE_ARC, [{"name": "dijkstra", "label": label} for label in LABELS],
                  report={"figures": ["expansions", "cactus"]})
    assert waymark("report", "out").stderr == ""
    return waymark.out / "report"


def test_any_label_stays_text_in_figures_and_their_data(waymark, labelled):
    for name in "expansions", "cactus":
        drawing = ElementTree.parse(labelled / "figures" / f"{name}.svg")
        assert set(LABELS) <= {text.text for text in drawing.iterfind(".//{*}text")}
    boxes = waymark.rows("report/figures/expansions.csv")
    assert [box["algorithm"] for box in boxes] == [row["algorithm"] for row in waymark.rows()[:8]]
    assert {box["mean"] for box in boxes} == {"0.5"}


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
def test_the_page_loads_whole_in_a_browser(labelled, tmp_path):
    probe = labelled / "probe.html"
    probe.write_text((labelled / "index.html").read_text() + """<script>onload = () => {
        const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
        document.body.textContent = ["", all("img", image => image.naturalWidth > 0),
            all("script", script => "script"), all("td:first-child", cell => cell.textContent),
            all("a, img", link => link.href || link.src), ""].map(
                part => encodeURIComponent([part].flat().join("\\n"))).join("|");
    }</script>""")
    page = subprocess.check_output(
        ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--dump-dom",
         "--disable-background-networking", f"--user-data-dir={tmp_path / 'browser'}",
         probe.as_uri()], text=True, stderr=subprocess.DEVNULL)
    images, scripts, labels, links = (unquote(part).split("\n") for part in page.split("|")[1:5])
    assert len(images) >= 2 and set(images) == {"true"}
    assert scripts == ["script"] and labels == ["s", *LABELS[1:], *LABELS * 2]
    for link in map(urlparse, links):
        assert link.scheme == "file" and Path(unquote(link.path)).is_file()


def test_a_run_without_any_answer_is_still_reported(faulty):
    faulty.solve(ONE_ARC[0], {"pairs": [{"from": 1, "to": 2}]}, ["faulty"], status=1)
    faulty("report", "out")
    [box] = faulty.rows("report/figures/time.csv")
    assert (box["queries"], box["answered"], box["median"]) == ("1", "0", "")
    assert "1 crashed" in (faulty.out / "report" / "index.html").read_text()


def test_stale_files_go_and_the_users_stay(waymark, old):
    waymark.write("out/report/index.html",
                  '<title>x: Waymark report</title><a href="figures/gap-2.pdf">')
    for name in "figures/gap-2.pdf", "figures/mine.pdf", "notes.txt":
        waymark.write(f"out/report/{name}", "earlier")
    waymark.write("s.yaml", "report: {figures: [{kind: time, name: mine}]}")
    before = contents(old / "report")
    assert "mine.pdf: the report would overwrite" in waymark(
        "report", "--settings", "s.yaml", "out", status=2).stderr
    assert contents(old / "report") == before
    waymark.write("s.yaml", "report: {figures: []}")
    waymark("report", "--settings", "s.yaml", "out")
    after = contents(old / "report")
    assert after["notes.txt"] == after["figures/mine.pdf"] == b"earlier"
    assert "figures/gap-2.pdf" not in after


@pytest.mark.parametrize("out", [".", "out", "index.html"])
def test_a_place_that_is_no_report_is_left_alone(waymark, old, out):
    waymark.write("index.html", "my page")
    before = contents(waymark.folder)
    assert re.fullmatch(r"waymark: .*(no report|not a folder).*\n",
                        waymark("report", "--out", out, "out", status=2).stderr.splitlines(True)[0])
    assert contents(waymark.folder) == before


def test_several_folders_make_one_report(waymark, old):
    shutil.copytree(old, waymark.folder / "again")
    waymark.write("s.yaml", "report: {figures: []}")
    done = waymark("report", "--settings", "s.yaml", "out", "again")
    assert "Report: combined-report/index.html" in done.stdout and not (old / "report").exists()
    with open(waymark.folder / "combined-report/tables/summary.csv") as file:
        assert [row["algorithm"] for row in csv.DictReader(file)][::2] == [
            "dijkstra [out]", "dijkstra [again]"]


@pytest.mark.parametrize("file, pattern, new, cause", [
    ("results.csv", "time_ns", "time", "the column 'time_ns' is missing"),
    ("results.csv", ",solved,", ",solved,x", "could not convert"),
    ("results.csv", r"(?s)\n.*", "\n", "there are no rows"),
    ("results.csv", r"(?s).*", "", "No columns"),
    ("results.csv", r"\n(.*\n)", r"\n\1\1", "row 2 .* repeats"),
    ("results.csv", r",solved,.*\n\Z", "", "row 12 is cut short"),
    ("summary.csv", r"\n.*\n", "\n", "not in summary.csv"),
    ("manifest.yaml", "format_version: 1", "format_version: 99", "version 99"),
    ("manifest.yaml", "machine:", "engine:", "the key 'machine' is missing"),
    ("manifest.yaml", r"(?s).*", "[]", "not the manifest"),
    ("manifest.yaml", "machine:", "machine: [", r"manifest.yaml:\d+: "),
])
def test_a_damaged_folder_is_refused(old, file, pattern, new, cause):
    (old / file).write_text(re.sub(pattern, new, (old / file).read_text(), count=1))
    with pytest.raises(InputError, match=cause):
        read_study([old])


def test_a_missing_file_is_one_line(old):
    (old / "summary.csv").unlink()
    done = subprocess.run([sys.executable, MAIN, "compare", old, old], capture_output=True,
                          text=True)
    assert (done.returncode, done.stderr) == (
        2, f"waymark: {old}/summary.csv: No such file or directory\n")


def test_a_closed_pipe_ends_quietly(old):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, MAIN, "compare", old, old], stdout=writer,
                          stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (128 + signal.SIGPIPE, b"")


def test_ctrl_c_while_drawing_ends_quietly_and_leaves_nothing(results, tmp_path):
    folder, scratch = shutil.copytree(results("ranks"), tmp_path / "in"), tmp_path / "scratch"
    scratch.mkdir()
    (tmp_path / "request.yaml").write_text("{}")
    # The last picture's data comes through a named pipe, which tells the test when drawing is under
    # way. There are more pictures than drawing processes, so by then one of them has been written.
    data = folder / "recordings" / "search-1.bin"
    for number in range(MAX_PROCESSES):
        for file in data, data.with_suffix(".yaml"):
            shutil.copy(file, file.with_stem(f"x{number}"))
    pipe = data.with_stem(f"x{MAX_PROCESSES - 1}")
    pipe.unlink()
    os.mkfifo(pipe)
    process = subprocess.Popen(
        [sys.executable, MAIN, "report", f"--exchange={tmp_path}", "--settings=e.yaml",
         "--out=report", folder], cwd=scratch, env={**os.environ, "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE, start_new_session=True)
    # Opening the pipe waits for its reader. A shell does it, so that the wait can have a limit.
    subprocess.run(["sh", "-c", 'exec > "$0" && kill -s INT -- "-$1" && cat "$2"', pipe,
                    str(process.pid), data], check=True, timeout=300)
    assert (process.communicate()[1], process.returncode) == (b"", 128 + signal.SIGINT)
    assert list(scratch.iterdir()) == []
