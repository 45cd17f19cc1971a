"""The speed-up of each algorithm over its baseline."""

from collections import defaultdict

import pandas as pd

from ..aggregates import as_table, speedups
from ..columns import TIME
from ..drawing import marks
from ..drawing.chart import Axis, Chart
from ..metrics import Metric
from ..view import View
from ..wording import in_sentence
from .remarks import COMPARED, answered_margin, compared_counts, interval_remark, with_line_texts


def algorithms_by_baseline(view: View) -> dict[str, list[str]]:
    """Returns the shown names of the baselines, and of the algorithms that have each.

    If there are several, a series stands for those members that are paired like with like.
    """
    pairs = view.rows[["algorithm", "baseline", "label"]].drop_duplicates()
    series = view.study.series
    found: dict[str, list[str]] = defaultdict(list)
    for algorithm, baseline, label in pairs.to_numpy():
        own, other, name = series.get(algorithm), series.get(baseline), view.name(baseline)
        if own and other and own[1:] == other[1:] and pairs["baseline"].nunique() > 1:
            label, name = view.label_of(own.series), view.label_of(other.series)
        found[name] += [label] * (label not in found[name] and algorithm != baseline)
    return found


def baseline_words(view: View) -> str:
    names = list(algorithms_by_baseline(view))
    return names[0] if len(names) == 1 else "the baseline"


def speedup_title(view: View, metric: Metric) -> str:
    gain = "Speed-up" if metric.column == TIME else (
        f"Reduction factor in {in_sentence(view.heading(metric))}")
    return f"{gain} over {baseline_words(view)}"


def speedup_caption(view: View, metric: Metric, cells: pd.DataFrame,
                    queries: str = COMPARED) -> str:
    return (f"{speedup_title(view, metric)}: the baseline's mean "
            f"{in_sentence(view.heading(metric))} over the algorithm's, on {queries}."
            + interval_remark(cells, metric))


def speedup_chart(view: View, metric: Metric) -> Chart:
    view = view.paired_with_baselines(["panel"])
    cells = with_line_texts(as_table(speedups(view, metric, [])), "speedup")
    if cells["baseline"].nunique() > 1:
        others = cells[cells["baseline"] != cells["algorithm"]].dropna(subset="baseline")
        against = others.groupby("algorithm")["baseline"].agg(lambda each: "; ".join(each.unique()))
        cells["_label"] += (" vs. " + cells["algorithm"].map(against).astype(object)).fillna("")
    axis = Axis(speedup_title(view, metric), ("speedup", "low", "high"), True, includes=(1,))
    return Chart(speedup_caption(view, metric, cells), cells, marks.intervals, axis, None,
                 view.styles, compared_counts(cells), margin=answered_margin(cells))
