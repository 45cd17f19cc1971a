"""One or more result folders, as a notebook uses them."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from os import PathLike
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from waymark_pictures.drawing import still_figure
from waymark_reports.charts.plan import chart_of, figure_requests, view_for
from waymark_reports.columns import FAMILY
from waymark_reports.csv_files import public_columns
from waymark_reports.drawing.chart import Chart, NothingToDraw
from waymark_reports.drawing.render import draw
from waymark_reports.errors import InputError
from waymark_reports.pictures import pictures_of
from waymark_reports.report import Report
from waymark_reports.settings.field import Field, tree_of
from waymark_reports.settings.figure_kinds import FIGURE_KINDS
from waymark_reports.settings.in_folder import section_in
from waymark_reports.settings.model import FigureRequest, TableRequest
from waymark_reports.settings.read import FIGURE_KEYS, amended, read_figure
from waymark_reports.settings.tables import read_table, table_metrics
from waymark_reports.style import paper_style
from waymark_reports.tables.comparison import as_wide_frame, comparison_table
from waymark_reports.tables.latex import latex_pages
from waymark_reports.tables.table import Table
from waymark_reports.worst_queries import worst_queries

from .frames import read_frame


def field_of(function: str, value: object) -> Field:
    """Returns a function's arguments as settings. A message about them names the function."""
    return Field(Path(f"{function}()"), tree_of(value))


@contextmanager
def as_input_errors() -> Iterator[None]:
    try:
        yield
    except (FileNotFoundError, NotADirectoryError) as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None


class Results:
    """The rows, tables and figures of some result folders. `load` makes one."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._known = report.study.vocabulary

    def __repr__(self) -> str:
        study = self._report.study
        return (f"<Waymark results of {', '.join(run.name for run in study.runs)}: "
                f"{len(study.rows):,} rows, {len(study.algorithms)} algorithms>")

    def frame(self, file: str) -> pd.DataFrame:
        """Returns any CSV file of the folders, such as "paths.csv", with typed columns."""
        with as_input_errors():
            return read_frame(self._report.study, f"{file.removesuffix('.csv')}.csv")

    @cached_property
    def rows(self) -> pd.DataFrame:
        """All rows of results.csv, whatever the settings select."""
        rows = self.frame("results.csv")
        if FAMILY not in rows:
            rows[FAMILY] = self._report.study.families.astype("category")
        return rows

    @cached_property
    def summary(self) -> pd.DataFrame:
        """The rows of summary.csv."""
        return self.frame("summary.csv")

    @property
    def warnings(self) -> list[str]:
        """What the runs warned of, and how the folders differ."""
        return [*self._report.study.warnings, *self._report.study.notes]

    @property
    def table_names(self) -> list[str]:
        return [*self._report.tables, "worst-queries"]

    @property
    def figure_names(self) -> list[str]:
        return list(self._figures)

    @property
    def picture_names(self) -> list[str]:
        return list(pictures_of(self._report.view))

    def table(self, name: str | None = None, /, **keys: object) -> pd.DataFrame:
        """Returns a table's unrounded numbers, in the units of the result files.

        `name` is one of `table_names` or a metric, and `keys` are those of an item of `tables`.
        """
        if name == "worst-queries" and not keys:
            return worst_queries(self._report.view)
        table = self._table(name, keys)
        return public_columns(table.data) if table.upper_headings is None else as_wide_frame(table)

    def latex(self, name: str | None = None, /, **keys: object) -> str:
        """Returns that table as the report writes it for LaTeX, with one page after another."""
        return "\n".join(latex_pages(self._table(name, keys)))

    def figure(self, name: str | None = None, /, **keys: object) -> Figure:
        """Returns a figure, with all its panels on one page.

        `name` is one of `figure_names` or a kind of figure, and `keys` are those of an item of
        `figures`.
        """
        chart = self._chart(name, keys)
        with paper_style(chart.size.font, chart.size.font_size):
            return draw(chart)

    def figure_data(self, name: str | None = None, /, **keys: object) -> pd.DataFrame:
        """Returns the numbers that such a figure shows."""
        return public_columns(self._chart(name, keys).data)

    def picture(self, name: str) -> Figure:
        """Returns the picture of a search that has one of `picture_names`."""
        pictures = pictures_of(self._report.view)
        recording = pictures[field_of("picture", name).choice("picture", pictures)].read()
        if not recording.panels:
            raise InputError(f"picture(): the settings select none of the algorithms in {name}")
        return still_figure(recording, self._report.section.size.font)

    def write_report(self, out: str | PathLike[str] | None = None) -> Path:
        """Does what `waymark report` does, and returns the path of the page."""
        return self._report.write(None if out is None else Path(out).expanduser())[0]

    @cached_property
    def _figures(self) -> dict[str, FigureRequest]:
        requests = figure_requests(self._report.view, self._report.section)
        return {request.name: request for request, _ in requests}

    def _chart(self, name: str | None, keys: dict[str, object]) -> Chart:
        section = self._report.section
        if name is not None and name in self._figures:
            request, field = self._figures[name], field_of("figure", keys)
            own = [key for key in FIGURE_KEYS[1:] if key in FIGURE_KINDS[request.kind].keys
                   or not any(key in kind.keys for kind in FIGURE_KINDS.values())]
            request = amended(request, field.section(own), self._known, field.origin)
        else:
            field = field_of("figure", keys if name is None else dict(keys, kind=name))
            request = read_figure(field, section.selection, section.size, self._known)
        if request.kind == "defaults":
            raise field.error("'defaults' stands for several figures; see figure_names")
        try:
            with paper_style(request.size.font, request.size.font_size):
                return chart_of(view_for(self._report.view, request.selection), request)
        except NothingToDraw as reason:
            raise field.error(f"there is nothing to draw, because {reason}") from None

    def _table(self, name: str | None, keys: dict[str, object]) -> Table:
        section = self._report.section
        listed = {request.name: request for request in section.tables}
        if not keys and (name is None or name in self._report.tables):
            return self._report.tables[name or next(iter(self._report.tables))]
        base = listed.get(name or "", TableRequest("", section.selection, section.size))
        if name is not None and name not in listed:
            words = [*table_metrics(self._known), *(self.table_names if not keys else listed)]
            keys["metric"] = field_of("table", name).choice("table or metric", words)
        return comparison_table(self._report.view,
                                read_table(field_of("table", keys), base, self._known))


def load(folder: str | PathLike[str], /, *further: str | PathLike[str], **settings: object
         ) -> Results:
    """Reads one or more result folders.

    The `settings` are keys of a `report:` section. Each takes the place of that key in the first
    folder's experiment.
    """
    folders = [Path(each).expanduser() for each in (folder, *further)]
    with as_input_errors():
        return Results(Report(folders, section_in(folders[0], settings)))
