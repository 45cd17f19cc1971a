"""Finds the files that a run recorded, and gives them places in the archive."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from ..errors import InputError
from ..folder import sha256_of


def normal(path: str | Path) -> Path:
    return Path(os.path.normpath(path))


def located(file: Path, sha256: str, folders: list[Path]) -> Path:
    """Returns a file with the recorded content: at its old path, or under a tail of that path."""
    candidates = [file] + [folder.joinpath(*file.parts[first:])
                           for folder in folders for first in range(1, len(file.parts))]
    existing = [each for each in dict.fromkeys(candidates) if each.is_file()]
    for each in existing:
        if sha256_of(each) == sha256:
            return each
    if existing:
        raise InputError(f"{existing[0]}: this file has changed since the run, so the archive "
                         "would not repeat it; put the old file back, or run again with --redo or "
                         "--overwrite")
    raise InputError(f"{file}: the run used this file, which is gone; --data names a folder in "
                     "which to look for it")


def roots_of(folders: Collection[Path], private: Collection[str]) -> list[Path]:
    """Returns few folders that hold all of these, so that files keep their relative paths.

    No root is that of the file system, and none is above a folder with a private name.
    """
    root = Path(os.path.commonpath(list(folders)))
    if root in folders or (root.parent != root and not any(
            part.lower() in private for each in folders for part in each.relative_to(root).parts)):
        return [root]
    branches = defaultdict(list)
    for each in folders:
        branches[each.relative_to(root).parts[0]].append(each)
    return [each for own in branches.values() for each in roots_of(own, private)]


class Layout:
    """Maps the files in some folders to paths under one folder of the archive."""

    def __init__(self, top: str, folders: Iterable[Path], private: Collection[str]) -> None:
        distinct = sorted(set(folders))
        roots = roots_of(distinct, private) if distinct else []
        self.top = Path(top)
        self.places = {root: self.top / str(number) if len(roots) > 1 else self.top
                       for number, root in enumerate(roots, 1)}

    def place_of(self, path: Path) -> Path:
        root = next(root for root in self.places if path.is_relative_to(root))
        return self.places[root] / path.relative_to(root)
