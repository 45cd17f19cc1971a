"""Finds the algorithms that missed queries which others answered.

Means cover only the queries that all algorithms answered, so such an algorithm takes queries out of
every mean. The report says so, and shows the other algorithms over all queries too.
"""

from dataclasses import dataclass, replace

from .columns import QUERY_ID
from .view import View

ALL_QUERIES = "all queries that any algorithm answered, for the algorithms that missed none"
MAX_NAMED = 4


@dataclass(frozen=True)
class Incomplete:
    # These algorithms answered some queries of a panel, but missed one that another answered.
    labels: list[str]
    # This view has the algorithms that missed none in those panels, compared among themselves.
    # It is None if there are no such algorithms.
    others: View | None


def find_incomplete(view: View) -> Incomplete:
    rows = view.rows
    answered = rows.groupby(["panel", "label"])["is_answered"].transform("sum")
    answered_by_any = rows["query_id"].where(rows["is_answered"]).groupby(
        rows["panel"]).transform("nunique")
    is_incomplete = (answered > 0) & (answered < answered_by_any)
    is_kept = is_incomplete.groupby(rows["panel"]).transform("any") & (answered == answered_by_any)
    others = None
    if is_kept.any():
        others = replace(view.only(is_kept), lists_absent=False).compared_within(["panel"])
    return Incomplete(list(rows["label"][is_incomplete].unique()), others)


def with_complete_baselines(view: View) -> View:
    """Keeps, in each panel, the algorithms whose baseline answered every query that they did."""
    is_paired = (view.baseline_rows >= 0) | ~view.rows["is_answered"]
    return view.only(is_paired.groupby([view.rows["panel"], view.rows["label"]]).transform("all"))


def compared_count(view: View) -> int:
    return int(view.column(QUERY_ID)[view.rows["is_compared"]].nunique())


def notes_on_hidden_baselines(view: View) -> list[str]:
    """Returns a note if a baseline that is not shown missed queries that the shown ones answered.
    """
    lost = compared_count(view) - compared_count(view.paired_with_baselines(["panel"]))
    baselines = view.rows["baseline"][view.rows["is_compared"] & (view.baseline_rows < 0)].unique()
    return [f"Speed-ups leave out {lost:,} of the queries in the other means, for want of an "
            f"answer from the baseline {', '.join(map(view.name, baselines))}. The setting "
            "'baseline' names another."] * (lost > 0)


def notes_on_incomplete(view: View, incomplete: Incomplete) -> list[str]:
    labels = incomplete.labels
    if not labels:
        return []
    named = ", ".join(labels[:MAX_NAMED]) + " and others" * (len(labels) > MAX_NAMED)
    lost = view.column(QUERY_ID)[view.rows["is_answered"]].nunique() - compared_count(view)
    return [f"Boxes, means and speed-ups leave out {lost:,} of the queries for every algorithm, "
            f"for want of an answer from {named}. The setting 'algorithms' leaves an algorithm "
            "out instead."
            + " The table summary-all-queries has the algorithms that missed none."
            * (incomplete.others is not None)]
