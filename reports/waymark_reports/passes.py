"""Reads passes.csv, which has the time of each query in each pass."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from .columns import ADDITION, BASELINE, BASELINE_PASSES, OWN_PASSES, QUERY_KEYS, ROW_KEYS
from .csv_files import read_csv
from .errors import InputError
from .estimates import Integers, Numbers

# A row has this value in place of a row number if the times of its passes are unknown.
NO_PASSES = -1


@dataclass(frozen=True)
class Passes:
    """A row of times for each query and algorithm. Passes that it did not have are missing."""

    times: Numbers

    @staticmethod
    def joined(parts: list["Passes"]) -> "Passes":
        return Passes(pd.concat([pd.DataFrame(part.times) for part in parts]).to_numpy(float))

    def at(self, places: Integers) -> Numbers | None:
        """The passes that all of those rows have, or None if those of one are not known."""
        if (places == NO_PASSES).any():
            return None
        times = self.times[places]
        return times[:, ~np.isnan(times).any(axis=0)]


def without_passes(rows: pd.DataFrame) -> Passes:
    rows[[ADDITION, OWN_PASSES, BASELINE_PASSES]] = 0, NO_PASSES, NO_PASSES
    return Passes(np.empty((0, 0)))


def read_passes(file: Path, columns: list[str], rows: pd.DataFrame) -> Passes:
    """Adds the three columns to the rows of the same folder's results.csv."""
    table = read_csv(file, ["setting", "map", "algorithm"], ["query", "addition", *columns])
    if table[["query", "addition"]].isna().any(axis=None):
        raise InputError(f"{file}: a row lacks its query or its addition")
    places = table[[*ROW_KEYS, "addition"]].assign(place=table.index).astype(
        {"query": "int64", "addition": "int64"})
    # A baseline has further rows from the later additions that it was timed beside.
    firsts = places.sort_values("addition", kind="stable").drop_duplicates(ROW_KEYS)
    own = rows[ROW_KEYS].merge(firsts, how="left")
    if own["place"].isna().any():
        raise InputError(f"{file}: row {own['place'].isna().idxmax() + 1} of results.csv has no "
                         "times here")
    rows[[ADDITION, OWN_PASSES]] = own[["addition", "place"]].astype("int64")
    wanted = rows[QUERY_KEYS].assign(algorithm=rows[BASELINE], addition=rows[ADDITION])
    beside = wanted.merge(places.drop_duplicates(list(wanted)), how="left")
    rows[BASELINE_PASSES] = beside["place"].fillna(NO_PASSES).astype("int64")
    return Passes(table[columns].to_numpy())
