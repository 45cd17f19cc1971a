"""Draws the recorded searches of the settings and algorithms that the report shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from waymark_pictures.drawing import read_drawable, save_picture
from waymark_pictures.recording import recorded_pictures

from .drawing.render import IMAGE_FORMATS
from .errors import InputError
from .page import Picture
from .view import View

# A drawing job returns its picture, or a note on why there is none, or None if there is nothing to
# add to the page.
DrawingResult = Picture | str | None


def draw_recorded(file: Path, names: dict[str, dict[str, str]], font: str, report: Path,
                  stem: str) -> DrawingResult:
    """Draws one recording. `names` maps each shown setting to the shown names of its algorithms."""
    try:
        recording = read_drawable(file)
    except (InputError, OSError) as error:
        return f"A picture is left out. {error}."
    shown = names.get(recording.setting, {})
    panels = [replace(panel, label=shown[panel.label])
              for panel in recording.panels if panel.label in shown]
    if not panels:
        return None
    files = [report / f"{stem}.{ending}" for ending in IMAGE_FORMATS]
    inches = save_picture(replace(recording, panels=panels), files, font)
    return Picture(stem, f"{recording.title}.", IMAGE_FORMATS, inches)


def picture_jobs(view: View, font: str, report: Path) -> list[Callable[[], DrawingResult]]:
    shown = set(view.rows[["setting", "algorithm"]].drop_duplicates().itertuples(False, None))
    jobs: list[Callable[[], DrawingResult]] = []
    for number, run in enumerate(view.study.runs, 1):
        names = {
            setting: {label: view.name(own) for label, own in run.labels.items()
                      if (own_setting, own) in shown}
            for setting, own_setting in run.settings.items()
        }
        prefix = f"{number}-" if len(view.study.runs) > 1 else ""
        for file in recorded_pictures(run.folder.path):
            stem = f"pictures/{prefix}{file.stem}"
            jobs.append(partial(draw_recorded, file, names, font, report, stem))
    return jobs
