"""Edits the values of an experiment or a manifest, and leaves the rest as it is."""

from collections.abc import Iterator
from copy import copy
from typing import Any

import yaml


def scalars_in(node: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yields the node of each value, with the keys that lead to it in lower case."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from scalars_in(value, (*keys, key.value.lower()))
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from scalars_in(item, keys)
    else:
        yield keys, node


def set_text(node: Any, text: str) -> None:
    node.value, node.tag = text, "tag:yaml.org,2002:str"


def with_key(mapping: Any, key: str, text: str) -> Any:
    pair = yaml.SafeDumper(None).represent_data({key: text}).value
    return yaml.MappingNode(mapping.tag, [each for each in mapping.value
                                          if each[0].value.lower() != key] + pair)


def without_aliases(node: Any) -> Any:
    """Returns a copy in which no node is shared."""
    if isinstance(node, yaml.MappingNode):
        value = [tuple(map(without_aliases, pair)) for pair in node.value]
    else:
        value = node.value if isinstance(node, yaml.ScalarNode) else list(
            map(without_aliases, node.value))
    own = copy(node)
    own.value = value
    return own


def as_text(document: Any) -> str:
    # PyYAML writes an alias that is a key in a form that the program does not read.
    return str(yaml.serialize(without_aliases(document), allow_unicode=True, width=1000))
