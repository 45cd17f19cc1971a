"""Reads and writes CSV files as the program does.

Text that a spreadsheet would take for a formula has an apostrophe before it in the file.
"""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import pandas as pd

from .errors import InputError

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def escape_formula(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_STARTS) else value


def parse(file: Path, **options: object) -> pd.DataFrame:
    try:
        return pd.read_csv(file, encoding_errors="replace", keep_default_na=False,
                           index_col=False, **options)
    except ValueError as error:
        raise InputError(f"{file}: {error}") from error


def read_header(file: Path) -> list[str]:
    return list(parse(file, nrows=0).columns)


def read_csv(file: Path, texts: Collection[str], numbers: Collection[str]) -> pd.DataFrame:
    """Reads only the named columns, as text or as floats. An empty number becomes NaN."""
    header = read_header(file)
    for column in *texts, *numbers:
        if column not in header:
            raise InputError(f"{file}: the column '{column}' is missing")
    table = parse(file, usecols=[*texts, *numbers], na_values=dict.fromkeys(numbers, ""),
                  dtype={**dict.fromkeys(texts, "category"),
                         **dict.fromkeys(numbers, "float")})
    for column in texts:
        # A missing cell has the code -1, so it selects the empty text at the end of the list.
        cells = table[column].cat
        distinct = [*(text.removeprefix("'") for text in cells.categories), ""]
        table[column] = np.array(distinct, object)[cells.codes]
    for column in numbers:
        if np.isinf(table[column]).any():
            raise InputError(f"{file}: the column '{column}' has an infinite value")
    return table


def require_unique(table: pd.DataFrame, keys: list[str], file: Path) -> None:
    is_bad = table.duplicated(keys) | table[keys].isna().any(axis=1)
    if is_bad.any():
        raise InputError(f"{file}: row {is_bad.idxmax() + 1} lacks its {', '.join(keys)}, "
                         "or repeats those of another")


def public_columns(table: pd.DataFrame) -> pd.DataFrame:
    """Returns the table without the columns that start with _, which only serve the drawing."""
    return table.loc[:, ~table.columns.str.startswith("_")].rename(columns={"panel": "setting"})


def write_csv(table: pd.DataFrame, file: Path) -> None:
    shown = public_columns(table)
    safe = shown.assign(**{name: shown[name].map(escape_formula)
                           for name in shown.select_dtypes(exclude=["number", "bool"])})
    safe.to_csv(file, index=False, lineterminator="\r\n")
