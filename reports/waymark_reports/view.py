"""The rows that a figure or a table shows: chosen, named, and sorted into panels."""

from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd

from .errors import InputError
from .metrics import ANSWERED, MAP_COLUMNS, TEXT_COLUMNS, Metric, key_of, title_of
from .settings.field import normalised
from .settings.model import Condition, Selection
from .settings.vocabulary import stems_of
from .study import Study
from .style import Look
from .wording import in_sentence

POOLED = "all settings"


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

    def values(self, metric: Metric) -> pd.Series:
        """In the metric's unit, and missing where the query is not compared. What is measured once
        for a map stands on one of its queries at each place in a figure, so that its means are over
        the maps."""
        is_counted = self.rows["is_compared"]
        if metric.column in MAP_COLUMNS:
            keys = self.rows.columns.intersection(
                ["panel", "_value", "bucket", "dijkstra_rank", "setting", "map", "algorithm",
                 "is_compared"])
            is_counted = is_counted & ~self.rows.duplicated(keys)
        return self.column(metric.column).where(is_counted) * metric.factor

    @cached_property
    def baseline_rows(self) -> pd.Series:
        """For each row, the place in the study of its baseline's answer, or -1 if it has none."""
        rows = self.study.rows
        answers = rows.loc[rows["status"].isin(ANSWERED), ["task", "algorithm"]]
        places = self.rows[["task", "baseline"]].merge(
            answers.rename(columns={"algorithm": "baseline"}).assign(place=answers.index),
            how="left")["place"]
        return places.fillna(-1).astype("int64").set_axis(self.rows.index)

    @property
    def was_busy(self) -> bool:
        """Whether any of its times were taken on a busy machine."""
        busy = {(number, run.settings.get(title)) for number, run in enumerate(self.study.runs)
                for title in run.folder.busy_settings}
        return bool(busy) and not busy.isdisjoint(zip(self.column("run"), self.rows["setting"]))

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
        unit = "episode" if self.study.problem == "replanning" else "query"
        return self.own_title(metric) or metric.title.replace("query", unit)

    def heading(self, metric: Metric) -> str:
        return self.own_title(metric) or metric.heading

    def axis_title(self, metric: Metric, is_mean: bool = False) -> str:
        title = self.title(metric)
        is_prefixed = is_mean and not self.own_title(metric) and metric.column != "found_all"
        return metric.with_unit(f"Mean {in_sentence(title)}" if is_prefixed else title)

    def column_title(self, column: str) -> str:
        return self.selection.names.get(column, title_of(column))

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


def shown_name(text: str, names: dict[str, str]) -> str:
    stem = next((stem for stem in stems_of(text) if stem in names), None)
    return text if stem is None else names[stem] + text[len(stem):]


def shown_names(texts: list[str], selection: Selection) -> dict[str, str]:
    originals: dict[str, str] = {}
    for text in texts:
        name = shown_name(text, selection.names)
        if originals.setdefault(name, text) != text:
            raise InputError(f"{selection.origin}: '{originals[name]}' and '{text}' would both be "
                             f"called '{name}'")
    return {text: name for name, text in originals.items()}


def as_text(value: object) -> str:
    if isinstance(value, float):
        return "" if pd.isna(value) else f"{value:.15g}"
    return str(value)


def panel_names(rows: pd.DataFrame, keys: pd.DataFrame, selection: Selection) -> pd.Series:
    if keys.empty:
        settings = rows["setting"].unique()
        only_one = shown_name(settings[0], selection.names) if len(settings) == 1 else POOLED
        return pd.Series(only_one, index=rows.index)
    numbers = keys.fillna("").groupby(list(keys), sort=False).ngroup()
    titles = []
    for values in keys[~numbers.duplicated()].to_dict("records"):
        stem = ", ".join(values.pop(key) for key in ("scenario", "setting", "map") if key in values)
        rest = ", ".join(f"{key_of(key)}={as_text(value)}" for key, value in values.items()
                         if as_text(value))
        titles.append(f"{stem}({rest})" if stem and rest else stem or rest or "other")
    names = shown_names(titles, selection)
    return numbers.map(pd.Series([names[title] for title in titles]))


def satisfies(column: pd.Series, condition: Condition, origin: str) -> pd.Series:
    distinct = pd.Series(column.unique())
    numbers = pd.to_numeric(distinct, errors="coerce")
    is_met = numbers.between(condition.least, condition.most) & (not condition.values)
    for value in condition.values:
        number = pd.to_numeric(value.replace("_", ""), errors="coerce")
        is_equal = distinct.map(as_text).map(normalised) == normalised(value)
        is_equal |= numbers == number
        if not is_equal.any():
            known = ", ".join(filter(None, map(as_text, distinct[:20])))
            raise InputError(f"{origin} is never '{value}' (it has: {known})")
        is_met |= is_equal
    return column.isin(distinct[is_met])


def algorithms_called(study: Study, labels: tuple[str, ...]) -> list[str]:
    """A label that several runs have stands for that algorithm in each."""
    return list(dict.fromkeys(name for label in labels
                              for name, own in study.algorithms["label"].items()
                              if label in (name, own)))


def with_comparability(rows: pd.DataFrame, places: list[str]) -> pd.DataFrame:
    """Marks the queries that all algorithms answered, but for those that answered none in the
    query's place. Whatever stands side by side in a place is then over the same queries."""
    answering = pd.Series(pd.factorize(rows["algorithm"])[0], rows.index).where(rows["is_answered"])
    taking_part = answering.groupby([rows[key] for key in places]).transform("nunique")
    answers = rows["is_answered"].groupby(rows["task"]).transform("sum")
    return rows.assign(is_compared=rows["is_answered"] & (answers == taking_part))


def view_of(study: Study, selection: Selection, first: tuple[str, ...] = ()) -> View:
    """The algorithms in `first` get the first colours, in every view of a report."""
    everyone = list(study.algorithms.index)
    chosen = algorithms_called(study, selection.algorithms) or everyone
    is_kept = study.rows["algorithm"].isin(chosen)
    if selection.scenarios:
        is_kept &= study.rows["scenario"].isin(selection.scenarios)
    for column, condition in selection.where.items():
        is_met = satisfies(study.column(column), condition, f"{selection.origin}: {column}")
        is_kept &= is_met
        if column.startswith("algorithm."):
            remaining = set(study.rows["algorithm"][is_met])
            chosen = [algorithm for algorithm in chosen if algorithm in remaining]
    if not is_kept.any():
        raise InputError(f"{selection.origin}: no row is left by 'algorithms', 'scenarios' "
                         "and 'where'")
    rows = study.rows.loc[is_kept, [*TEXT_COLUMNS, "task", "baseline"]]
    rows = rows.assign(is_valid=rows["status"] != "invalid-query",
                       is_answered=rows["status"].isin(ANSWERED))
    if selection.scenarios:
        places = {scenario: place for place, scenario in enumerate(selection.scenarios)}
        rows = rows.sort_values("scenario", key=lambda names: names.map(places), kind="stable")
    if selection.baseline:
        rows["baseline"] = algorithms_called(study, (selection.baseline,))[0]
    labels = shown_names(chosen, selection)
    rows["label"] = rows["algorithm"].map(labels)
    group = ("setting",) if selection.group is None else selection.group
    keys = pd.DataFrame({column: study.column(column) for column in group}, rows.index)
    rows["panel"] = panel_names(rows, keys, selection)
    order = list(dict.fromkeys(algorithms_called(study, first) + everyone))
    return View(study, selection, with_comparability(rows, ["panel"]),
                {labels[each]: Look(order.index(each)) for each in chosen})
