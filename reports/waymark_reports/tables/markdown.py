"""Writes a table in GitHub's Markdown."""

import re

from ..wording import printable
from .table import Table


def escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&$~#@:!])", r"\\\1", printable(text))


def as_markdown(table: Table) -> str:
    headings = [escaped(": ".join(filter(None, [upper, table.headings[column]])))
                for upper, beneath in table.spans() for column in beneath]
    rows = [["Setting", *headings],
            ["---"] * (1 + table.text_columns) + ["--:"] * (len(headings) - table.text_columns)]
    for title, block in table.blocks.items():
        for index, row in enumerate(block):
            rows.append([escaped(title) if index == 0 else "",
                         *(f"**{escaped(text)}**" if is_best else escaped(text)
                           for text, is_best in row)])
    first = 0 if table.upper_headings is None else 1
    return ("".join(f"| {' | '.join(row[first:])} |\n" for row in rows)
            + f"\n{escaped(table.caption)}\n")
