"""Reads the key `tables` of the `report:` section."""

from dataclasses import replace

from ..columns import TIME
from ..labels import key_of, normalised
from ..metrics import Metric, speedup_metric
from .field import Field
from .model import TableRequest
from .shared_keys import SHARED_KEYS, read_file_name, read_selection, read_size, read_words
from .vocabulary import Vocabulary

MAIN = "main"
# A report writes these tables whenever they apply, whatever `tables` says.
STANDARD_TABLES = ["summary", "speedup", "summary-all-queries", "speedup-all-queries", "coverage",
                   "worst-queries"]
STATISTICS = ["mean", "median", "quartiles", "geometric-mean"]
TABLE_KEYS = ["name", "rows", "metric", "metrics", "statistic", "total",
              *(key for key in SHARED_KEYS if key not in ("group", "height"))]


def table_metrics(known: Vocabulary) -> dict[str, Metric]:
    return {"speedup": speedup_metric(known.schema.metric(TIME)), **known.metrics}


def default_name(request: TableRequest) -> str:
    words = [request.statistic] * (request.statistic != "mean")
    words += [metric.name for metric in request.metrics] or ["results"]
    words += ["by", *(map(key_of, request.rows) if request.rows else ["setting"])]
    return normalised("-".join(words))


def read_table(field: Field, base: TableRequest, known: Vocabulary) -> TableRequest:
    """Reads a mapping, or the name of a metric. `base` has what neither of them gives."""
    fields = field.section(TABLE_KEYS) if field.is_mapping else {"metric": field}
    request = replace(base, selection=read_selection(fields, base.selection, known, field.origin),
                      size=read_size(fields, base.size))
    if "metric" in fields and "metrics" in fields:
        raise field.error("'metric' and 'metrics' cannot both be given")
    if given := fields.get("metric", fields.get("metrics")):
        metrics = table_metrics(known)
        words = read_words(given, "metric", list(metrics))
        request = replace(request, metrics=tuple(dict.fromkeys(metrics[word] for word in words)))
    if "rows" in fields:
        request = replace(request, rows=read_words(fields["rows"], "column", known.conditions))
    if "statistic" in fields:
        request = replace(request, statistic=fields["statistic"].choice("statistic", STATISTICS))
    if "total" in fields:
        answer = fields["total"].choice("answer", ["yes", "no", "true", "false"])
        request = replace(request, has_total=answer in ("yes", "true"))
    name = read_file_name(fields["name"]) if "name" in fields else default_name(request)
    if name.lower() in STANDARD_TABLES:
        raise field.error(f"the report has a table '{name}' of its own; choose another 'name'")
    return replace(request, name=name)


def read_tables(field: Field | None, main: TableRequest,
                known: Vocabulary) -> tuple[TableRequest, ...]:
    tables: dict[str, TableRequest] = {}
    for item in field.items() if field else []:
        word = "" if item.is_mapping else normalised(item.text())
        if word in STANDARD_TABLES:
            continue
        request = main if word in ("defaults", MAIN) else read_table(item, main, known)
        if request.name.lower() in tables:
            raise item.error(f"two tables are called '{request.name}'; give one another 'name'")
        tables[request.name.lower()] = request
    return tuple(tables.values()) if field else (main,)
