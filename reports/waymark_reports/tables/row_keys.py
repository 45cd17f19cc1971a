"""Sorts a view's queries into the rows of a table that has a column for each algorithm."""

from collections import Counter
from dataclasses import dataclass, replace

import pandas as pd

from ..buckets import bucket_labels, with_bucket_ranges
from ..charts.defaults import shared_option
from ..charts.plan import view_for
from ..columns import LENGTH_COLUMNS
from ..panels import NAMED_COLUMNS, as_text, shown_names, telling_maps_apart
from ..series import is_option
from ..settings.model import TableRequest
from ..view import View
from ..wording import MISSING

TOTAL = "Total"
# With more algorithms than this, a swept option makes rows by default, and each series a column.
MAX_PLAIN_COLUMNS = 6


@dataclass(frozen=True)
class Rows:
    # The view's panels are the rows, and are numbered from 0.
    view: View
    # This has the texts that head each row, with a column for each key.
    keys: pd.DataFrame


def default_keys(view: View) -> tuple[str, ...]:
    group = ("setting",) if view.selection.group is None else view.selection.group
    option, _ = shared_option(view)
    if not option or len(view.styles) <= MAX_PLAIN_COLUMNS or option in group:
        return group or ("setting",)
    return (*group, option) if len(view.panels) > 1 else (option,)


def pinned_options(request: TableRequest) -> dict[str, str]:
    """Returns the options that `where` holds to one value, which the headings need not repeat."""
    return {column: condition.values[0] for column, condition in request.selection.where.items()
            if is_option(column) and len(condition.values) == 1}


def as_texts(view: View, column: str) -> pd.Series:
    values = view.column(column)
    if column == "bucket":
        ranges = with_bucket_ranges(view.rows[["panel"]].assign(bucket=values).dropna())
        distinct = ranges.drop_duplicates()
        names = pd.Series(bucket_labels(distinct), distinct["bucket"].to_numpy(), object)
        return ranges["bucket"].map(names).reindex(values.index).fillna(MISSING)
    texts = {value: as_text(value) or MISSING for value in values.dropna().unique()}
    if column == "map":
        # The name of a query file is needed only to tell two rows of one map apart.
        maps = {value: text.partition(":")[0] for value, text in texts.items()}
        counts = Counter(maps.values())
        texts |= {value: name for value, name in maps.items() if counts[name] == 1}
    if column in NAMED_COLUMNS or column == "map.generator":
        shown = shown_names(list(texts.values()), view.selection)
        texts = {value: shown[text] for value, text in texts.items()}
    return values.map(texts).fillna(MISSING)


def rows_by(view: View, texts: pd.DataFrame) -> Rows:
    """Makes a row for each distinct line of `texts`, keeping equal first keys together."""
    codes = [pd.Series(pd.factorize(texts[key])[0], texts.index) for key in texts]
    numbers = texts.groupby(codes).ngroup()
    is_first = ~numbers.duplicated()
    return Rows(replace(view, rows=view.rows.assign(panel=numbers)),
                texts[is_first].set_axis(numbers[is_first]).sort_index())


def table_rows(whole: View, request: TableRequest) -> Rows:
    keys = request.rows or default_keys(view_for(whole, request.selection))
    options = tuple(dict.fromkeys([*filter(is_option, keys), *pinned_options(request)]))
    view = view_for(whole, replace(request.selection, group=options) if options else (
        request.selection))
    view = replace(view, rows=view.rows.assign(panel=0))
    keys = telling_maps_apart(view.rows, keys)
    for column in [key for key in reversed(keys) if key in LENGTH_COLUMNS]:
        order = view.column(column).sort_values(kind="stable").index
        view = replace(view, rows=view.rows.loc[order])
    rows = rows_by(view, pd.DataFrame({key: as_texts(view, key) for key in keys}))
    return Rows(rows.view.compared_within(["panel"]), rows.keys)


def total_rows(rows: Rows) -> Rows | None:
    """Pools the rows, with one total for each value of an option, since those share their queries.

    An algorithm has no total if it lacks a row that others have, as it would cover other queries.
    There are no totals if nothing would be pooled.
    """
    pooled = [key for key in rows.keys if not is_option(key)]
    if not pooled or len(rows.keys[pooled].drop_duplicates()) < 2:
        return None
    old = rows.view.rows
    keys = rows.keys.assign(**dict.fromkeys(pooled, "") | {pooled[0]: TOTAL})
    totals = rows_by(rows.view, keys.loc[old["panel"]].set_axis(old.index))
    new = totals.view.rows
    counts = new.groupby(["panel", "label"])["is_compared"].transform("sum")
    is_whole = counts == counts.groupby(new["panel"]).transform("max")
    return Rows(replace(totals.view, rows=new.assign(is_compared=new["is_compared"] & is_whole)),
                totals.keys)
