"""A table, apart from the language that it is written in."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd

# With the headings and a caption, this many lines fill a page.
MOST_LINES = 40


class Entry(NamedTuple):
    text: str
    is_best: bool = False


@dataclass(frozen=True)
class Table:
    caption: str
    headings: list[str]
    # The first so many columns are text, and the others numbers.
    text_columns: int
    # The rows under each setting's title.
    blocks: dict[str, list[list[Entry]]]
    # Unrounded, for the CSV file.
    data: pd.DataFrame

    def pages(self) -> list["Table"]:
        pages: list[dict[str, list[list[Entry]]]] = [{}]
        for title, rows in self.blocks.items():
            for start in range(0, len(rows), MOST_LINES - 1):
                part = rows[start:start + MOST_LINES - 1]
                if sum(len(each) + 1 for each in [*pages[-1].values(), part]) > MOST_LINES:
                    pages.append({})
                pages[-1][title] = part
        return [replace(self, blocks=blocks) for blocks in pages]
