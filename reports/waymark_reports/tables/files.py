"""Writes each table as CSV, Markdown and LaTeX."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..csv_files import write_csv
from ..errors import InputError
from .latex import latex_pages
from .latex_text import missing_letters
from .markdown import as_markdown
from .table import Table


def write_table(table: Table, stem: Path) -> dict[str, str]:
    """Returns the page's link text for each file's name. LaTeX gets a file for each page."""
    write_csv(table.data, stem.with_suffix(".csv"))
    stem.with_suffix(".md").write_text(as_markdown(table), "utf-8")
    files = {}
    for number, page in enumerate(latex_pages(table), 1):
        name = f"{stem.name}.tex" if number == 1 else f"{stem.name}-{number}.tex"
        stem.with_name(name).write_text(page, "utf-8")
        files[name] = "LaTeX" if number == 1 else f"LaTeX, page {number}"
    return files | {f"{stem.name}.md": "Markdown", f"{stem.name}.csv": "CSV"}


def write_tables(tables: dict[str, Table], folder: Path) -> dict[str, tuple[Table, dict[str, str]]]:
    """Returns each table with the link text of each of its files."""
    written = {name: (table, write_table(table, folder / name)) for name, table in tables.items()}
    counts = Counter(file.lower() for _, files in written.values() for file in files)
    if clashes := [file for file, count in counts.items() if count > 1]:
        raise InputError(f"a further page of a table needs the name {clashes[0]}, which another "
                         "table has; give that another 'name'")
    return written


def notes_on_letters(tables: Iterable[Table]) -> list[str]:
    texts = {text for table in tables for text in [
        *table.headings, *(table.upper_headings or table.blocks),
        *(entry.text for rows in table.blocks.values() for row in rows
          for entry in row[:table.text_columns])]}
    letters = missing_letters(" ".join(texts))
    return [f"pdflatex has no {' '.join(sorted(letters))}, so the LaTeX tables give their code "
            "points; 'names' can replace them."] if letters else []
