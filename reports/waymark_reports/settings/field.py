"""A value in a YAML file that knows its line. Every scalar is text until it is asked for."""

import difflib
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def plain(word: str) -> str:
    return word.lower().replace("_", "-")


def yaml_error(file: Path, error: Exception) -> InputError:
    mark = getattr(error, "problem_mark", None)
    place = f"{file}:{mark.line + 1}" if mark else file
    return InputError(f"{place}: {getattr(error, 'problem', None) or error}")


@dataclass(frozen=True)
class Field:
    file: Path
    node: Any

    @staticmethod
    def of_file(file: Path) -> "Field":
        try:
            return Field(file, yaml.compose(file.read_text("utf-8", "replace"), TEXT_LOADER))
        except yaml.YAMLError as error:
            raise yaml_error(file, error) from error

    @property
    def origin(self) -> str:
        return f"{self.file}:{self.node.start_mark.line + 1 if self.node else 1}"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.origin}: {cause}")

    def unknown(self, what: str, known: Collection[str]) -> InputError:
        by_plain = {plain(word): word for word in known}
        nearest = difflib.get_close_matches(plain(self.text()), by_plain, n=1)
        hint = f"; did you mean '{by_plain[nearest[0]]}'?" if nearest else ""
        return self.error(f"unknown {what} '{self.text()}'{hint} (known: {', '.join(known)})")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("expected one value, not a list or a mapping")
        if not self.node.value:
            raise self.error("a value is missing")
        return str(self.node.value)

    def choice(self, what: str, known: Collection[str]) -> str:
        """The known word that this is, in any letter case and with - or _."""
        matches = [word for word in known if plain(word) == plain(self.text())]
        if not matches:
            raise self.unknown(what, known)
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
        """One value stands for a list of one."""
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else [self.node]
        return [Field(self.file, node) for node in nodes]

    def some_items(self) -> list["Field"]:
        if not self.items():
            raise self.error("the list is empty")
        return self.items()

    def pairs(self) -> list[tuple["Field", "Field"]]:
        if self.is_mapping:
            return [(Field(self.file, key), Field(self.file, value))
                    for key, value in self.node.value]
        is_scalar = isinstance(self.node, yaml.ScalarNode)
        if self.node is None or is_scalar and re.fullmatch("|~|null", self.node.value):
            return []
        raise self.error("expected a mapping of keys to values")

    def section(self, known: Collection[str], what: str = "key") -> dict[str, "Field"]:
        fields: dict[str, Field] = {}
        for key, value in self.pairs():
            word = key.choice(what, known)
            if word in fields:
                raise key.error(f"'{key.text()}' is given twice")
            fields[word] = value
        return fields
