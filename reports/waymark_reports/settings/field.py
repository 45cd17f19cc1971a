"""A value of the `report:` section, with the file and line that messages about it name.

The program parses the experiment file and hands the section over as a tree. Each node has a `line`
and one of `text`, `items` and `pairs`. A scalar stays text until it is read as something else, so
that labels such as `no` and `1e3` keep their spelling.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import InputError, UnknownWord
from ..labels import normalised


def tree_of(value: object) -> dict[str, Any]:
    """Returns a Python value as such a tree. It has no lines."""
    if isinstance(value, dict):
        return {"line": 0, "pairs": [list(map(tree_of, pair)) for pair in value.items()]}
    if isinstance(value, (list, tuple)):
        return {"line": 0, "items": list(map(tree_of, value))}
    return {"line": 0, "text": "" if value is None else str(value)}


@dataclass(frozen=True)
class Field:
    file: Path
    node: dict[str, Any]

    @property
    def origin(self) -> str:
        return f"{self.file}:{self.node['line']}" if int(self.node["line"]) else str(self.file)

    @property
    def is_mapping(self) -> bool:
        return "pairs" in self.node

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.origin}: {cause}")

    def text(self) -> str:
        if "text" not in self.node:
            raise self.error("expected one value, not a list or a mapping")
        if not self.node["text"]:
            raise self.error("a value is missing")
        return str(self.node["text"])

    def choice(self, what: str, known: Collection[str]) -> str:
        """Returns the known word that this field spells. An exact spelling wins over others."""
        matches = [word for word in known if normalised(word) == normalised(self.text())]
        if not matches:
            raise UnknownWord(int(self.node["line"]), what, self.text(), list(known))
        return self.text() if self.text() in matches else matches[0]

    def number(self, least: float = -math.inf, most: float = math.inf) -> float:
        try:
            value = float(self.text())
        except ValueError:
            value = math.nan
        if not least <= value <= most:
            bounds = f" from {least:.10g} to {most:.10g}" if math.isfinite(least) else ""
            raise self.error(f"expected a number{bounds}, not '{self.text()}'")
        return value

    def items(self) -> list["Field"]:
        """Returns the items of a list. A single value counts as a list of one."""
        return [Field(self.file, node) for node in self.node.get("items", [self.node])]

    def nonempty_items(self) -> list["Field"]:
        if not self.items():
            raise self.error("the list is empty")
        return self.items()

    def pairs(self) -> list[tuple["Field", "Field"]]:
        """Returns the keys and values of a mapping. A null counts as an empty mapping."""
        if not self.is_mapping and self.node.get("text") != "":
            raise self.error("expected a mapping of keys to values")
        return [(Field(self.file, key), Field(self.file, value))
                for key, value in self.node.get("pairs", [])]

    def section(self, known: Collection[str], what: str = "key") -> dict[str, "Field"]:
        """Returns the values of a mapping whose keys must be known words, each given once."""
        fields: dict[str, Field] = {}
        for key, value in self.pairs():
            word = key.choice(what, known)
            if word in fields:
                raise key.error(f"'{key.text()}' is given twice")
            fields[word] = value
        return fields
