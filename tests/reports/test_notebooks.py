"""The package `waymark`, as a notebook uses it."""

import shutil

import pandas as pd
import pytest
from pytest import approx

from waymark import InputError, load


def test_the_rows_are_typed_and_are_those_of_the_file(waymark):
    waymark.write("n.csv", "from,to,weight\n007,9007199254740993,2\n")
    waymark.solve({"file": "n.csv"}, {"pairs": [{"from": "007", "to": 9007199254740993},
                                                {"from": "007", "to": "007"}]},
                  [{"name": "astar", "label": "=NA", "weight": [1.5, 2]},
                   {"name": "dijkstra", "label": "NA"}])
    rows = load(waymark.out).rows
    assert list(rows["algorithm"][:3]) == ["=NA(weight=1.5)", "=NA(weight=2)", "NA"]
    assert list(rows["series"][:3]) == ["=NA", "=NA", "NA"]
    assert list(rows["time_ns"]) == [int(row["time_ns"]) for row in waymark.rows()]
    assert (rows["source"][0], str(rows["target"][0])) == ("007", "9007199254740993")
    assert {name: str(rows[name].dtype) for name in (
        "status", "query", "expansions", "cost", "gap", "algorithm.weight", "source_snap_m")} == {
        "status": "category", "query": "Int64", "expansions": "Int64", "cost": "float64",
        "gap": "float64", "algorithm.weight": "float64", "source_snap_m": "float64"}


def test_a_folder_of_format_1_and_several_folders(previous_release, tmp_path):
    results = load(previous_release, shutil.copytree(previous_release, tmp_path / "again"))
    assert list(results.rows["folder"].value_counts()) == [12, 12]
    assert "dijkstra [again]" in set(results.summary["algorithm"]) & set(results.rows["algorithm"])
    assert len(results.table()["mean_expansions"].columns) == 4


def test_a_detail_file_and_the_passes(results):
    loaded = load(results("replanning"))
    assert loaded.frame("replans")["expansions"].sum() == loaded.rows["expansions"].sum()
    assert list(loaded.frame("passes.csv").filter(like="pass_").median(axis=1)) == list(
        loaded.rows["time_ns"])


def test_figures_and_tables_are_those_of_the_command_line(waymark):
    waymark.solve({"generator": "rooms", "width": [16, 24]}, {"generator": "random", "count": 6},
                  ["dijkstra", {"name": "astar", "weight": [1, 2, 3]}],
                  report={"names": {"astar": "no"}, "font": "serif",
                          "figures": [{"kind": "sweep", "x": "algorithm.weight", "name": "f"}]})
    waymark("report", "out")
    results, written = load(waymark.out), waymark.out / "report"
    results.figure("f").savefig(waymark.folder / "f.png")
    assert (waymark.folder / "f.png").read_bytes() == (written / "figures/f.png").read_bytes()
    assert results.latex("main") == (written / "tables/main.tex").read_text()
    for name in "summary", "speedup", "worst-queries":
        assert list(results.table(name)) == list(pd.read_csv(written / f"tables/{name}.csv"))
    assert results.picture("search-1")._repr_png_().startswith(b"\x89PNG")
    assert results.write_report(waymark.folder / "again").read_text().count("<img") == 2
    assert "astar(weight=2)" in set(load(waymark.out, names={}).table("summary")["algorithm"])


def test_any_table_in_its_own_shape(results):
    loaded = load(results("series"))
    table = loaded.table("expansions", rows="algorithm.weight", statistic="median")
    rows = loaded.rows
    assert table["median_expansions"].loc["2", "WA*"] == approx(
        rows["expansions"][rows["algorithm"] == "WA*(weight=2)"].median())


def test_a_figure_can_be_edited_as_any_other(results, tmp_path):
    figure = load(results("buckets")).figure("sweep", x="bucket", metric="expansions")
    figure.axes[0].set(title="Mine", xlabel="Across", ylabel="Up")
    figure.savefig(tmp_path / "f.svg")
    figure.savefig(tmp_path / "f.pdf")
    drawing = (tmp_path / "f.svg").read_text()
    assert all(f">{words}<" in drawing for words in ("Mine", "Across", "Up"))
    assert not any(words in drawing for words in ("rooms", "Bucket", "Mean expansions"))
    assert b"/Type3" not in (tmp_path / "f.pdf").read_bytes()


@pytest.mark.parametrize("call, words", [
    (lambda loaded: loaded.figure("tiem"), "unknown figure 'tiem'"),
    (lambda loaded: loaded.figure("time", metrc="gap"), "unknown key 'metrc'"),
    (lambda loaded: loaded.figure("box", x="dijkstra_rank"), "no query has a dijkstra_rank"),
    (lambda loaded: loaded.frame("paths"), "paths.csv: No such file"),
    (lambda loaded: load("nowhere"), "manifest.yaml: No such file"),
    (lambda loaded: loaded.table("sumary"), "unknown table or metric 'sumary'"),
    (lambda loaded: loaded.table(rows="family", width="1cm"), r"table\(\): expected a length")])
def test_a_bad_argument_is_named(results, call, words):
    with pytest.raises(InputError, match=words):
        call(load(results("buckets")))
