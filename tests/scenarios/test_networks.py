"""Edge lists, TNTP, GraphML and tables of queries: as people save them, and broken."""

import csv
import gzip
import io
import random
from fractions import Fraction

import pytest

TABLES = {
    "edges": [["from", "to", "name", "length"], [0, 5, 'The "A", west', 1.25], [5, 2**62, "", 2.5],
              [0, 2**62, "two\nlines", 4], [2**62, -3, "", 0.125], [-3, 0, "", "inf"]],
    "nodes": [["id", "lon", "lat"], [0, 11.5, 48.25], [5, 11.51, 48.25], [2**62, 11.52, 48.26],
              [-3, 11.521, 48.26], [9, 11.6, 48.3]],
    "trips": [["origin", "destination", "cost"], [0, -3, 3.875], [-3, 0, ""], [5, 9, "inf"]],
}
ANSWERS = [("0", "-3", "3.875", "3.875", ""), ("-3", "0", "", "", ""), ("5", "9", "", "", "")]


def saved(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def with_commas(rows):
    return [[str(cell).replace(".", ",") for cell in row] for row in rows]


WAYS_TO_SAVE = {
    "plain": saved,
    "semicolons and decimal commas": lambda rows: saved(with_commas(rows), ";"),
    "tabs and decimal commas": lambda rows: saved(with_commas(rows), "\t").replace("875", "8750"),
    "quoted decimal commas": lambda rows: saved(with_commas(rows)).replace("3,875", "3,8750"),
    "all in quotes": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "spaces": lambda rows: saved(rows, " ", quoting=csv.QUOTE_NONNUMERIC).replace(" ", "   "),
    "byte-order mark and old line ends": lambda rows: "\ufeff" + saved(rows).replace("\r\n", "\r"),
    "other order and case": lambda rows: saved(
        [[cell.upper() for cell in rows[0][::-1]], *(row[::-1] for row in rows[1:])]),
    "empty rows": lambda rows: saved(each for row in rows for each in ([], ["", "", ""], row)),
    "title": lambda rows: "Trips from origin to destination, by id lon lat\n\n" + saved(rows),
    "excel's hint": lambda rows: "sep=;\n" + saved(rows, ";"),
    "margins": lambda rows: saved(["", *row, ""] for row in rows),
    "pandas index": lambda rows: saved([number or "", *row] for number, row in enumerate(rows)),
    "comments": lambda rows: "# a note\n# " + saved(rows[:2]) + "# another\n" + saved(rows[2:]),
}


def answers(rows):
    return [tuple(row[key] for key in ("source", "target", "cost", "published_cost", "note"))
            for row in rows]


def costs(waymark, text, pairs, name="t.csv", **keys):
    waymark.write(name, text)
    rows = waymark.solve({"file": name, **keys},
                         {"pairs": [{"from": a, "to": b} for a, b in pairs]}, repetitions=1)
    return [float(row["cost"]) if row["cost"] else None for row in rows]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_every_way_to_save_a_table_gives_the_same_rows(waymark, way):
    results = []
    for save, ending in (saved, ".csv"), (WAYS_TO_SAVE[way], ".TXT.gz"):
        for name, rows in TABLES.items():
            content = save(rows).encode()
            waymark.write(name + ending, gzip.compress(content) if "gz" in ending else content)
        rows = waymark.solve({"file": "edges" + ending, "coordinates": "nodes" + ending},
                             {"file": "trips" + ending}, ["astar"], repetitions=1)
        assert answers(rows) == ANSWERS
        results.append([row["generated"] for row in rows])
    assert results[0] == results[1]


@pytest.mark.parametrize("text, keys, expected", [
    ("source,target,weight,length\n1,2,3,9", {}, [3, None]),
    ("From Node ID;To Node ID;Time (min)\n1;2;1,500", {}, [1.5, None]),
    ("u v\n1 2", {"directed": "no"}, [1, 1]),
    ("1 2 7.5\n", {}, [7.5, None]),
    ("1,2,7,8\n", {"weight": 4}, [8, None]),
    ("9\t2\t1\n", {"from_column": 3, "to_column": 2, "weight": 1}, [9, None]),
    ("# FromNodeId\tToNodeId\n1\t2\n", {}, [1, None]),
    ("from\tto\tkm\n1\t\t2\t\t4\n", {}, [4, None]),
    ("from,to,cost\n1.0,2,3\n2.0,1,4", {}, [3, 4]),
    ("b,a,x\n2,1,3", {"from_column": "A", "to_column": "B"}, [3, None]),
    ("from,to,length,time\n1,2,3,4", {"weight": "Time"}, [4, None]),
    ("from,to,length,time\n1,2,3,4", {"weight": "none"}, [1, None]),
    ("from_node_id,to_node_id,directed,length\n1,2,FALSE,3", {}, [3, 3]),
    ("from_node_id,to_node_id,directed,length\n1,2,,3", {}, [3, None]),
    ("from,to,directed,length\n1,2,0,3", {"directed": "yes"}, [3, None]),
    ("from,to,oneway,length\n1,2,no,3", {}, [3, 3]),
    ("from,to,oneway,length\n1,2,-1,3", {}, [None, 3]),
    ("u,v,key,oneway,length\n1,2,0,False,3\n2,1,0,False,5", {}, [3, 5]),
    ("Source,Target,Type,Weight\n1,2,Undirected,3", {}, [3, 3]),
    ("id,source,target,cost,reverse_cost\n7,1,2,-1,4", {}, [None, 4]),
    ("source,target,cost,reverse_cost,length\n1,2,-1,4,9", {"weight": "length"}, [None, 9]),
    ("source,target,cost,reverse_cost,one_way,oneway\n1,2,3,4,0,NO", {"directed": "yes"}, [3, 4]),
    ("source,target,cost,reverse_cost\n1,2,-1,4", {"directed": "no"}, [4, 4]),
    ("from,to,oneway,length\n1,2,,3", {}, [3, 3]),
    ("from,to,len,speed_km_h\n1,2,3,50", {}, [3, None]),
    ("index,OBJECTID,from,to\n0,7,1,2", {}, [1, None]),
    ("from,to,2019,2020\n1,2,3,4", {"weight": 2020}, [4, None]),
    ("1 a 4\na u 2\nu v 3\nv 2 1\n1 2 100", {}, [10, None]),
    ("Start,Goal,9\n1,Start,1\nGoal,2,20", {}, [30, None]),
    ('name,from,to,length\n"# 5 Road",1,2,1\nX,1,2,50', {}, [1, None]),
    ("1.000000000000000000e+00 1e+05 1\n100000 2.00 2", {}, [3, None]),
])
def test_the_columns_of_an_edge_list(waymark, text, keys, expected):
    assert costs(waymark, text, [(1, 2), (2, 1)], **keys) == expected


@pytest.mark.parametrize("text, keys, words", [
    ("from,to,length,time,lanes\n1,2,3,4,1", {}, "t.csv: the weight could be any of 'length', 'ti"),
    ("from,to,length\n1,2,3", {"weight": "time"}, "but the columns are 'from', 'to', 'length'"),
    ("a,b,c\n1,2,3", {}, "'from_column' and 'to_column'"),
    ("a,b,2020\n1,2,3", {}, "no row has the headings"),
    ("u,v,from,to,cost\n1,2,2,1,3", {}, "the ends could be"),
    ("from,to,cost,Cost\n1,2,3,4", {"weight": "cost"}, "two columns have the heading"),
    ("from,to,cost\n1,2,3,5", {}, "t.csv:2: this row has 4 cells"),
    ("from,to,cost\n1,2,\n", {}, "t.csv:2: the column 'cost' is empty"),
    ("from,to,cost\n1,2,-3", {}, "t.csv:2: the arc 1 -> 2 has the negative weight"),
    ("from,to,cost\n1,2,nan", {}, "must be a number from 0 to 10^18, not 'nan'"),
    ('from,to,cost\n1,2,7\n2,3,"1,234"', {}, "t.csv:3: the comma in the column 'cost' could mark"),
    ("from;to;cost\n1;2;1.234\n2;3;5,5", {}, "both points and commas"),
    ('from,to,cost\n1,2,3\n"2,3,4\n3,4,5', {}, "t.csv:3: a quote is not closed"),
    ("from,to,cost\n2.32957E+09,2,3", {}, "has been rounded"),
    (b"from,to,cost\nK\xf6ln,2,3", {}, "save the file as UTF-8"),
    ("from,to,cost\n1,2,3".encode("utf-16"), {}, "is not UTF-8 text"),
    ("from,to,cost\n1,2,0.000001\n2,3,1e17", {}, "is too large beside others"),
    ("from,to,oneway,cost\n1,2,maybe,3", {}, "must be yes or no, not 'maybe'"),
    ("from,to,Länge,capacity_veh_h\n1,2,3,1800", {}, "the weight could be any of"),
    ("from,to,capacity\n1,2,1800", {}, "the weight could be any of 'capacity'"),
    ("s u\nu v\nv t", {}, "no row has the headings"),
    ("1 2 {'weight': 3.5}", {}, "write_weighted_edgelist"),
    ("from,to,cost\n1,#N/A,1\n#N/A,3,1", {}, "the ids are numbers, except for '#N/A'"),
    ("from,to\n1,2", {"coordinates": "utm.csv"}, "utm.csv:2: (500000, 5400000) is no longitude"),
    ("from,to,cost\n", {}, "has no edges"),
    ("\n\n", {}, "is empty"),
    ("from,to," + 10_000 * "x,", {}, "at most 10000 columns"),
    ("from,to\n1," + 1001 * "x", {}, "from 1 to 1000 bytes"),
    ("from,to\n1,3", {"coordinates": "n.csv"}, "n.csv: node 3 has no coordinates"),
    ("from,to\n1,2", {"coordinates": "swapped.csv", "coordinates_are": "lonlat"},
     "x must be the longitude"),
], ids=lambda value: str(value)[:25])
def test_a_bad_edge_list_is_refused_by_name(waymark, text, keys, words):
    waymark.write("t.csv", text)
    waymark.write("n.csv", "id,x,y\n1,0,0\n2,1,1")
    waymark.write("utm.csv", "id,lon,lat\n1,500000,5400000\n2,500100,5400000")
    waymark.write("swapped.csv", "id,x,y\n1,34.05,-118.24\n2,34.06,-118.25")
    assert words in waymark.refusal({"algorithms": ["dijkstra"], "scenarios": [
        {"name": "s", "map": {"file": "t.csv", **keys}, "queries": {"generator": "random"}}]})


def test_text_ids_stay_as_they_are_and_stay_text(waymark):
    names = ["007", "7", "Main St", 'a "b"', "=1+1", "NA", "Köln", str(2**64)]
    waymark.write("t.csv", saved([["from", "to"], *zip(names, names[1:])]))
    waymark.write("q.csv", saved([["origin", "destination"], *(["007", each] for each in names)]))
    rows = waymark.solve({"file": "t.csv"}, {"file": "q.csv"},
                         problem={"kind": "shortest-path", "write_nodes": "yes"})
    assert [(row["target"], row["cost"]) for row in rows] == [
        ("'" * name.startswith("=") + name, str(hops)) for hops, name in enumerate(names)]
    assert next(csv.reader([waymark.rows("paths.csv")[-1]["nodes"]], delimiter=" ")) == names
    waymark("report", waymark.out)
    waymark("compare", waymark.out, waymark.out)
    said = waymark("solve", "t.csv", "--from", "7", "--to", "Köln", "--picture", "t.svg").stdout
    assert "From 7 to Köln" in said and "Main St" in (waymark.folder / "t.svg").read_text()


def test_dimacs_and_inline_graphs_take_any_ids_and_decimals(waymark):
    assert costs(waymark, "p sp 3 2\na 10 900 0.5\na 900 x 1e-3", [(10, "x")], "t.gr") == [0.501]
    assert costs(waymark, "p sp 3 1\na 0 1 2", [(0, 1), (0, 2)], "t.gr") == [2, None]
    waymark.write("h.txt", "A 0.25\nB 0.2\nC 0\n")
    rows = waymark.solve({"arcs": [["A", "B", 0.1], ["B", "C", 0.2]]},
                         {"pairs": [{"from": "A", "to": "C"}]},
                         [{"name": "astar", "table": "h.txt"}])
    assert answers(rows) == [("A", "C", "0.3", "", "")]


@pytest.mark.parametrize("least, greatest", [(-9, -5), (-3, 4), (0, 3), (6, 10)])
def test_costs_are_within_a_millionth_of_the_exact_sum(waymark, least, greatest):
    chance = random.Random(least)
    weights = [10**chance.uniform(least, greatest) for _ in range(300)]
    text = saved([["from", "to", "cost"], *zip(range(300), range(1, 301), weights)])
    pairs = [(0, 300), *((start, start + 1) for start in range(0, 300, 10))]
    assert costs(waymark, text, pairs) == pytest.approx(
        [float(sum(map(Fraction, weights[a:b]))) for a, b in pairs], rel=1e-6, abs=0)


def test_a_spreadsheet_pads_the_title_of_a_narrow_table(waymark):
    assert costs(waymark, "Links,\nAs of May,\nfrom,to\n1,2", [(1, 2)]) == [1]


def test_a_tiny_cost_is_not_printed_as_zero(waymark):
    waymark.write("t.csv", "from,to,time_s\n1,2,2.5e-8")
    assert "cost 2.5e-08 s: 1 2" in waymark("solve", "t.csv").stdout


def test_a_wrong_published_cost_is_a_fault_of_the_data(waymark):
    waymark.write("t.csv", "from,to,cost\n1,2,1.26\n2,3,0")
    waymark.write("q.csv", "origin,destination,cost\n1,2,1.3\n1,2,1.25\n2,3,0\n1,2,inf\n2,1,5")
    rows = waymark.solve({"file": "t.csv"}, {"file": "q.csv"})
    assert ["data fault" in row["note"] for row in rows] == [False, True, False, True, True]


@pytest.mark.parametrize("points, keys, is_on_earth", [
    ("11.5 48.25 11.51 48.25", {}, True),
    ("11500000 48250000 11510000 48250000", {}, True),
    ("11.5 48.25 11.51 48.25", {"coordinates_are": "plane"}, False),
    ("0.5 0.25 3.5 4.25", {}, False),
    ("11 48 12 48", {}, False),
    ("1100 4800 1840 4800", {}, False),
    ("11 48 11.51 48.25", {"coordinates_are": "lonlat"}, True),
])
def test_degrees_are_read_as_degrees(waymark, points, keys, is_on_earth):
    waymark.write("t.gr", "p sp 2 2\na 1 2 740\na 2 1 740")
    waymark.write("t.co", "p aux sp co 2\nv 1 {} {}\nv 2 {} {}".format(*points.split()))
    said = waymark("solve", "t.gr", "--from", "48.25,11.509", "--to", 1,
                   *(f"--{key}={value}" for key, value in keys.items()),
                   status=0 if is_on_earth else 2)
    assert ("The source is 74 m from" in said.stdout if is_on_earth
            else "give 'coordinates_are: lonlat'" in said.stderr)


TNTP = """<NUMBER OF ZONES> 2
<NUMBER OF NODES> 5
<FIRST THRU NODE> 3
<NUMBER OF LINKS> 5
<END OF METADATA>

~\tInit node\tTerm node\tCapacity\tLength (km)\tFree Flow Time (min)\t;
\t1\t3\t9\t10\t0\t;
\t3\t2\t9\t20\t1.5\t;
  2   4   9   30   1;
\t3\t4\t9\t40\t7.25
\t4\t1\t0\t50\t\t;
"""


@pytest.mark.parametrize("keys, expected, unit", [
    ({}, [7.25, 1.5, 1, 0, None, None], "min"),
    ({"weight": "length"}, [50, 30, 30, 0, 50, None], "km")])
def test_no_route_passes_through_a_zone(waymark, keys, expected, unit):
    text = TNTP.replace("\n", "\r\n")
    pairs = [(1, 4), (1, 2), (2, 4), (2, 2), (4, 1), (1, 5)]
    assert costs(waymark, gzip.compress(text.encode()), pairs, "t_net.tntp.gz", **keys) == expected
    assert waymark.rows()[0]["cost_unit"] == unit


def test_tntp_follows_its_own_headings(waymark):
    text = "~\tlink\tHead\tTail\tfftt (min)\tLength\tCapacity\n7\t2\t1\t5\t100\t9000\n"
    assert costs(waymark, text, [(1, 2), (2, 1)], "t.tntp") == [5, None]
    waymark.write("t.tntp", text.replace("fftt", "delay"))
    assert "choose 'weight' from 'link'" in waymark("solve", "t.tntp", status=2).stderr


@pytest.mark.parametrize("old, new, words", [
    ("LINKS> 5", "LINKS> 6", "has 5 links, but its <NUMBER OF LINKS> is 6"),
    ("LINKS> 5", "LINKS> 2e9", "from 0 to 1000000000"),
    ("9   30   1;", "9   30;", "t.tntp:10: this link has 4 values"),
    ("<END OF", "<TOTAL OD FLOW> 5\n<END OF", "this is a file of trips"),
    ("<END OF METADATA>", "node X Y ;", "the map is the file whose name ends in _net.tntp"),
])
def test_a_bad_tntp_file_is_refused_by_name(waymark, old, new, words):
    waymark.write("t.tntp", TNTP.replace(old, new))
    assert words in waymark("solve", "t.tntp", status=2).stderr


# NetworkX declares a key for each type that an attribute's values have.
GRAPHML = """<?xml version='1.0' encoding='utf-8'?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="d0" for="edge" attr.name="weight" attr.type="double"><default>9</default></key>
  <key id="d1" for="edge" attr.name="weight" attr.type="long"/>
  <graph edgedefault="undirected">
    <edge source="a" target="b &amp; c"><data key="d0"> 1.5 </data></edge>
    <edge source="b &amp; c" target="d" directed="true"><data key="d1">2</data></edge>
    <edge source="d" target="e"/>
    <node id="lone"/>
  </graph>
</graphml>"""


def test_graphml_as_networkx_writes_it(waymark):
    pairs = [("a", "e"), ("b & c", "a"), ("d", "a"), ("a", "lone")]
    assert costs(waymark, GRAPHML, pairs, "t.graphml") == [12.5, 1.5, None, None]
    assert costs(waymark, GRAPHML, pairs, "t.graphml", directed="no") == [12.5, 1.5, 3.5, None]
    unnamed = GRAPHML.replace('attr.name="weight" attr.type="double"', "").replace("d0", "weight")
    assert costs(waymark, unnamed, pairs, "t.graphml") == [12.5, 1.5, None, None]


@pytest.mark.parametrize("old, new, words", [
    ("<default>9</default>", "", "t.graphml:8: the edge d -> e has no 'weight'"),
    ("</graph>", "", "cannot be read as GraphML: mismatched tag"),
    ('<node id="lone"/>', "<hyperedge/>", "hyperedge"),
    ('<node id="lone"/>', '<node id="n"><graph/></node>', "may have only one"),
    ("graphml", "gexf", "its root element is 'gexf'"),
    (" 1.5 ", 5_000_000 * "1", "at most 4194304 bytes"),
], ids=lambda value: value[:20])
def test_bad_graphml_is_refused_by_name(waymark, old, new, words):
    waymark.write("t.graphml", GRAPHML.replace(old, new))
    assert words in waymark("solve", "t.graphml", status=2).stderr
