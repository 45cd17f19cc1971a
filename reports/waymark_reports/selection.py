"""Applies the keys `algorithms`, `scenarios`, `where`, `baseline`, `names` and `group`."""

import pandas as pd

from .columns import ANSWERED, BASELINE, QUERY_ID, TEXT_COLUMNS
from .errors import InputError
from .labels import normalised
from .panels import as_text, panel_names, shown_names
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


def algorithms_called(study: Study, labels: tuple[str, ...]) -> list[str]:
    """Returns the study's names for some labels. A label that several runs have stands for each."""
    return list(dict.fromkeys(name for label in labels
                              for name, own in study.algorithms["label"].items()
                              if label in (name, own)))


def view_of(study: Study, selection: Selection, first: tuple[str, ...] = ()) -> View:
    """Returns the view of the selected rows.

    The algorithms in `first` get the first colours. All views of a report pass the same ones, so
    that an algorithm looks the same in every figure.
    """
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
    rows = study.rows.loc[is_kept, [*TEXT_COLUMNS, QUERY_ID, BASELINE]].rename(
        columns={QUERY_ID: "query_id", BASELINE: "baseline"})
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
    return View(study, selection, mark_compared(rows, ["panel"]),
                {labels[each]: AlgorithmStyle(order.index(each)) for each in chosen})
