"""The errors that users are shown."""

from dataclasses import dataclass


class InputError(Exception):
    """A result folder or the `report:` section is bad. The message names the file and the cause."""


@dataclass
class UnknownWord(InputError):
    """The `report:` section has a word that is none of the known ones.

    On the command line, the program words the message, so that it suggests the nearest word as it
    does everywhere else.
    """

    line: int
    # The sort of word that was expected, such as "key" or "algorithm".
    what: str
    word: str
    known: list[str]

    def __str__(self) -> str:
        return f"unknown {self.what} '{self.word}' (known: {', '.join(self.known)})"
