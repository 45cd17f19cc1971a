"""Applies the keys `algorithms`, `scenarios`, `where`, `baseline`, `names` and `group`."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

import numpy as np
import pandas as pd

from .columns import ANSWERED, BASELINE, QUERY_ID, TEXT_COLUMNS
from .errors import InputError
from .labels import labels_called, normalised
from .panels import as_text, panel_names, telling_maps_apart
from .series import counterpart_in, is_option, values_for_panels
from .settings.model import Condition, Selection
from .study import Study
from .style import AlgorithmStyle
from .view import View, mark_compared


def satisfies(column: pd.Series, condition: Condition, origin: str) -> pd.Series:
    """Says which rows meet a condition. A value that never occurs is refused as a likely mistake.
    """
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


def algorithms_called(study: Study, names: tuple[str, ...]) -> list[str]:
    """Returns the study's algorithms for some labels or names of series.

    A label that several runs have stands for each.
    """
    own_labels = study.algorithms["label"]
    found: list[str] = []
    for name in names:
        labels = labels_called(name, list(own_labels.unique()))
        found += (list(own_labels.index[own_labels.isin(labels)])
                  or labels_called(name, list(own_labels.index)))
    return list(dict.fromkeys(found))


def styles_of(study: Study, first: tuple[str, ...]) -> dict[str, AlgorithmStyle]:
    """Returns the style of each algorithm. Those in `first` get the first colours."""
    series: dict[str, list[str]] = defaultdict(list)
    for label in dict.fromkeys([*algorithms_called(study, first), *study.algorithms.index]):
        series[study.series_name(label)].append(label)
    styles, markers = {}, count(len(series))
    for position, labels in enumerate(series.values()):
        styles[labels[0]] = AlgorithmStyle(position)
        if len(labels) > 1:
            labels.sort(key=lambda label: study.series[label].value if label in study.series else 0)
            for label, shade in zip(labels, np.linspace(-1, 1, len(labels))):
                styles[label] = AlgorithmStyle(position, float(shade), next(markers))
    return styles


def selected_rows(study: Study, selection: Selection) -> tuple[pd.DataFrame, list[str]]:
    """Returns the rows that `algorithms`, `scenarios` and `where` leave, and their algorithms."""
    chosen = algorithms_called(study, selection.algorithms) or list(study.algorithms.index)
    is_kept = study.rows["algorithm"].isin(chosen)
    if selection.scenarios:
        is_kept &= study.rows["scenario"].isin(selection.scenarios)
    for column, condition in selection.where.items():
        is_met = satisfies(study.column(column), condition, f"{selection.origin}: {column}")
        if is_option(column):
            # An algorithm that is listed by its own label stays, though it lacks the option.
            is_met |= (study.column(column) == "") & study.rows["algorithm"].isin(
                selection.algorithms)
            remaining = set(study.rows["algorithm"][is_met])
            chosen = [algorithm for algorithm in chosen if algorithm in remaining]
        is_kept &= is_met
    if not is_kept.any():
        raise InputError(f"{selection.origin}: no row is left by 'algorithms', 'scenarios' "
                         "and 'where'")
    rows = study.rows.loc[is_kept, [*TEXT_COLUMNS, QUERY_ID, BASELINE]].rename(
        columns={QUERY_ID: "query_id", BASELINE: "baseline"})
    rows["row"] = rows.index.to_numpy("int32")
    rows["is_valid"] = rows["status"] != "invalid-query"
    rows["is_answered"] = rows["status"].isin(ANSWERED)
    if selection.scenarios:
        places = {scenario: place for place, scenario in enumerate(selection.scenarios)}
        rows = rows.sort_values("scenario", key=lambda names: names.map(places), kind="stable")
    return rows, chosen


def spread_over_values(rows: pd.DataFrame, column: str, values: dict[str, str]) -> pd.DataFrame:
    """Adds an option's column. An algorithm without a value gets a copy of its rows for each.

    A query counts as another one at each value, since other algorithms are compared on it there.
    """
    distinct = list(dict.fromkeys(filter(None, values.values()))) or [""]
    own = rows["algorithm"].map(values)
    rows = pd.concat([
        rows[own.isin(["", value])].assign(**{column: value}, query_id=lambda part: (
            part["query_id"] * len(distinct) + number))
        for number, value in enumerate(distinct)], ignore_index=True)
    by_setting = np.argsort(pd.factorize(rows["setting"])[0], kind="stable")
    return rows.take(by_setting).reset_index(drop=True)


def view_of(study: Study, selection: Selection, first: tuple[str, ...] = ()) -> View:
    """Returns the view of the selected rows.

    The algorithms in `first` get the first colours. All views of a report pass the same ones, so
    that an algorithm looks the same in every figure.
    """
    rows, chosen = selected_rows(study, selection)
    if selection.baseline:
        series = algorithms_called(study, (selection.baseline,))
        rows["baseline"] = rows["algorithm"].map({
            label: counterpart_in(series, label, study.algorithms, selection.origin)
            for label in chosen})
    group = ("setting",) if selection.group is None else selection.group
    group = telling_maps_apart(rows, tuple(dict.fromkeys(group + selection.split_by)))
    options = tuple(filter(is_option, group))
    for option in options:
        rows = spread_over_values(rows, option, values_for_panels(study.algorithms, chosen, option))
    styles = styles_of(study, first)
    view = View(study, selection, rows, {label: styles[label] for label in chosen}, options)
    names, shown_styles = view.names_without(dict.fromkeys(chosen, options), view.styles)
    rows["label"] = rows["algorithm"].map(names)
    keys = pd.DataFrame({column: view.column(column) for column in group}, rows.index)
    rows["panel"] = panel_names(rows, keys, selection)
    return replace(view, rows=mark_compared(rows, ["panel"]), styles=shown_styles)
