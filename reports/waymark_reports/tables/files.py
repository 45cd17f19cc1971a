"""Writes each table as CSV, Markdown and LaTeX."""

from pathlib import Path

from ..csv_files import write_csv
from .latex import as_latex, pages_of, missing_letters
from .markdown import as_markdown
from .table import Table


def write_table(table: Table, stem: Path) -> dict[str, str]:
    """Returns the page's link text for each file's name. LaTeX gets a file for each page."""
    write_csv(table.data, stem.with_suffix(".csv"))
    stem.with_suffix(".md").write_text(as_markdown(table), "utf-8")
    files = {}
    for number, page in enumerate(pages_of(table), 1):
        name = f"{stem.name}.tex" if number == 1 else f"{stem.name}-{number}.tex"
        stem.with_name(name).write_text(as_latex(page), "utf-8")
        files[name] = "LaTeX" if number == 1 else f"LaTeX, page {number}"
    return files | {f"{stem.name}.md": "Markdown", f"{stem.name}.csv": "CSV"}


def notes_on_letters(table: Table) -> list[str]:
    labels = [row[0].text for rows in table.blocks.values() for row in rows]
    letters = missing_letters("".join([*table.headings, *table.blocks, *labels]))
    return [f"pdflatex has no {' '.join(sorted(letters))}, so the LaTeX tables give their code "
            "points; 'names' can replace them."] if letters else []
