"""Saves a recording as a picture or an animation."""

from functools import cache, partial
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from waymark_reports.errors import InputError
from waymark_reports.style import UNDATED, paper_style

from .recording import Recording, read_recording
from .scenes import scene_class
from .layout import PictureLayout

# The map is rendered at twice these resolutions and then scaled down, which smooths its roads.
PRINT_DPI = 250
SCREEN_DPI = 130
MAX_FRAMES = 40
# These durations are in milliseconds.
ANIMATION_TIME = 6000
LONGEST_FRAME = 600
LAST_FRAME = 3000


def read_drawable(file: Path) -> Recording:
    """Reads a recording, and refuses it if its scene is unknown."""
    recording = read_recording(file)
    try:
        scene_class(recording.scene)
    except InputError as error:
        raise InputError(f"{file}: {error}") from error
    return recording


def save_stills(layout: PictureLayout, files: list[Path]) -> None:
    # The vector formats share one figure.
    figure_for = cache(partial(layout.figure, layout.duration))
    for file in files:
        ending = file.suffix.lower()[1:]
        figure_for(is_vector=ending != "png").savefig(
            file, format=ending, dpi=PRINT_DPI, metadata=UNDATED[ending])


def save_animation(layout: PictureLayout, file: Path) -> None:
    """Saves a GIF. All panels run on one clock, so the search with the fewest steps ends first."""
    def frame(time: int) -> Image.Image:
        figure = layout.figure(time)
        figure.set_dpi(SCREEN_DPI)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
        return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")

    # The last frame is drawn first, because it has the whole legend and nearly all colours.
    last = frame(layout.duration).quantize(method=Image.Quantize.MAXCOVERAGE)
    times = np.unique(np.linspace(0, layout.duration, MAX_FRAMES).astype(int))[:-1]
    frames = [frame(time).quantize(palette=last, dither=Image.Dither.NONE) for time in times]
    frames.append(last)
    pause = min(ANIMATION_TIME // len(frames), LONGEST_FRAME)
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], loop=0,
                   duration=[pause] * len(times) + [LAST_FRAME] if len(times) else LAST_FRAME)


def still_figure(recording: Recording, font: str) -> Figure:
    with paper_style(font):
        layout = PictureLayout(recording, 2 * PRINT_DPI)
        return layout.figure(layout.duration, is_vector=True)


def save_picture(recording: Recording, files: list[Path], font: str = "sans") -> float:
    """Saves the picture in the format that each file's ending names. Returns its width in inches.
    """
    is_animated = files[0].suffix.lower() == ".gif"
    with paper_style(font):
        layout = PictureLayout(recording, 2 * (SCREEN_DPI if is_animated else PRINT_DPI))
        if is_animated:
            save_animation(layout, files[0])
        else:
            save_stills(layout, files)
    return layout.width
