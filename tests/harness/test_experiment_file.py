"""What an experiment file may say, and what happens when it is wrong."""

import pytest
import yaml

EXPERIMENT = """name: small
seed: 3
limits: {time: 10s, memory: 1GiB}
problem: shortest-path
scenarios:
  - name: roads
    map: {generator: road, nodes: 200}
    queries: {generator: random, count: 5}
  - name: wall
    map: {rows: ["..@..", "..@..", "....."], moves: 8}
    queries: {pairs: [{from: [0, 0], to: [4, 0]}]}
  - name: arcs
    map: {arcs: [[10, 20, 4], [20, 30, 6]]}
    queries: {pairs: [{from: 10, to: 30}]}
algorithms:
  - dijkstra
  - {name: astar, weight: 1.5}
"""
ROADS = {"generator": "road", "nodes": 300}
FEW = {"generator": "random", "count": 4}


@pytest.mark.parametrize("old, new, line, cause", [
    ("seed:", "sede:", 2, "unknown key 'sede'; did you mean 'seed'?"),
    ("seed: 3", "seed: 3\nSeed: 4", 3, "given twice"),
    ("seed: 3", "seed:", 2, "seed has no value"),
    ("seed: 3", "repetitions: 0", 2, "repetitions must be a whole number from 1"),
    ("seed: 3", "baseline: astr", 2, "unknown baseline 'astr'"),
    ("seed: 3", "common: &common {count: 5}", 2, "holds an anchor must start with x-"),
    ("seed: 3", "baseline: 'dijkstra", 2, "never closed"),
    ("- dijkstra", '- name: astar\n    label: "A*', 17, "never closed"),
    ("name: small", ",name: small", 1, "stray comma"),
    ("weight: 1.5}", "weight: 1.5}\n---\nname: next", 18, "more here than one"),
    ("  - dijkstra", "\t- dijkstra", 16, "not tabs"),
    ("- dijkstra", "- astar: {weight: 2}", 16, "as in {name: astar"),
    ("generator: road, nodes: 200", "file: *.map", 7, "put quotes"),
    ("generator: road, nodes: 200", "moves: 4", 7, "'generator' or 'file'"),
    ("generator: road,", "<<: road,", 7, "the merge key '<<' takes a mapping"),
    ("- dijkstra", "- astar(wieght=2)", 16, "did you mean 'weight'?"),
    ("- dijkstra", "- [astar(weight=[1, 2])]", 16, "write a sweep as"),
    ("- dijkstra", "- astar(weight=[2)", 16, "cannot be read as"),
    ("- dijkstra", "- {name: astar(weight=2), label: x}", 16, "write either astar(weight=2)"),
    ("from: [0, 0]", "from: (0, 0, 0)", 11, "expected a cell of the grid as [x, y]"),
    ("from: 10", "from: (50.1, 10.2)", 14, "as [latitude, longitude]"),
    ("random, count: 5", "rank, count: 5, first: 40", 8, "only 40 queries"),
    ('"....."', '". . ."', 10, "unknown terrain ' '"),
    ('{rows: ["..@..", "..@..", "....."], moves: 8}', "\n      rows: |\n        ..\n        .x", 13,
     "unknown terrain 'x'"),
    ("name: small", "name: ../up", 1, "cannot be that of a folder"),
    ("10s", "10", 3, "with a unit"),
    ("1GiB", "-1GiB", 3, "positive"),
    ("shortest-path", "{kind: cheapest, k: 3}", 4, "unknown kind 'cheapest'"),
    ("nodes: 200", "node: 200", 7, "did you mean 'nodes'?"),
    ("nodes: 200", "nodes: 1e12", 7, "nodes must be a whole number from 2 to"),
    ("nodes: 200", "nodes: []", 7, "empty list"),
    ("nodes: 200", "nodes: [200, 2e2]", 6, "twice"),
    ("nodes: 200", "moves: 4", 7, "unknown key 'moves'"),
    ("generator: road", "generator: raod", 7, "did you mean 'road'?"),
    ("generator: road", "generater: road", 7, "did you mean 'generator'?"),
    ("generator: road, nodes: 200", "file: gone.gr", 7, "gone.gr does not exist"),
    ("generator: road, nodes: 200", "file: '*.map'", 7, "no file matches"),
    ("generator: road, nodes: 200", "file: e.yaml", 7, ".map (movingai)"),
    ("road, nodes: 200", "random, density: [0, 1]", 8, "(in roads(density=1)"),
    ("    map: {generator: road, nodes: 200}\n", "", 7, "need a map"),
    ("generator: random, count", "generator: bucket, count", 8, "need a grid"),
    ("count: 5", "count: 5, first: 5", 8, "only 5 queries"),
    ("name: wall", "name: roads", 9, "two scenarios"),
    ('"....."', '"...."', 10, "4 cells, but the map is 5 wide"),
    ("moves: 8", "moves: 6", 10, "unknown moves '6'"),
    ("moves: 8", "file: a.map", 10, "cannot both be given"),
    ("to: [4, 0]", "to: [5, 0]", 11, "[5, 0] does not exist"),
    ("to: [4, 0]", "to: [2, 0]", 11, "[2, 0] is blocked"),
    ("to: [4, 0]", "to: 4", 11, "[x, y]"),
    ("[20, 30, 6]", "[20, 30, -5]", 13, "the arc 20 -> 30 has the negative weight -5"),
    ("[20, 30, 6]", "[20, 30]", 13, "[from, to, weight]"),
    ("6]]", "6]], coordinates: [[10, 0, 0]]", 13, "node 20 has no coordinates"),
    ("to: 30", "to: 25", 14, "node 25 does not exist"),
    ("- dijkstra", "- dijkstar", 16, "unknown algorithm 'dijkstar'; did you mean 'dijkstra'?"),
    ("- dijkstra", "- {name: dijkstra, weight: 2}", 16, "unknown key 'weight'"),
    ("- dijkstra", "- {name: astar, weight: 1.50}", 17, "two algorithms are labelled"),
    ("weight: 1.5", "weight: 0.5", 17, "weight must be a number from 1"),
    ("weight: 1.5", "weight: .nan", 17, "weight must be a number"),
    ("weight: 1.5}", "weight: 1.5", 18, "not valid YAML"),
    ("weight: 1.5", f"weight: {list(range(1, 10002))}", 17, "more than 10000 combinations"),
    ("seed: 3", "report: " + "[" * 40 + "]" * 40, 2, "nest at most 32 deep"),
    ("name: small", "name:\u00a0small", 2, "no-break space"),
    ("name: small", "```yaml\nname: small", 1, "take out the lines"),
    ("seed: 3", "report: &a [*a]", 2, "inside the value that it names"),
    ("seed: 3", "report: [&a0 x, " + ", ".join(
        f"&a{level + 1} [{f'*a{level}, ' * 10}]" for level in range(9)) + "]", 2, "aliases may"),
    ("seed: 3", "report: {font: serif, font: sans}", 2, "twice"),
], ids=lambda value: str(value)[:24])
def test_bad_input_is_named_with_line_and_cause(waymark, old, new, line, cause):
    assert old in EXPERIMENT
    message = waymark.refusal(EXPERIMENT.replace(old, new))
    assert f"e.yaml:{line}: " in message and cause in message


def test_text_that_is_not_utf8_is_refused(waymark):
    waymark.write("e.yaml", EXPERIMENT.replace("wall", "München").encode("latin-1"))
    assert "e.yaml:9: this is not UTF-8" in waymark("run", "e.yaml", status=2).stderr


def test_swept_keys_of_one_name_keep_their_prefixes(waymark):
    rows = waymark.solve({"generator": ["empty"], "width": [4]}, {"generator": ["rank"]})
    assert rows[0]["setting"] == "s(map.generator=empty, width=4, queries.generator=rank)"


def test_spelling_changes_nothing(waymark):
    waymark.run(EXPERIMENT)
    plain = waymark.untimed_rows()
    respelled = EXPERIMENT.replace("nodes: 200", "Nodes: 2e2").replace("astar", "AStar")
    waymark.run("\ufeff---\r\n" + respelled.replace("\n", "\r\n\r\n"), "--overwrite")
    assert waymark.untimed_rows() == plain


def test_sweeps_give_rows_in_plan_order_with_their_parameters(waymark):
    rows = waymark.solve(
        {"generator": "road", "nodes": [100, 200], "instances": 2},
        {"generator": "random", "count": 7, "first": 1, "every": 2, "limit": 2},
        ["dijkstra", {"name": "astar", "weight": [1, 1.5], "ties": "low-g"},
         {"name": "astar", "weight": [2, 3], "queue": "heap", "label": "W"}],
    )
    labels = {"dijkstra": "", "astar(weight=1, ties=low-g)": "1",
              "astar(weight=1.5, ties=low-g)": "1.5", "W(weight=2)": "2", "W(weight=3)": "3"}
    columns = "map", "map.nodes", "query", "algorithm", "algorithm.weight"
    assert [tuple(row[name] for name in columns) for row in rows] == [
        (f"road(nodes={nodes})#{instance}", nodes, query, label, weight)
        for nodes in ("100", "200") for instance in (0, 1) for query in ("1", "3")
        for label, weight in labels.items()
    ]
    assert {row["queries.every"] for row in rows} == {"2"}
    assert len(waymark.rows("summary.csv")) == 2 * len(labels)


def test_a_scenario_depends_only_on_the_seed_and_its_name(waymark):
    def queries(names, seed=1):
        scenarios = [{"name": name, "map": ROADS, "queries": FEW} for name in names]
        waymark.run({"seed": seed, "scenarios": scenarios, "algorithms": ["astar"]}, "--overwrite")
        return [(row["source"], row["target"], row["cost"]) for row in waymark.rows()]

    alone = queries(["a"])
    assert queries(["b", "a"])[4:] == alone != queries(["b"])
    assert queries(["a"], seed=[2, 1])[4:] == alone != queries(["a"], seed=2)


def test_a_sweep_stays_paired(waymark):
    rows = waymark.solve({**ROADS, "metric": ["distance", "time"]}, FEW)
    pairs = [(row["source"], row["target"]) for row in rows]
    assert pairs[:4] == pairs[4:]


def test_an_algorithm_is_skipped_where_it_does_not_suit(waymark):
    experiment = EXPERIMENT.replace("weight: 1.5", "heuristic: euclidean")
    only_arcs = yaml.safe_load(experiment)
    del only_arcs["scenarios"][:2]
    assert "suits no scenario" in waymark.refusal(only_arcs)

    assert "on arcs: skipped, because" in waymark.run(experiment).stderr
    assert [row["algorithm"] for row in waymark.rows() if row["scenario"] == "arcs"] == ["dijkstra"]
