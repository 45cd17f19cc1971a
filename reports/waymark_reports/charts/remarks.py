"""Says what a figure leaves out."""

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
    """For each panel, how many queries it rests on, and which algorithms have no row in `drawn`."""
    shown = drawn.groupby("panel")["algorithm"].agg(set)
    remarks = {}
    for panel, rows in view.rows.groupby("panel", sort=False):
        tasks = rows["task"][rows["is_valid"]].nunique()
        compared = rows["task"][rows["is_compared"]].nunique()
        counts = rows.groupby("label")[["is_valid", "is_compared"]].sum()
        parts = []
        if is_compared_only and compared < tasks:
            parts.append(f"{compared:,} of {tasks:,} queries compared")
        present = [name for name in view.looks if name in shown.get(panel, ())]
        is_short = counts["is_compared"] < compared if is_compared_only else (
            counts["is_valid"] < tasks)
        for words, names in (
            ("skipped", [name for name in view.looks if name not in counts.index]),
            ("no value", [name for name in view.looks if name in counts.index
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
    is_skipped = (cells["queries"] == 0) & (cells["_offered"] > 0)
    shares = pd.Series(map(share, cells["answered"], cells["_offered"]), cells.index)
    return cells.assign(_label=cells["algorithm"], _absence=absence.mask(is_skipped, "skipped"),
                        _answered=shares.mask(is_skipped, MISSING))


def compared_counts(cells: pd.DataFrame) -> dict[str, str]:
    """A remark for each panel that compares fewer queries than it has."""
    most = cells.groupby("panel", sort=False)[["compared", "_offered"]].max()
    return {panel: f"{used:,} of {offered:,} queries compared" if used < offered else ""
            for panel, used, offered in most.itertuples()}
