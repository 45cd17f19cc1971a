"""The kinds of figure that the `report:` section and a kind of problem can ask for."""

from dataclasses import dataclass

from ..columns import GAP, TIME


@dataclass(frozen=True)
class FigureKind:
    # A figure of this kind takes these keys, beside those that all figures take.
    keys: tuple[str, ...]
    # It shows this column unless the key `metric` names another.
    usual_metric: str = TIME
    # It reads these columns from the problem's detail file.
    detail_columns: tuple[str, ...] = ()


FIGURE_KINDS = {
    "box": FigureKind(("name", "metric", "scale", "x")),
    "speedup": FigureKind(("name", "metric", "x")),
    "sweep": FigureKind(("name", "metric", "scale", "x")),
    "scatter": FigureKind(("name", "metric", "scale")),
    "cactus": FigureKind(("name", "metric", "scale")),
    "profile": FigureKind(("name", "metric")),
    "tradeoff": FigureKind(("name", "metric", "scale", "x"), usual_metric=GAP),
    "latency": FigureKind(("name",), detail_columns=("replan", TIME)),
    "stretch-overlap": FigureKind(("name",), detail_columns=("rank", "stretch", "overlap")),
    "defaults": FigureKind(()),
}
