"""Reads the YAML files that the program writes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from .errors import InputError


def read_with(read: Callable[[str, Any], Any], loader: Any, file: Path) -> Any:
    try:
        return read(file.read_text("utf-8", "replace"), loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}:{mark.line + 1}" if mark else file
        raise InputError(f"{place}: {getattr(error, 'problem', None) or error}") from error


def read_yaml(file: Path) -> Any:
    """Every scalar is returned as text, so that labels such as `no` and `1e3` stay as they are."""
    return read_with(yaml.load, getattr(yaml, "CBaseLoader", yaml.BaseLoader), file)


def read_nodes(file: Path) -> Any:
    """Returns PyYAML's tree of nodes, which have their lines and are written back as they were."""
    return read_with(yaml.compose, getattr(yaml, "CSafeLoader", yaml.SafeLoader), file)
