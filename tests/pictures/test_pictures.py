"""Pictures show what the algorithms did."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from waymark_pictures import styles
from waymark_pictures.backdrop import rgba
from waymark_pictures.recording import read_recording, recorded_pictures
from waymark_pictures.layout import PictureLayout

ROADS = {"generator": "road", "nodes": 1500, "metric": "time"}
# This graph has no coordinates, and is too large for a diagram.
BARE = {"arcs": [[node, node + 1, 1] for node in range(25)]}
RANDOM = {"generator": "random", "count": 5}
WALL = {"rows": ["......."] + 3 * ["...@..."] + 2 * ["......."], "costs": "10-14"}
ROUND_THE_WALL = {"pairs": [{"from": [1, 2], "to": [5, 2]}]}


def only_recording(waymark):
    [file] = recorded_pictures(waymark.out)
    return read_recording(file)


def panels_of(recording):
    layout = PictureLayout(recording, 200)
    return layout.figure(layout.duration).axes


def lines_in(axes, colour):
    return [line.get_xydata() for line in axes.lines if line.get_color() == colour]


def test_a_recording_is_of_the_search_that_was_measured(waymark):
    algorithms = ["dijkstra", "astar", "bidirectional-dijkstra", "nbs", "ch"]
    rows = waymark.solve(ROADS, RANDOM, algorithms)
    recording = only_recording(waymark)
    median = sorted(rows[::5], key=lambda row: int(row["cost"]))[2]
    own = [row for row in rows if row["query"] == median["query"]]
    assert recording.source + 1 == int(median["source"])
    for row, panel, axes in zip(own, recording.panels, panels_of(recording), strict=True):
        assert (panel.label, panel.first.duration) == (row["algorithm"], int(row["expansions"]))
        assert f"{int(row['expansions']):,} expansions, cost {int(row['cost']):,} ms" in [
            text.get_text() for text in axes.texts]
        [path] = lines_in(axes, styles.PATH["color"])
        assert np.array_equal(path.T, recording.positions(panel.first.paths[0]))


def test_recording_does_not_count_against_the_limits(waymark):
    if "sanitize" in str(waymark.program):
        pytest.skip("the sanitizer needs memory of its own")
    waymark.solve({"generator": "empty", "width": 400},
                  {"pairs": [{"from": [0, 0], "to": [399, 399]}]}, limits={"memory": "4MiB"})
    [panel] = only_recording(waymark).panels
    assert (panel.status, panel.first.duration) == ("solved", 400 * 400 - 1)


def test_dijkstra_shades_a_disc_and_its_frontier_is_the_rim(waymark):
    waymark.solve({"generator": "empty", "width": 31, "moves": 4},
                  {"pairs": [{"from": [15, 15], "to": [15, 3]}]})
    [axes] = panels_of(only_recording(waymark))
    pixels = axes.images[0].get_array()
    distance = np.abs(np.indices((31, 31)) - 15).sum(axis=0)
    assert np.array_equal((pixels == rgba(styles.OPEN_NODE)).all(axis=2), distance == 12)
    assert np.array_equal((pixels == rgba(styles.GROUND)).all(axis=2), distance > 12)
    red = [pixels[15, 15 + step, 0] for step in range(12)]
    assert red == sorted(red, reverse=True) and red[0] > red[-1]


def test_a_small_grid_has_its_numbers_and_arrows(waymark):
    waymark.solve(WALL, ROUND_THE_WALL, [{"name": "astar", "heuristic": "manhattan"}])
    [axes] = panels_of(only_recording(waymark))

    def numbers(x, y):
        return [text.get_text() for text in axes.texts
                if np.abs(np.subtract(text.get_position(), (x, y))).max() < 0.5]

    assert numbers(2, 2) == ["40", "10", "30"]
    # The g of this cell was 28 at first, by way of [2, 3].
    assert numbers(1, 4) == ["80", "20", "60"]
    tips = [arrow.get_xy()[0] for arrow in axes.patches]
    [tip] = [tip for tip in tips if np.abs(tip - (1, 4)).max() < 0.5]
    assert tip[0] == pytest.approx(1) and tip[1] < 4


def test_routes_have_distinct_colours_over_the_main_roads(waymark):
    waymark.solve(ROADS, RANDOM, ["k-paths"], problem={"kind": "k-paths", "k": 4})
    recording = only_recording(waymark)
    [axes] = panels_of(recording)
    query = recording.title.split()[-1]
    costs = [float(row["cost"]) for row in waymark.rows("paths.csv") if row["query"] == query]
    assert list(recording.panels[0].first.arrays["path_costs"]) == costs
    for path, colour in zip(recording.panels[0].first.paths, styles.ROUTES[:4], strict=True):
        assert np.array_equal(lines_in(axes, colour)[0].T, recording.positions(path))
    assert (axes.images[0].get_array() == rgba(styles.MAIN_ROAD)).all(axis=2).any()


def test_reach_is_highest_in_the_middle_of_a_road(waymark):
    arcs = [[node + back, node + 1 - back, 10] for node in range(4) for back in (0, 1)]
    # The nodes without arcs keep the graph from being drawn as a diagram.
    waymark.solve({"arcs": arcs, "coordinates": [[node, node, 0] for node in range(21)]}, RANDOM)
    assert list(only_recording(waymark).graph["reach"][:5]) == [0, 10, 20, 10, 0]


@pytest.mark.parametrize("coordinates", [None, [[id, 0, 0] for id in (2, 4, 6, 8)]])
def test_a_small_graph_is_a_diagram_of_its_ids_and_weights(waymark, coordinates):
    arcs = [[2, 4, 11], [4, 2, 11], [4, 8, 13], [8, 4, 15], [2, 8, 30], [6, 8, 0]]
    waymark.solve({"arcs": arcs, **({"coordinates": coordinates} if coordinates else {})},
                  {"pairs": [{"from": 2, "to": 8}]})
    recording = only_recording(waymark)
    [axes] = panels_of(recording)
    texts = [text.get_text() for text in axes.texts]
    assert sorted(int(text) for text in texts if text.isdigit()) == [0, 2, 4, 6, 8, 11, 13, 15, 30]
    assert "g 24" in texts and len(axes.patches) == 5
    positions = recording.graph["x"] + 1j * recording.graph["y"]
    assert (np.abs(positions[:, None] - positions) + np.eye(4)).min() > 0.2


def test_a_replan_shows_the_blockage_and_the_repair(waymark):
    waymark.solve(ROADS, RANDOM, ["dstar", "astar"],
                  problem={"kind": "replanning", "changes": {"blockages": 2}},
                  pictures=[{"query": 1, "replan": 2}])
    recording = only_recording(waymark)
    for panel, axes in zip(recording.panels, panels_of(recording)):
        first, _, shown = [row for row in waymark.rows("replans.csv")
                           if (row["query"], row["algorithm"]) == ("1", panel.label)]
        assert panel.first.duration == int(first["expansions"])
        assert panel.replan.duration == int(shown["expansions"])
        assert panel.scene["trail"][-1] + 1 == int(shown["agent"]) == panel.replan.paths[0][0] + 1
        assert list(panel.replan.arrays["path_costs"]) == [float(shown["cost"])]
        blocked = set(zip(panel.scene["risen_tails"], panel.scene["risen_heads"]))
        old, new = panel.scene["old_plan"], panel.replan.paths[0]
        assert blocked & set(zip(old, old[1:])) and not blocked & set(zip(new, new[1:]))
        assert [line.get_marker() for line in axes.lines].count("X") == 1


def test_a_few_are_chosen_by_default_and_none_on_request(waymark):
    scenarios = [{"name": f"s{index}", "map": {"generator": "empty", "width": [4, 5, 6]},
                  "queries": RANDOM} for index in range(4)]
    scenarios[0]["map"] = BARE
    algorithms = [{"name": "astar", "weight": [1, 2, 3, 4]}, "dijkstra"]
    waymark.run({"scenarios": scenarios, "algorithms": algorithms})
    recordings = [read_recording(file) for file in recorded_pictures(waymark.out)]
    assert [recording.title[:11] for recording in recordings] == [
        "s1(width=5)", "s2(width=5)", "s3(width=5)"]
    assert [panel.label for panel in recordings[0].panels] == [
        "astar(weight=1)", "astar(weight=2)", "astar(weight=3)", "dijkstra"]
    waymark.run({"scenarios": scenarios, "algorithms": algorithms, "pictures": "none"},
                "--overwrite")
    assert recorded_pictures(waymark.out) == []


def test_the_report_draws_the_algorithms_and_settings_that_it_shows(waymark):
    scenarios = [{"name": name, "map": WALL, "queries": ROUND_THE_WALL} for name in ("a", "b")]
    experiment = {"scenarios": scenarios, "algorithms": ["dijkstra", "astar"]}
    waymark.run(experiment)
    waymark("report", "out")
    pictures = waymark.out / "report" / "pictures"
    assert len(list(pictures.glob("search-[12].*"))) == 6

    settings = {"scenarios": ["b"], "algorithms": ["astar"], "names": {"astar": "A*"}}
    assert "Nothing is missing" in waymark.run({**experiment, "report": settings}).stdout
    waymark("run", "e.yaml", "--out", "out")
    assert {file.stem for file in pictures.iterdir()} == {"search-2"}
    drawn = (pictures / "search-2.svg").read_text()
    assert ">A*<" in drawn and "dijkstra" not in drawn
    assert 'src="pictures/search-2.png"' in (pictures.parent / "index.html").read_text()


def test_a_damaged_recording_costs_only_its_picture(waymark):
    waymark.solve(WALL, ROUND_THE_WALL)
    waymark.write("out/recordings/search-1.bin", "")
    assert "search-1.yaml: the recording is damaged" in waymark("report", "out").stderr
    assert (waymark.out / "report" / "figures" / "time.pdf").exists()


def test_a_picture_that_cannot_be_made_is_pointed_out(waymark):
    scenarios = [{"name": "roads", "map": ROADS, "queries": RANDOM},
                 {"name": "wall", "map": WALL, "queries": ROUND_THE_WALL}]
    done = waymark.run({"scenarios": scenarios, "algorithms": ["astar", "jps"],
                        "pictures": [{"algorithms": ["jps"]}, {"algorithms": ["astar", "jps"]}]})
    assert "search-1 is not drawn" in done.stderr and "search-2 lacks a panel" in done.stderr


@pytest.mark.parametrize("pictures, cause", [
    ("many", "must be 'none', or a list"),
    ([{"scenario": "roods"}], "did you mean 'roads'?"),
    ([{"algorithms": ["astra"]}], "did you mean 'astar'?"),
    ([{"querry": 1}], "did you mean 'query'?"),
    ([{"query": 5}], "no query 5 is run"),
    ([{"map": 1}], "map must be a whole number from 0 to 0"),
    ([{"replan": 1}], "the problem shortest-path has no replans"),
    ([{"name": "../x"}], "name takes up to 100 of a-z"),
    ([{"name": "x"}, {"name": "x"}], "two pictures are named"),
    ([{"scenario": "bare"}], "needs coordinates"),
])
def test_a_bad_request_is_refused(waymark, pictures, cause):
    scenarios = [{"name": "roads", "map": ROADS, "queries": RANDOM},
                 {"name": "bare", "map": BARE, "queries": RANDOM}]
    message = waymark.refusal({"scenarios": scenarios, "algorithms": ["astar"],
                               "pictures": pictures})
    assert cause in message and re.match(r"waymark: e.yaml:\d+: ", message)


@pytest.mark.parametrize("map, source, target", [
    ("{rows: ['.']}", "0,0", "0,0"),
    ("{rows: ['.@.']}", "0,0", "2,0"),
    ("{generator: empty, width: 3000, height: 1}", "0,0", "2999,0"),
    ("{arcs: [[1, 2, 1]], coordinates: [[1, 0, 0], [2, 0, 0]]}", 1, 2),
])
def test_odd_maps_are_drawn(waymark, map, source, target):
    done = waymark("solve", map, "--from", source, "--to", target, "--algorithm", "dijkstra",
                   "--picture", "a.png")
    assert done.stderr == "" and len(Image.open(waymark.folder / "a.png").getcolors(10**6)) > 9


def test_each_format_is_written_and_labels_stay_text(waymark):
    for name in "a.pdf", "a.SVG", "a.gif":
        assert waymark("solve", "{rows: ['....']}", "--from", "0,0", "--to", "3,0", "--picture",
                       name, "--algorithm", "{name: astar, label: 'A*_w <2> & $x$'}").stderr == ""
    pdf = (waymark.folder / "a.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and b"/Type3" not in pdf and b"/FontFile2" in pdf
    assert "A*_w &lt;2&gt; &amp; $x$" in (waymark.folder / "a.SVG").read_text()
    # The start, three expansions, and the path.
    assert Image.open(waymark.folder / "a.gif").n_frames == 5


def test_a_control_character_in_a_label_is_drawn_as_a_space(waymark):
    waymark("solve", "{rows: ['....']}", "--from", "0,0", "--to", "3,0", "--picture", "a.svg",
            "--algorithm", r'{name: astar, label: "one\x01two"}')
    assert "one two" in ElementTree.parse(waymark.folder / "a.svg").getroot().itertext()
