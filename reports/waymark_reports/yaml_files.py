"""Reads the YAML files that the program writes."""

from pathlib import Path
from typing import Any

import yaml

from .errors import InputError


def read_yaml(file: Path) -> Any:
    """Every scalar is returned as text, so that labels such as `no` and `1e3` stay as they are."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return yaml.load(file.read_text("utf-8", "replace"), loader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}:{mark.line + 1}" if mark else file
        raise InputError(f"{place}: {getattr(error, 'problem', None) or error}") from error
