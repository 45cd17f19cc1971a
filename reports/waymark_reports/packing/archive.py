"""Lays an archive out in a scratch folder, checks it, and writes it as one file."""

import gzip
import os
import shlex
import shutil
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from ..errors import InputError
from ..folder import read_folder, sha256_of
from ..report import Report
from ..settings.in_folder import section_in
from ..tables.markdown import escaped
from ..yaml_files import read_nodes, read_yaml
from .anonymity import Anonymiser, private_names
from .documents import as_text, scalars_in, set_text, with_key
from .inputs import inputs_of, relocate_paths
from .places import located, normal
from .plugins import SOURCE_ENDINGS, files_in, is_cmake, plugin_sources, portable_cmake

ENDINGS = (".tar.gz", ".tgz")
RESULTS = Path("results")


@dataclass(frozen=True)
class PackRequest:
    """The command's operand and flags, under their own names."""

    folder: Path
    out: Path | None
    anonymous: bool
    no_inputs: bool
    source: list[str]
    include: list[Path]
    data: list[Path]
    allow: list[str]
    overwrite: bool


class Draft:
    """The files of an archive. Those that are taken as they are stay where they lie."""

    def __init__(self, request: PackRequest, scratch: Path) -> None:
        self.request, self.scratch = request, scratch
        self.folder = read_folder(request.folder)
        self.path = request.folder.resolve()
        self.manifest = read_yaml(self.path / "manifest.yaml")
        self.taken: dict[Path, Path] = {}
        self.notes: list[str] = []
        # A project that has moved as a whole still has its files near the result folder.
        self.search_folders = [*request.data, *self.path.parents[:3]]

        hashes = {normal(self.path / file): sha256
                  for file, sha256 in self.folder.input_hashes.items()}
        recorded = [*hashes, *map(Path, self.folder.plugin_files), self.path]
        hosts = [host["name"] for host in self.manifest.get("hosts") or []]
        private = private_names(hosts, recorded, self.path)
        self.anonymiser = Anonymiser(
            private - {word.lower() for word in request.allow}, hosts,
            [Path.home(), *(path.parent for path in recorded if path.is_absolute())],
        ) if request.anonymous else None

        self.experiment = read_nodes(self.path / "experiment.yaml")
        layout = relocate_paths(self.experiment, self.path, hashes, private)
        self.inputs = inputs_of(hashes, layout, request.source, request.no_inputs)
        self.sources = plugin_sources(self.plugins_with_sources(), self.path, self.search_folders,
                                      private)

    def plugins_with_sources(self) -> list[dict[str, Any]]:
        entries = self.manifest.get("plugins") or []
        for name in (Path(each["file"]).name for each in entries if not each.get("sources")):
            if not self.request.include:
                raise InputError(
                    f"{self.request.folder}: the run did not record the sources of {name}, as it "
                    f"had no {name}.sources beside it; name their folder with --include")
            self.notes.append(f"The script does not build {name}. Build it from its sources in "
                              "extra/, and give it to the script with --plugin.")
        return [each for each in entries if each.get("sources")]

    def write(self, place: Path | str, text: str) -> None:
        (self.scratch / place).parent.mkdir(parents=True, exist_ok=True)
        (self.scratch / place).write_bytes(text.encode("utf-8", "surrogateescape"))

    def add_source(self, place: Path, file: Path) -> None:
        text = file.read_bytes().decode("utf-8", "surrogateescape")
        if is_cmake(file):
            text = portable_cmake(text, place, self.sources)
        self.write(place, self.anonymiser.source(text, is_cmake(file)) if self.anonymiser else text)

    def add_inputs_and_sources(self) -> None:
        for each in self.inputs:
            if each.source is None:
                self.taken[each.place] = located(each.recorded, each.sha256, self.search_folders)
        if self.inputs:
            self.write("inputs.sha256", "".join(f"{each.sha256}  {each.place}\n"
                                                for each in self.inputs))
        for place, file in self.sources.files.items():
            self.add_source(place, file)
        for path in (each.resolve() for each in self.request.include):
            for file in files_in(path) if path.is_dir() else [path]:
                place = "extra" / file.relative_to(path.parent)
                if is_cmake(file) or file.suffix in SOURCE_ENDINGS:
                    self.add_source(place, file)
                else:
                    self.taken[place] = file

    def add_results(self) -> None:
        """Adds the experiment, the result files and a report of them.

        The journal is left out, because it names hosts, and only the same build can read it.
        """
        for place, data in (Path(), "data"), (RESULTS, "../data"):
            self.write(place / "experiment.yaml", as_text(
                with_key(self.experiment, "data", data) if self.inputs else self.experiment))
        results = self.scratch / RESULTS
        for name in {*self.folder.schema.files, "summary.csv", ".recorded-pictures.yaml"}:
            if name == "results.csv" and self.anonymiser:
                self.anonymiser.copy_results(self.path / name, results / name)
            elif (self.path / name).is_file() and Path(name).name == name:
                shutil.copyfile(self.path / name, results / name)
        if (self.path / "recordings").is_dir():
            shutil.copytree(self.path / "recordings", results / "recordings")
        self.write(RESULTS / "manifest.yaml", self.manifest_text())
        Report([results], section_in(results, {})).write()

    def manifest_text(self) -> str:
        places = {each.recorded: each.place for each in self.inputs}
        places |= {then: place for place, then in self.sources.recorded.items()}
        manifest = read_nodes(self.path / "manifest.yaml")
        for keys, node in scalars_in(manifest):
            if keys[-1] in ("file", "project") and node.value:
                place = places.get(normal(self.path / node.value))
                set_text(node, str(".." / place) if place else Path(node.value).name)
            elif keys == ("results_sha256",) and not self.folder.has_changed():
                set_text(node, sha256_of(self.scratch / RESULTS / "results.csv"))
            elif self.anonymiser and keys == ("hosts", "name"):
                set_text(node, self.anonymiser.host(node.value))
            elif self.anonymiser and keys[-1] in ("flags", "warnings", "system"):
                set_text(node, self.anonymiser.remark(node.value))
        return as_text(manifest)

    def add_instructions(self) -> None:
        program = self.manifest["waymark"]
        if program["commit"].endswith("-dirty"):
            self.notes.append("Waymark itself had changes that were not committed. Those are in "
                              "this archive only if --include named them.")
        builds = self.manifest.get("builds") or []
        if labels := [label for build in builds for label in build["algorithms"]
                      if not hashes_in(build) <= hashes_in(builds[-1])]:
            self.notes.append(f"The rows of {', '.join(labels)} are from an earlier build, which "
                              "the key 'builds' of the manifest describes.")
        if self.folder.has_changed():
            self.notes.append("results.csv has been changed since the run.")
        templates = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parent), trim_blocks=True,
            undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
        templates.filters.update(markdown=escaped, shell=shlex.quote)
        for name in "README.md", "reproduce.sh":
            self.write(name, templates.get_template(f"{name}.jinja").render(
                name=self.folder.name, program=program, inputs=self.inputs, notes=self.notes,
                left_out=[each for each in self.inputs if each.source is not None],
                plugins=self.sources.plugins, has_extras=bool(self.request.include)))
        (self.scratch / "reproduce.sh").chmod(0o755)

    def files(self) -> dict[Path, Path]:
        """Returns where each file lies, by its place in the archive."""
        own = {file.relative_to(self.scratch): file
               for file in self.scratch.rglob("*") if file.is_file()}
        return dict(sorted((own | self.taken).items()))


def hashes_in(build: dict[str, Any]) -> set[str]:
    return {build["program_sha256"], *(plugin["sha256"] for plugin in build["plugins"])}


def write_archive(out: Path, top: str, files: dict[Path, Path]) -> None:
    """Replaces `out` only once the archive is whole. No entry has an owner or a date."""
    draft = out.with_name(f".{out.name}.part")
    try:
        with (open(draft, "wb") as raw, gzip.GzipFile("", "wb", 6, raw, mtime=0) as packed,
              tarfile.TarFile(mode="w", fileobj=packed) as archive):
            for place, file in files.items():
                entry = tarfile.TarInfo(f"{top}/{place}")
                entry.size = file.stat().st_size
                entry.mode = 0o755 if file.stat().st_mode & 0o100 else 0o644
                with open(file, "rb") as content:
                    archive.addfile(entry, content)
        os.replace(draft, out)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(out)) from error
    finally:
        draft.unlink(missing_ok=True)


def pack(request: PackRequest) -> tuple[Path, list[str]]:
    """Returns the path of the archive, and notes that its author should see."""
    with tempfile.TemporaryDirectory(prefix="waymark-pack-") as scratch:
        draft = Draft(request, Path(scratch))
        out = request.out or Path(draft.folder.name + ENDINGS[0])
        if not out.name.endswith(ENDINGS):
            raise InputError(f"{out}: an archive's name must end in {' or '.join(ENDINGS)}")
        if os.path.lexists(out) and not request.overwrite:
            raise InputError(f"{out}: this file exists; --overwrite replaces it")
        draft.add_inputs_and_sources()
        draft.add_results()
        draft.add_instructions()
        files = draft.files()
        for place, file in files.items():
            # The report is drawn from the other files, and its own markup has many short words.
            if draft.anonymiser and not place.is_relative_to(RESULTS / "report"):
                draft.anonymiser.require_no_leak(place, file)
        write_archive(out, draft.folder.name, files)
    return out, draft.notes
