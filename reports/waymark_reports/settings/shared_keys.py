"""Reads the keys that may be given both for the whole report and for each of its figures."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..labels import labels_called, parsed, stems_of
from .field import Field
from .model import ONE_COLUMN, TWO_COLUMNS, Condition, Selection, Size
from .vocabulary import Vocabulary

SHARED_KEYS = ["algorithms", "scenarios", "where", "group", "baseline", "names", "seed",
               "width", "height", "font", "font_size"]
WIDTHS = {"one-column": ONE_COLUMN, "two-column": TWO_COLUMNS}
UNITS_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4, "pt": 72.27}


def read_each(field: Field, read: Callable[[Field], str]) -> tuple[str, ...]:
    words: list[str] = []
    for item in field.nonempty_items():
        words.append(read(item))
        if words[-1] in words[:-1]:
            raise item.error(f"'{item.text()}' is given twice")
    return tuple(words)


def read_words(field: Field, what: str, known: list[str]) -> tuple[str, ...]:
    return read_each(field, lambda item: item.choice(what, known))


def read_algorithm(field: Field, known: Vocabulary) -> str:
    """Reads a label, or the name of a series."""
    if labels_called(field.text(), known.algorithms):
        return field.text()
    return field.choice("algorithm", known.labels_and_series)


def read_condition(field: Field) -> Condition:
    if not field.is_mapping:
        return Condition(tuple(item.text() for item in field.nonempty_items()))
    bounds = {key: bound.number() for key, bound in field.section(["least", "most"]).items()}
    return Condition((), **bounds)


def read_names(field: Field, known: Vocabulary) -> dict[str, str]:
    # The check before a run is not told the settings' titles, so any title passes that starts with
    # the name of a scenario.
    def is_known(key: str) -> bool:
        name = parsed(key)
        return bool(set(stems_of(key)) & set(known.scenarios)) or any(
            label.stem == name.stem and label.has_options_of(name)
            for label in map(parsed, known.algorithms))

    further = [key.text() for key, _ in field.pairs() if is_known(key.text())]
    names = field.section(list(dict.fromkeys(known.nameable + further)), "name")
    return {word: name.text() for word, name in names.items()}


def read_seed(field: Field) -> int:
    seed = field.number(0, 2**32 - 1)
    if not seed.is_integer():
        raise field.error(f"expected a whole number, not '{field.text()}'")
    return int(seed)


def read_selection(
    fields: dict[str, Field], inherited: Selection, known: Vocabulary, origin: str
) -> Selection:
    readers: dict[str, Any] = {
        "algorithms": lambda field: read_each(field, lambda item: read_algorithm(item, known)),
        "scenarios": lambda field: read_words(field, "scenario", known.scenarios),
        "where": lambda field: inherited.where | {
            column: read_condition(value)
            for column, value in field.section(known.conditions, "column").items()},
        "group": lambda field: tuple(
            word for word in read_words(field, "column", [*known.conditions, "none"])
            if word != "none"),
        "baseline": lambda field: read_algorithm(field, known),
        "names": lambda field: inherited.names | read_names(field, known),
        "seed": read_seed,
    }
    given = {key: read(fields[key]) for key, read in readers.items() if key in fields}
    return replace(inherited, origin=origin, **given)


def read_file_name(field: Field) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}", field.text()):
        raise field.error("a name is that of its files: up to 80 letters a to z, digits, - and _, "
                          f"not '{field.text()}'")
    return field.text()


def read_length(field: Field, least: float, words: dict[str, float]) -> float:
    """Returns a length in inches, which is given with a unit or as one of `words`."""
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+) *(in|cm|mm|pt)", field.text().lower())
    if not match and words and field.text()[0].isalpha():
        return words[field.choice("width", words)]
    if not match:
        raise field.error(f"expected a length in in, cm, mm or pt, not '{field.text()}'")
    inches = float(match[1]) / UNITS_PER_INCH[match[2]]
    if not least <= inches <= 20:
        raise field.error(f"expected a length from {least:g}in to 20in, not '{field.text()}'")
    return inches


def read_size(fields: dict[str, Field], inherited: Size) -> Size:
    readers: dict[str, Any] = {
        "width": lambda field: read_length(field, 2, WIDTHS),
        "height": lambda field: read_length(field, 0.5, {}),
        "font": lambda field: field.choice("font", ["sans", "serif"]),
        "font_size": lambda field: field.number(5, 14),
    }
    return replace(inherited, **{key: read(fields[key]) for key, read in readers.items()
                                 if key in fields})
