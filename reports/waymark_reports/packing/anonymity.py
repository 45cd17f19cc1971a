"""Keeps the names of users and hosts, and absolute paths, out of an archive."""

import csv
import getpass
import gzip
import pwd
import re
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..errors import InputError

# Every machine has these names, so they give nobody away.
COMMON_NAMES = {"root", "localhost", ""}
HOME_FOLDER = r"/(?:home|Users)/([^/\s]+)|/root/"
# A path may follow a compiler's flag, as in -I/usr/include. The slashes of a URL are no path.
ABSOLUTE_PATH = re.compile(r"""(?:(?<=-[IL])|(?<![\w.:/}*<-]))(?:/[^\s/*:;,='"()\[\]]+)+/""")
C_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
CMAKE_COMMENT = re.compile(r"#.*")


def private_names(hosts: Iterable[str], paths: Iterable[Path], folder: Path) -> set[str]:
    """Returns the names, in lower case, of those who made a result folder or are packing it."""
    user = getpass.getuser()
    names = {user, *(match[1] or "" for path in paths
                     for match in re.finditer(HOME_FOLDER, str(path)))}
    for entry in pwd.getpwall():
        if entry.pw_name == user or entry.pw_uid == folder.stat().st_uid:
            names |= {entry.pw_name, entry.pw_gecos.partition(",")[0]}
    for host in socket.gethostname(), *hosts:
        names |= {host, host.partition(".")[0]}
    return {name.lower() for name in names} - COMMON_NAMES


def without_paths(text: str) -> str:
    """Cuts each absolute path down to its last part."""
    return ABSOLUTE_PATH.sub("", text)


class Anonymiser:
    def __init__(self, names: set[str], hosts: list[str], folders: Iterable[Path]) -> None:
        """`folders` are absolute paths that the run is known to have used."""
        self.names = names
        self.hosts = {host: f"host-{number}" for number, host in enumerate(hosts, 1)}
        self.folders = sorted({f"{each}/" for each in folders if len(each.parts) > 2},
                              key=len, reverse=True)
        words = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        self.name_pattern = re.compile(rf"(?<![a-z])(?:{words})(?![a-z])", re.IGNORECASE)

    def host(self, text: str) -> str:
        return self.hosts.setdefault(text, f"host-{len(self.hosts) + 1}")

    def remark(self, text: str) -> str:
        """Rewrites a text that only a reader needs, such as a warning or a comment."""
        for folder in self.folders:
            text = text.replace(folder, "")
        text = re.sub(r"[\w.+-]+@[\w-]+(\.[\w-]+)+", "anonymous", without_paths(text))
        return self.name_pattern.sub("anonymous", text)

    def source(self, text: str, is_cmake: bool) -> str:
        comment = CMAKE_COMMENT if is_cmake else C_COMMENT
        return comment.sub(lambda match: self.remark(match[0]), text)

    def copy_results(self, file: Path, copy: Path) -> None:
        with (open(file, newline="", encoding="utf-8", errors="surrogateescape") as old,
              open(copy, "w", newline="", encoding="utf-8", errors="surrogateescape") as new):
            rows, writer = csv.reader(old), csv.writer(new)
            header = next(rows)
            writer.writerow(header)
            edits = {"host": self.host, "note": self.remark}
            places = {header.index(name): edit for name, edit in edits.items() if name in header}
            for row in filter(None, rows):
                for place, edit in places.items():
                    row[place] = row[place] and edit(row[place])
                writer.writerow(row)

    def leak_in(self, text: str) -> tuple[int, str] | None:
        """Returns the place and the words of something in a text that gives its author away."""
        lowered = text.lower()
        if any(name in lowered for name in self.names) and (
                match := self.name_pattern.search(text)):
            return match.start(), match[0]
        for path in *self.folders, "/home/", "/Users/", "/root/":
            if path in text and (match := re.search(rf"(?<![\w.]){re.escape(path)}\S*", text)):
                return match.start(), match[0]
        return None

    def require_no_leak(self, place: Path, file: Path) -> None:
        """Refuses a file of the archive whose name or text has a private name or path.

        The archive could not repeat the run if those were changed. Binary files are not read.
        """
        where, leak, lines = str(place), self.leak_in(str(place)), 1
        opener: Any = gzip.open if file.suffix == ".gz" else open
        with opener(file, "rt", encoding="utf-8", errors="replace") as stream:
            while not leak and (block := "".join(stream.readlines(1 << 20))) and "\0" not in block:
                if leak := self.leak_in(block):
                    where += f":{lines + block.count(chr(10), 0, leak[0])}"
                lines += block.count("\n")
        if leak:
            is_name = leak[1].lower() in self.names
            raise InputError(
                f"{where}: '{leak[1]}' may give the authors away; change it"
                + f", or if it is harmless there, add --allow {leak[1].lower()}" * is_name)
