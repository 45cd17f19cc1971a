"""The grammar of the labels of algorithms and the titles of settings: `stem(a=1, b=2)`.

The program writes labels in this form, in scenarios/yaml/parameters.cpp. A report that combines
folders may append the name of a run, as in `astar(weight=2) [monday]`.
"""

import re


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
