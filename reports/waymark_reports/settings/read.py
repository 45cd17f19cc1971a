"""Reads and checks the `report:` section."""

import re
from dataclasses import replace

from ..metrics import metric_of
from .field import Field
from .model import Request, Selection, Settings, Size
from .shared_keys import SHARED_KEYS, read_selection, read_size, read_words
from .vocabulary import Vocabulary

# The keys that each kind takes beside the shared ones.
KIND_KEYS: dict[str, list[str]] = {
    "box": ["name", "metric", "scale", "x"],
    "speedup": ["name", "metric", "x"],
    "sweep": ["name", "metric", "scale", "x"],
    "scatter": ["name", "metric", "scale"],
    "cactus": ["name", "metric", "scale"],
    "profile": ["name", "metric"],
    "tradeoff": ["name", "metric", "scale", "x"],
    "latency": ["name"],
    "stretch-overlap": ["name"],
    "defaults": [],
}
# Each is a kind with its metric's column.
SHORTHANDS = {
    "time": ("box", "time_ns"),
    "expansions": ("box", "expansions"),
    "gap": ("box", "gap"),
    "repairs": ("box", "repair_expansions"),
    "slowest-replan": ("box", "slowest_replan_ns"),
    "preparation": ("tradeoff", "preparation_ns"),
}
NEEDED_COLUMNS = {"latency": "replans", "repairs": "replans", "slowest-replan": "replans",
                  "stretch-overlap": "max_stretch"}
FIGURE_KEYS = ["kind", "name", "metric", "scale", "x", *SHARED_KEYS]


def read_kind(field: Field, fields: dict[str, Field], known: Vocabulary) -> Request:
    if field.is_mapping and "kind" not in fields:
        raise field.error("a figure needs a 'kind'")
    word = fields.get("kind", field).choice("figure", [*SHORTHANDS, *KIND_KEYS])
    if word in NEEDED_COLUMNS and NEEDED_COLUMNS[word] not in known.columns:
        raise field.error(f"'{word}' does not suit this experiment's problem")
    kind, column = SHORTHANDS.get(word, (word, "gap" if word == "tradeoff" else "time_ns"))
    for key, value in fields.items():
        if key != "kind" and key not in KIND_KEYS[kind] + SHARED_KEYS:
            raise value.error(f"'{word}' takes no '{key}'")
    if kind == "sweep" and "x" not in fields:
        raise field.error("a sweep needs an 'x', such as map.nodes")
    name = word if word == "preparation" else None
    return Request(kind, Selection(), Size(), metric_of(column), given_name=name)


def read_x(field: Field, kind: str, known: Vocabulary) -> str:
    if kind == "tradeoff":
        return known.metrics[field.choice("metric", known.metrics)].column
    return field.choice("column", ["bucket", "dijkstra_rank"] if kind == "box" else [
        column for column in known.conditions if column != "setting"])


def read_file_name(field: Field) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}", field.text()):
        raise field.error("a figure's name is that of its files: up to 80 letters a to z, digits, "
                          f"- and _, not '{field.text()}'")
    return field.text()


def read_figure(field: Field, selection: Selection, size: Size, known: Vocabulary) -> Request:
    fields = field.section(FIGURE_KEYS) if field.is_mapping else {}
    request = read_kind(field, fields, known)
    metric = request.metric
    if "metric" in fields:
        metric = known.metrics[fields["metric"].choice("metric", known.metrics)]
    if "scale" in fields:
        is_logarithmic = fields["scale"].choice("scale", ["linear", "log"]) == "log"
        metric = replace(metric, is_logarithmic=is_logarithmic)
    selection = read_selection(fields, selection, known, field.origin)
    if request.kind == "scatter" and "algorithms" in fields and len(selection.algorithms) != 2:
        raise fields["algorithms"].error("a scatter plot takes two algorithms")
    return Request(
        request.kind, selection, read_size(fields, size), metric,
        read_x(fields["x"], request.kind, known) if "x" in fields else None,
        read_file_name(fields["name"]) if "name" in fields else request.given_name,
    )


def read_settings(section: Field | None, known: Vocabulary) -> Settings:
    if section is None:
        return Settings()
    fields = section.section(["figures", "columns", *SHARED_KEYS])
    selection = read_selection(fields, Selection(), known, section.origin)
    size = read_size(fields, Size())
    figures: dict[str, Request] = {}
    for item in fields["figures"].items() if "figures" in fields else []:
        request = read_figure(item, selection, size, known)
        if figures.setdefault(request.name.lower(), request) is not request:
            raise item.error(f"two figures are called '{request.name}'; give one another 'name'")
    if "figures" not in fields:
        figures["defaults"] = Request("defaults", selection, size)
    words: tuple[str, ...] = ()
    if "columns" in fields:
        words = read_words(fields["columns"], "metric", list(known.metrics))
    columns = dict.fromkeys(known.metrics[word] for word in words)
    return Settings(selection, tuple(figures.values()), tuple(columns), size.font)
