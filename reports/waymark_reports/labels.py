"""The grammar of the labels of algorithms and the titles of settings: `stem(a=1, b=2)`.

The program writes labels in this form, and scenarios/yaml/labels.cpp reads them alike. A report
that combines folders may append the name of a run, as in `astar(weight=2) [monday]`.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple


def normalised(word: str) -> str:
    """Returns the form in which words are compared: letter case is ignored, and _ equals -."""
    return word.lower().replace("_", "-")


def key_of(parameter: str) -> str:
    """Returns the last part of a parameter's name, such as `nodes` for `map.nodes`."""
    return parameter.rpartition(".")[2]


def title_from_name(name: str) -> str:
    """Returns a title for a column that has none, such as "Room size" for `map.room_size`."""
    return key_of(name).replace("_", " ").capitalize()


def labelled(stem: str, parameters: dict[str, str]) -> str:
    """Returns `stem(a=1, b=2)`. The brackets are left out if either part is empty."""
    listed = ", ".join(f"{key_of(name)}={value}" for name, value in parameters.items())
    return f"{stem}({listed})" if stem and listed else stem or listed


def with_run_name(label: str, run: str) -> str:
    return f"{label} [{run}]"


def stems_of(label: str) -> list[str]:
    """Returns the label and each prefix that ends before a bracket, the longest first."""
    return [label] + [label[:cut.start()] for cut in re.finditer(r"\(| \[", label)][::-1]


class Label(NamedTuple):
    stem: str
    options: dict[str, str]
    # This is the name of a run with its brackets, if that follows the options.
    suffix: str = ""

    def has_options_of(self, other: "Label") -> bool:
        own = {normalised(key): value for key, value in self.options.items()}
        return all(own.get(normalised(key)) == value for key, value in other.options.items())

    def options_beyond(self, keys: Iterable[str]) -> dict[str, str]:
        left_out = set(map(normalised, keys))
        return {key: value for key, value in self.options.items()
                if normalised(key) not in left_out}


@cache
def parsed(text: str) -> Label:
    """Takes a label apart. A text that does not end in a list of options is all stem."""
    match = re.fullmatch(r"(.*)\(([^(]*)\)( \[.*\])?", text, re.DOTALL)
    if not match or not all("=" in option for option in match[2].split(",")):
        return Label(text, {})
    pairs = (option.partition("=") for option in match[2].split(","))
    return Label(match[1], {key.strip(): value.strip() for key, _, value in pairs}, match[3] or "")


def without_options(text: str, keys: Collection[str]) -> str:
    label = parsed(text)
    rest = label.options_beyond(keys)
    if len(rest) == len(label.options):
        return text
    listed = ", ".join(f"{key}={value}" for key, value in rest.items())
    return label.stem + f"({listed})" * bool(rest) + label.suffix


def labels_called(name: str, labels: list[str]) -> list[str]:
    """Returns the labels that a name stands for, by the rule of scenarios/yaml/labels.hpp."""
    if name in labels:
        return [name]
    wanted = parsed(name)
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for text in labels:
        label = parsed(text)
        has_the_stem = label.stem + label.suffix == wanted.stem + wanted.suffix
        if has_the_stem and label.has_options_of(wanted):
            groups[frozenset(label.options_beyond(wanted.options))].append(text)
    left_out = {
        text: (sum(len({parsed(other).options[key] for other in members}) == 1 for key in keys),
               len(keys))
        for keys, members in groups.items() for text in members}
    fewest = min(left_out.values(), default=None)
    return [text for text in labels if text in left_out and left_out[text] == fewest]


def swept_values(labels: Iterable[str]) -> dict[tuple[str, str], list[str]]:
    """Returns the values of each series, by its name and the key of its swept option."""
    values = defaultdict(list)
    for text in labels:
        for key, value in parsed(text).options.items():
            values[without_options(text, [key]), key].append(value)
    return {series: own for series, own in values.items() if len(own) > 1}
