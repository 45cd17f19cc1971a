"""Says what a figure leaves out."""

import pandas as pd

from ..view import View
from ..wording import MISSING, share

COMPARED = "the queries that all algorithms answered"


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


def compared_counts(cells: pd.DataFrame, column: str = "compared") -> dict[str, str]:
    """A remark for each panel in which that column falls short of its queries."""
    most = cells.groupby("panel", sort=False)[[column, "_offered"]].max()
    return {panel: f"{used:,} of {offered:,} queries compared" if used < offered else ""
            for panel, used, offered in most.itertuples()}
