"""Draws the recorded searches of the settings and algorithms that the report shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from waymark_pictures.drawing import read_drawable, save_picture
from waymark_pictures.recording import Recording, recorded_pictures

from .drawing.render import IMAGE_FORMATS
from .errors import InputError
from .page import Picture
from .view import View

# A drawing job returns its picture, or a note on why there is none, or None if there is nothing to
# add to the page.
DrawingResult = Picture | str | None


class RecordedPicture(NamedTuple):
    file: Path
    # This maps each shown setting to the shown names of its algorithms.
    names: dict[str, dict[str, str]]

    def read(self) -> Recording:
        """Returns the recording with only the panels that the report shows, which may be none."""
        recording = read_drawable(self.file)
        shown = self.names.get(recording.setting, {})
        return replace(recording, panels=[replace(panel, label=shown[panel.label])
                                          for panel in recording.panels if panel.label in shown])


def pictures_of(view: View) -> dict[str, RecordedPicture]:
    """Returns the recordings by the names of their pictures' files."""
    shown = set(view.rows[["setting", "algorithm"]].drop_duplicates().itertuples(False, None))
    pictures = {}
    for number, run in enumerate(view.study.runs, 1):
        names = {
            setting: {label: view.name(own) for label, own in run.labels.items()
                      if (own_setting, own) in shown}
            for setting, own_setting in run.settings.items()
        }
        prefix = f"{number}-" if len(view.study.runs) > 1 else ""
        for file in recorded_pictures(run.folder.path):
            pictures[prefix + file.stem] = RecordedPicture(file, names)
    return pictures


def draw_recorded(picture: RecordedPicture, font: str, report: Path, stem: str) -> DrawingResult:
    try:
        recording = picture.read()
    except (InputError, OSError) as error:
        return f"A picture is left out. {error}."
    if not recording.panels:
        return None
    files = [report / f"{stem}.{ending}" for ending in IMAGE_FORMATS]
    inches = save_picture(recording, files, font)
    return Picture(stem, f"{recording.title}.", IMAGE_FORMATS, inches)


def picture_jobs(view: View, font: str, report: Path) -> list[Callable[[], DrawingResult]]:
    return [partial(draw_recorded, picture, font, report, f"pictures/{name}")
            for name, picture in pictures_of(view).items()]
