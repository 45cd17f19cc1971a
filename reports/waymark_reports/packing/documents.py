"""Edits the values of an experiment or a manifest, and leaves the rest as it is."""

from collections.abc import Iterator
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


def as_text(document: Any) -> str:
    return str(yaml.serialize(document, allow_unicode=True, width=1000))
