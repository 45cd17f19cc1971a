"""Routes on OpenStreetMap data, against searches and checks that read the roads themselves."""

import gzip
import heapq
import random
from collections import Counter, defaultdict
from xml.etree import ElementTree

import pytest

from osm_text import haversine, osm_text, restriction

SIDE = 4


class Town:
    """Random streets on a lattice, with bends, loops, barriers and restrictions."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.places = {SIDE * row + column: (50 + row / 500, 10 + column / 400)
                       for row in range(SIDE) for column in range(SIDE)}
        self.ways = []
        for node in range(SIDE * SIDE):
            ahead = [node + 1] * (node % SIDE < SIDE - 1) + [node + SIDE] * (node < 12)
            for other in ahead:
                for _ in range(self.random.choice([0, 1, 1, 1, 1, 2])):
                    self.add_way(node, other)
            if self.random.random() < 0.1:
                self.add_way(node, node)
        self.arcs = {arc for number in range(len(self.ways)) for way in self.drives(number)
                     for arc in zip(way, way[1:])}
        self.nodes = sorted({node for arc in self.arcs for node in arc})
        self.barriers = set(self.random.sample(self.nodes, 2))
        self.junctions = self.barriers | {ids[end] for ids, _ in self.ways for end in (0, -1)}
        self.relations, self.manoeuvres = [], []
        for _ in range(14):
            self.add_restriction()

    def add_way(self, first, last):
        is_second = any({ids[0], ids[-1]} == {first, last} for ids, _ in self.ways)
        bends = []
        for _ in range(self.random.randint(2 if first == last else is_second, 3)):
            bends.append(100 + len(self.places))
            self.places[bends[-1]] = tuple(
                round((a + b) / 2 + self.random.uniform(-5e-4, 5e-4), 7)
                for a, b in zip(self.places[first], self.places[last]))
        one_way = "yes" if first == last else self.random.choice(["", "", "", "yes", "-1"])
        self.ways.append(([first, *bends, last], {"oneway": one_way}))

    def drives(self, number):
        ids, tags = self.ways[number]
        return [ids] * (tags["oneway"] != "-1") + [ids[::-1]] * (tags["oneway"] != "yes")

    def add_restriction(self):
        everywhere = [(number + 1, way) for number in range(len(self.ways))
                      for way in self.drives(number)]
        chain = [self.random.choice(everywhere)]
        for _ in range(self.random.choice([1, 1, 2, 3])):
            onward = [each for each in everywhere if each[1][0] == chain[-1][1][-1]]
            chain += [self.random.choice(onward)] if onward else []
        ends = [way[-1] for _, way in chain[:-1]]
        # Ways that could be joined in the other order too would make the relation ambiguous.
        if not ends or len(set(ends)) < len(ends) or (len(ends) > 1 and chain[0][1][0] in ends[1:]):
            return
        kind = self.random.choice(["no_left_turn", "no_u_turn", "only_straight_on"])
        via = [number for number, _ in chain[1:-1]] or ends[0]
        self.relations.append(restriction(kind, chain[0][0], via, chain[-1][0]))
        nodes = [*chain[0][1][-2:], *(node for _, way in chain[1:-1] for node in way[1:]),
                 chain[-1][1][1]]
        self.manoeuvres.append((kind, tuple(nodes)))

    def text(self):
        return osm_text(self.places, self.ways, self.relations,
                        {node: {"barrier": "bollard"} for node in self.barriers})

    def allows(self, walk):
        """Whether the last step of a walk is legal."""
        if walk[-2:] not in self.arcs:
            return False
        if len(walk) > 2:
            is_u_turn = walk[-1] == walk[-3]
            if (walk[-2] not in self.junctions) if is_u_turn else (walk[-2] in self.barriers):
                return False
        return not any(
            walk[-len(nodes):] == nodes if kind.startswith("no") else any(
                walk[-size:-1] == nodes[:size - 1] and walk[-1] != nodes[size - 1]
                for size in range(3, len(nodes) + 1))
            for kind, nodes in self.manoeuvres)

    def distances(self, source):
        """Dijkstra's algorithm, on as much of each walk as some restriction begins with."""
        begun = {nodes[:size] for _, nodes in self.manoeuvres for size in range(3, len(nodes))}
        queue, seen, found = [(0, (source,))], set(), {}
        while queue:
            cost, walk = heapq.heappop(queue)
            walk = next(walk[start:] for start in range(len(walk))
                        if walk[start:] in begun or len(walk) - start <= 2)
            if walk not in seen:
                seen.add(walk)
                found.setdefault(walk[-1], cost)
                for tail, head in self.arcs:
                    if tail == walk[-1] and self.allows((*walk, head)):
                        step = haversine(self.places[tail], self.places[head])
                        heapq.heappush(queue, (cost + step, (*walk, head)))
        return found


def listed(pairs):
    return {"pairs": [{"from": source, "to": target} for source, target in pairs]}


def routes_by_query(waymark):
    routes = defaultdict(list)
    for row in waymark.rows("paths.csv"):
        routes[row["query"]].append((row["cost"], tuple(map(int, row["nodes"].split()))))
    return routes


@pytest.mark.parametrize("seed", range(12))
def test_costs_are_those_of_a_search_over_arcs(waymark, seed):
    town = Town(seed)
    waymark.write("t.osm", town.text())
    sources = town.random.sample(town.nodes, 5)
    pairs = [(source, target) for source in sources for target in town.random.sample(town.nodes, 6)]
    exact = {source: town.distances(source) for source in sources}
    rows = waymark.solve({"file": "t.osm", "keep": ["junctions", "all"]}, listed(pairs),
                         ["astar", "ch"], repetitions=1)
    assert [float(row["cost"]) if row["cost"] else None for row in rows[::2]] == pytest.approx(
        2 * [exact[source].get(target) for source, target in pairs], abs=0.2)


@pytest.mark.parametrize("seed", range(12, 24))
def test_lists_of_routes_are_legal_distinct_and_the_same_under_either_keep(waymark, seed):
    town = Town(seed)
    waymark.write("t.osm", town.text())
    queries = listed(town.random.sample(town.nodes, 2) for _ in range(12))
    costs = []
    for keep in "junctions", "all":
        waymark.solve({"file": "t.osm", "keep": keep}, queries, ["k-paths"], repetitions=1,
                      problem={"kind": "k-paths", "k": 25, "write_nodes": "yes"})
        routes = routes_by_query(waymark)
        assert all(len(set(own)) == len(own) for own in routes.values())
        costs.append({query: [cost for cost, _ in own] for query, own in routes.items()})
    assert costs[0] == costs[1] and costs[0]
    assert all(town.allows(nodes[:end]) for own in routes.values() for _, nodes in own
               for end in range(2, len(nodes) + 1))


def test_an_agent_keeps_to_the_rules_and_a_closure_closes_every_copy_of_its_road(waymark):
    town = Town(3)
    waymark.write("t.osm", town.text())

    def trails(changes):
        waymark.solve({"file": "t.osm", "keep": "all"}, {"generator": "random", "count": 60},
                      ["dstar-lite", "astar"], repetitions=1,
                      problem={"kind": "replanning", "changes": changes, "write_nodes": "yes"})
        return [nodes for own in routes_by_query(waymark).values() for _, nodes in own]

    driven = trails({"blockages": 2, "closures": 0.02, "congestion": 0.05})
    assert len(driven) == 120
    assert all(town.allows(nodes[:end]) for nodes in driven for end in range(2, len(nodes) + 1))
    copied = max((nodes for _, nodes in town.manoeuvres), key=len)[1:3]
    assert copied in {arc for nodes in driven for arc in zip(nodes, nodes[1:])}
    driven = trails({"script": [{"step": 0, "close": [list(copied)]}]})
    assert copied not in {arc for nodes in driven for arc in zip(nodes, nodes[1:])}


def tags_of(element):
    return {tag.get("k"): tag.get("v") for tag in element.iter("tag")}


def offences(root, routes):
    """Counts the routes that make a forbidden turn, and those that pass a closed barrier."""
    ways = {way.get("id"): [int(node.get("ref")) for node in way.iter("nd")]
            for way in root.iter("way")}
    rules = defaultdict(list)
    for relation in root.iter("relation"):
        members = {member.get("role"): member.get("ref") for member in relation.iter("member")}
        if "restriction" in tags_of(relation) and {members["from"], members["to"]} <= set(ways):
            via = int(members["via"])
            before, after = (ids[1] if ids[0] == via else ids[-2]
                             for ids in (ways[members["from"]], ways[members["to"]]))
            rules[before, via].append((tags_of(relation)["restriction"].startswith("only"), after))
    barriers = {int(node.get("id")) for node in root.iter("node") if (tags := tags_of(node))
                and "barrier" in tags and (tags["barrier"] in ("block", "chain", "bollard")
                                           or {"no", "private"} & set(tags.values()))}
    found = Counter()
    for nodes in routes:
        turns = list(zip(nodes, nodes[1:], nodes[2:]))
        found["turns"] += any((c == after) != is_only for a, b, c in turns
                              for is_only, after in rules[a, b])
        found["barriers"] += any(b in barriers and a != c for a, b, c in turns)
    return found


def test_no_route_in_moscow_breaks_a_restriction(waymark, data):
    file = data / "osm" / "moscow.osm.gz"
    root = ElementTree.parse(gzip.open(file)).getroot()

    def routes_on(file):
        waymark.solve({"file": str(file), "keep": "all"}, {"generator": "random", "count": 2000},
                      problem={"kind": "shortest-path", "write_nodes": "yes"}, repetitions=1)
        return [own[0][1] for own in routes_by_query(waymark).values()]

    routes = routes_on(file)
    assert len(routes) == 2000 and not +offences(root, routes)
    lawless = gzip.open(file).read().replace(b'k="restriction"', b'k="r"')
    for key in b"barrier", b"access", b"motor_vehicle":
        lawless = lawless.replace(b'k="%s"' % key, b'k="r"')
    found = offences(root, routes_on(waymark.write("t.osm", lawless)))
    assert found["turns"] > 200 and found["barriers"] > 20


def test_keep_changes_no_list_of_routes_between_places_on_a_real_extract(waymark, data):
    file = data / "osm" / "moscow.osm.gz"
    root = ElementTree.parse(gzip.open(file)).getroot()
    streets = {node.get("ref") for way in root.iter("way") for node in way.iter("nd")
               if tags_of(way).get("highway") in ("residential", "service", "tertiary")}
    places = [[float(node.get("lat")), float(node.get("lon"))] for node in root.iter("node")
              if node.get("id") in streets]
    chance = random.Random(1)
    queries = listed([place[:] for place in chance.sample(places, 2)] for _ in range(100))
    results = []
    for keep in "junctions", "all":
        rows = waymark.solve({"file": str(file), "keep": keep, "metric": "time"}, queries,
                             ["k-paths"], problem={"kind": "k-paths", "k": 10}, repetitions=1)
        results.append(([(row["source"], row["target"], row["source_snap_m"]) for row in rows],
                        [row["cost"] for row in waymark.rows("paths.csv")]))
        assert {row["status"] for row in rows} == {"solved"}
    assert results[0] == results[1]


@pytest.mark.parametrize("keep", ["junctions", "all"])
def test_a_place_snaps_to_a_bend_and_off_an_island_that_is_near_the_main_network(waymark, keep):
    places = {1: (50, 10), 2: (50.001, 10.01), 3: (50, 10.02), 4: (50.0012, 10.01),
              5: (50.0014, 10.01), 6: (50.03, 10.01), 7: (50.0301, 10.01), 8: (50, 10.0202)}
    waymark.write("t.osm", osm_text(
        places, [([1, 2, 3], {}), ([4, 5], {}), ([6, 7], {}), ([3, 8], {"oneway": "yes"})]))
    waymark.write("q.csv", "origin_lat,origin_lon,destination_lat,destination_lon\n"
                  "50.0013,10.01,50,10.0202\n50,10.0202,50,10\n50.03,10.01,50.0301,10.01\n")
    rows = waymark.solve({"file": "t.osm", "keep": keep}, {"file": "q.csv"})
    assert [(row["source"], row["target"], row["status"]) for row in rows] == [
        ("2", "8", "solved"), ("3", "1", "solved"), ("6", "7", "solved")]
    assert float(rows[0]["source_snap_m"]) == pytest.approx(
        haversine((50.0013, 10.01), places[2]), abs=0.01)
    assert rows[0]["target_snap_m"] == "0" and rows[0]["cost_unit"] == "m"


def test_the_metric_does_not_move_a_place(waymark):
    places = {1: (50, 10), 2: (50, 10.04), 3: (50.005, 10), 4: (50.1, 10)}
    waymark.write("t.osm", osm_text(
        places, [([1, 2], {"maxspeed": "100"}), ([3, 4], {"highway": "", "route": "ferry"})]))
    rows = waymark.solve({"file": "t.osm", "metric": ["distance", "time"]},
                         listed([([50, 10], [50, 10.04])]))
    assert [(row["source"], row["target"]) for row in rows] == 2 * [("1", "2")]


def test_a_junction_with_too_many_restricted_roads_is_refused(waymark):
    places = {node: (50 + node / 1e4, 10) for node in range(103)}
    waymark.write("t.osm", osm_text(places, [([0, node], {}) for node in range(1, 103)],
                                    [restriction("no_u_turn", 1, 0, 1)]))
    assert "more than 100 ways in or out" in waymark("solve", "t.osm", status=2).stderr
