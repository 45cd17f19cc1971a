"""Judges the result folders of `waymark calibrate`, whose true speed-ups are known."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from .aggregates import as_table, speedups
from .columns import TIME
from .combining import read_study
from .selection import view_of
from .settings.model import Selection
from .study import Study

FEW_QUERIES = 20


class Check(NamedTuple):
    """A measured share with its limit, which is an upper one unless `is_lower_limit` is set."""

    what: str
    share: float
    limit: float
    is_lower_limit: bool = False

    @property
    def holds(self) -> bool:
        return self.share >= self.limit if self.is_lower_limit else self.share <= self.limit


def speedup_rows(study: Study, label: str) -> pd.DataFrame:
    """Returns the rows of a report's speed-up table whose algorithm starts with `label`."""
    cells = as_table(speedups(view_of(study, Selection()), study.schema.metric(TIME), []))
    return cells[cells["algorithm"].str.startswith(label)]


def identical_pairs(study: Study) -> pd.DataFrame:
    """Returns the speed-ups of copies of one algorithm over another copy, which are truly 1."""
    copies = speedup_rows(study, "copy")
    return copies[copies["algorithm"] != copies["baseline"]]


def order_check(study: Study, name: str) -> Check:
    """Checks that an algorithm's time does not depend on its position in the list."""
    copies = speedup_rows(study, "copy")["speedup"]
    maps = study.rows["map"].nunique()
    return Check(f"{len(copies)} copies of {name} on {maps} small maps differ by",
                 copies.max() / copies.min() - 1, 0.03)


def few_queries_checks(study: Study) -> Iterator[Check]:
    """Checks that a few queries take as long alone as they do at the start of a large set."""
    rows = study.rows.assign(count=study.column("queries.count").astype(int))
    times = rows[rows["query"] < FEW_QUERIES].groupby(["algorithm", "count"], sort=False)[TIME]
    for name, (alone, among_many) in times.mean().unstack().iterrows():
        yield Check(f"{FEW_QUERIES} queries of {name}, alone and among {rows['count'].max():,}, "
                    "differ by", max(alone, among_many) / min(alone, among_many) - 1, 0.1)


def interval_checks(study: Study, where: str) -> Iterator[Check]:
    """Checks the rates of false alarms and of detection. A missing interval counts against both."""
    pairs, slowed = identical_pairs(study), speedup_rows(study, "slowed")
    yield Check(f"Intervals of {len(pairs)} identical pairs {where} that exclude 1",
                1 - ((pairs["low"] <= 1) & (pairs["high"] >= 1)).mean(), 0.1)
    yield Check(f"Planted slowdowns of 10% {where} that are found, of {len(slowed)}",
                (slowed["high"] < 1).mean(), 0.8, is_lower_limit=True)


def busy_check(study: Study) -> Check:
    ratios = identical_pairs(study)["speedup"]
    return Check(f"Of {len(ratios)} identical pairs beside four busy processes, over 15% apart",
                 1 - ratios.between(1 / 1.15, 1.15).mean(), 0.05)


def judge_calibration(folder: Path) -> tuple[list[str], bool]:
    """Returns the lines to print, and whether all checks hold."""
    studies = {name: read_study([folder / name]) for name in (
        "order-jps", "order-ch", "few-queries", "one-map", "many-maps", "busy")}
    checks = [order_check(studies["order-jps"], "jps"), order_check(studies["order-ch"], "ch"),
              *few_queries_checks(studies["few-queries"]),
              *interval_checks(studies["one-map"], "on one map"),
              *interval_checks(studies["many-maps"], "on many maps"), busy_check(studies["busy"])]
    width = max(len(check.what) for check in checks)
    lines = [f"{'':{width}}  measured  target"]
    for check in checks:
        target = f"at {'least' if check.is_lower_limit else 'most'} {check.limit:.0%}"
        lines.append(f"{check.what:{width}}  {check.share:8.1%}  {target:12}  "
                     + ("ok" if check.holds else "MISSED"))
    has_passed = all(check.holds for check in checks)
    lines += ["", "This machine's timings meet every target." if has_passed else
              "This machine's timings miss a target. Stop other work on it, or give your "
              "experiments more 'repetitions'."]
    if any(study.runs[0].folder.busy_settings for name, study in studies.items() if name != "busy"):
        lines.append("Other processes were busy during the checks that need an idle machine.")
    return lines, has_passed
