"""Finds the queries on which each algorithm does worst against its baseline."""

import os
import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from .columns import EXPANSIONS, RUN, TIME
from .metrics import Metric
from .pairs import paired_values
from .study import Run
from .view import View
from .wording import three_digits

QUERIES_KEPT = 10
COST, NO_ANSWER = "cost", "no answer"


class Finding(NamedTuple):
    """One query as the page shows it."""

    summary: str
    details: str
    command: str


def repeat_command(run: Run, row: Any) -> str:
    """Returns the command that repeats a row beside its baseline, from the result folder."""
    def own(names: dict[str, str], name: str) -> list[str]:
        return [old for old, new in names.items() if new == name]

    labels = own(run.labels, row.baseline) + own(run.labels, row.algorithm)
    plugins = [os.path.relpath(file, run.folder.path.resolve()) if Path(file).is_absolute()
               else file for file in run.folder.plugin_files]
    return shlex.join([
        "waymark", "repeat", "experiment.yaml", f"--setting={own(run.settings, row.setting)[0]}",
        f"--map={row.map}", f"--query={row.query}", *(f"--algorithm={label}" for label in labels),
        *(f"--plugin={file}" for file in plugins)])


def highest_ratios(view: View, metric: Metric) -> pd.DataFrame:
    pairs = paired_values(view, replace(metric, factor=1))[["value", "base"]]
    ratios = (pairs["value"] / pairs["base"])[pairs["base"] > 0].dropna()
    if metric.column == COST:
        ratios = ratios[ratios > 1]
    highest = ratios.sort_values(ascending=False, kind="stable")
    highest = highest.groupby(view.rows["algorithm"]).head(QUERIES_KEPT)
    return pairs.loc[highest.index].assign(ratio=highest, metric=metric.column)


def worst_queries(view: View) -> pd.DataFrame:
    """Returns each algorithm's worst queries in time, expansions and cost, and those it missed.

    All queries count that both the algorithm and its baseline answered, whatever the others did.
    """
    rows = view.rows[["row", "algorithm", "baseline", "is_answered"]]
    rows = rows[(rows["algorithm"] != rows["baseline"]) & ~rows["row"].duplicated()]
    view = replace(view, rows=rows.assign(is_compared=rows["is_answered"]))
    missed = rows[~rows["is_answered"] & (view.baseline_rows >= 0)]
    metrics = view.study.schema.metrics
    found = pd.concat([
        *(highest_ratios(view, metrics[column]) for column in (TIME, EXPANSIONS, COST)
          if column in metrics),
        missed.groupby("algorithm").head(QUERIES_KEPT)[[]].assign(metric=NO_ANSWER)])
    own = rows.loc[found.index]
    facts = view.study.rows.loc[own["row"], ["setting", "map", "query", "status", RUN]]
    found = pd.concat([each.reset_index(drop=True) for each in (
        own[["algorithm", "baseline"]], found[["metric"]], facts,
        found[["value", "base", "ratio"]].rename(columns={"base": "baseline_value"}))], axis=1)
    found["command"] = [repeat_command(view.study.runs[number], row)
                        for number, row in zip(found.pop(RUN), found.itertuples())]
    order = found["algorithm"].map(view.study.algorithms.index.get_loc)
    return found.iloc[order.argsort(kind="stable")].reset_index(drop=True)


def findings_of(view: View, worst: pd.DataFrame) -> dict[tuple[str, str], dict[str, Finding]]:
    """Returns the very worst query by the names of an algorithm and its baseline, and by heading.
    """
    findings: dict[tuple[str, str], dict[str, Finding]] = {}
    for row in worst.drop_duplicates(["algorithm", "metric"]).itertuples():
        heading, summary, values = "No answer", row.status, ""
        if row.metric != NO_ANSWER:
            metric = view.metric(row.metric)
            own, base = (three_digits(each * metric.factor)
                         for each in (row.value, row.baseline_value))
            heading, summary = view.heading(metric), f"{row.ratio:,.2f}\N{MULTIPLICATION SIGN}"
            values = f"{own} against {base} {metric.shown_unit}".strip() + ", on "
        findings.setdefault((view.name(row.algorithm), view.name(row.baseline)), {})[heading] = (
            Finding(f"{summary}, query {row.query}", f"{values}{view.name(row.setting)}, {row.map}",
                    row.command))
    return findings
