"""The speed-up of each algorithm over its baseline."""

import pandas as pd

from ..aggregates import as_table, speedups
from ..columns import TIME
from ..drawing import marks
from ..drawing.chart import Axis, Chart
from ..metrics import Metric
from ..view import View
from ..wording import in_sentence
from .remarks import COMPARED, answered_margin, compared_counts, interval_remark, with_line_texts


def baseline_words(view: View) -> str:
    """Names the baseline, or the series whose members are the baselines."""
    baselines = view.rows["baseline"].unique()
    names = {view.label_of(each) for each in baselines}
    if len(names) > 1 and all(each in view.study.series for each in baselines):
        names = {view.label_of(view.study.series[each].series) for each in baselines}
    return names.pop() if len(names) == 1 else "the baseline"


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
