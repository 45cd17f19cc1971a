"""OpenStreetMap extracts as car networks."""

import bz2
import gzip
import math
from pathlib import Path
from xml.etree import ElementTree

import pytest
from scipy.sparse import csgraph, dok_matrix

from osm_text import haversine, osm_text, restriction

PLACES = {1: (50, 10), 2: (50, 10.001), 3: (50.001, 10.001), 4: (50.001, 10), -5: (50.002, 10)}


def length(*ids):
    return sum(haversine(PLACES[a], PLACES[b]) for a, b in zip(ids, ids[1:]))


def osm(*ways, **further):
    return osm_text(PLACES, ways, **further)


def costs(waymark, pairs, file="t.osm", **options):
    rows = waymark.solve({"file": str(file), **options},
                         {"pairs": [{"from": a, "to": b} for a, b in pairs]},
                         ["astar", "boost-astar"])
    return [float(row["cost"]) if row["cost"] else None for row in rows[::2]]


@pytest.mark.parametrize("tags, forward, backward", [
    ({}, True, True),
    ({"oneway": "yes"}, True, False),
    ({"oneway": "-1"}, False, True),
    ({"junction": "roundabout"}, True, False),
    ({"highway": "motorway"}, True, False),
    ({"highway": "motorway", "oneway": "no"}, True, True),
    ({"oneway": "reversible"}, False, False),
    ({"highway": "footway"}, False, False),
    ({"access": "private"}, False, False),
    ({"access": "no", "motor_vehicle": "yes"}, True, True),
    ({"area": "yes"}, False, False),
    ({"access": "delivery"}, False, False),
    ({"access": "military"}, False, False),
    ({"access": "destination"}, True, True),
    ({"motorcar": "agricultural; forestry"}, False, False),
    ({"motorcar": "delivery;destination"}, True, True),
    ({"access": "no", "motor_vehicle": "unheard of"}, False, False),
    ({"motor_vehicle:forward": "no"}, False, True),
    ({"access": "no", "vehicle:forward": "yes"}, True, False),
    ({"vehicle:backward": "no", "motorcar": "yes"}, True, True),
    ({"highway": "service", "service": "emergency_access"}, False, False),
    ({"highway": "", "route": "ferry"}, True, True),
    ({"highway": "", "route": "ferry", "foot": "yes"}, False, False),
    ({"highway": "", "route": "ferry", "foot": "yes", "motorcar": "yes"}, True, True),
    ({"highway": "", "route": "ferry", "motor_vehicle": "no"}, False, False),
])
def test_tags_say_which_way_a_car_may_go(waymark, tags, forward, backward):
    waymark.write("t.osm", osm(([1, 2], tags), ([1, 4, 3, 2], {})))
    assert costs(waymark, [(1, 2), (2, 1)]) == pytest.approx(
        [length(1, 2) if is_open else length(1, 4, 3, 2) for is_open in (forward, backward)],
        abs=0.011)


@pytest.mark.parametrize("limit, km_per_hour", [
    ("50", 50), ("20 mph", 32.18688), ("none", 30), ("10 knots", 18.52), ("7,5", 7.5), ("0", 30),
    ("40;60", 40), ("999", 160), ("walk", 5), ("DE:zone:20", 20), ("de:urban", 50),
    ("RU:urban", 60), ("AT:rural", 100), ("GB:zone20", 32.18688), ("GB:nsl_single", 96.56064),
    ("signals", 30)])
def test_time_follows_the_speed_limit(waymark, limit, km_per_hour):
    waymark.write("t.osm", osm(([1, 2, 3], {"maxspeed": limit})))
    assert costs(waymark, [(1, 3)], metric="time") == [
        math.ceil(length(1, 2, 3) * 3600 / km_per_hour)]


def test_each_direction_has_its_own_speed(waymark):
    waymark.write("t.osm", osm(([1, 2], {"maxspeed": "50", "maxspeed:backward": "20"})))
    assert costs(waymark, [(1, 2), (2, 1)], metric="time") == [
        math.ceil(length(1, 2) * 3600 / speed) for speed in (50, 20)]


@pytest.mark.parametrize("duration, seconds", [
    ("2", 120), ("0:03", 180), ("01:00:30", 3630), ("PT1H5M", 3900), ("P1DT1S", None),
    ("soon", None)])
def test_a_ferry_takes_its_duration(waymark, duration, seconds):
    """Without a credible one, it goes at 5 km/h."""
    waymark.write("t.osm", osm(
        ([1, 2, 3], {"highway": "", "route": "ferry", "duration": duration})))
    assert costs(waymark, [(1, 3)], metric="time") == pytest.approx(
        [1000 * seconds if seconds else length(1, 2, 3) * 720], abs=1.1)


@pytest.mark.parametrize("tags, is_open", [
    ({"barrier": "bollard"}, False),
    ({"barrier": "chain"}, False),
    ({"barrier": "bollard", "motorcar": "yes"}, True),
    ({"barrier": "bollard", "bollard": "rising"}, True),
    ({"barrier": "lift_gate"}, True),
    ({"barrier": "gate", "access": "private"}, False),
    ({"barrier": "gate", "locked": "yes"}, False),
    ({"highway": "crossing"}, True),
])
def test_a_barrier_can_be_reached_but_not_passed(waymark, tags, is_open):
    waymark.write("t.osm", osm(([1, 2, 3], {}), node_tags={2: tags}))
    assert costs(waymark, [(1, 3), (1, 2), (2, 3), (2, 2)]) == pytest.approx(
        [length(1, 2, 3) if is_open else None, length(1, 2), length(2, 3), 0], abs=0.011)


@pytest.mark.parametrize("relation, binds", [
    (restriction("no_left_turn", 1, 2, 2), True),
    (restriction("only_u_turn", 1, 2, 1), True),
    (restriction("no_left_turn", 1, 2, 2, **{"except": "bicycle;psv"}), True),
    (restriction("no_left_turn", 1, 2, 2, **{"except": "psv; motorcar"}), False),
    (restriction("", 1, 2, 2, **{"restriction:motorcar": "no_left_turn"}), True),
    (restriction("", 1, 2, 2, **{"restriction:hgv": "no_left_turn"}), False),
    (restriction("", 1, 2, 2, **{"restriction:conditional": "no_left_turn @ (7:00-9:00)"}), False),
    (restriction("no_right_turn_on_red", 1, 2, 2), False),
    (restriction("only_straight_on", 1, 2, 99), False),
    (restriction("no_left_turn", 1, 4, 2), False),
    (([("from", "way", 99), *restriction("", 1, 2, 2)[0]],
      {"type": "restriction", "restriction": "no_entry"}), True),
])
def test_which_restrictions_bind_a_car(waymark, relation, binds):
    waymark.write("t.osm", osm(([1, 2], {}), ([2, 3], {}), relations=[relation]))
    assert [cost is None for cost in costs(waymark, [(1, 3), (3, 1)])] == [binds, False]


@pytest.mark.parametrize("via", [[2, 3], [3, 2]])
def test_the_ways_of_a_restriction_may_be_in_any_order(waymark, via):
    waymark.write("t.osm", osm(*((ids, {"oneway": "yes"}) for ids in (
        [1, 2], [2, 3], [3, 4], [4, -5])), relations=[restriction("no_u_turn", 1, via, 4)]))
    assert [cost is None for cost in costs(waymark, [(1, -5), (1, 4), (2, -5)])] == [
        True, False, False]


def test_a_mandatory_turn_against_a_one_way_road_allows_no_other(waymark):
    waymark.write("t.osm", osm(([1, 2], {}), ([2, 3], {}), ([4, 2], {"oneway": "yes"}),
                               relations=[restriction("only_straight_on", 1, 2, 3)]))
    assert [cost is None for cost in costs(waymark, [(1, 3), (1, 2), (4, 3)])] == [
        True, False, False]


@pytest.mark.parametrize("later, is_open", [
    ('<way id="1" version="3" visible="false"/>', False),
    ('<way id="1" version="3"><nd ref="1"/><nd ref="2"/><tag k="highway" v="path"/></way>', False),
    ('<way id="1" version="1" visible="false"/>', True),
    ('<way id="1"><nd ref="1"/><nd ref="2"/></way>', True),
    ('<node id="2" version="1" action="delete" lat="50" lon="10.001"/>', False),
])
def test_only_the_latest_version_counts(waymark, later, is_open):
    text = osm(([1, 2, 3], {}), ([1, 4, -5], {}), ([-5, 3], {}))
    waymark.write("t.osm", text.replace('<way id="1"', later + '<way id="1" version="2"'))
    assert costs(waymark, [(1, 3)]) == pytest.approx(
        [length(1, 2, 3) if is_open else length(1, 4, -5, 3)], abs=0.021)


def test_libosmium_gives_versions_barriers_and_restrictions_too(waymark, with_libosmium):
    nodes = [f"n{id} v1 x{east} y{north}" for id, (north, east) in PLACES.items()]
    waymark.write("t.opl", "\n".join([
        *nodes, "n4 v2 x10 y50.001 Tbarrier=block",
        "w1 v1 Thighway=service Nn1,n2", "w2 v1 Thighway=service Nn2,n3",
        "w3 v1 Thighway=service Nn1,n4,n3", "w4 v1 Thighway=service Nn1,n3", "w4 v2 dD",
        "r1 v1 Ttype=restriction,restriction=no_left_turn Mw1@from,n2@via,w2@to", ""]))
    assert costs(waymark, [(1, 3), (3, 1)], "t.opl") == pytest.approx(
        [None, length(3, 2, 1)], abs=0.021)


def test_a_small_pbf_file_is_read_and_refused_when_a_tag_is_damaged(waymark, with_libosmium):
    waymark.write("t.pbf", "<osm/>")
    assert "t.pbf: cannot be read as OpenStreetMap" in waymark("solve", "t.pbf", status=2).stderr
    whole = (Path(__file__).parent.parent / "fuzz" / "seeds" / "pbf").read_bytes()[1:]
    waymark.write("t.pbf", whole)
    assert [cost is None for cost in costs(waymark, [(1, 3), (3, 1)], "t.pbf")] == [True, False]
    waymark.write("t.pbf", whole.replace(b"no_u_turn", b"no_u\0turn"))
    assert "a tag has a zero byte" in waymark("solve", "t.pbf", status=2).stderr


def test_a_missing_node_cuts_the_way(waymark):
    waymark.write("t.osm", osm(([98, 1, 2, 99, 3, 4, -5], {})))
    assert costs(waymark, [(1, 2), (2, 3), (3, 4), (3, -5)], keep="all") == pytest.approx(
        [length(1, 2), None, length(3, 4), length(3, 4, -5)], abs=0.021)


def test_every_way_to_save_it_gives_the_same(waymark):
    text = osm(([1, 2, 3], {"name": "Straße"})).encode()
    for name, content in [("a b é.OSM", b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")),
                          ("t.osm.gz", gzip.compress(text)), ("t.osm.bz2", bz2.compress(text)),
                          ("t.osm.xml", text), ("export.xml.gz", gzip.compress(text))]:
        file = waymark.write(name, content)
        assert costs(waymark, [(1, 3)], file) == pytest.approx([length(1, 2, 3)], abs=0.011)


def test_a_picture_credits_the_map(waymark):
    waymark.write("t.osm", osm(([1, 2, 3], {})))
    waymark("solve", "t.osm", "--from", 1, "--to", 3, "--picture", "t.svg")
    assert "© OpenStreetMap contributors" in (waymark.folder / "t.svg").read_text()


def test_solve_takes_latitude_and_longitude(waymark):
    waymark.write("t.osm", osm(([1, 2], {}), ([2, 3, 4], {})))
    said = waymark("solve", "t.osm", "--from", "50.0001,10.0009", "--to", "50.0012, 9.99")
    assert "From 2 to 4\nThe source is 13 m from the place given." in said.stdout
    assert "the latitude comes first" in waymark(
        "solve", "t.osm", "--from", "10,50", "--to", "1", status=2).stderr


@pytest.mark.parametrize("name, content, words", [
    ("t.osm", osm(([1, 2], {}))[:-30], "cannot be read as OpenStreetMap"),
    ("t.osm", osm(([1, 2], {"highway": "path"}), ([98, 99], {})), "no road for cars"),
    ("t.osm", '{"elements": []}', "download it again as XML or PBF"),
    ("t.osm", "<osmChange/>", "holds changes"),
    ("t.osm", "<osm><remark>runtime error: out of memory</remark></osm>", "broke off"),
    ("t.osm", '<!DOCTYPE osm [<!ENTITY a "b">]><osm/>', "entities are not read"),
    ("t.osm", "<osm>" + 200 * "<a>", "at most 100 deep"),
    ("t.osm", osm(([1, 2], {})).replace('lat="50"', 'lat="95"'),
     "no latitude and longitude"),
], ids=lambda value: value[:20])
def test_a_bad_extract_is_refused(waymark, name, content, words):
    waymark.write(name, content)
    said = waymark("solve", name, status=2).stderr
    assert f"{name}:" in said and words in said


def test_a_clipped_extract_agrees_with_scipy(waymark, data):
    """It keeps to the ways whose only tags that matter are `highway`, `oneway` and `junction`."""
    root = ElementTree.parse(gzip.open(data / "osm" / "campo-grande.osm.gz")).getroot()
    places = {int(node.get("id")): (float(node.get("lat")), float(node.get("lon")))
              for node in root.iter("node")}
    index = {id: place for place, id in enumerate(places)}
    arcs = dok_matrix((len(index), len(index)))
    clipped = 0
    for way in root.findall("way"):
        tags = {tag.get("k"): tag.get("v") for tag in way.iter("tag")}
        if tags.get("highway") not in ("residential", "tertiary", "secondary", "primary") or (
                {"access", "area", "motor_vehicle", "motorcar", "vehicle"} & set(tags)):
            root.remove(way)
            continue
        one_way = tags.get("oneway", "yes" if tags.get("junction") == "roundabout" else "no")
        ids = [int(node.get("ref")) for node in way.iter("nd")]
        clipped += any(id not in places for id in ids)
        for a, b in zip(ids, ids[1:]):
            for tail, head, is_closed in (a, b, one_way == "-1"), (b, a, one_way == "yes"):
                if a in places and b in places and not is_closed:
                    arcs[index[tail], index[head]] = haversine(places[a], places[b])
    waymark.write("t.osm", ElementTree.tostring(root))
    rows = waymark.solve({"file": "t.osm"}, {"generator": "random", "count": 50}, ["astar"])
    assert clipped > 10 and len(rows) == 50
    for row in rows:
        exact = csgraph.dijkstra(arcs.tocsr(), indices=index[int(row["source"])])
        assert float(row["cost"]) == pytest.approx(exact[index[int(row["target"])]], rel=3e-4)


def test_real_extracts_run_on_all_cores_and_in_the_south_west(waymark, data, with_libosmium):
    rows = waymark.solve({"file": str(data / "osm" / "*.pbf"), "metric": ["distance", "time"]},
                         {"generator": "random", "count": 10}, ["astar", "ch"],
                         "--jobs", waymark.cores)
    assert len(rows) == 120 and {row["status"] for row in rows} == {"solved"}
    assert "solved" in waymark("solve", data / "osm" / "campo-grande.osm.gz",
                               "--from", "-20.46,-54.58", "--to", "-20.47,-54.56").stdout
