"""Spells text for pdflatex, and says how wide it will be."""

import re
import unicodedata
from functools import cache

from ..wording import printable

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
# No letter of a group is wider than this many ems in Computer Modern at 10 points. That is wider
# than Times and the other usual fonts of papers. Any other letter counts as wide.
LETTER_WIDTHS = {
    letter: ems for ems, letters in {
        0.28: ".,:;!'`|[]il", 0.34: " -fj", 0.4: "()Irst", 0.45: "cez", 0.5: "0123456789ago*/?–",
        0.56: "bdhknpquvxyJS", 0.69: "EFLPZ", 0.79: "ABCDGHKNOQRTUVXYw=+<>&", 0.84: "m%#"}.items()
    for letter in letters}
WIDE_LETTER = 1.03
# The smaller sizes of that font have wider letters, and so has its bold face.
WIDENING = {12: 1, 10: 1, 9: 1.03, 8: 1.07, 7: 1.16, 6: 1.24, 5: 1.42}
BOLD_WIDENING = 1.17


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


@cache
def ems_of(letter: str) -> float:
    if latex_for(letter) is None:
        return sum(map(ems_of, f"[U+{ord(letter):04X}]"))
    return LETTER_WIDTHS.get(unicodedata.normalize("NFD", letter)[0], WIDE_LETTER)


def points_of(text: str, size: int, is_bold: bool = False) -> float:
    """Returns an upper bound on the width of a line of text, in TeX's points."""
    return (sum(map(ems_of, letters_of(text))) * size * WIDENING[size]
            * (BOLD_WIDENING if is_bold else 1))
