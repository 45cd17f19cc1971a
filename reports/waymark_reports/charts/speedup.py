"""The speed-up of each algorithm over its baseline."""

import pandas as pd

from ..aggregates import as_table, speedups
from ..columns import TIME
from ..drawing import marks
from ..drawing.chart import Axis, Chart
from ..metrics import Metric
from ..view import View
from ..wording import in_sentence
from .remarks import COMPARED, compared_counts, interval_remark, with_line_texts


def baseline_words(cells: pd.DataFrame) -> str:
    baselines = cells["baseline"].dropna().unique()
    return str(baselines[0]) if len(baselines) == 1 else "the baseline"


def speedup_title(view: View, metric: Metric, cells: pd.DataFrame) -> str:
    gain = "Speed-up" if metric.column == TIME else (
        f"Reduction factor in {in_sentence(view.heading(metric))}")
    return f"{gain} over {baseline_words(cells)}"


def speedup_caption(view: View, metric: Metric, cells: pd.DataFrame,
                    queries: str = COMPARED) -> str:
    return (f"{speedup_title(view, metric, cells)}: the baseline's mean "
            f"{in_sentence(view.heading(metric))} over the algorithm's, on {queries}."
            + interval_remark(cells, metric))


def speedup_chart(view: View, metric: Metric) -> Chart:
    view = view.paired_with_baselines(["panel"])
    cells = with_line_texts(as_table(speedups(view, metric, [])), "speedup")
    if cells["baseline"].nunique() > 1:
        others = cells[cells["baseline"] != cells["algorithm"]].dropna(subset="baseline")
        against = others.groupby("algorithm")["baseline"].agg(lambda each: "; ".join(each.unique()))
        cells["_label"] += (" vs. " + cells["algorithm"].map(against).astype(object)).fillna("")
    axis = Axis(speedup_title(view, metric, cells), ("speedup", "low", "high"), True, includes=(1,))
    return Chart(speedup_caption(view, metric, cells), cells, marks.intervals, axis, None,
                 view.styles, compared_counts(cells), margin={"answered": "_answered"})
