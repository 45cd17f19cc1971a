"""A measured column as a report shows it: its name, titles, unit and scale."""

from dataclasses import dataclass, replace

from .labels import title_from_name

MS_PER_NS = 1e-6
# For each unit of a result file, the unit that is shown and the factor that converts to it.
SHOWN_UNITS = {"ns": ("ms", MS_PER_NS), "bytes": ("MiB", 2**-20),
               "share": ("%", 100), "indicator": ("%", 100)}


@dataclass(frozen=True)
class Column:
    """One entry of a manifest's `columns`. harness/model/column.hpp explains the values."""

    name: str
    role: str
    unit: str = "none"
    scale: str = "log"
    best: str = "least"
    metric: str = ""
    title: str = ""
    heading: str = ""

    @property
    def is_measured(self) -> bool:
        return self.role in ("measure", "answer")


@dataclass(frozen=True)
class Metric:
    # The metric has this name in the `report:` section and in the names of figures.
    name: str
    column: str
    # The title is for an axis, and the shorter heading for a column of a table.
    title: str
    heading: str
    stored_unit: str
    shown_unit: str
    # A stored value is multiplied by this factor before it is shown.
    factor: float
    # None lets the values decide the scale.
    is_logarithmic: bool | None
    # A table marks the "least" or the "most" in bold, or with None, neither.
    best: str | None
    # Such a metric has one value for all of an algorithm's queries on a map.
    is_per_map: bool
    # The linear axis of a ratio, such as a stretch, need not reach down to zero.
    is_ratio: bool

    @property
    def is_time(self) -> bool:
        return self.stored_unit == "ns"

    @property
    def is_speedup(self) -> bool:
        return self.stored_unit == "speedup"

    def with_unit(self, text: str) -> str:
        return f"{text} ({self.shown_unit})" if self.shown_unit else text


def metric_of(column: Column, is_per_map: bool, cost_unit: str) -> Metric:
    """Makes the name, the title and the heading from the column's name where they are empty."""
    stem = column.name.removesuffix("_ns") if column.unit == "ns" else column.name
    words = title_from_name(stem)
    shown_unit, factor = SHOWN_UNITS.get(
        column.unit, (cost_unit if column.unit == "cost" else "", 1))
    return Metric(
        name=column.metric or stem.replace("_", "-"), column=column.name,
        title=column.title or words, heading=column.heading or words,
        stored_unit=column.unit, shown_unit=shown_unit, factor=factor,
        is_logarithmic={"log": True, "linear": False}.get(column.scale),
        best=None if column.best == "neither" else column.best, is_per_map=is_per_map,
        is_ratio=column.unit == "ratio")


def speedup_metric(time: Metric) -> Metric:
    """Returns what a table shows as the metric `speedup`, which is worked out from the times."""
    return replace(time, name="speedup", title="Speed-up", heading="Speed-up",
                   stored_unit="speedup", shown_unit="", factor=1, best="most")
