"""Writes a report: the figures with their data, the tables, and a page that shows them all."""

import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from .charts.plan import plan_charts
from .combining import read_study
from .csv_files import write_csv
from .destination import PAGE, PARTS, earlier_files, install
from .drawing.layout import width_for
from .drawing.render import IMAGE_FORMATS, save_chart
from .incomplete import Incomplete, find_incomplete, notes_on_hidden_baselines, notes_on_incomplete
from .jobs import run_jobs
from .page import Picture, page_of
from .pictures import DrawingResult, picture_jobs
from .selection import view_of
from .settings.field import Field
from .settings.read import read_section
from .tables.comparison import comparison_table
from .tables.contents import standard_tables
from .tables.files import notes_on_letters, write_tables
from .tables.table import Table
from .worst_queries import worst_queries


def notes_on_glyphs(messages: set[str]) -> list[str]:
    letters = {chr(int(code)) for text in messages for code in re.findall(r"^Glyph (\d+)", text)}
    return [f"The figures' font has no {' '.join(sorted(letters))}; 'names' can replace them."
            ] if letters else []


class Report:
    """The figures and tables of some result folders, for the command line and for notebooks."""

    def __init__(self, folders: list[Path], field: Field | None) -> None:
        self.folders = folders
        self.study = read_study(folders)
        self.section = read_section(field, self.study.vocabulary)
        self.view = view_of(self.study, self.section.selection, self.section.selection.algorithms)

    @cached_property
    def incomplete(self) -> Incomplete:
        return find_incomplete(self.view)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """The tables by the names of their files, with the main one first."""
        listed = {request.name: comparison_table(self.view, request)
                  for request in self.section.tables}
        standard = standard_tables(self.view, self.section.columns, self.incomplete)
        return listed | {name: replace(table, size=self.section.size)
                         for name, table in standard.items()}

    def write(self, out: Path | None = None) -> tuple[Path, list[str]]:
        """Returns the path of the page, and notes that its reader should see."""
        own_place = self.folders[0] / "report"
        out = out or (own_place if len(self.folders) == 1 else Path("combined-report"))
        earlier = earlier_files(out, out.resolve() == self.folders[0].resolve() / "report")
        with tempfile.TemporaryDirectory(prefix="waymark-report-") as scratch:
            notes = self.write_draft(Path(scratch), out)
            install(Path(scratch), out, earlier)
        return out / PAGE, notes

    def write_draft(self, draft: Path, out: Path) -> list[str]:
        view = self.view
        for part in PARTS:
            (draft / part).mkdir()
        charts, omissions = plan_charts(view, self.section)
        written = write_tables(self.tables, draft / "tables")
        worst = worst_queries(view)
        if not worst.empty:
            write_csv(worst, draft / "tables" / "worst-queries.csv")
        jobs: list[Callable[[], DrawingResult]] = picture_jobs(view, self.section.size.font, draft)
        jobs += [partial(save_chart, chart, draft / "figures" / name)
                 for name, chart in charts.items()]
        outcomes, messages = run_jobs(jobs)
        pictures = [each for each in outcomes if isinstance(each, Picture)]
        figures = [Picture(f"figures/{name}", chart.caption, (*IMAGE_FORMATS, "csv"),
                           width_for(chart)) for name, chart in charts.items()]
        notes = [*self.study.notes, *omissions, *notes_on_glyphs(messages),
                 *notes_on_letters(self.tables.values()),
                 *(each for each in outcomes if isinstance(each, str))]
        # The run has already printed these notes, so they only go on the page.
        run_notes = [*self.study.warnings, *notes_on_incomplete(view, self.incomplete),
                     *notes_on_hidden_baselines(view)]
        page = page_of(view, out, run_notes + notes, written, figures, pictures, worst)
        (draft / PAGE).write_text(page, "utf-8")
        return notes
