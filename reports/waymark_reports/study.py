"""The results of one or more folders as one table, which is all that a report is made from."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from .columns import BASELINE, FAMILY
from .csv_files import read_csv
from .families import families_of, possible_families
from .folder import Folder
from .passes import Passes
from .schema import Schema
from .series import Member, is_option, numeric_series
from .settings.vocabulary import Vocabulary

Renaming = dict[str, str]


@dataclass(frozen=True)
class Run:
    """A result folder, with the study's names for its settings and algorithms."""

    name: str
    folder: Folder
    settings: Renaming
    labels: Renaming

    def rename_in(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Gives the rows the study's names in place, since a copy may be large, and returns them.
        """
        names = {"setting": self.settings, "algorithm": self.labels, BASELINE: self.labels}
        for column in names.keys() & rows.columns:
            rows[column] = rows[column].map(names[column])
        return rows


@dataclass(frozen=True)
class Study:
    runs: list[Run]
    schema: Schema
    # These are the rows of every results.csv, with the added columns that `columns.py` lists.
    rows: pd.DataFrame
    passes: Passes
    # These two tables hold parameters as text. They are indexed by the setting's title and the
    # algorithm's label, in the experiment's order.
    settings: pd.DataFrame
    algorithms: pd.DataFrame
    notes: list[str]

    @property
    def warnings(self) -> list[str]:
        """The warnings that the runs printed."""
        return [f"{run.name}: " * (len(self.runs) > 1) + warning
                for run in self.runs for warning in run.folder.warnings]

    @cached_property
    def map_numbers(self) -> pd.Series:
        """A number for each row, which all rows on the same map share, even across settings."""
        keys = [self.rows["scenario"], self.column("seed"), self.rows["map"]]
        return self.rows.groupby(keys, sort=False).ngroup()

    @cached_property
    def series(self) -> dict[str, Member]:
        return numeric_series(self.algorithms)

    def series_name(self, label: str) -> str:
        """Returns the name of an algorithm's series, or its label if it is in none."""
        return self.series[label].series if label in self.series else label

    @property
    def inputs(self) -> list[str]:
        return [file for run in self.runs for file in run.folder.input_hashes]

    @cached_property
    def families(self) -> pd.Series:
        return families_of(self.rows, self.settings, self.inputs)

    @property
    def vocabulary(self) -> Vocabulary:
        labels = [*self.algorithms.index, *self.algorithms["label"]]
        return Vocabulary(list(dict.fromkeys(labels)), list(self.settings["scenario"].unique()),
                          self.schema, possible_families(self.settings, self.inputs))

    def column(self, name: str) -> pd.Series:
        """Returns any column of the rows, or the value of a parameter for each row."""
        if name in self.rows:
            return self.rows[name]
        if name == FAMILY:
            return self.families
        if is_option(name):
            return self.rows["algorithm"].map(self.algorithms[name])
        return self.rows["setting"].map(self.settings[name])

    def read_details(self, numbers: list[str]) -> pd.DataFrame:
        """Reads the keys and some numeric columns of every folder's detail file."""
        file_name, texts = self.schema.problem.detail_file, ["setting", "map", "algorithm"]
        return pd.concat([
            run.rename_in(read_csv(run.folder.path / file_name, texts, ["query", *numbers]))
            for run in self.runs])
