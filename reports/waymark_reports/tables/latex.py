"""Writes a table for pdflatex. It needs booktabs, and no other package or font encoding."""

from collections.abc import Iterator
from typing import NamedTuple

from .fitting import INDENT, TEX_POINTS_PER_INCH, Fit, Part, fit_of
from .latex_text import escaped
from .table import Entry, Table

# With a caption, this many lines fill a page.
MAX_LINES = 44


class Line(NamedTuple):
    """A row in LaTeX, and how many lines of text it takes."""

    text: str
    height: int = 1


def stacked(lines: list[str], anchor: str, alignment: str, indent: str = "") -> str:
    """Sets several lines in one cell. `anchor` says whether the top or the bottom one lines up."""
    if len(lines) == 1:
        return escaped(lines[0])
    return (rf"\begin{{tabular}}[{anchor}]{{@{{}}{alignment}@{{}}}}"
            + rf"\\{indent}".join(map(escaped, lines)) + r"\end{tabular}")


def line_of(cells: list[str], wrapped: list[list[str]]) -> Line:
    return Line(" & ".join(cells) + r" \\", max(map(len, wrapped)))


class PartWriter:
    def __init__(self, table: Table, fit: Fit, part: Part) -> None:
        self.table, self.fit, self.part = table, fit, part
        self.alignments = {column: "l" if column < table.text_columns else "r"
                           for column in part.widths}

    def upper_headings(self) -> Iterator[Line]:
        cells, wrapped, rules, first = [], [], "", 1
        for heading, beneath in self.table.spans(list(self.part.widths)):
            wrapped.append(self.fit.lines(heading, self.part.span_width(beneath)))
            last = first + len(beneath) - 1
            is_last = last == len(self.part.widths)
            form = "@{}" * (first == 1) + "c" + "@{}" * is_last
            cells.append(rf"\multicolumn{{{len(beneath)}}}{{{form}}}"
                         f"{{{stacked(wrapped[-1], 'b', 'c')}}}")
            if heading:
                rules += rf"\cmidrule({'l' if is_last else 'lr'}){{{first}-{last}}}"
            first = last + 1
        if rules:
            yield from (line_of(cells, wrapped), Line(rules, 0))

    def head(self) -> list[Line]:
        wrapped = [self.fit.lines(self.table.headings[column], width)
                   for column, width in self.part.widths.items()]
        cells = [stacked(lines, "b", alignment)
                 for lines, alignment in zip(wrapped, self.alignments.values())]
        return [Line(rf"\setlength{{\tabcolsep}}{{{self.part.gap / 2 - 0.005:.2f}pt}}%", 0),
                Line(rf"\begin{{tabular}}{{@{{}}{''.join(self.alignments.values())}@{{}}}}", 0),
                Line(r"\toprule"), *self.upper_headings(), line_of(cells, wrapped)]

    def row(self, entries: list[Entry]) -> Line:
        wrapped = [self.fit.lines(entries[column].text, self.part.widths[column], INDENT)
                   for column in range(self.table.text_columns)]
        cells = [stacked(lines, "t", "l", rf"\hspace*{{{INDENT}em}}") for lines in wrapped]
        for text, is_best in map(entries.__getitem__, list(self.part.widths)[len(cells):]):
            cells.append(rf"\textbf{{{escaped(text)}}}" if is_best else escaped(text))
        return line_of(cells, wrapped)

    def opening_of_block(self, title: str) -> list[Line]:
        if self.table.upper_headings is not None:
            return [Line(r"\midrule", 0)]
        # Italic letters are up to a tenth wider.
        lines = self.fit.lines(title, self.fit.inches * TEX_POINTS_PER_INCH / 1.15)
        span = rf"\multicolumn{{{len(self.part.widths)}}}{{@{{}}l@{{}}}}"
        return [Line(r"\midrule", 0),
                line_of([rf"{span}{{\itshape {stacked(lines, 't', 'l')}}}"], [lines])]

    def tabulars(self) -> Iterator[list[Line]]:
        """Yields a tabular for each page. A block stays on one unless it is longer than a page."""
        head, end = self.head(), [Line(r"\bottomrule", 0), Line(r"\end{tabular}%", 0)]
        room = MAX_LINES - height_of(head)
        body: list[Line] = []
        for title, rows in self.table.blocks.items():
            pieces = [self.opening_of_block(title)]
            for number, line in enumerate(map(self.row, rows)):
                if number > 0 and height_of(pieces[-1]) + line.height > room:
                    pieces.append(self.opening_of_block(title))
                pieces[-1].append(line)
            for piece in pieces:
                if body and height_of(body + piece) > room:
                    yield head + body + end
                    body = []
                body += piece
        yield head + body + end


def height_of(lines: list[Line]) -> int:
    return sum(line.height for line in lines)


def latex_pages(table: Table) -> list[str]:
    """Returns the text of a file for each page of the table."""
    fit = fit_of(table)
    pages: list[list[list[Line]]] = [[]]
    for part in fit.parts:
        for tabular in PartWriter(table, fit, part).tabulars():
            if pages[-1] and sum(map(height_of, [*pages[-1], tabular])) > MAX_LINES:
                pages.append([])
            pages[-1].append(tabular)

    def text_of(tabulars: list[list[Line]]) -> str:
        texts = ["\n".join(line.text for line in tabular) for tabular in tabulars]
        body = texts[0] if len(texts) == 1 else "\n".join([
            r"\begin{tabular}{@{}l@{}}", "\n\\\\\\addlinespace[1em]\n".join(texts),
            r"\end{tabular}%"])
        return (f"% {escaped(table.caption)}\n% It fits a width of {fit.inches:.3g} in.\n"
                rf"{{\fontsize{{{fit.font_size}}}{{{1.2 * fit.font_size:g}}}\selectfont"
                f"\n{body}\n}}%\n")
    return list(map(text_of, pages))
