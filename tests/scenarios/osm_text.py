"""Writes small OpenStreetMap files, and measures their roads."""

import math


def haversine(one, other):
    north, east, north2, east2 = map(math.radians, (*one, *other))
    return 2 * 6_371_000 * math.asin(math.sqrt(
        math.sin((north2 - north) / 2)**2
        + math.cos(north) * math.cos(north2) * math.sin((east2 - east) / 2)**2))


def tags_text(tags):
    return "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items() if value)


def restriction(kind, first, via, last, **tags):
    """`via` is a node's id, or a list of the numbers of ways."""
    middle = [("way", way) for way in via] if isinstance(via, list) else [("node", via)]
    return ([("from", "way", first), *(("via", *each) for each in middle), ("to", "way", last)],
            {"type": "restriction", "restriction": kind, **tags})


def osm_text(places, ways, relations=(), node_tags={}):
    """The ways are numbered from 1. They come first, and the nodes in no order."""
    return "\n".join([
        '<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">',
        *(f'<way id="{number}">' + "".join(f'<nd ref="{id}"/>' for id in ids)
          + tags_text({"highway": "residential", **tags}) + "</way>"
          for number, (ids, tags) in enumerate(ways, 1)),
        *(f'<relation id="{number}">'
          + "".join(f'<member role="{role}" type="{type}" ref="{id}"/>'
                    for role, type, id in members) + tags_text(tags) + "</relation>"
          for number, (members, tags) in enumerate(relations, 1)),
        *(f'<node id="{id}" lat="{north}" lon="{east}">{tags_text(node_tags.get(id, {}))}</node>'
          for id, (north, east) in places.items()),
        "</osm>"])
