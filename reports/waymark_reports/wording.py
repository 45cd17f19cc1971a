"""Formats numbers and users' text for the reader."""

import math
import re
from collections.abc import Callable, Iterable

import numpy as np

MISSING = "\N{EN DASH}"
# These patterns match where a line may break, from best to worst. A unit in brackets stays with the
# word before it.
BREAKS = [r"(?<=; )|(?= vs\. )", r"(?<=\S)(?=\()", r"(?<= )(?!\()", "(?<=[ :])",
          r"(?<=[-=/_])|(?=\.[a-z])", ""]


def printable(text: str) -> str:
    """Returns the text on one line, without the control characters that SVG and LaTeX refuse."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]", " ", text)


def lines_of(text: str, fits: Callable[[str], bool], breaks: list[str] = BREAKS) -> list[str]:
    """Wraps a text at the best breaks that make its lines fit."""
    def pieces(part: str, breaks: list[str]) -> list[str]:
        if not breaks or fits(part.strip()):
            return [part]
        return [piece for smaller in re.split(breaks[0], part)
                for piece in pieces(smaller, breaks[1:])]

    lines = [""]
    for piece in pieces(printable(text), breaks):
        if lines[-1] and piece.strip() and not fits((lines[-1] + piece).strip()):
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]


def in_sentence(title: str) -> str:
    """Lowers the first letter of a title, unless its first word is a name such as A* or CPU."""
    return re.sub(r"^[A-Z](?=[a-z])", lambda capital: capital[0].lower(), title)


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def short_number(value: float) -> str:
    """Formats a number for a tick, such as 2.5k for 2500, without losing digits."""
    for size, suffix in (1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k"):
        if abs(value) >= size and float(f"{value:.3g}") == round(value):
            return f"{value / size:g}{suffix}"
    return str(np.format_float_positional(value + 0.0, 7, fractional=False, trim="-"))


def decimals_for(values: Iterable[float]) -> int:
    """Returns how many decimals show three digits of the greatest value and two of the least."""
    sizes = [math.floor(math.log10(abs(value))) for value in values if abs(value) > 0]
    return min(max(0, 2 - max(sizes), 1 - min(sizes)), 6) if sizes else 0


def fixed(value: float, decimals: int) -> str:
    return MISSING if math.isnan(value) else f"{value:,.{decimals}f}"


def three_digits(value: float) -> str:
    return fixed(value, decimals_for([float(f"{value:.3g}")]))


def share(part: int, whole: int) -> str:
    """Formats a percentage, which is 0% or 100% only if that is exact."""
    if part in (0, whole):
        return f"{part // whole:.0%}" if whole else MISSING
    return f"{min(max(part / whole, 0.001), 0.999):.1%}"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else fixed(p, 3)


def words_on_intervals(coverages: set[str], reasons: set[str], is_query_time: bool) -> str:
    """Returns sentences that say what some estimates' intervals cover, and why any are missing."""
    sentences = []
    if coverages := coverages - {""}:
        has_passes, has_maps = ({level in covers for covers in coverages}
                                for level in ("passes", "maps"))
        levels = "passes and queries" if has_passes == {True} else "queries"
        if has_maps == {True}:
            levels = levels.replace(" and", ",") + " and maps"
        sentences.append(f"The 95% interval covers the variation between {levels}"
                         + ", and between maps where there are several" * (len(has_maps) > 1) + ".")
        if is_query_time and False in has_passes:
            sentences.append("A result folder of format 1 keeps no passes, so its intervals leave "
                             "out the variation between them, and may be too narrow.")
    for reason in sorted(reasons - {""}):
        sentences.append(f"Where an interval is missing, {reason}." if coverages else
                         f"There is no interval, because {reason}.")
    return "".join(f" {sentence}" for sentence in sentences)
