"""Map and query files: as people save them, and broken."""

import gzip

import pytest

FILES = {
    "t.map": "type octile\nheight 3\nwidth 4\nmap\n....\n@T@.\n.SG.\n",
    "t.scen": "version 1\n0\tmaps/t.map\t4\t3\t2\t0\t0\t0\t2\n2\tmaps/t.map\t4\t3\t0\t0\t0\t2\t8\n",
    "t.gr": "c a comment\np sp 3 4\na 1 2 10\na 2 3 10\na 1 3 25\na 3 3 1\n",
    "t.co": "p aux sp co 3\nv 1 -73000000 41000000\nv 2 -73000100 41000000\n"
            "v 3 -73000200 41000000\n",
    "t.p2p": "p aux sp p2p 2\nq 1 3\nq 3 1\n",
}
EXPERIMENT = """
scenarios:
  - {name: grid, queries: {file: t.scen}}
  - {name: graph, map: {file: t.gr, coordinates: t.co}, queries: {file: t.p2p}}
algorithms: [astar]
"""
ANSWERS = [("2", "0", "2"), ("0", "8", "8"), ("1", "3", "20"), ("3", "1", "")]

SPELLINGS = {
    "plain": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "no final newline": lambda text: text.rstrip(),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \t\n"),
    "spaces": lambda text: text.replace("\t", "  ").replace("\n", " \n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "upper case": lambda text: text.upper().replace("MAPS/T.MAP", "t.map"),
    "lower case": lambda text: text.lower(),
    "windows path": lambda text: text.replace("maps/", "C:\\My maps\\"),
}


def answers(waymark):
    return [(row["source"], row["target"], row["cost"]) for row in waymark.rows()]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling_changes_nothing(waymark, spelling):
    for name, text in FILES.items():
        waymark.write(name, SPELLINGS[spelling](text))
    waymark.run(EXPERIMENT)
    assert answers(waymark) == ANSWERS


def test_any_file_may_be_gzipped(waymark):
    experiment = EXPERIMENT
    for name, text in FILES.items():
        waymark.write(name + ".gz", gzip.compress(text.encode()))
        experiment = experiment.replace(name, name + ".gz")
    waymark.run(experiment)
    assert answers(waymark) == ANSWERS


@pytest.mark.parametrize("name, old, new, line, cause", [
    ("t.map", ".SG.\n", "", 6, "truncated: it has 2 of 3 rows"),
    ("t.map", ".SG.", ".S", 7, "2 cells, but the map is 4 wide"),
    ("t.map", ".SG.", ".SG.\n....", 8, "more rows"),
    ("t.map", "@T@", "@#@", 6, "unknown terrain '#' at x = 1"),
    ("t.map", "height 3", "height 0", 2, "height must be"),
    ("t.map", "height 3", "height 1000001", 2, "from 1 to 1000000"),
    ("t.map", "3\nwidth 4", "1e6\nwidth 201", 4, "at most 200000000 cells"),
    ("t.map", "3\nwidth 4", "1e6\nwidth 200", 4, "bytes cannot hold 1000000 rows"),
    ("t.gr", "p sp 3 4", "p sp 200000000 4", 2, "4 arcs cannot join 200000000 nodes"),
    ("t.gr", "p sp 3 4", "p sp 200000001 1e9", 2, "from 1 to 200000000"),
    ("t.gr", "p sp 3 4", "p sp 200000000 1e9", 2, "bytes cannot hold 1000000000 arcs"),
    ("t.map", "width 4\n", "", 3, "lacks the height or the width"),
    ("t.scen", "version 1", "version 2", 1, "version 1"),
    ("t.scen", "\t0\t2\t8", "", 3, "expected 'bucket map"),
    ("t.scen", "4\t3\t2", "3\t4\t2", 2, "but the map is 4 by 3"),
    ("t.scen", "0\t2\t8", "0\t3\t8", 3, "[0, 3] does not exist"),
    ("t.scen", "t.map", "u.map", 2, "'u.map' is not beside"),
    ("t.scen", "\t8", "\t8,5", 3, "the length must be a number"),
    ("t.gr", "2 3 10", "2 3 -5", 4, "the arc 2 -> 3 has the negative weight -5"),
    ("t.gr", "2 3 10", "2 3 1,5", 4, "must be a number from 0"),
    ("t.gr", "2 3 10", "2 4 10", 4, "node '4' does not exist"),
    ("t.gr", "2 3 10", "0 3 10", 4, "node '0' does not exist"),
    ("t.gr", "a 3 3 1\n", "", 5, "truncated: it has 3 of 4 arcs"),
    ("t.gr", "a 3 3 1\n", "a 3", 6, "expected 'a FROM TO WEIGHT'"),
    ("t.gr", "sp 3 4", "sp 3 3", 6, "more than the 3 arcs"),
    ("t.gr", "sp 3 4", "sp 3000000000 4", 2, "the number of nodes"),
    ("t.gr", "p sp 3 4\n", "p max 3 4\n", 2, "expected 'p sp NODES ARCS'"),
    ("t.co", "co 3", "co 2", 1, "the graph has 3"),
    ("t.co", "v 2", "v 1", 3, "node 1 is given twice"),
    ("t.co", "100 41000000", "100 91000000", 3, "coordinates_are: plane"),
    ("t.p2p", "q 3 1", "q 3 7", 3, "node 7 does not exist"),
    ("t.p2p", "q 3 1\n", "", 2, "truncated"),
])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_broken_file_is_named_with_line_and_cause(waymark, name, old, new, line, cause, line_end):
    for each, text in FILES.items():
        waymark.write(each, text)
    waymark.write(name, FILES[name].replace(old, new).replace("\n", line_end))
    message = waymark.refusal(EXPERIMENT)
    assert f"{name}:{line}: " in message and cause in message


@pytest.mark.parametrize("damage", [
    lambda packed: packed[:30],
    lambda packed: packed[:-3],
    lambda packed: packed[:-6] + b"\xff" + packed[-5:],
    gzip.decompress,
])
def test_damaged_gzip_is_refused(waymark, damage):
    for name, text in FILES.items():
        waymark.write(name, text)
    waymark.write("t.gr.gz", damage(gzip.compress(FILES["t.gr"].encode())))
    message = waymark.refusal(EXPERIMENT.replace("t.gr", "t.gr.gz"))
    assert "t.gr.gz" in message and "truncated, damaged or not gzip" in message


def test_an_endless_line_is_refused(waymark):
    waymark.write("t.gr.gz", gzip.compress(b"p sp 2 1\nc" + b" " * 10_000_000))
    assert "t.gr.gz:2: a line may have at most" in waymark("solve", "t.gr.gz", status=2).stderr


def test_a_glob_keeps_maps_and_query_files_apart(waymark):
    for folder in "b", "a [1]":
        waymark.write(f"{folder}/t.map", FILES["t.map"])
        waymark.write(f"{folder}/t.scen", FILES["t.scen"])
    rows = waymark.solve(None, {"file": "*/*.scen", "limit": 1})
    assert [row["map"] for row in rows] == ["a [1]/t.map", "b/t.map"]

    waymark.write("a [1]/u.scen", FILES["t.scen"])
    rows = waymark.solve(None, {"file": "*.scen", "limit": 1}, ["astar"], "--data", "a [1]")
    assert [row["map"] for row in rows] == ["t.map:t.scen", "t.map:u.scen"]
    waymark("run", "out/experiment.yaml", "--out", "out", "--overwrite", "--no-report")
    assert waymark.untimed_rows() == rows


def test_a_scenario_runs_only_on_the_map_that_it_names(waymark):
    waymark.write("t.map", FILES["t.map"])
    waymark.write("u.map", FILES["t.map"].replace("@T@", "..."))
    waymark.write("t.scen", FILES["t.scen"])
    waymark.write("u.scen", "version 1\n0 u.map 4 3 0 0 0 2 2\n0 t.map 4 3 0 0 1 0 1\n")
    for maps, queries in (["t.map", "u.map"], "*.scen"), ("t.map", ["t.scen", "u.scen"]):
        scenario = {"name": "s", "map": {"file": maps}, "queries": {"file": queries}}
        assert "names the map" in waymark.refusal({"scenarios": [scenario], "algorithms": "astar"})
    rows = waymark.solve({"file": "*.map"}, {"file": "u.scen"})
    assert [(row["map"], row["query"], row["cost"]) for row in rows] == [
        ("u.map", "0", "2"), ("t.map", "1", "1")]


def test_published_lengths_are_held_only_against_the_standard_rules(waymark):
    waymark.write("t.map", FILES["t.map"])
    waymark.write("t.scen", FILES["t.scen"] + "0 t.map 4 3 0 0 1 0 1.5\n0 t.map 4 3 0 0 0 1 1\n")
    rows = waymark.solve(None, {"file": "t.scen"})
    assert [(row["status"], row["note"][:10]) for row in rows] == [
        ("solved", ""), ("solved", ""), ("solved", "data fault"), ("invalid-query", "data fault")]
    rows = waymark.solve({"costs": "10-14"}, {"file": "t.scen", "limit": 3})
    assert [(row["cost"], row["note"]) for row in rows] == [("20", ""), ("80", ""), ("10", "")]
