"""The tables, and their LaTeX and Markdown."""

import shutil
import subprocess

import pytest

from waymark_reports.tables.files import notes_on_letters, write_table
from waymark_reports.tables.markdown import as_markdown
from waymark_reports.wording import share

LABELS = ["A*_w <2> & 50% $", "[x] #1 {y} ~^|", "*a\\input{x}", "a--b !` \"q\"", "two\nlines",
          "Żółw ε≤2", "中文 Ж 🙂", "long(" + "option=value, " * 9 + ")"]


def bold(table):
    return [[entry.text for entry in row if entry.is_best]
            for rows in table.blocks.values() for row in rows]


def test_the_best_is_bold_but_not_when_all_tie(report, invented):
    tables = report(invented({"s": {"a": [3000], "b": [20], "c": [20]}, "t": {
        "a": [5], "b": [5], "c": [5]}}), figures=[], columns=["time"]).tables
    assert bold(tables["summary"]) == [[], ["20.0"], ["20.0"], [], [], []]
    assert bold(tables["speedup"]) == [[], ["150.0"], ["150.0"], [], [], []]


def test_pooled_settings_are_compared_on_the_same_queries_too(report, invented):
    folder = invented({"s": {"a": [30], "b": [20], "c": [1]}, "t": {"a": [70], "b": [90]}})
    tables = report(folder, figures=[], group="none", columns="time").tables
    assert list(tables["summary"].data["mean_time_ns"]) == pytest.approx([30e6, 20e6, 1e6])
    assert bold(tables["summary"]) == [[], [], ["1.0"]]
    assert bold(tables["summary-all-queries"]) == [["50.0"], []]


def test_coverage_is_never_rounded_to_all_or_none():
    assert [share(part, 100_000) for part in (0, 1, 99_999, 100_000)] == [
        "0%", "0.1%", "99.9%", "100%"]


def test_markdown_keeps_labels_as_text(report, invented):
    table = report(invented({"s|t": {LABELS[0]: [2], "a\nb": [1]}}), figures=[],
                   columns="time").tables["summary"]
    assert as_markdown(table).splitlines()[:4] == [
        "| Setting | Algorithm | Time (ms) |", "| --- | --- | --: |",
        r"| s\|t | A\*\_w \<2\> \& 50% \$ | 2.00 |", "|  | a b | **1.00** |"]


def typeset(tables, folder, inches):
    """Sets each table's files on a page of that width. Returns their names and the PDF's text."""
    if not shutil.which("pdflatex") or not shutil.which("pdftotext"):
        pytest.skip("pdflatex or pdftotext is not installed")
    files = [file for name, table in tables.items() for file in write_table(table, folder / name)
             if file.endswith(".tex")]
    (folder / "paper.tex").write_text(
        rf"\documentclass[12pt]{{article}}\usepackage{{booktabs}}\textwidth={inches}in"
        r"\textheight=9in\hoffset=-1in\begin{document}"
        + "".join(rf"\noindent\input{{{file}}}\newpage" for file in files) + r"\end{document}")
    log = subprocess.run(["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"],
                         cwd=folder, capture_output=True, text=True, errors="replace")
    assert log.returncode == 0 and "Overfull" not in log.stdout, log.stdout
    assert b"/Type3" not in (folder / "paper.pdf").read_bytes()
    return files, subprocess.check_output(["pdftotext", "-layout", "paper.pdf", "-"], cwd=folder,
                                          text=True)


@pytest.mark.parametrize("inches", [2.2, 3.3, 7])
def test_pdflatex_sets_any_label_within_the_width(report, invented, tmp_path, inches):
    times = {label: [place + 1] * 6 + ["timeout"] * (place == 1) + [1] * (place != 1)
             for place, label in enumerate([*LABELS, "W" * 40, "MWM(m=1)"])}
    tables = report(invented({f"{LABELS[0]} {number}": times for number in range(6)}), figures=[],
                    width=f"{inches}in", tables=["defaults", {"statistic": "quartiles"}]).tables
    files, text = typeset(tables, tmp_path, inches)
    assert {"main.tex", "summary-2.tex", "speedup.tex", "coverage.tex"} <= set(files)
    for expected in ("<2> & 50% $", "[x] #1 {y}", "*a\\input{x}", "a--b", "two lines", "ε≤2",
                     "[U+4E2D]") if inches == 7 else ("[U+4E2D]",):
        assert expected in text
    assert "pdflatex has no Ж 中 文 🙂" in notes_on_letters(tables.values())[0]


def test_usual_tables_take_one_column_by_default(report, results, tmp_path):
    tables = report(results("ranks"), figures=[]).tables
    files, _ = typeset({name: tables[name] for name in ("summary", "speedup")}, tmp_path, 3.3)
    assert [(tmp_path / file).read_text().count("toprule") for file in files] == [1, 1]


@pytest.mark.parametrize("font_size", [5, 7, 10, 14])
def test_pdflatex_sets_a_table_of_series_at_any_size(report, results, tmp_path, font_size):
    typeset(report(results("series"), figures=[], width="one-column", font_size=font_size).tables,
            tmp_path, 3.3)
