"""Measures and wraps text, in inches, in the font of the current style."""

import re
from collections.abc import Iterable
from functools import cache

import matplotlib
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from ..wording import printable

POINTS_PER_INCH = 72
# These font sizes are fractions of the size of the titles.
SMALL = 0.875
TINY = 0.8
# These patterns match where a line may break, from best to worst. A unit in brackets stays with the
# word before it.
BREAKS = [r"(?<=; )|(?= vs\. )", r"(?<=\S)(?=\()", r"(?<= )(?!\()", "(?<= )", "(?<=[-=/_])", ""]


def font_size(size: float) -> float:
    return size * float(matplotlib.rcParams["font.size"])


def line_height(size: float = 1) -> float:
    return 1.2 * font_size(size) / POINTS_PER_INCH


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
    def pieces(part: str, breaks: list[str]) -> list[str]:
        if not breaks or width_of([part.strip()], size) <= width:
            return [part]
        return [piece for smaller in re.split(breaks[0], part)
                for piece in pieces(smaller, breaks[1:])]

    lines = [""]
    for piece in pieces(printable(text), BREAKS):
        if lines[-1] and width_of([(lines[-1] + piece).strip()], size) > width:
            lines.append("")
        lines[-1] += piece
    return "\n".join(line.strip() for line in lines)
