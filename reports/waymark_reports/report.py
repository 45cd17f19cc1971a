"""Writes a report: the figures with their data, the tables, and a page that shows them all."""

import re
import tempfile
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .charts.plan import plan_charts
from .combining import read_study
from .destination import PAGE, PARTS, earlier_files, install
from .drawing.layout import width_for
from .drawing.render import IMAGE_FORMATS, save_chart
from .incomplete import find_incomplete, notes_on_hidden_baselines, notes_on_incomplete
from .jobs import run_jobs
from .page import Picture, page_of
from .pictures import DrawingResult, picture_jobs
from .selection import view_of
from .settings.field import Field
from .settings.read import read_section
from .tables.contents import tables_of
from .tables.files import notes_on_letters, write_table


def notes_on_glyphs(messages: set[str]) -> list[str]:
    letters = {chr(int(code)) for text in messages for code in re.findall(r"^Glyph (\d+)", text)}
    return [f"The figures' font has no {' '.join(sorted(letters))}; 'names' can replace them."
            ] if letters else []


def write_report(folders: list[Path], out: Path | None,
                 field: Field | None) -> tuple[Path, list[str]]:
    """Returns the path of the page, and notes that its reader should see."""
    # The libraries' warnings mean nothing to a user. The drawing jobs still record theirs, since
    # those reveal missing glyphs.
    warnings.simplefilter("ignore")
    own_place = folders[0] / "report"
    out = out or (own_place if len(folders) == 1 else Path("combined-report"))
    earlier = earlier_files(out, out.resolve() == folders[0].resolve() / "report")
    study = read_study(folders)
    section = read_section(field, study.vocabulary)
    view = view_of(study, section.selection, section.selection.algorithms)
    charts, omissions = plan_charts(view, section)
    incomplete = find_incomplete(view)
    tables = tables_of(view, section.columns, incomplete)

    with tempfile.TemporaryDirectory(prefix="waymark-report-") as scratch:
        draft = Path(scratch)
        for part in PARTS:
            (draft / part).mkdir()
        jobs: list[Callable[[], DrawingResult]] = picture_jobs(view, section.font, draft)
        jobs += [partial(save_chart, chart, draft / "figures" / name)
                 for name, chart in charts.items()]
        outcomes, messages = run_jobs(jobs)
        pictures = [each for each in outcomes if isinstance(each, Picture)]
        figures = [Picture(f"figures/{name}", chart.caption, (*IMAGE_FORMATS, "csv"),
                           width_for(chart)) for name, chart in charts.items()]
        written = {name: (table, write_table(table, draft / "tables" / name))
                   for name, table in tables.items()}
        notes = [*study.notes, *omissions, *notes_on_glyphs(messages),
                 *notes_on_letters(tables["summary"]),
                 *(each for each in outcomes if isinstance(each, str))]
        # The run has already printed these notes, so they only go on the page.
        run_notes = [*study.warnings, *notes_on_incomplete(view, incomplete),
                     *notes_on_hidden_baselines(view)]
        page = page_of(view, out, run_notes + notes, written, figures, pictures)
        (draft / PAGE).write_text(page, "utf-8")
        install(draft, out, earlier)
    return out / PAGE, notes
