"""Writes index.html, which shows everything and needs no network."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

import jinja2
import pandas as pd

from .tables.table import Table
from .view import View
from .worst_queries import findings_of


@dataclass(frozen=True)
class Picture:
    """A figure or a picture of a search. `stem` is relative to the report, as in `figures/time`."""

    stem: str
    caption: str
    formats: tuple[str, ...]
    inches: float | None = None


def page_of(view: View, out: Path, notes: list[str],
            tables: dict[str, tuple[Table, dict[str, str]]], figures: list[Picture],
            pictures: list[Picture], worst: pd.DataFrame) -> str:
    """Returns the HTML. `tables` holds each table with the link text of each of its files.

    The first of them is the main one, which opens the page.
    """
    def link(path: Path) -> str:
        return quote(os.fsencode(os.path.relpath(path.resolve(), out.resolve())))

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True,
        undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
    runs, findings = view.study.runs, findings_of(view, worst)
    return templates.get_template("index.html.jinja").render(
        title=" + ".join(dict.fromkeys(run.folder.name for run in runs)), runs=runs, link=link,
        statuses=sorted(view.study.rows["status"].value_counts().items(), key=lambda each: (
            -each[1], each[0])),
        shown_rows=len(view.rows), all_rows=len(view.study.rows), seed=view.selection.seed,
        notes=notes, tables=tables, figures=figures, pictures=pictures, findings=findings,
        finding_headings=list({heading: None for own in findings.values() for heading in own}))
