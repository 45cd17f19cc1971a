"""Words the remarks that say what a figure leaves out."""

import pandas as pd

from ..columns import TIME
from ..metrics import Metric
from ..view import View
from ..wording import MISSING, share, words_on_intervals

COMPARED = "the queries that all algorithms answered"
BUSY = " The machine was busy while these times were taken, so they may be distorted."


def busy_remark(view: View) -> str:
    return BUSY if view.was_busy else ""


def interval_remark(cells: pd.DataFrame, metric: Metric) -> str:
    return words_on_intervals(set(cells["covers"]), set(cells["no_interval_because"]),
                              metric.column == TIME)


def remarks_on(view: View, drawn: pd.DataFrame, is_compared_only: bool = True) -> dict[str, str]:
    """Returns a remark for each panel on the queries and the algorithms that `drawn` leaves out."""
    shown = drawn.groupby("panel")["algorithm"].agg(set)
    remarks = {}
    for panel, rows in view.rows.groupby("panel", sort=False):
        queries = rows["query_id"][rows["is_valid"]].nunique()
        compared = rows["query_id"][rows["is_compared"]].nunique()
        counts = rows.groupby("label")[["is_valid", "is_compared"]].sum()
        parts = []
        if is_compared_only and compared < queries:
            parts.append(f"{compared:,} of {queries:,} queries compared")
        present = [name for name in view.styles if name in shown.get(panel, ())]
        is_short = counts["is_compared"] < compared if is_compared_only else (
            counts["is_valid"] < queries)
        for words, names in (
            ("skipped", [name for name in view.styles if name not in counts.index]),
            ("no value", [name for name in view.styles if name in counts.index
                          and name not in present]),
            ("on some maps only", [name for name in present if is_short.get(name)]),
        ):
            if names:
                listed = ", ".join(names) if len(names) <= 2 else f"{len(names)} algorithms"
                parts.append(f"{words}: {listed}")
        remarks[panel] = "; ".join(parts)
    return remarks


def with_line_texts(cells: pd.DataFrame, column: str) -> pd.DataFrame:
    """Adds the texts of a chart that has a line for each algorithm."""
    absence = pd.Series("", index=cells.index).mask(cells[column].isna(), "no value")
    absence = absence.mask(cells["answered"] == 0, "no answer")
    is_skipped = (cells["queries"] == 0) & (cells["_panel_queries"] > 0)
    shares = pd.Series(map(share, cells["answered"], cells["_panel_queries"]), cells.index)
    return cells.assign(_label=cells["algorithm"], _absence=absence.mask(is_skipped, "skipped"),
                        _answered=shares.mask(is_skipped, MISSING))


def answered_margin(cells: pd.DataFrame) -> dict[str, str]:
    """Returns the margin of a chart that gives the share answered, unless that is always 100%."""
    is_complete = (cells["answered"] == cells["_panel_queries"])[cells["queries"] > 0].all()
    return {} if is_complete else {"answered": "_answered"}


def compared_counts(cells: pd.DataFrame) -> dict[str, str]:
    """Returns a remark for each panel, which is empty if all of the panel's queries are compared.
    """
    most = cells.groupby("panel", sort=False)[["compared", "_panel_queries"]].max()
    return {panel: f"{used:,} of {in_panel:,} queries compared" if used < in_panel else ""
            for panel, used, in_panel in most.itertuples()}
