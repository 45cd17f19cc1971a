"""Fits a table to its width in LaTeX.

Until the table fits, this module narrows the gaps, wraps the headings and the text columns, and
lowers the font size. A table that is still too wide is split into parts, one under another.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from ..settings.model import ONE_COLUMN, TWO_COLUMNS, Size
from ..wording import BREAKS, lines_of
from .latex_text import WIDENING, points_of
from .table import Table

TEX_POINTS_PER_INCH = 72.27
# Papers set tables a little larger than the text of figures.
USUAL_FONT_SIZE = 9
# These are the gap between two columns, and the narrowest wrapped text, in ems.
USUAL_GAP, LEAST_GAP = 1.3, 0.7
LEAST_TEXT_WIDTH = 7
# A wrapped line of text is indented by this many ems.
INDENT = 0.5
# The text columns take at most this share of the width if the table has several parts.
TEXT_SHARE = 0.4


@dataclass(frozen=True)
class Part:
    """Some of a table's columns, with the width in points to which each is wrapped."""

    widths: dict[int, float]
    gap: float

    def span_width(self, columns: list[int]) -> float:
        return sum(self.widths[column] for column in columns) + self.gap * (len(columns) - 1)


@dataclass(frozen=True)
class Fit:
    inches: float
    font_size: int
    parts: list[Part]

    def lines(self, text: str, width: float, indent: float = 0) -> list[str]:
        if points_of(text, self.font_size) <= width + 1e-6:
            return [text]
        room = width + 1e-6 - indent * self.font_size
        return lines_of(text, lambda line: points_of(line, self.font_size) <= room)


class Fitter:
    def __init__(self, table: Table, inches: float, size: int) -> None:
        self.table, self.size, self.room = table, size, inches * TEX_POINTS_PER_INCH
        self.texts = list(range(table.text_columns))
        self.numbers = list(range(table.text_columns, len(table.headings)))
        columns = zip(*(row for block in table.blocks.values() for row in block))
        width_of = cache(lambda entry: points_of(entry.text, size, entry.is_best))
        self.entry_widths = [max(map(width_of, set(column))) for column in columns]

    def heading_width(self, heading: str, wraps: bool) -> float:
        """Returns the width of a heading, which with `wraps` is broken between its words."""
        lines = lines_of(heading, lambda _: False, BREAKS[:-2]) if wraps else [heading]
        return min(max(points_of(line, self.size) for line in lines), self.room / 3 if wraps else (
            self.room))

    def part(self, numbers: list[int], wraps_headings: bool, text_room: float) -> Part:
        """Lays out some columns, of which those with text may take `text_room` points in all."""
        widths = {column: max(self.entry_widths[column],
                              self.heading_width(self.table.headings[column], wraps_headings))
                  for column in self.texts + numbers}
        for left, column in enumerate(sorted(self.texts, key=widths.__getitem__)):
            widths[column] = min(widths[column], text_room / (len(self.texts) - left))
            text_room -= widths[column]
        for heading, beneath in self.table.spans(numbers):
            lack = self.heading_width(heading, wraps_headings) - Part(
                widths, LEAST_GAP * self.size).span_width(beneath)
            widths[beneath[-1]] += max(lack, 0)
        spare = self.room - sum(widths.values())
        return Part(widths, min(spare / max(len(widths) - 1, 1), USUAL_GAP * self.size))

    def fits(self, part: Part) -> bool:
        return part.gap >= LEAST_GAP * self.size - 1e-6

    def whole(self, may_wrap_text: bool) -> Part | None:
        for wraps_headings in False, True:
            if self.fits(part := self.part(self.numbers, wraps_headings, self.room)):
                return part
        text_room = part.span_width(self.texts) - part.gap * (len(self.texts) - 1) - (
            LEAST_GAP * self.size - part.gap) * (len(part.widths) - 1)
        if may_wrap_text and text_room >= LEAST_TEXT_WIDTH * self.size * len(self.texts):
            return self.part(self.numbers, True, text_room)
        return None

    def several_parts(self) -> list[Part]:
        """Keeps the columns of one upper heading together, unless they alone are too wide."""
        def part(numbers: list[int]) -> Part:
            return self.part(numbers, True, TEXT_SHARE * self.room)

        def even_pieces(columns: list[int]) -> list[list[int]]:
            for count in range(1, len(columns)):
                ends = [len(columns) * number // count for number in range(count + 1)]
                pieces = [columns[first:end] for first, end in pairwise(ends)]
                if all(self.fits(part(piece)) for piece in pieces):
                    return pieces
            return [[column] for column in columns]

        spans = self.table.spans(self.numbers)
        if len(spans) > 1 and not spans[0][0]:
            # The count of queries has no upper heading, and would look lost in a part of its own.
            spans[:2] = [(spans[1][0], spans[0][1] + spans[1][1])]
        parts: list[list[int]] = [[]]
        for _, beneath in spans:
            for columns in even_pieces(beneath):
                if parts[-1] and not self.fits(part(parts[-1] + columns)):
                    parts.append([])
                parts[-1] += columns
        roomy = [self.part(numbers, False, TEXT_SHARE * self.room) for numbers in parts]
        return [each if self.fits(each) else part(numbers) for each, numbers in zip(roomy, parts)]


def fit_of(table: Table) -> Fit:
    """Without a width, a table takes one column of a paper if it can be read there, or else two."""
    most = USUAL_FONT_SIZE if table.size.font_size == Size.font_size else table.size.font_size
    usual, small, *smaller = [size for size in WIDENING if size <= most] + [min(WIDENING)]
    inches = table.size.width or TWO_COLUMNS
    tries = [(usual, False), (small, False), (small, True)]
    for width, choices in ((table.size.width or ONE_COLUMN, tries),
                           (inches, [*tries, *((size, True) for size in smaller[:1])])):
        for size, may_wrap_text in choices:
            if part := Fitter(table, width, size).whole(may_wrap_text):
                return Fit(width, size, [part])
    return Fit(inches, small, Fitter(table, inches, small).several_parts())
