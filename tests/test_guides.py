"""The guides' code and commands, as a newcomer follows them."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def shell(commands, folder, status=0):
    done = subprocess.run(["bash", "-ec", commands], cwd=folder, capture_output=True, text=True,
                          env={**os.environ, "CMAKE_BUILD_PARALLEL_LEVEL": "2"})
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def checkout(waymark):
    """A checkout in which Waymark has been built, at a path that needs quoting."""
    folder = waymark.folder / "my café"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts" / "new-algorithm").symlink_to(ROOT / "scripts" / "new-algorithm")
    (folder / "examples").symlink_to(ROOT / "examples")
    (folder / "build").symlink_to(waymark.program.parent)
    return folder


def blocks_of(page, languages):
    """The code blocks of a page of the docs, each with its language."""
    return re.findall(rf"^```({languages})\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def page_of(name):
    # A reader may have put the guides' files in the tree, which takes their names.
    return re.sub(r"\b(my-astar|columns|uphill|fences|label-correcting|goal-tree)\b", r"t-\1",
                  (ROOT / "docs" / name).read_text())


def follow(page, checkout):
    """Writes a page's C++ files and runs its commands. Returns what the last of them said."""
    for language, code in blocks_of(page, "sh|cpp"):
        if language == "sh":
            said = shell(code, checkout)
            assert "without optimisation" not in said
        elif named := re.match(r"// (\S+\.cpp)\n", code):
            (checkout / named[1]).write_text(code)
        else:
            assert code == (checkout / "t-my-astar" / "t-my-astar.cpp").read_text()
    return said


def test_the_tutorial(checkout):
    page = (ROOT / "docs" / "tutorial.md").read_text()
    said = ""
    for language, code in blocks_of(page, "sh|yaml"):
        if language == "sh":
            said += shell(code, checkout)
        else:
            with open(checkout / re.match(r"# ([\w.]+)", code)[1], "a") as file:
                file.write(code)
    assert "the others need only astar, best-first" in said and (checkout / "rooms.png").exists()
    files = re.findall(r"`(report/[\w/.-]+|results\.csv)`", page)
    assert len(files) == 4 and all((checkout / "results/weights" / name).exists() for name in files)


def test_adding_an_algorithm_and_further_variants(checkout):
    guide = page_of("adding-an-algorithm.md")
    said = follow(guide, checkout)
    assert said.count("solved") == 3 and (checkout / "t-fences.png").exists()
    [chart] = re.findall(r"The chart is `(.*?)`", guide)
    assert (checkout / chart).exists()
    with open(checkout / "results" / "t-my-astar" / "summary.csv") as file:
        work = {row["algorithm"]: float(row["mean_expansions"]) for row in csv.DictReader(file)}
    assert work["t-my-astar(share=0.5)"] > work["t-my-astar(share=1)"] == work["astar"]
    for name in "t-columns", "t-uphill":
        shell(f"build/waymark check {name} --inputs 200 --plugin t-my-astar/build/*.so", checkout)
    assert follow(page_of("variants.md"), checkout).count("passed") == 2


def test_the_example_goes_from_a_plugin_to_a_page(waymark):
    if not shutil.which("pdflatex") or not shutil.which("pdftotext"):
        pytest.skip("pdflatex or pdftotext is not installed")
    shell(shlex.join(["env", f"WAYMARK={waymark.program}", f"{ROOT}/examples/paper/make-paper",
                      "my paper"]), waymark.folder)
    waymark.out = waymark.folder / "my paper"
    log = (waymark.out / "paper.log").read_text(errors="replace")
    assert "Overfull" not in log and "Warning" not in log and "(1 page," in log
    assert "Obstacles" in shell("pdftotext paper.pdf -", waymark.out)

    # The paper's text says these things of its table.
    rows = waymark.rows("run/report/tables/families.csv")
    best = {column: [min(rows[first:first + 3], key=lambda row: float(row[column]))["algorithm"]
                     for first in range(0, 12, 3)] for column in ("mean_expansions", "mean_gap")}
    assert best == {"mean_expansions": ["WA*", "XDP", "WA*", "WA*"],
                    "mean_gap": ["XDP", "XUP", "XDP", "XDP"]}
    assert max(float(row["mean_gap"]) for row in rows) < 0.1


def test_the_notebook_runs_on_the_installed_package(checkout):
    page = (ROOT / "docs" / "notebooks.md").read_text()
    shutil.copytree(ROOT / "reports", checkout / "reports")
    python = shlex.quote(sys.executable)
    shell(f"{python} -m pip install --no-index --no-deps --no-build-isolation --target site "
          "./reports; rm -r reports", checkout)
    [(_, experiment)], [_, (_, run)] = blocks_of(page, "yaml"), blocks_of(page, "sh")
    (checkout / "weights.yaml").write_text(experiment)
    (checkout / "cells.py").write_text("".join(code for _, code in blocks_of(page, "python")))
    shell(f"{run}PYTHONPATH=site {python} -W error::FutureWarning cells.py", checkout)
    assert (checkout / "expansions.pdf").exists() and (checkout / "results/weights/report").exists()
    assert r"\toprule" in (checkout / "families.tex").read_text()


def test_a_slip_in_a_variant_gives_one_error_that_fits_on_a_screen(checkout):
    shell("scripts/new-algorithm slip; sed -i s/has_open/has_opn/ slip/slip.cpp\n"
          "cmake -S slip -B slip/build -G 'Unix Makefiles'", checkout)
    said = shell("cmake --build slip/build", checkout, status=2)
    assert said.count("error:") == 1 and "did you mean" in said
    assert sum(len(line) // 100 + 1 for line in said.splitlines()) <= 50


def test_the_catalogue_is_current(waymark):
    """To renew it: build/waymark list --markdown > docs/catalogue.md"""
    assert waymark("list", "--markdown").stdout == (ROOT / "docs" / "catalogue.md").read_text()


def test_building_the_program_builds_all_that_is_installed(waymark):
    build = waymark.program.parent
    if not (build / "build.ninja").exists():
        pytest.skip("this asks Ninja what it would build")
    assert "libwaymark_algorithms.a" in shell("ninja -t commands waymark", build)


def test_each_link_in_the_docs_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    for page in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"):
        prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            assert not anchor or anchor in anchors(target), (page, file, anchor)


@pytest.mark.parametrize("name, words", [
    ("astar", "named astar already"), ("scripts", "exists already"), ("a;b", "a name is"),
    ("all", "keeps the name"), ("", "usage")])
def test_new_algorithm_refuses_a_name_that_cannot_work(checkout, name, words):
    assert words in shell(f"scripts/new-algorithm {name and repr(name)}", checkout, status=2)
    assert len(list(checkout.iterdir())) == 3


def test_a_program_links_the_library_alone(checkout):
    said = shell('cmake -S examples/library -B knight -DCMAKE_PREFIX_PATH="$(realpath build)"\n'
                 "cmake --build knight; knight/knight; ldd knight/knight", checkout)
    assert re.search(r"6 moves: h8( [a-h]\d){5} a1\n", said) and "yaml" not in said
