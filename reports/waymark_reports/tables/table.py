"""The contents of a table, independent of the format in which it is written."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import pandas as pd

from ..settings.model import Size


class Entry(NamedTuple):
    text: str
    is_best: bool = False


@dataclass(frozen=True)
class Table:
    caption: str
    headings: list[str]
    # This many columns at the left hold text, and the others hold numbers.
    text_columns: int
    # The rows are grouped in blocks, with a rule between them, by each block's title.
    blocks: dict[str, list[list[Entry]]]
    # These are the unrounded numbers, for the CSV file.
    data: pd.DataFrame
    size: Size = Size()
    # If this is given, it has a further heading above each column, which neighbours may share. The
    # blocks' titles are then not shown.
    upper_headings: list[str] | None = None

    def spans(self, columns: list[int] | None = None) -> list[tuple[str, list[int]]]:
        """Returns each upper heading with the columns beneath it, of some columns or of all."""
        upper = self.upper_headings or [""] * len(self.headings)
        return [(heading, list(beneath)) for heading, beneath in groupby(
            range(len(upper)) if columns is None else columns, upper.__getitem__)]


def best_of(values: pd.DataFrame, best: str | None, decimals: int) -> pd.DataFrame:
    """Says which values are the best of their row as they are rounded, unless all are equal."""
    rounded = values.round(decimals)
    least, most = rounded.min(axis=1), rounded.max(axis=1)
    is_best = rounded.eq(least if best == "least" else most, axis=0)
    return is_best.mul((least < most) & (best is not None), axis=0).astype(bool)
