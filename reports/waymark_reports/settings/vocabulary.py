"""The words of an experiment that its `report:` section may use."""

from dataclasses import dataclass

from ..columns import FAMILY
from ..labels import stems_of, swept_values
from ..metrics import Metric
from ..schema import RESULTS, Schema


@dataclass(frozen=True)
class Vocabulary:
    algorithms: list[str]
    scenarios: list[str]
    schema: Schema
    # The families of maps may be left out, if they are only the scenarios.
    families: tuple[str, ...] = ()

    @property
    def metrics(self) -> dict[str, Metric]:
        """Each metric, both under its own name and under the name of its column."""
        return {word: metric for metric in self.schema.metrics.values()
                for word in (metric.name, metric.column)}

    @property
    def conditions(self) -> list[str]:
        """The columns that may select rows. None is an outcome, so none favours an algorithm."""
        columns = self.schema.files[RESULTS]
        return [name for name, column in columns.items()
                if column.role in ("query", "parameter") or name in ("scenario", "setting", "map")
                ] + [FAMILY] * (FAMILY not in columns)

    @property
    def labels_and_series(self) -> list[str]:
        return list(dict.fromkeys([*self.algorithms,
                                   *(name for name, _ in swept_values(self.algorithms))]))

    @property
    def nameable(self) -> list[str]:
        """The words to which the key `names` may give a shown name."""
        stems = [stem for label in self.algorithms for stem in stems_of(label) if stem]
        return list(dict.fromkeys([*stems, *self.labels_and_series, *self.scenarios, *self.families,
                                   *self.metrics, *self.conditions]))
