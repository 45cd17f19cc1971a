"""Reads one result folder."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from .columns import (BASELINE, COST_UNIT, ENDS, EXPANSIONS, GAP, GUARANTEE, LENGTH_COLUMNS,
                      QUERY_FINGERPRINT, ROW_KEYS, TEXT_COLUMNS, TIME)
from .csv_files import read_csv, require_unique
from .errors import InputError
from .old_manifests import in_present_form
from .passes import Passes, read_passes, without_passes
from .provenance import provenance_of
from .schema import PASSES, PREPARATIONS, RESULTS, Schema, schema_of
from .yaml_files import read_yaml

FORMAT_VERSIONS = ["1", "2"]
Parameters = dict[str, str]


@dataclass(frozen=True)
class Folder:
    path: Path
    name: str
    schema: Schema
    provenance: dict[str, str]
    input_hashes: dict[str, str]
    plugin_files: list[str]
    # The hash of results.csv is unknown if an addition to a folder of format 1 was stopped.
    results_hash: str | None
    # Format 1 has no passes.csv and no preparations.csv.
    is_format_1: bool
    warnings: list[str]
    busy_settings: list[str]
    # These hold all parameters, defaults included, by the algorithm's label or the setting's title.
    # A setting also has its `scenario` among them.
    algorithms: dict[str, Parameters]
    planned_settings: dict[str, Parameters]

    @property
    def per_map_columns(self) -> list[str]:
        return self.schema.names(PREPARATIONS, "measure")

    @cached_property
    def summary(self) -> pd.DataFrame:
        file, keys = self.path / "summary.csv", ["setting", "algorithm"]
        summary = read_csv(file, [*keys, "baseline", "guarantee"],
                           self.per_map_columns if self.is_format_1 else [])
        require_unique(summary, keys, file)
        return summary.rename(columns={"baseline": BASELINE, "guarantee": GUARANTEE})

    @cached_property
    def settings(self) -> dict[str, Parameters]:
        """The parameters of the settings that have results, by title."""
        titles = set(self.summary["setting"])
        return {title: own for title, own in self.planned_settings.items() if title in titles}

    def read_rows(self) -> tuple[pd.DataFrame, Passes]:
        """Returns the rows of results.csv and the times of their passes.

        The rows lack the parameters, which would take much memory and are in the manifest. They
        gain their baseline, their guarantee and the measures of their preparation.
        """
        file = self.path / RESULTS
        # The report itself needs the first of these, so a folder that lacks one is refused.
        numbers = [*QUERY_FINGERPRINT, *LENGTH_COLUMNS, TIME, EXPANSIONS, GAP,
                   *self.schema.names(RESULTS, "query", "answer", "measure")]
        texts = [*TEXT_COLUMNS, *ENDS, *(name for name in numbers if name == COST_UNIT)]
        rows = read_csv(file, texts, [name for name in dict.fromkeys(numbers) if name not in texts])
        if rows.empty:
            raise InputError(f"{file}: there are no rows")
        require_unique(rows, ROW_KEYS, file)
        add_columns(rows, self.summary, ["setting", "algorithm"])
        is_known = rows[["algorithm", BASELINE]].isin(list(self.algorithms)).all(axis=1)
        is_known &= rows["setting"].isin(list(self.settings))
        if not is_known.all():
            raise InputError(f"{file}: row {is_known.idxmin() + 1} is cut short, or its setting or "
                             "algorithm is not in summary.csv and manifest.yaml")
        rows["query"] = rows["query"].astype("int64")
        if self.is_format_1:
            return rows, without_passes(rows)
        file, keys = self.path / PREPARATIONS, ["setting", "map", "algorithm"]
        preparations = read_csv(file, keys, self.per_map_columns)
        require_unique(preparations, keys, file)
        add_columns(rows, preparations, keys)
        return rows, read_passes(self.path / PASSES, self.schema.names(PASSES, "measure"), rows)

    def has_changed(self) -> bool:
        """Says whether results.csv has been edited since the run wrote it."""
        return self.results_hash not in (None, sha256_of(self.path / RESULTS))


def sha256_of(path: Path) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def add_columns(rows: pd.DataFrame, table: pd.DataFrame, keys: list[str]) -> None:
    """Joins the other columns of `table` to `rows` in place, since a copy may be large."""
    added = list(table.columns.drop(keys))
    rows[added] = rows[keys].merge(table, how="left")[added]


def parameters_of(entry: dict[str, Any], *other_keys: str) -> Parameters:
    return {key: str(value) for key, value in entry.items() if key not in other_keys}


def read_folder(path: Path) -> Folder:
    file = path / "manifest.yaml"
    manifest = read_yaml(file)
    try:
        if manifest["format_version"] not in FORMAT_VERSIONS:
            raise InputError(f"{path}: its format has version {manifest['format_version']}, "
                             f"and this Waymark reads versions {' and '.join(FORMAT_VERSIONS)}")
        manifest = in_present_form(manifest, path)
        if "results_sha256" not in manifest:
            raise InputError(f"{path}: this run has not finished; repeat its command to finish it")
        return Folder(
            path,
            name=str(manifest["name"]),
            schema=schema_of(manifest),
            provenance=provenance_of(manifest),
            input_hashes={str(each["file"]): str(each["sha256"]) for each in manifest["inputs"]},
            plugin_files=[str(each["file"]) for each in manifest.get("plugins") or []],
            results_hash=manifest["results_sha256"],
            is_format_1=manifest["format_version"] == "1",
            warnings=list(map(str, manifest.get("warnings") or [])),
            busy_settings=list(map(str, manifest.get("busy_settings") or [])),
            algorithms={each["label"]: parameters_of(each, "label", "baseline")
                        for each in manifest["algorithms"]},
            planned_settings={
                each["setting"]: {"scenario": each["name"],
                                  **parameters_of(each, "name", "setting")}
                for each in manifest["scenarios"]},
        )
    except KeyError as error:
        raise InputError(f"{file}: the key {error} is missing") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise InputError(f"{file}: this is not the manifest of a result folder") from error
