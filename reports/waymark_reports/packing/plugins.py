"""Gathers the sources of a run's plugins."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .places import Layout, located, normal

SOURCE_ENDINGS = {".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp",
                  ".tpp", ".cmake", ".in"}
CMAKE_LISTS = "CMakeLists.txt"


@dataclass(frozen=True)
class Plugin:
    file_name: str
    # This is the folder of its project in the archive.
    project: Path


@dataclass(frozen=True)
class PluginSources:
    plugins: list[Plugin]
    # Both are keyed by a path in the archive, and give the present and the recorded path.
    files: dict[Path, Path]
    recorded: dict[Path, Path]


def files_in(folder: Path) -> Iterator[Path]:
    """Yields the files in a folder, but for hidden ones and those of builds and results."""
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = sorted(
            name for name in subfolders if not name.startswith(".") and name != "CMakeFiles"
            and not any(Path(parent, name, sign).exists() for sign in ("CMakeCache.txt", ".lock")))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def is_cmake(file: Path) -> bool:
    return file.name == CMAKE_LISTS or file.suffix == ".cmake"


def present_folders(entry: dict[str, Any], results: Path, folders: list[Path]) -> dict[Path, Path]:
    """Checks a plugin's sources, and returns where its project and their folders lie now."""
    present = {}
    for source in entry["sources"]:
        file = normal(results / source["file"])
        present[file.parent] = located(file, source["sha256"], folders).parent
    project, (then, now) = normal(results / entry["project"]).parent, next(iter(present.items()))
    return {project: normal(now / os.path.relpath(project, then)), **present}


def plugin_sources(entries: list[dict[str, Any]], results: Path, folders: list[Path],
                   private: Collection[str]) -> PluginSources:
    """`entries` are those of the manifest in `results`, and `folders` are searched for moved files.
    """
    present = [present_folders(entry, results, folders) for entry in entries]
    layout = Layout("plugins", (then for own in present for then in own), private)
    files, recorded = {}, {}
    for then, now in (pair for own in present for pair in own.items()):
        recorded[layout.place_of(then)] = then
        for file in files_in(now):
            if is_cmake(file) or file.suffix in SOURCE_ENDINGS:
                place = layout.place_of(then) / file.relative_to(now)
                files[place], recorded[place] = file, then / file.relative_to(now)
    return PluginSources([Plugin(Path(entry["file"]).name, layout.place_of(next(iter(own))))
                          for entry, own in zip(entries, present)], files, recorded)


def portable_cmake(text: str, place: Path, sources: PluginSources) -> str:
    """Takes out the path to the author's Waymark, and makes the paths of sources relative."""
    text = re.sub(r"(find_package\(waymark[^)]*?) HINTS \[==\[.*?\]==\]", r"\1", text)
    for other, then in sorted(sources.recorded.items(), key=lambda pair: -len(str(pair[1]))):
        relative = "${CMAKE_CURRENT_LIST_DIR}/" + os.path.relpath(other, place.parent)
        text = text.replace(str(then), relative)
    return text
