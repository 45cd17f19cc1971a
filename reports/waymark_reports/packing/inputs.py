"""Puts an experiment's input files in the archive, and makes its paths lead to them."""

import glob
import re
from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path
from typing import Any

from ..errors import InputError
from .documents import scalars_in, set_text
from .places import Layout, normal

WILDCARD = r"[*?[]"
# The values of these keys are never paths, even if they are the name of a file.
NAMES = {"name", "label", "baseline", "pictures", "report", "data", "rows", "arcs", "pairs"}


@dataclass(frozen=True)
class Input:
    recorded: Path
    sha256: str
    place: Path
    # This is None if the file goes in the archive. Otherwise it says where to get it, if anything.
    source: str | None


def fixed_folder(pattern: Path) -> Path:
    """Returns the part of a glob before the first name that has a wildcard."""
    return Path(*takewhile(lambda part: not re.search(WILDCARD, part), pattern.parent.parts))


def relocate_paths(experiment: Any, folder: Path, files: Collection[Path],
                   private: Collection[str]) -> Layout:
    """Rewrites each path of a result folder's experiment to start at the archive's `data`."""
    scalars = list(scalars_in(experiment))
    base = folder / next((node.value for keys, node in scalars if keys == ("data",)), "")
    paths, folders = {}, {file.parent for file in files}
    for keys, node in scalars:
        if NAMES & set(keys):
            continue
        if (file := normal(base / node.value)) in files:
            paths[node] = file.parent, Path(file.name)
        elif re.search(WILDCARD, node.value):
            fixed = fixed_folder(Path(node.value))
            start, rest = normal(base / fixed), Path(node.value).relative_to(fixed)
            if any(fnmatchcase(str(file), str(glob.escape(str(start)) / rest)) for file in files):
                paths[node] = start, rest
                folders.add(start)
    # A file's own folder is kept if it is within the base, since it may name a family of maps.
    if all(each.is_relative_to(normal(base)) for each in folders):
        folders.add(normal(base))
    layout = Layout("data", folders, private)
    for node, (start, rest) in paths.items():
        set_text(node, str(layout.place_of(start).relative_to(layout.top) / rest))
    return layout


def inputs_of(hashes: dict[Path, str], layout: Layout, sources: list[str],
              are_all_left_out: bool) -> list[Input]:
    """`sources` are the values of --source."""
    given = {}
    for text in sources:
        pattern, _, source = text.partition("=")
        matches = [file for file in hashes if pattern and file.match(pattern)]
        if not matches or not source:
            raise InputError("--source must be GLOB=PLACE, with a glob that matches an input file, "
                             f"as in 'USA-*=the 9th DIMACS Challenge', not '{text}'")
        given.update(dict.fromkeys(matches, source))
    return [Input(file, sha256, layout.place_of(file),
                  given.get(file, "" if are_all_left_out else None))
            for file, sha256 in hashes.items()]
