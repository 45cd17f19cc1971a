"""The rows that one figure or table shows, with their shown names and their panels."""

from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from .columns import ANSWERED, LENGTH_COLUMNS, QUERY_ID, RUN
from .metrics import Metric
from .panels import panel_names, shown_name
from .settings.model import Selection
from .study import Study
from .style import Look
from .wording import in_sentence


@dataclass(frozen=True)
class View:
    study: Study
    selection: Selection
    # The study's index and keys, without its measures, which would take much memory to copy.
    # `label` is the algorithm's shown name, and `panel` its group's.
    rows: pd.DataFrame
    # By shown name, in order.
    looks: dict[str, Look]
    # Whether an algorithm keeps its line in a panel where it has no rows.
    lists_absent: bool = True

    @property
    def panels(self) -> list[str]:
        return list(self.rows["panel"].unique())

    def column(self, name: str) -> pd.Series:
        return self.study.column(name).loc[self.rows.index]

    def metric(self, column: str) -> Metric:
        return self.study.schema.metric(column)

    def values(self, metric: Metric) -> pd.Series:
        """In the metric's unit, and missing where the query is not compared. What is measured once
        for a map stands on one of its queries at each place in a figure, so that its means are over
        the maps."""
        is_counted = self.rows["is_compared"]
        if metric.is_per_map:
            keys = self.rows.columns.intersection(
                ["panel", "_value", *LENGTH_COLUMNS, "setting", "map", "algorithm", "is_compared"])
            is_counted = is_counted & ~self.rows.duplicated(keys)
        return self.column(metric.column).where(is_counted) * metric.factor

    @cached_property
    def baseline_rows(self) -> pd.Series:
        """For each row, the place in the study of its baseline's answer, or -1 if it has none."""
        rows = self.study.rows
        answers = rows.loc[rows["status"].isin(ANSWERED), [QUERY_ID, "algorithm"]]
        places = self.rows[["task", "baseline"]].merge(
            answers.set_axis(["task", "baseline"], axis=1).assign(place=answers.index),
            how="left")["place"]
        return places.fillna(-1).astype("int64").set_axis(self.rows.index)

    @property
    def was_busy(self) -> bool:
        """Whether any of its times were taken on a busy machine."""
        busy = {(number, run.settings.get(title)) for number, run in enumerate(self.study.runs)
                for title in run.folder.busy_settings}
        return bool(busy) and not busy.isdisjoint(zip(self.column(RUN), self.rows["setting"]))

    def compared_within(self, places: list[str]) -> "View":
        """With the queries to compare chosen anew, for each group of rows that agree in those."""
        return replace(self, rows=with_comparability(self.rows, places))

    def paired_with_baselines(self, places: list[str]) -> "View":
        """Without comparing a query that a baseline missed, which matters if it is not shown."""
        has_answer = self.baseline_rows >= 0
        takes_part = has_answer.groupby([self.rows[key] for key in [*places, "baseline"]])
        is_missed = takes_part.transform("any") & ~has_answer
        is_paired = ~is_missed.groupby(self.rows["task"]).transform("any")
        if is_paired[self.rows["is_compared"]].all():
            return self
        return replace(self, rows=self.rows.assign(
            is_compared=self.rows["is_compared"] & is_paired))

    def name(self, text: str) -> str:
        return shown_name(text, self.selection.names)

    def own_title(self, metric: Metric) -> str | None:
        return self.selection.names.get(metric.name, self.selection.names.get(metric.column))

    def title(self, metric: Metric) -> str:
        noun = self.study.schema.problem.query_noun
        return self.own_title(metric) or metric.title.replace("query", noun)

    def heading(self, metric: Metric) -> str:
        return self.own_title(metric) or metric.heading

    def axis_title(self, metric: Metric, is_mean: bool = False) -> str:
        title = self.title(metric)
        # The mean of an indicator is a share of the queries, which its title already says.
        is_prefixed = is_mean and not self.own_title(metric) and metric.stored_unit != "indicator"
        return metric.with_unit(f"Mean {in_sentence(title)}" if is_prefixed else title)

    def column_title(self, column: str) -> str:
        return self.selection.names.get(column, self.study.schema.title(column))

    def only(self, is_kept: pd.Series) -> "View":
        return replace(self, rows=self.rows[is_kept])

    def with_column(self, column: str, name: str) -> "View":
        """Only the rows that have a value in it."""
        values = self.column(column)
        return replace(self, rows=self.rows.assign(**{name: values})[values.fillna("") != ""])

    def grouped(self, keys: pd.DataFrame) -> "View":
        """With a panel for each distinct row of `keys`, unless the user has chosen the groups."""
        if self.selection.group is not None:
            return self
        panels = panel_names(self.rows, keys, self.selection)
        return replace(self, rows=self.rows.assign(panel=panels))

    def pooled(self) -> "View":
        return self.grouped(pd.DataFrame())


def with_comparability(rows: pd.DataFrame, places: list[str]) -> pd.DataFrame:
    """Marks the queries that all algorithms answered, but for those that answered none in the
    query's place. Whatever stands side by side in a place is then over the same queries."""
    answering = pd.Series(pd.factorize(rows["algorithm"])[0], rows.index).where(rows["is_answered"])
    taking_part = answering.groupby([rows[key] for key in places]).transform("nunique")
    answers = rows["is_answered"].groupby(rows["task"]).transform("sum")
    return rows.assign(is_compared=rows["is_answered"] & (answers == taking_part))
