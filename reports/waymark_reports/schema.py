"""What a manifest says about its kind of problem and about the columns of its CSV files.

The program writes this in harness/results/schema.cpp. A report has no other knowledge of the kinds
of problem, so it works for a kind that a plugin has added.
"""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from .columns import ROW_KEYS
from .errors import InputError
from .labels import normalised, title_from_name
from .metrics import Column, Metric, metric_of

RESULTS, PREPARATIONS, PASSES = "results.csv", "preparations.csv", "passes.csv"
# The manifest has no titles for the parameters of maps, and these names alone would be unclear.
MAP_PARAMETER_TITLES = {"map.nodes": "Map size (nodes)", "map.width": "Map width (cells)",
                        "map.height": "Map height (cells)"}


@dataclass(frozen=True)
class DefaultFigure:
    """A figure that a kind of problem adds to the default ones, if the results suit it."""

    kind: str
    # This is the name of a column. If it is empty, the figure shows its usual metric.
    metric: str
    # If `only_if` names a column, some value of that column must be greater than `exceeds`.
    only_if: str
    exceeds: float
    # If this names a swept parameter, the figure shows only the greatest value of that parameter.
    at_greatest: str


@dataclass(frozen=True)
class Problem:
    kind: str
    # This file has several rows for each row of results.csv. The name is empty if there is none.
    detail_file: str
    # Titles use this word in place of "query".
    query_noun: str
    # These columns are plotted against each swept parameter, against buckets and against ranks.
    trend_metrics: list[str]
    # These columns follow the time, the expansions and the gap in the summary table.
    table_metrics: list[str]
    parameter_titles: dict[str, str]
    figures: list[DefaultFigure]


@dataclass(frozen=True)
class Schema:
    problem: Problem
    # The columns of each CSV file, by name and in the file's order.
    files: dict[str, dict[str, Column]]
    # This is empty unless all rows have their costs in one known unit.
    cost_unit: str = ""

    def names(self, file: str, *roles: str) -> list[str]:
        """Returns the names of the file's columns that have one of the roles."""
        return [name for name, column in self.files.get(file, {}).items() if column.role in roles]

    @property
    def parameters(self) -> list[str]:
        return self.names(RESULTS, "parameter")

    @property
    def detail_columns(self) -> dict[str, Column]:
        return self.files.get(self.problem.detail_file, {})

    @property
    def detail_keys(self) -> list[str]:
        """The columns of the detail file that tell the rows of one query and algorithm apart."""
        return [name for name in self.names(self.problem.detail_file, "key")
                if name not in ["scenario", *ROW_KEYS]]

    @cached_property
    def metrics(self) -> dict[str, Metric]:
        """All metrics, by the name of their column.

        No two have the same name. If a counter is called `time`, for example, that word means the
        counter, and the time of a query goes by the name of its column instead.
        """
        declared = [metric_of(column, file == PREPARATIONS, self.cost_unit)
                    for file in (RESULTS, PREPARATIONS)
                    for column in self.files[file].values() if column.is_measured]
        owners = {normalised(metric.column): metric.column for metric in declared}
        metrics = {}
        for metric in declared:
            if owners.setdefault(normalised(metric.name), metric.column) != metric.column:
                metric = replace(metric, name=normalised(metric.column))
            metrics[metric.column] = metric
        return metrics

    def metric(self, column: str) -> Metric:
        if column not in self.metrics:
            raise InputError(f"the report of {self.problem.kind} needs the measured column "
                             f"'{column}', which the results do not have")
        return self.metrics[column]

    def title(self, name: str) -> str:
        """Returns the title of an axis for a column of results.csv that is not a metric."""
        titles = MAP_PARAMETER_TITLES | self.problem.parameter_titles
        column = self.files[RESULTS].get(name)
        return titles.get(name) or (column and column.title) or title_from_name(name)

    def with_columns(self, files: dict[str, dict[str, Column]]) -> "Schema":
        """Returns this schema with the given columns appended, where it does not have them yet."""
        merged = {file: dict(columns) for file, columns in self.files.items()}
        for file, columns in files.items():
            for name, column in columns.items():
                merged.setdefault(file, {}).setdefault(name, column)
        return Schema(self.problem, merged)


def column_of(entry: dict[str, str]) -> Column:
    # Keys that a later release adds are ignored.
    return Column(**{key.name: entry[key.name] for key in fields(Column) if key.name in entry})


def schema_of(document: dict[str, Any]) -> Schema:
    """Reads the keys `problem` and `columns` of a manifest, or of the request for a check."""
    problem = document["problem"]
    figures = [DefaultFigure(entry["kind"], entry.get("metric", ""), entry.get("only_if", ""),
                             float(entry.get("exceeds", 0)), entry.get("at_greatest", ""))
               for entry in problem["figures"]]
    files = dict.fromkeys([RESULTS, PREPARATIONS, *document["columns"]])
    return Schema(
        Problem(problem["kind"], problem["detail_file"], problem["query_noun"],
                list(problem["trend_metrics"]), list(problem["table_metrics"]),
                dict(problem["parameter_titles"]), figures),
        {file: {entry["name"]: column_of(entry) for entry in document["columns"][file]}
         for file in files})
