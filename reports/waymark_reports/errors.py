"""The error that users are shown."""


class InputError(Exception):
    """A folder or a setting is bad. The message names the file and the cause."""
