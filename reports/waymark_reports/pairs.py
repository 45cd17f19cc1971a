"""Pairs each row of a view with its baseline's row, and estimates means and speed-ups from them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from .columns import ADDITION, BASELINE, BASELINE_PASSES, BASELINE_TIME, OWN_PASSES, RUN, TIME
from .estimates import TOO_FEW_QUERIES, Estimate, Sample, mean_of_counts, ratio_of_means
from .metrics import Metric
from .passes import NO_PASSES
from .view import View


def own_values(view: View, metric: Metric) -> pd.DataFrame:
    """Returns each row's `value`, its `map_number`, and the row number of its `passes`.

    The value is missing unless the query is compared.
    """
    return pd.DataFrame({"value": view.values(metric), "passes": view.column(OWN_PASSES),
                         "map_number": view.of_rows(view.study.map_numbers)})


def paired_values(view: View, metric: Metric) -> pd.DataFrame:
    """Returns the columns of `own_values`, and the baseline's value and passes for the same query.

    The baseline's columns are `base` and `base_passes`, and are filled even if the view does not
    show the baseline. `is_side_by_side` says whether the two were timed in the same passes.
    """
    rows = view.study.rows
    baselines = rows[[metric.column, RUN, ADDITION, OWN_PASSES]].reindex(view.baseline_rows)
    baselines = baselines.set_axis(view.rows.index)
    base, passes = baselines[metric.column], baselines[OWN_PASSES]
    is_side_by_side = ((baselines[RUN] == view.column(RUN))
                       & (baselines[ADDITION] == view.column(ADDITION)))
    if metric.column == TIME and BASELINE_TIME in rows:
        # An algorithm that was added later had its baseline timed again beside it. But if the
        # baseline has been redone since, that time is of code which has been replaced.
        again = view.column(BASELINE_TIME)
        is_again = ((view.column(BASELINE) == view.rows["baseline"]) & (base + again).notna()
                    & (baselines[ADDITION] <= view.column(ADDITION)))
        base = base.mask(is_again, again)
        passes = passes.mask(is_again, view.column(BASELINE_PASSES))
        is_side_by_side |= is_again
    own = own_values(view, metric)
    return own.assign(base=base.where(own["value"].notna()) * metric.factor,
                      is_side_by_side=is_side_by_side,
                      base_passes=passes.fillna(NO_PASSES).astype("int64"))


@dataclass(frozen=True)
class Estimator:
    """Estimates the mean or the speed-up of one cell.

    Its methods take the rows of that cell from `own_values` or `paired_values`, without missing
    values.
    """

    view: View
    metric: Metric

    def sample(self, values: pd.Series, places: pd.Series) -> Sample:
        has_passes = self.metric.column == TIME
        return Sample(values.to_numpy(),
                      self.view.study.passes.at(places.to_numpy()) if has_passes else None)

    def checked(self, estimate: Estimate) -> Estimate:
        """Drops or rewords what an estimate claims beyond its data.

        A metric that is measured once for each map has maps, not queries, as its sample. For a time
        whose passes are not kept, only several maps show how much it depends on its process.
        """
        if self.metric.is_per_map and estimate.no_interval_because == TOO_FEW_QUERIES:
            return estimate._replace(no_interval_because=TOO_FEW_QUERIES.replace("queries", "maps"))
        if self.metric.is_time and self.metric.column != TIME and estimate.covers == "queries":
            return Estimate(estimate.value, no_interval_because=(
                "the passes of this time are not kept, and there is only one map"))
        return estimate

    def mean(self, rows: pd.DataFrame) -> Estimate:
        maps = rows["map_number"].to_numpy()
        if not self.metric.is_time or not rows["value"].any():
            return self.checked(
                mean_of_counts(rows["value"].to_numpy(), maps, self.view.selection.seed))
        sample = self.sample(rows["value"], rows["passes"])
        return self.checked(ratio_of_means(sample, sample.ones(), maps))

    def speedup(self, rows: pd.DataFrame) -> Estimate:
        estimate = ratio_of_means(self.sample(rows["base"], rows["base_passes"]),
                                  self.sample(rows["value"], rows["passes"]),
                                  rows["map_number"].to_numpy())
        if np.isnan(estimate.value):
            return estimate
        if self.metric.is_per_map and self.metric.is_time:
            return Estimate(estimate.value, no_interval_because=(
                "preparations are timed once, in the order of the list, and may be shared"))
        if self.metric.is_time and not rows["is_side_by_side"].all():
            return Estimate(estimate.value, no_interval_because=(
                "the two were not timed side by side, so the machine may have changed between"))
        return self.checked(estimate)
