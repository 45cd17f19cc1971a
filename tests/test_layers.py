"""scripts/layers.py, on trees that are broken on purpose."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parent.parent / "scripts" / "layers.py"


def faults_of(root, includes):
    """`includes` has the one header that each file includes."""
    for file, header in includes.items():
        for name in file, header:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).touch()
        (root / file).write_text(f'#include "{header}"\n')
    done = subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True)
    assert done.returncode == bool(done.stderr)
    return done.stderr


def test_new_folders_of_algorithms_and_problems_need_no_entry(tmp_path):
    assert not faults_of(tmp_path, {"algorithms/mine/a.cpp": "algorithms/ch/b.hpp",
                                    "harness/problems/mine/a.cpp": "harness/model/b.hpp"})


@pytest.mark.parametrize("includes, words", [
    ({"algorithms/maps/a.hpp": "algorithms/core/b.hpp"}, "a higher layer"),
    ({"scenarios/formats/a.cpp": "harness/system/b.hpp"}, "a higher layer"),
    ({"harness/problems/mine/a.cpp": "harness/run/b.hpp"}, "a higher layer"),
    ({"harness/cli/a.cpp": "harness/problems/mine/b.hpp"}, "only a kind of problem"),
    ({"harness/novel/a.cpp": "harness/model/b.hpp"}, "in no layer"),
    ({"algorithms/x/a.hpp": "algorithms/y/b.hpp", "algorithms/y/b.hpp": "algorithms/x/a.hpp"},
     "in a circle"),
    ({f"harness/run/{number}.cpp": "harness/run/a.hpp" for number in range(30)}, "31 source files"),
])
def test_a_fault_is_named(tmp_path, includes, words):
    assert words in faults_of(tmp_path, includes)
