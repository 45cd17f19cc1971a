"""Checks that includes point one way, and that no folder has too many source files.

docs/architecture.md says what each layer is for. usage: layers.py [ROOT]
"""

import graphlib
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

# A file may include only from its own layer and from those before it. An entry that ends in /*
# stands for any subfolder that is not listed itself, so that a new folder needs no edit here.
LAYERS = """
    algorithms/support algorithms/maps algorithms/search algorithms/core algorithms/queues
    algorithms/heuristics algorithms/shortest_path algorithms/*
    scenarios scenarios/reference scenarios/queries scenarios/generators scenarios/networks
    scenarios/formats scenarios/*
    harness/system harness/model harness/plugins harness/problems harness/config harness/run
    harness/results harness/pictures harness/schedule harness/check harness/terminal harness/cli
    harness/benchmarks harness
""".split()
TOP_FOLDERS = ["algorithms", "scenarios", "harness"]
# The rest of the harness knows the kinds of problem only through their registry.
PROBLEMS = PurePosixPath("harness/problems")
MOST_FILES = 30


def layer_of(folder: PurePosixPath) -> int | None:
    """Returns the index of a folder's layer. A subfolder of a layer belongs to that layer."""
    top_two = "/".join(folder.parts[:2])
    for entry in top_two, f"{folder.parts[0]}/*":
        if entry in LAYERS:
            return LAYERS.index(entry)
    return None


def fault_in_include(folder: PurePosixPath, included: PurePosixPath) -> str | None:
    own, other = layer_of(folder), layer_of(included)
    if own is None or other is None:
        return f"{folder if own is None else included} is in no layer of scripts/layers.py"
    if other > own:
        return f"{folder} may not include from {included}, which is a higher layer"
    if included.is_relative_to(PROBLEMS) and not folder.is_relative_to(PROBLEMS):
        return "only a kind of problem may include from one"
    return None


def faults_in(root: Path) -> Iterator[str]:
    files = sorted(file for top in TOP_FOLDERS for file in (root / top).rglob("*.[ch]pp"))
    folders = {file: PurePosixPath(file.parent.relative_to(root)) for file in files}
    for folder, count in Counter(folders.values()).items():
        if count > MOST_FILES:
            yield f"{folder}: it has {count} source files, and may have {MOST_FILES}; split it"

    includes = defaultdict(set)
    for file, folder in folders.items():
        for header in re.findall(r'^\s*#\s*include\s*["<](.+)[">]', file.read_text(), re.MULTILINE):
            # As for the compiler, a header beside the file comes first.
            found = [path for path in (file.parent / header, root / header) if path.is_file()]
            if not found:
                continue
            included = PurePosixPath(found[0].resolve().parent.relative_to(root))
            if included == folder:
                continue
            includes[folder].add(included)
            if fault := fault_in_include(folder, included):
                yield f"{file.relative_to(root)}: {header}: {fault}"
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        yield "these folders include each other in a circle: " + ", ".join(map(str, error.args[1]))


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parent.parent).resolve()
    faults = list(faults_in(root))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
