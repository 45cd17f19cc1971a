"""The contents of a table, independent of the format in which it is written."""

from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd


class Entry(NamedTuple):
    text: str
    is_best: bool = False


@dataclass(frozen=True)
class Table:
    caption: str
    headings: list[str]
    # This many columns at the left hold text, and the others hold numbers.
    text_columns: int
    # The rows are grouped by their panel's title.
    blocks: dict[str, list[list[Entry]]]
    # These are the unrounded numbers, for the CSV file.
    data: pd.DataFrame
