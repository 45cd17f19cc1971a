"""The words of an experiment that its `report:` section may use."""

from dataclasses import dataclass

from ..labels import stems_of
from ..metrics import Metric
from ..schema import RESULTS, Schema


@dataclass(frozen=True)
class Vocabulary:
    algorithms: list[str]
    scenarios: list[str]
    schema: Schema

    @property
    def metrics(self) -> dict[str, Metric]:
        """Each metric, both under its own name and under the name of its column."""
        return {word: metric for metric in self.schema.metrics.values()
                for word in (metric.name, metric.column)}

    @property
    def conditions(self) -> list[str]:
        """The columns that may select rows. None is an outcome, so none favours an algorithm."""
        return [name for name, column in self.schema.files[RESULTS].items()
                if column.role in ("query", "parameter") or name in ("scenario", "setting", "map")]

    @property
    def groups(self) -> list[str]:
        """The columns that may sort rows into panels, which must hold every algorithm."""
        return [column for column in self.conditions if not column.startswith("algorithm.")]

    @property
    def nameable(self) -> list[str]:
        """The words to which the key `names` may give a shown name."""
        stems = [stem for label in self.algorithms for stem in stems_of(label) if stem]
        return list(dict.fromkeys([*stems, *self.scenarios, *self.metrics, *self.conditions]))
