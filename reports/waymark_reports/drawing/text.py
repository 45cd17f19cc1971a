"""Measures and wraps text, in inches, in the font of the current style."""

from collections.abc import Iterable
from functools import cache

import matplotlib
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from ..wording import lines_of

POINTS_PER_INCH = 72
# These font sizes are fractions of the size of the titles.
SMALL = 0.875
TINY = 0.8
LEAST_LINE_HEIGHT = 1.2


def font_size(size: float) -> float:
    return size * float(matplotlib.rcParams["font.size"])


@cache
def measure_line(family: tuple[str, ...], size_in_points: float) -> float:
    """Returns the height that a line takes, which since matplotlib 3.11 depends on the font."""
    figure = Figure(dpi=720)
    one, two = (figure.text(0, 0, text, family=list(family), size=size_in_points)
                .get_window_extent(RendererAgg(1, 1, figure.dpi)).height / figure.dpi
                for text in ("lp", "lp\nlp"))
    return float(max(one, two - one, LEAST_LINE_HEIGHT * size_in_points / POINTS_PER_INCH))


def line_height(size: float = 1) -> float:
    return measure_line(tuple(matplotlib.rcParams["font.family"]), font_size(size))


@cache
def measure(line: str, family: tuple[str, ...], size_in_points: float) -> float:
    font = FontProperties(family=list(family), size=size_in_points)
    return float(text_to_path.get_text_width_height_descent(line, font, False)[0]) / POINTS_PER_INCH


def width_of(texts: Iterable[str], size: float = 1) -> float:
    """Returns the width of the longest line in any of the texts."""
    family = tuple(matplotlib.rcParams["font.family"])
    return max((measure(line, family, font_size(size))
                for text in texts for line in text.splitlines()), default=0)


def height_of(texts: Iterable[str], size: float = 1) -> float:
    """Returns the height of the text that has the most lines."""
    return max((len(text.splitlines()) for text in texts), default=0) * line_height(size)


def wrapped(text: str, width: float, size: float = 1) -> str:
    return "\n".join(lines_of(text, lambda line: width_of([line], size) <= width))
