"""Reads the `report:` section of a result folder's experiment, where the program is not at hand."""

from pathlib import Path
from typing import Any

import yaml

from ..labels import normalised
from ..yaml_files import read_nodes
from .field import Field, tree_of


def tree_of_node(node: Any) -> dict[str, Any]:
    line = node.start_mark.line + 1
    if isinstance(node, yaml.MappingNode):
        yaml.SafeLoader("").flatten_mapping(node)
        # A mapping's own keys come after the merged ones, and so win.
        pairs = {str(key.value): [tree_of_node(key), tree_of_node(value)]
                 for key, value in node.value}
        return {"line": line, "pairs": list(pairs.values())}
    if isinstance(node, yaml.SequenceNode):
        return {"line": line, "items": list(map(tree_of_node, node.value))}
    return {"line": line, "text": "" if node.tag.endswith(":null") else node.value}


def section_in(folder: Path, settings: dict[str, object]) -> Field:
    """Returns the folder's section, with `settings` in place of its keys of those names."""
    file = folder / "experiment.yaml"
    members = read_nodes(file).value if file.exists() else []
    sections = [tree_of_node(value) for key, value in members if normalised(key.value) == "report"]
    kept = [pair for section in sections for pair in section.get("pairs", [])
            if normalised(pair[0]["text"]) not in map(normalised, settings)]
    return Field(Path("load()") if settings else file,
                 {"line": 0, "pairs": kept + tree_of(settings)["pairs"]})
