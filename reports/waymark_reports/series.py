"""Series: the algorithms whose labels differ only in the value of one option."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from .errors import InputError
from .labels import key_of, parsed, swept_values, without_options

OPTION_PREFIX = "algorithm."


class Member(NamedTuple):
    """An algorithm's place in a series. `option` is the name of a column."""

    series: str
    option: str
    value: float


def is_option(column: str) -> bool:
    return column.startswith(OPTION_PREFIX)


def option_value(algorithms: pd.DataFrame, label: str, key: str) -> str:
    """Returns the value of an option, which may be a default, or "" if the algorithm lacks it."""
    column = OPTION_PREFIX + key
    own = algorithms.at[label, column] if column in algorithms else ""
    return parsed(label).options.get(key, own)


def numeric_series(algorithms: pd.DataFrame) -> dict[str, Member]:
    """Returns the algorithms that lie on a line: those that differ only in a number.

    If a label has several swept numbers, its series follows the one with the most values. A label
    that is the name of a series belongs to it, at its default value.
    """
    def number(text: str) -> float:
        return float(pd.to_numeric(text, errors="coerce"))

    sizes = {series: len(values) for series, values in swept_values(algorithms.index).items()
             if not any(pd.isna(number(value)) for value in values)}
    members = {}
    for label in algorithms.index:
        choices = [(without_options(label, [key]), key) for key in reversed(parsed(label).options)]
        choices = [each for each in choices if each in sizes] or [
            (name, key) for name, key in sizes if name == label]
        if choices:
            name, key = max(choices, key=sizes.__getitem__)
            members[label] = Member(name, OPTION_PREFIX + key,
                                    number(option_value(algorithms, label, key)))
    return members


def commonest_option(members: Iterable[Member]) -> tuple[str, int]:
    """Returns the option that the most series follow, and their number, which may be 0."""
    options = {member.series: member.option for member in members}
    return (Counter(options.values()).most_common(1) or [("", 0)])[0]


def counterpart_in(series: list[str], label: str, algorithms: pd.DataFrame, origin: str) -> str:
    """Returns the member of a series that is like `label`, as harness/config/series.hpp does."""
    alike = series
    for key in sorted(parsed(series[0]).options):
        values = {member: option_value(algorithms, member, key) for member in series}
        if len(set(values.values())) == 1:
            continue
        own = option_value(algorithms, label, key)
        if same := [member for member in alike if values[member] == own]:
            alike = same
        elif key in parsed(label).options:
            raise InputError(
                f"{origin}: the baseline {without_options(series[0], [key])} was not run at "
                f"{key}={own}, so {label} has none to be compared with; leave it out with 'where', "
                "or name one label as the baseline")
    return alike[0]


def values_for_panels(algorithms: pd.DataFrame, labels: list[str], column: str) -> dict[str, str]:
    """Returns the value of the option whose panel each algorithm goes in, or "" for every panel.

    An algorithm that only has the option's default is a yardstick for all panels, unless it is a
    member of a series. It is left out if the series has that value already.
    """
    key = key_of(column)
    given = {label: parsed(label).options.get(key, "") for label in labels}
    if not any(given.values()):
        return {label: option_value(algorithms, label, key) for label in labels}
    taken = {(without_options(label, [key]), value) for label, value in given.items() if value}
    names = {name for name, _ in taken}
    for label in labels:
        if label in names and not given[label]:
            given[label] = option_value(algorithms, label, key)
            if (label, given[label]) in taken:
                del given[label]
    return given
