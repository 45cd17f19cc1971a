"""Reads and checks the `report:` section."""

from dataclasses import replace

from ..columns import LENGTH_COLUMNS, PREPARATION_TIME
from ..labels import labels_called
from ..schema import Schema
from .field import Field
from .figure_kinds import FIGURE_KINDS
from .model import FigureRequest, ReportSection, Selection, Size, TableRequest
from .shared_keys import SHARED_KEYS, read_file_name, read_selection, read_size, read_words
from .tables import MAIN, read_tables
from .vocabulary import Vocabulary

FIGURE_KEYS = ["kind", "name", "metric", "scale", "x", *SHARED_KEYS]


def figures_by_word(schema: Schema) -> dict[str, FigureRequest]:
    """Returns the figure that each word stands for, before any further keys are applied.

    The name of a metric stands for its box plot, unless a kind of figure has that name too.
    """
    def request(kind: str, column: str, name: str | None = None) -> FigureRequest:
        return FigureRequest(kind, Selection(), Size(), schema.metric(column), given_name=name)

    return {
        **{metric.name: request("box", column) for column, metric in schema.metrics.items()},
        "preparation": request("tradeoff", PREPARATION_TIME, "preparation"),
        **{word: request(word, kind.usual_metric) for word, kind in FIGURE_KINDS.items()},
    }


def has_needed_details(request: FigureRequest, schema: Schema) -> bool:
    return set(FIGURE_KINDS[request.kind].detail_columns) <= set(schema.detail_columns)


def read_kind(field: Field, fields: dict[str, Field], known: Vocabulary) -> FigureRequest:
    if field.is_mapping and "kind" not in fields:
        raise field.error("a figure needs a 'kind'")
    figures = figures_by_word(known.schema)
    word = fields.get("kind", field).choice("figure", figures)
    request = figures[word]
    if not has_needed_details(request, known.schema):
        raise field.error(f"'{word}' does not suit this experiment's problem")
    for key, value in fields.items():
        if key not in ["kind", *FIGURE_KINDS[request.kind].keys, *SHARED_KEYS]:
            raise value.error(f"'{word}' takes no '{key}'")
    if request.kind == "sweep" and "x" not in fields:
        raise field.error("a sweep needs an 'x', such as map.nodes")
    return request


def read_x(field: Field, kind: str, known: Vocabulary) -> str:
    if kind == "tradeoff":
        return known.metrics[field.choice("metric", known.metrics)].column
    return field.choice("column", LENGTH_COLUMNS if kind == "box" else [
        column for column in known.conditions if column != "setting"])


def amended(request: FigureRequest, fields: dict[str, Field], known: Vocabulary,
            origin: str) -> FigureRequest:
    """Returns a figure with the keys in `fields` applied to it."""
    metric = request.metric
    if "metric" in fields:
        metric = known.metrics[fields["metric"].choice("metric", known.metrics)]
    if "scale" in fields:
        is_logarithmic = fields["scale"].choice("scale", ["linear", "log"]) == "log"
        metric = replace(metric, is_logarithmic=is_logarithmic)
    selection = read_selection(fields, request.selection, known, origin)
    labels = {label for name in selection.algorithms
              for label in labels_called(name, known.algorithms)}
    if request.kind == "scatter" and "algorithms" in fields and 2 not in (
            len(selection.algorithms), len(labels)):
        raise fields["algorithms"].error("a scatter plot takes two algorithms")
    return FigureRequest(
        request.kind, selection, read_size(fields, request.size), metric,
        read_x(fields["x"], request.kind, known) if "x" in fields else request.x,
        read_file_name(fields["name"]) if "name" in fields else request.given_name,
    )


def read_figure(field: Field, selection: Selection, size: Size, known: Vocabulary) -> FigureRequest:
    fields = field.section(FIGURE_KEYS) if field.is_mapping else {}
    request = replace(read_kind(field, fields, known), selection=selection, size=size)
    return amended(request, fields, known, field.origin)


def read_section(section: Field | None, known: Vocabulary) -> ReportSection:
    defaults = figures_by_word(known.schema)["defaults"]
    fields = section.section(["figures", "tables", "columns", *SHARED_KEYS]) if section else {}
    selection = read_selection(fields, Selection(), known, section.origin if section else "report")
    size = read_size(fields, Size())
    figures: dict[str, FigureRequest] = {}
    for item in fields["figures"].items() if "figures" in fields else []:
        request = read_figure(item, selection, size, known)
        if figures.setdefault(request.name.lower(), request) is not request:
            raise item.error(f"two figures are called '{request.name}'; give one another 'name'")
    if "figures" not in fields:
        figures["defaults"] = replace(defaults, selection=selection, size=size)
    words: tuple[str, ...] = ()
    if "columns" in fields:
        words = read_words(fields["columns"], "metric", list(known.metrics))
    columns = tuple(dict.fromkeys(known.metrics[word] for word in words))
    tables = read_tables(fields.get("tables"), TableRequest(MAIN, selection, size, (), columns),
                         known)
    return ReportSection(selection, tuple(figures.values()), tables, columns, size)
