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
    """A row of times for each query and algorithm, with NaN for the passes that it did not have."""

    times: Numbers

    @staticmethod
    def joined(parts: list["Passes"]) -> "Passes":
        return Passes(pd.concat([pd.DataFrame(part.times) for part in parts]).to_numpy(float))

    def at(self, places: Integers) -> Numbers | None:
        """Returns the given rows, with only the passes that all of them have.

        The result is None if any row's passes are unknown.
        """
        if (places == NO_PASSES).any():
            return None
        times = self.times[places]
        return times[:, ~np.isnan(times).any(axis=0)]


def without_passes(rows: pd.DataFrame) -> Passes:
    """Adds the columns that `read_passes` does to the rows of a folder that keeps no passes."""
    rows[[ADDITION, OWN_PASSES, BASELINE_PASSES]] = 0, NO_PASSES, NO_PASSES
    return Passes(np.empty((0, 0)))


def read_passes(file: Path, columns: list[str], rows: pd.DataFrame) -> Passes:
    """Reads the times in `columns`, and links the rows of the folder's results.csv to them.

    `rows` gains the columns ADDITION, OWN_PASSES and BASELINE_PASSES.
    """
    table = read_csv(file, ["setting", "map", "algorithm"], ["query", "addition", *columns])
    if table[["query", "addition"]].isna().any(axis=None):
        raise InputError(f"{file}: a row lacks its query or its addition")
    places = table[[*ROW_KEYS, "addition"]].assign(place=table.index).astype(
        {"query": "int64", "addition": "int64"})
    # A baseline is timed again beside each later addition, so its own times are its earliest ones.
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
