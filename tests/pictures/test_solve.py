"""The command solve, and the traces that it writes."""

import pytest
import yaml

WALL = "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n....\n"
# This is the tree of Luger's textbook example, with its nodes A to P numbered from 1.
TREE = ("{arcs: [[1, 2, 1], [1, 3, 1], [1, 4, 1], [2, 5, 1], [2, 6, 1], [3, 7, 1], [3, 8, 1], "
        "[8, 9, 1], [8, 10, 1]]}")


def lists_of(waymark, *arguments):
    waymark("solve", *arguments, "--trace", "steps.txt")
    return (waymark.folder / "steps.txt").read_text()


def test_it_answers_with_each_algorithm(waymark):
    waymark.write("my wall.map", WALL)
    lines = waymark("solve", "my wall.map", "--from", "0,0", "--to", "3,0", "--costs", "10-14",
                    "--algorithm", "dijkstra", "--algorithm", "astar(weight=2, ties=fifo)",
                    "--algorithm", "{name: jps, label: J}").stdout.splitlines()
    assert [line.split()[-7:-4] for line in lines[2:5]] == 3 * [["solved", "64", "0.00%"]]
    assert lines[3].startswith("astar(weight=2, ties=fifo)")
    assert lines[-1] == "J, cost 64: 0,0 1,1 1,2 2,2 3,2 3,1 3,0"
    assert [file.name for file in waymark.folder.iterdir()] == ["my wall.map"]


def test_a_graph_finds_its_coordinates_and_a_long_path_is_cut(waymark):
    waymark("generate", "road", "--nodes", 20000, "--out", "x")
    done = waymark("solve", "x.gr", "--seed", 2)
    assert done.stderr == "" and "--path lists them" in done.stdout
    assert "more" not in waymark("solve", "x.gr", "--seed", 2, "--path").stdout


@pytest.mark.parametrize("arguments, cause", [
    ([], "one map"),
    (["gone.map"], "gone.map does not exist"),
    (["w.map", "--from", "0,0"], "go together"),
    (["w.map", "--from", "0,0", "--to", "2,0"], "the cell [2, 0] is blocked"),
    (["w.map", "--from", "0,0", "--to", "9,0"], "[9, 0]"),
    (["w.map", "--algorithm", "astra"], "did you mean 'astar'?"),
    (["w.map", "--algorithm", "astar(wieght=2)"], "did you mean 'weight'?"),
    (["w.map", "--algorithm", "{name: astar"], "not valid YAML"),
    (["w.map", "--moves", "4", "--algorithm", "jps"], "needs 'moves: 8'"),
    (["w.map", "--picture", "a.jpg"], "must end in one of .png"),
    (["w.map", "--picture", "gone/a.png"], "its folder does not exist"),
    (["w.map", "--algorithm", "boost-astar", "--trace", "t.txt"], "does not report its steps"),
    (["w.map", "--trace", "./w.map"], "is an input"),
    (["w.map", "--trace", ""], "cannot be empty"),
    (["w.map", "--algorithm", "dstar", "--trace", "t.txt"], "does not report its queue"),
    ([str({"arcs": [[node, node + 1, 1] for node in range(25)]}), "--picture", "a.png"],
     "needs coordinates"),
    (["{generator: empty, width: [3, 4]}"], "one map and one problem"),
    (["{generator: empty}", "--from", "0,0", "--to", "99,99", "--algorithm", "dijkstra",
      "--trace", "t.txt"], "at most 2000 expansions"),
])
def test_bad_usage_writes_nothing(waymark, arguments, cause):
    waymark.write("w.map", WALL)
    assert cause in waymark("solve", *arguments, status=2).stderr
    assert [file.name for file in waymark.folder.iterdir()] == ["w.map"]
    assert (waymark.folder / "w.map").read_text() == WALL


@pytest.mark.parametrize("fault, verdict", [("wild-node", "wrong"), ("crash", "crashed")])
def test_a_fault_is_shown_and_the_others_are_still_drawn(faulty, fault, verdict):
    map = "{arcs: [[1, 2, 5], [2, 3, 5]], coordinates: [[1, 0, 0], [2, 1, 1], [3, 2, 0]]}"
    done = faulty("solve", map, "--from", 1, "--to", 3, "--algorithm", f"faulty(fault={fault})",
                  "--algorithm", "astar", "--picture", "a.png", status=1)
    assert verdict in done.stdout and done.stderr == "" and (faulty.folder / "a.png").exists()


def test_a_trace_that_fails_costs_neither_the_picture_nor_the_verdict(faulty):
    faulty("solve", "{rows: ['....']}", "--from", "1,0", "--to", "3,0", "--trace", "t.txt",
           "--algorithm", "faulty(fault=wrong-cost)", "--picture", "a.png", status=1)
    assert [file.name for file in faulty.folder.iterdir()] == ["a.png"]


def test_the_lists_are_those_of_the_textbook(waymark):
    values = [5, 4, 4, 6, 5, 5, 4, 3, 2, 3]
    waymark.write("h.txt", "".join(f"{node} {h}\n" for node, h in enumerate(values, 1)))
    text = lists_of(waymark, TREE, "--from", 1, "--to", 10,
                    "--algorithm", "best-first(table=h.txt, ties=fifo)")
    assert text.endswith("""
4. expand 8, g = 2
  OPEN: 9(2) 10(3) 7(4) 5(5) 6(5) 4(6)
  CLOSED: 1 2 3 8
5. expand 9, g = 3
  OPEN: 10(3) 7(4) 5(5) 6(5) 4(6)
  CLOSED: 1 2 3 8 9
path of cost 3: 1 3 8 10
""")


@pytest.mark.parametrize("algorithm", [
    "breadth-first", "depth-first", "dijkstra", "astar", "astar(ties=lifo, weight=1.5)",
    "astar(heuristic=squared-euclidean)", "best-first", "jps"])
def test_the_first_open_node_is_always_the_next(waymark, algorithm):
    lines = lists_of(waymark, "{generator: random, width: 20, density: 0.3}", "--seed", 3,
                     "--algorithm", algorithm).splitlines()
    firsts = [line.split()[1].partition("(")[0] for line in lines if "OPEN" in line]
    expanded = [line.split()[2].rstrip(",") for line in lines if "expand" in line]
    assert len(expanded) > 5 and firsts == expanded + [lines[-1].split()[-1]]
    for open_list, closed_list in zip(lines[2::3], lines[3::3]):
        assert not {word.partition("(")[0] for word in open_list.split()} & set(closed_list.split())


def test_two_trees_have_two_pairs_of_lists(waymark):
    text = lists_of(waymark, TREE, "--from", 1, "--to", 10, "--algorithm", "nbs")
    assert "2. expand 10 backward, g = 0\n  forward OPEN: 2(1) 3(1) 4(1)\n" in text
    assert "  backward OPEN: 8(1)\n  backward CLOSED: 10\n" in text


def test_a_posthoc_trace_has_every_step(waymark):
    waymark.write("w.map", WALL)
    done = waymark("solve", "w.map", "--from", "0,0", "--to", "3,0", "--algorithm", "astar",
                   "--algorithm", "bidirectional-astar", "--trace", "a.trace.yaml")
    for name, row in zip(("a", "a-2"), done.stdout.splitlines()[2:]):
        trace = yaml.safe_load((waymark.folder / f"{name}.trace.yaml").read_text())
        assert trace["version"] == "1.4.0" and trace["views"]["main"][0]["$"] == "rect"
        types = [event["type"] for event in trace["events"]]
        expansions, generated = map(int, row.split()[4:6])
        assert types[:2] == ["source", "destination"] and types[-1] == "end"
        # These are the types for which the viewer's colors.tsx has a colour.
        assert set(types) <= {"source", "destination", "expanding", "updating", "generating",
                              "closing", "end"}
        assert types.count("expanding") == types.count("closing") == expansions
        assert types.count("generating") + types.count("updating") == generated
        seen = {None}
        for event in trace["events"]:
            assert event["pId"] in seen and event["id"].endswith(f"{event['x']},{event['y']}")
            seen.add(event["id"])
        assert trace["events"][2] == {"type": "generating", "id": "0,0", "pId": None,
                                      "x": 0, "y": 0, "g": 0, "f": 3, "h": 3}
