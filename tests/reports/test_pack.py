"""`waymark pack`: an archive from which somebody else repeats the run."""

import gzip
import os
import socket
import subprocess
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXPERIMENT = """
name: study
repetitions: 1
scenarios:
  - {name: m.map, queries: {file: 'sets/*/*.scen'}}
  - {name: town, map: {file: '%s'}, queries: {pairs: [{from: 1, to: 2}]}}
algorithms: [&a {name: astar, label: "no", weight: 1}, {<<: *a, label: 1e3}, %s]
report: {figures: [expansions], tables: [{rows: family}]}
"""


def contents(archive):
    with tarfile.open(archive) as opened:
        assert not any(each.uname or each.gname or each.uid or each.mtime for each in opened)
        return {each.name: opened.extractfile(each).read() for each in opened}


@pytest.fixture
def author(waymark, monkeypatch):
    """Runs the program as the user zelda, in her project's folder."""
    waymark.home = waymark.folder / "home" / "zelda"
    for name, value in {"HOME": waymark.home, "USER": "zelda", "LOGNAME": "zelda"}.items():
        monkeypatch.setenv(name, str(value))
    waymark.shared = waymark.write("shared maps/town.csv.gz",
                                   gzip.compress(b"from,to,weight\n1,2,7\n"))
    waymark.folder = waymark.home / "my project"
    waymark.folder.mkdir(parents=True)
    for name in "a/m", "b/m":
        waymark("generate", "rooms", "--width=24", "--count=4", f"--out=sets/{name}")
    return waymark


@pytest.fixture
def finished(author):
    author.write("e.yaml", EXPERIMENT % (author.shared, "dijkstra"))
    author("run", "e.yaml", "--no-report")
    return author


def reproduce(waymark, archive, place, status=0):
    """Unpacks an archive as another user, and returns what its script says."""
    place.mkdir(exist_ok=True)
    subprocess.run(["tar", "-xf", archive, "-C", place], check=True)
    done = subprocess.run([place / "study" / "reproduce.sh", "--no-report"], text=True, env={
        **os.environ, "WAYMARK": str(waymark.program), "HOME": str(place), "USER": "reviewer",
        "LOGNAME": "reviewer", "WAYMARK_CACHE": ""}, capture_output=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_a_reviewer_repeats_an_anonymous_run_with_a_plugin(author, tmp_path):
    (author.folder / "variant").mkdir()
    for file in (ROOT / "examples" / "plugin").iterdir():
        text = file.read_text().replace("my-astar", "t-mine").replace(
            "REQUIRED)", f"REQUIRED HINTS [==[{author.program.parent}]==])")
        comment = "// By Zelda <z@uni.example>, see /scratch/lab/notes.txt\n"
        author.write(f"variant/{file.name}", comment * (file.suffix == ".cpp") + text)
    subprocess.run("cmake -S variant -B variant/build && cmake --build variant/build", shell=True,
                   cwd=author.folder, check=True, capture_output=True)
    author.write("e.yaml", EXPERIMENT % (author.shared, "t-mine"))
    author("run", "e.yaml", "--plugin=variant/build/t-mine.so")
    author("pack", "results/study", "--anonymous", f"--out={tmp_path}/a.tgz")

    packed = contents(tmp_path / "a.tgz")
    assert {name for name in packed if "/plugins/" in name} == {
        "study/plugins/CMakeLists.txt", "study/plugins/my-astar.cpp"}
    assert b"t-mine" in packed["study/results/report/index.html"]
    for name, content in packed.items():
        for secret in "zelda", "uni.example", "/scratch", str(tmp_path), str(ROOT) + "/":
            assert secret.lower().encode() not in name.encode() + content.lower(), (name, secret)
    assert f",{socket.gethostname()},".encode() not in packed["study/results/results.csv"]
    assert f'"{socket.gethostname()}"'.encode() not in packed["study/results/manifest.yaml"]

    source = author.folder / "variant" / "my-astar.cpp"
    source.write_text(source.read_text() + "\n")
    assert "my-astar.cpp: this file has changed since the run" in author(
        "pack", "results/study", status=2).stderr
    for old in author.home, author.shared:
        old.rename(old.with_name("gone"))
    said = reproduce(author, tmp_path / "a.tgz", tmp_path / "some where")
    assert "Reproduced: answers and counts are the same in 27 rows" in said
    assert "has changed since its run" not in said


def test_inputs_that_are_left_out_have_their_hashes_and_sources(finished, tmp_path):
    finished("pack", "results/study", "--source", "town.*=the city's <portal>")
    archive = finished.folder / "study.tar.gz"
    packed = contents(archive)
    assert rb"the city's \<portal\>" in packed["study/README.md"]
    assert "town.csv.gz: FAILED" in reproduce(finished, archive, tmp_path / "there", status=1)
    [place] = [line[66:] for line in packed["study/inputs.sha256"].decode().splitlines()
               if "town" in line]
    finished.write(tmp_path / "there" / "study" / place, finished.shared.read_bytes())
    assert "Reproduced" in reproduce(finished, archive, tmp_path / "there")
    assert "this file exists" in finished("pack", "results/study", status=2).stderr
    finished("pack", "results/study", "--no-inputs", "--overwrite")
    assert not [name for name in contents(archive) if "/data/" in name]


def test_moved_inputs_are_found_and_changed_ones_refused(finished, tmp_path):
    moved = finished.shared.rename(finished.write(tmp_path / "new" / "town.csv.gz", b""))
    assert "--data names a folder" in finished("pack", "results/study", status=2).stderr
    finished("pack", "results/study", "--data", moved.parent)
    moved.write_bytes(b"other")
    assert "has changed since the run" in finished(
        "pack", "results/study", "--data", moved.parent, "--out=b.tgz", status=2).stderr
    assert not list(finished.folder.glob("*b.tgz*"))


def test_a_name_that_cannot_be_taken_out_is_refused(author):
    author.shared.write_bytes(gzip.compress(b"from,to,weight,by\n1,2,7,me\n2,1,7,Zelda_K\n"))
    author.write("e.yaml", EXPERIMENT % (author.shared, "dijkstra"))
    author("run", "e.yaml", "--no-report")
    said = author("pack", "results/study", "--anonymous", status=2).stderr
    assert "town.csv.gz:3: 'Zelda' may give the authors away" in said and "--allow zelda" in said
    assert not (author.folder / "study.tar.gz").exists()
    author("pack", "results/study", "--anonymous", "--allow=zelda")
    assert not any("zelda" in name for name in contents(author.folder / "study.tar.gz"))


def test_a_folder_of_format_1_is_packed_and_repeated(waymark, previous_release, tmp_path):
    waymark("pack", previous_release, "--anonymous", "--out=a.tgz")
    [top] = {Path(name).parts[0] for name in contents(tmp_path / "a.tgz")}
    subprocess.run(f"tar -xf a.tgz && {top}/reproduce.sh --no-report", shell=True, cwd=tmp_path,
                   env={**os.environ, "WAYMARK": str(waymark.program)}, check=True)
