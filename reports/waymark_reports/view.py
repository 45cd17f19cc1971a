"""The rows that one figure or table shows, with their shown names and their panels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from .columns import ANSWERED, LENGTH_COLUMNS, QUERY_ID, RUN
from .labels import key_of, without_options
from .metrics import Metric
from .panels import panel_names, shown_name, shown_names
from .series import option_value
from .settings.model import Selection
from .study import Study
from .style import AlgorithmStyle
from .wording import in_sentence

Styles = dict[str, AlgorithmStyle]


@dataclass(frozen=True)
class View:
    study: Study
    selection: Selection
    # These rows have the study's keys, but not its measures, which would take much memory to copy.
    # `row` is the index in the study, `label` is the algorithm's shown name, `panel` is the title
    # of the row's panel, and `query_id` is the same for all rows of a query. `is_valid`,
    # `is_answered` and `is_compared` say which counts and means the row is part of.
    rows: pd.DataFrame
    # The keys are the shown names of the algorithms, in the order in which they are shown.
    styles: Styles
    # These options of algorithms make panels. They are columns of `rows`, and no label shows them.
    panel_options: tuple[str, ...] = ()
    # If this is set, an algorithm keeps its line in a panel where it has no rows.
    lists_absent: bool = True

    @property
    def panels(self) -> list[str]:
        return list(self.rows["panel"].unique())

    def column(self, name: str) -> pd.Series:
        if name in self.panel_options:
            return self.rows[name]
        return self.of_rows(self.study.column(name))

    def of_rows(self, values: pd.Series) -> pd.Series:
        """Given a value for each row of the study, returns those of this view's rows."""
        return values.take(self.rows["row"].to_numpy()).set_axis(self.rows.index)

    def metric(self, column: str) -> Metric:
        return self.study.schema.metric(column)

    def values(self, metric: Metric) -> pd.Series:
        """Returns the metric in its shown unit for each row, or NaN if the query is not compared.

        A metric that is measured once for each map is kept on only one of that map's queries, in
        each panel and at each position along the x axis. Its means are then means over the maps.
        """
        is_counted = self.rows["is_compared"]
        if metric.is_per_map:
            keys = self.rows.columns.intersection(
                ["panel", "_value", *LENGTH_COLUMNS, "setting", "map", "algorithm", "is_compared"])
            is_counted = is_counted & ~self.rows.duplicated(keys)
        return self.column(metric.column).where(is_counted) * metric.factor

    @cached_property
    def baseline_rows(self) -> pd.Series:
        """For each row, the study's index of its baseline's answer, or -1 if there is none."""
        rows = self.study.rows
        is_baseline = rows["algorithm"].isin(self.rows["baseline"].unique())
        answers = rows.loc[is_baseline & rows["status"].isin(ANSWERED), [QUERY_ID, "algorithm"]]
        wanted = pd.DataFrame({QUERY_ID: self.column(QUERY_ID), "algorithm": self.rows["baseline"]})
        places = wanted.merge(answers.assign(place=answers.index), how="left")["place"]
        return places.fillna(-1).astype("int64").set_axis(self.rows.index)

    @property
    def was_busy(self) -> bool:
        """Whether any of the times in this view were taken on a busy machine."""
        busy = {(number, run.settings.get(title)) for number, run in enumerate(self.study.runs)
                for title in run.folder.busy_settings}
        return bool(busy) and not busy.isdisjoint(zip(self.column(RUN), self.rows["setting"]))

    def compared_within(self, keys: list[str]) -> "View":
        """Chooses the compared queries again, within each group of rows that agree in `keys`."""
        return replace(self, rows=mark_compared(self.rows, keys))

    def paired_with_baselines(self, keys: list[str]) -> "View":
        """Stops comparing the queries that a baseline missed.

        This changes the view only if that baseline is not shown, since a shown one already limits
        the compared queries.
        """
        has_answer = self.baseline_rows >= 0
        takes_part = has_answer.groupby([self.rows[key] for key in [*keys, "baseline"]])
        is_missed = takes_part.transform("any") & ~has_answer
        is_paired = ~is_missed.groupby(self.rows["query_id"]).transform("any")
        if is_paired[self.rows["is_compared"]].all():
            return self
        return replace(self, rows=self.rows.assign(
            is_compared=self.rows["is_compared"] & is_paired))

    def name(self, text: str) -> str:
        return shown_name(text, self.selection.names)

    def label_of(self, algorithm: str) -> str:
        """Returns the shown name of any of the study's algorithms, as in the column `label`."""
        return self.name(without_options(algorithm, list(map(key_of, self.panel_options))))

    @cached_property
    def baseline_labels(self) -> pd.Series:
        """The shown name of each row's baseline. It keeps an option that differs from the panel's.
        """
        def label(baseline: str, *values: str) -> str:
            own = [option_value(self.study.algorithms, baseline, key_of(option))
                   for option in self.panel_options]
            is_in_panel = all(value in ("", other) for value, other in zip(own, values))
            return self.label_of(baseline) if is_in_panel else self.name(baseline)

        keys = self.rows[["baseline", *self.panel_options]]
        labels = [label(*each) for each in keys.drop_duplicates().itertuples(index=False)]
        return keys.groupby(list(keys), sort=False).ngroup().map(pd.Series(labels, dtype=object))

    def names_without(self, options: Mapping[str, Sequence[str]], styles: Styles
                      ) -> tuple[dict[str, str], Styles]:
        """Leaves some options out of each algorithm's label, which may make several one series.

        `options` and `styles` are by the study's algorithms. Returns the shown name of each, and
        the style of each of those names.
        """
        texts = {algorithm: without_options(algorithm, list(map(key_of, own)))
                 for algorithm, own in options.items()}
        names = shown_names(list(texts.values()), self.selection)
        shown_styles: Styles = {}
        for algorithm, text in texts.items():
            member, style = self.study.series.get(algorithm), styles[algorithm]
            is_whole_series = member is not None and member.option in options[algorithm]
            shown_styles.setdefault(names[text], style.of_series if is_whole_series else style)
        return {algorithm: names[text] for algorithm, text in texts.items()}, shown_styles

    def series_along(self, options: Mapping[str, str]) -> tuple[dict[str, str], Styles]:
        """Returns the shown name of each label's series, and the style of each series.

        `options` has the option that each algorithm's series follows, unless it stands alone.
        """
        labels = dict(self.rows[["algorithm", "label"]].drop_duplicates().to_numpy())
        algorithms = sorted(labels, key=lambda each: list(self.styles).index(labels[each]))
        names, styles = self.names_without(
            {each: (*self.panel_options, options.get(each, "")) for each in algorithms},
            {each: self.styles[labels[each]] for each in algorithms})
        return {labels[each]: names[each] for each in algorithms}, styles

    def own_title(self, metric: Metric) -> str | None:
        """Returns the title that the user has given to the metric under `names`, if any."""
        names = self.selection.names
        return names.get(metric.name, None if metric.is_speedup else names.get(metric.column))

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
        """Adds one of the study's columns as `name`, and drops the rows that have no value in it.
        """
        values = self.column(column)
        return replace(self, rows=self.rows.assign(**{name: values})[values.fillna("") != ""])

    def grouped(self, keys: pd.DataFrame) -> "View":
        """Makes a panel for each distinct row of `keys`, unless the user has chosen the groups."""
        if self.selection.group is not None:
            return self
        keys = keys.assign(**{option: self.rows[option] for option in self.panel_options})
        panels = panel_names(self.rows, keys, self.selection)
        return replace(self, rows=self.rows.assign(panel=panels))

    def pooled(self) -> "View":
        return self.grouped(pd.DataFrame())


def mark_compared(rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Sets `is_compared` for the queries that all algorithms answered.

    Rows that agree in `keys` form a group, and an algorithm that answered nothing in a group is
    ignored there. All numbers that stand side by side in a group then cover the same queries.
    """
    answering = pd.Series(pd.factorize(rows["algorithm"])[0], rows.index).where(rows["is_answered"])
    taking_part = answering.groupby([rows[key] for key in keys]).transform("nunique")
    answers = rows["is_answered"].groupby(rows["query_id"]).transform("sum")
    return rows.assign(is_compared=rows["is_answered"] & (answers == taking_part))
