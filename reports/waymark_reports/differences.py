"""Pairs the rows of the same file in two result folders."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from .columns import ROW_KEYS
from .csv_files import read_csv, require_unique
from .folder import Folder

# If a detail file has no key of its own, the rows of a query are paired in order, under this key.
ROW_NUMBER = "row number"


@dataclass(frozen=True)
class PairedRows:
    """The rows of two files, indexed by their keys. Values are text, so they compare exactly."""

    # These hold the rows that both files have, in the order of the first file.
    first: pd.DataFrame
    second: pd.DataFrame
    only_first: pd.MultiIndex
    only_second: pd.MultiIndex
    unshared_columns: list[str]

    @property
    def differs(self) -> pd.DataFrame:
        return self.first != self.second


def repeatable_columns(folder: Folder, file_name: str) -> list[str]:
    """Returns the columns in which two runs of an experiment must agree.

    Times and remarks may differ. The scenario and the parameters follow from the row's keys.
    """
    return [name for name, column in folder.schema.files[file_name].items()
            if column.unit != "ns" and column.role not in ("parameter", "remark")
            and name != "scenario"]


def read_indexed(file: Path, columns: list[str], keys: list[str]) -> pd.DataFrame:
    # The numbers of queries are nearly all distinct, so they are much quicker to match as numbers.
    texts = [column for column in columns if column not in ("query", ROW_NUMBER)]
    table = read_csv(file, texts, ["query"])
    if ROW_NUMBER in keys:
        table[ROW_NUMBER] = table.groupby(ROW_KEYS).cumcount() + 1
    require_unique(table, keys, file)
    table["query"] = table["query"].astype("int64")
    table.set_index(keys, inplace=True)
    return table


def pair_up(folders: list[Folder], file_name: str, keys: list[str]) -> PairedRows:
    one, other = (repeatable_columns(folder, file_name) for folder in folders)
    shared = list(dict.fromkeys(keys + [column for column in one if column in other]))
    first, second = (read_indexed(folder.path / file_name, shared, keys) for folder in folders)
    places = second.index.get_indexer(first.index)
    is_shared = places >= 0
    return PairedRows(first[is_shared], second.iloc[places[is_shared]][first.columns],
                      first.index[~is_shared], second.index.delete(places[is_shared]),
                      [column for column in one + other if column not in shared])
