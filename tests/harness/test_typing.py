"""What people type gives the rows of the same experiment written out in full."""

import pytest
import yaml

PLAIN = """
scenarios:
  - {name: s, map: {rows: ["..@..", "....."]}, queries: {pairs: [{from: [0, 0], to: [4, 0]}]}}
algorithms: [{name: astar, weight: 2, ties: fifo}, {name: astar, weight: 3, ties: fifo}]
baseline: "astar(weight=3, ties=fifo)"
"""
ALGORITHMS = "[{name: astar, weight: 2, ties: fifo}, {name: astar, weight: 3, ties: fifo}]"


def rows_of(waymark, text):
    waymark.run(text, "--overwrite")
    return waymark.untimed_results()


@pytest.mark.parametrize("old, new", [
    (ALGORITHMS, "[astar(weight=2, ties=fifo), astar(weight=3,ties=fifo)]"),
    (ALGORITHMS, "\n  - astar(weight=2, ties=fifo)\n  - 'ASTAR( weight = 3, ties = fifo )'"),
    (ALGORITHMS, "\n  - astar(weight=[2, 3], ties=fifo)"),
    (ALGORITHMS, "[&a {name: astar, weight: 2, ties: fifo}, {weight: 3, <<: *a}]"),
    ("[0, 0], to: [4, 0]", "(0,0), to: (4, 0)"),
    ("[0, 0], to: [4, 0]", "'(0, 0)', to: '4,0'"),
    ('baseline: "astar(weight=3, ties=fifo)"',
     "x-a: &a {baseline: astar(ties=fifo, weight=3)}\n<<: *a"),
])
def test_a_shorthand_gives_the_same_rows_and_a_folder_that_reruns(waymark, old, new):
    expected = rows_of(waymark, PLAIN)
    assert old in PLAIN and rows_of(waymark, PLAIN.replace(old, new)) == expected
    assert rows_of(waymark, (waymark.out / "experiment.yaml").read_text()) == expected


def test_merge_keys_agree_with_pyyaml(waymark):
    text = """
        x-small: &small {generator: rooms, width: 20, room_size: 5}
        x-wide: &wide {<<: *small, width: 30, instances: 2}
        x-other: &other {width: 40, extra_doors: 0.1}
        scenarios:
          - {name: a, map: {<<: [*wide, *other], room_size: 6}, queries: &q {generator: random}}
          - {name: b, map: {<<: [*other, *wide]}, queries: {count: 3, <<: *q}}
        algorithms: [astar]"""
    spelled_out = {key: value for key, value in yaml.safe_load(text).items() if key[0] != "x"}
    assert rows_of(waymark, text) == rows_of(waymark, spelled_out)


def test_brackets_in_a_report_section_and_in_inline_arcs(waymark):
    waymark.run("""
        scenarios: [{name: s, map: {arcs: [(1, 2, 5), (2, 3, 1.5)]},
                     queries: {pairs: [{from: 1, to: 3}]}}]
        algorithms: [astar(weight=2, ties=fifo), {name: dijkstra, label: open (}]
        report: {figures: [], names: {astar(weight=2, ties=fifo): Mine}}""")
    waymark("report", "out")
    assert [row["cost"] for row in waymark.rows()] == ["6.5"] * 2
    assert [row["algorithm"] for row in waymark.rows("report/tables/summary.csv")] == [
        "Mine", "open ("]


def test_a_tilde_is_the_home_folder(waymark, monkeypatch):
    monkeypatch.setenv("HOME", str(waymark.folder / "my [home]"))
    waymark.write("my [home]/maps/a.csv", "from,to,weight\n1,2,7\n")
    pairs = {"pairs": [{"from": 1, "to": 2}]}
    assert waymark.solve({"file": "~/maps/a.csv"}, pairs)[0]["cost"] == "7"
    assert waymark.solve({"file": "~/maps/*.csv"}, pairs)[0]["cost"] == "7"
    assert waymark.solve({"file": "a.csv"}, pairs, ["astar"], "--data=~/maps")[0]["cost"] == "7"
