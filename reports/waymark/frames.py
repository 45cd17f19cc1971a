"""Reads any CSV file of a result folder whole, with a type for each column."""

import re

import pandas as pd

from waymark_reports.columns import COST_UNIT, ENDS, TEXT_COLUMNS
from waymark_reports.csv_files import parse, read_header
from waymark_reports.metrics import Column
from waymark_reports.study import Run, Study

TEXTS = [*TEXT_COLUMNS, COST_UNIT, "baseline", "guarantee", "heuristic", "calls", "nodes"]
# The values of such columns stay floats, even if all happen to be whole.
REAL_UNITS = ("cost", "share", "ratio")
REAL_NAMES = r"^mean_|_per_|_ratio$|_snap_m$|^speedup$|^preparation_(ns|queries)$"


def as_numbers(texts: pd.Series, are_ids: bool) -> pd.Series | None:
    """Converts a column of categories if all are numbers. An id such as 007 is text."""
    distinct = texts.cat.categories
    if all(re.fullmatch(r"0|-?[1-9]\d{0,17}", text) for text in distinct):
        numbers = pd.array(list(map(int, distinct)), "Int64")
    else:
        numbers = pd.to_numeric(distinct, errors="coerce").astype(float).array
        if are_ids or numbers.isna().any():
            return None
    return pd.Series(numbers.take(texts.cat.codes.to_numpy(), allow_fill=True), texts.index)


def typed(values: pd.Series, column: Column) -> pd.Series:
    if values.dtype == object or column.name in TEXTS or column.role == "remark":
        return values.astype("category")
    if isinstance(values.dtype, pd.CategoricalDtype):
        numbers = as_numbers(values, column.name in ENDS)
        return values if numbers is None else numbers
    if not pd.api.types.is_numeric_dtype(values):
        return values.astype("category")
    is_count = column.unit not in REAL_UNITS and not re.search(REAL_NAMES, column.name)
    return values.astype("Int64" if is_count and (values.dropna() % 1 == 0).all() else float)


def read_one(run: Run, name: str, columns: dict[str, Column]) -> pd.DataFrame:
    file = run.folder.path / name
    texts = [each for each in read_header(file) if each in (*TEXTS, *ENDS) or (
        each in columns and columns[each].role in ("parameter", "remark"))]
    table = parse(file, dtype=dict.fromkeys(texts, "category"), na_values=[""], low_memory=False)
    for each in texts:
        table[each] = table[each].cat.rename_categories(lambda text: text.removeprefix("'"))
    if "baseline" in table:
        table["baseline"] = table["baseline"].map(run.labels)
    return run.rename_in(table)


def read_frame(study: Study, name: str) -> pd.DataFrame:
    """Returns the rows of every folder's file, with their series, and their folder if need be."""
    columns = study.schema.files["results.csv"] | study.schema.files.get(name, {})
    parts = [read_one(run, name, columns) for run in study.runs]
    table = pd.concat(parts, ignore_index=True)
    for each in table:
        # Joining makes plain text of categories that differ between the folders.
        is_text = any(isinstance(part[each].dtype, pd.CategoricalDtype)
                      for part in parts if each in part)
        table[each] = typed(table[each].astype("category") if is_text else table[each],
                            columns.get(each, Column(each, "measure")))
    further = {"series": table["algorithm"].map(study.series_name)}
    if len(parts) > 1:
        further["folder"] = pd.Series([run.name for run in study.runs]).repeat(
            list(map(len, parts))).to_numpy()
    return table.assign(**{each: pd.Categorical(values) for each, values in further.items()
                           if each not in table})
