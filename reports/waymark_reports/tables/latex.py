"""Writes a table for pdflatex. It needs booktabs, and no other package or font encoding."""

import re
import textwrap
import unicodedata
from dataclasses import replace

from ..wording import printable
from .table import Entry, Table

SYMBOLS = {
    **{letter: "\\" + letter for letter in "&%#_{}"},
    # In text mode, a dollar sign comes from a font that may be a bitmap.
    "$": r"$\$$",
    # Braces keep these from forming a ligature, or from being read as an argument of the line break
    # before them.
    **{letter: f"{{{letter}}}" for letter in "[*`'"},
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": "$<$", ">": "$>$", "|": "$|$", '"': r"\texttt{\char34}",
    "–": "--{}", "—": "---{}", "‘": "{`}", "’": "{'}", "“": "{``}", "”": "{''}", "…": r"\dots{}",
    "°": r"$^\circ$", "²": "$^2$", "³": "$^3$", "′": "$'$", "−": "$-$", "\xa0": "~",
    **{letter: f"\\{name}{{}}" for letter, name in zip(
        "ßæÆœŒøØłŁı", "ss ae AE oe OE o O l L i".split())},
    **{letter: f"$\\{name}$" for letter, name in zip(
        "×·±≤≥≠≈∞→←↔√αβγδεϵζηθικλμµνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ",
        "times cdot pm leq geq neq approx infty rightarrow leftarrow leftrightarrow surd alpha "
        "beta gamma delta varepsilon epsilon zeta eta theta iota kappa lambda mu mu nu xi pi rho "
        "sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi "
        "Omega".split())},
}
ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
                   "`'^~=u.\"rHvc"))
# The text width of a two-column paper and the gap between two columns are counted in letters.
LINE_LETTERS = 104
COLUMN_PADDING = 3
# With the headings and a caption, this many lines fill a page.
MAX_LINES = 40


def latex_for(letter: str) -> str | None:
    """Returns the LaTeX for a letter, or None if pdflatex's own fonts lack it."""
    if letter in SYMBOLS or letter.isascii():
        return SYMBOLS.get(letter, letter)
    parts = unicodedata.normalize("NFD", letter)
    base, accent = parts[0], parts[1:]
    if base.isascii() and base.isalpha() and accent in ACCENTS:
        return f"\\{ACCENTS[accent]}{{{base}}}"
    return None


def letters_of(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text))


def missing_letters(text: str) -> set[str]:
    return {letter for letter in letters_of(text) if latex_for(letter) is None}


def escaped(text: str) -> str:
    text = re.sub("([-,])(?=\\1)", "\\1\0", letters_of(text))
    return "".join("{}" if letter == "\0" else latex_for(letter) or f"{{[U+{ord(letter):04X}]}}"
                   for letter in text)


def column_widths(table: Table) -> list[int | None]:
    """Returns the width in letters at which each text column must wrap, or None if it need not."""
    rows = [table.headings, *([entry.text for entry in row]
                              for block in table.blocks.values() for row in block)]
    longest = [max(map(len, column)) for column in zip(*rows)]
    room = LINE_LETTERS - sum(longest[table.text_columns:]) - COLUMN_PADDING * len(longest)
    if sum(longest[:table.text_columns]) <= room:
        return [None] * table.text_columns
    each = max(room // table.text_columns, 22)
    return [each if length > each else None for length in longest[:table.text_columns]]


def pages_of(table: Table) -> list[Table]:
    """Splits a table into pages. A setting stays on one page unless it is longer than a page."""
    widths = column_widths(table)

    def lines_of(rows: list[list[Entry]]) -> int:
        """Counts the lines that the rows take, with one for the setting's title."""
        return 1 + sum(max(len(textwrap.wrap(entry.text, width)) if width else 1
                           for entry, width in zip(row, widths)) for row in rows)

    pages: list[dict[str, list[list[Entry]]]] = [{}]
    for title, rows in table.blocks.items():
        parts = [rows[:1]]
        for row in rows[1:]:
            if lines_of([*parts[-1], row]) > MAX_LINES:
                parts.append([])
            parts[-1].append(row)
        for part in parts:
            if pages[-1] and sum(map(lines_of, [*pages[-1].values(), part])) > MAX_LINES:
                pages.append({})
            pages[-1][title] = part
    return [replace(table, blocks=blocks) for blocks in pages]


def wrapping(text: str) -> str:
    return r"\raggedright\hangindent=1em " + text.replace("(", r"\allowbreak(")


def as_latex(table: Table) -> str:
    widths = column_widths(table) + [None] * (len(table.headings) - table.text_columns)

    def line(row: list[Entry]) -> str:
        cells = [rf"\textbf{{{escaped(text)}}}" if is_best else escaped(text)
                 for text, is_best in row]
        return " & ".join(wrapping(cell) if width else cell
                          for cell, width in zip(cells, widths)) + r" \\"

    columns = "".join(f"p{{{width / 2:g}em}}" if width else "l" if index < table.text_columns
                      else "r" for index, width in enumerate(widths))
    lines = [f"% {escaped(table.caption)}", rf"\begin{{tabular}}{{@{{}}{columns}@{{}}}}",
             r"\toprule", line([Entry(heading) for heading in table.headings])]
    for title, rows in table.blocks.items():
        form = "l" if len(title) < LINE_LETTERS * 0.7 else f"p{{{LINE_LETTERS * 0.35:g}em}}"
        span = rf"\multicolumn{{{len(widths)}}}{{@{{}}{form}}}"
        lines += [r"\midrule", rf"{span}{{\textit{{{escaped(title)}}}}} \\", *map(line, rows)]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", ""])
