"""The scratch folder through which the program and this package talk about a `report:` section.

The other side is harness/cli/report_settings.cpp.
"""

from dataclasses import asdict
from pathlib import Path

import yaml

from ..errors import UnknownWord
from ..schema import schema_of
from ..yaml_files import read_yaml
from .field import Field
from .vocabulary import Vocabulary


class Exchange:
    def __init__(self, folder: Path, settings_file: Path) -> None:
        """`settings_file` is the file that the section came from. It is only named in messages."""
        self.folder = folder
        self.request = read_yaml(folder / "request.yaml")
        self.section = (Field(settings_file, self.request["section"])
                        if "section" in self.request else None)

    def vocabulary(self) -> Vocabulary:
        """Returns the words of an experiment that has not run yet. Only `check` is sent these."""
        return Vocabulary(self.request["algorithms"], self.request["scenarios"],
                          schema_of(self.request), tuple(self.request.get("families", ())))

    def reply(self, unknown: UnknownWord) -> None:
        (self.folder / "unknown-word.yaml").write_text(yaml.safe_dump(asdict(unknown)), "utf-8")
