"""Reads one result folder."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from .csv_files import read_csv, read_header
from .errors import InputError
from .metrics import (MAP_COLUMNS, QUERY_COLUMNS, ROW_KEYS, TEXT_COLUMNS, is_measure,
                      is_parameter)
from .passes import Passes, read_passes, without_passes
from .yaml_files import read_yaml

FORMAT_VERSIONS = ["1", "2"]
Parameters = dict[str, str]


@dataclass(frozen=True)
class Folder:
    path: Path
    name: str
    problem: str
    provenance: dict[str, str]
    input_hashes: dict[str, str]
    # There is none if an addition to a folder of format 1 was stopped.
    results_hash: str | None
    # Format 1 has no passes.csv and no preparations.csv.
    is_format_1: bool
    warnings: list[str]
    busy_settings: list[str]
    # The manifest's entries, with every default.
    algorithms: dict[str, Parameters]
    sweep_points: list[Parameters]

    @cached_property
    def columns(self) -> list[str]:
        return read_header(self.path / "results.csv")

    @cached_property
    def summary(self) -> pd.DataFrame:
        texts = ["scenario", "setting", "algorithm", "baseline", "guarantee"]
        parameters = list(filter(is_parameter, self.columns))
        return read_csv(self.path / "summary.csv", texts + parameters, MAP_COLUMNS)

    @cached_property
    def settings(self) -> dict[str, Parameters]:
        """The scenario and all parameters of each setting."""
        # The manifest has them in the same order, but without their titles.
        points = iter(self.sweep_points)
        settings = {}
        for row in self.summary.drop_duplicates("setting").to_dict("records"):
            given = {key: value for key, value in row.items()
                     if value and is_parameter(key) and not key.startswith("algorithm.")}
            wanted = {**given, "name": row["scenario"]}.items()
            point = next((point for point in points if wanted <= point.items()), given)
            settings[row["setting"]] = {"scenario": row["scenario"], **parameters_of(point)}
        return settings

    def read_rows(self) -> tuple[pd.DataFrame, Passes]:
        """results.csv without its parameters, and with what only the other files know."""
        file = self.path / "results.csv"
        measures = ["time_ns", "expansions", "gap", *filter(is_measure, self.columns)]
        rows = read_csv(file, TEXT_COLUMNS, dict.fromkeys(QUERY_COLUMNS + measures))
        if rows.empty:
            raise InputError(f"{file}: there are no rows")
        require_unique(rows, ROW_KEYS, file)
        keys = ["setting", "algorithm"]
        require_unique(self.summary, keys, self.path / "summary.csv")
        added = ["baseline", "guarantee", *MAP_COLUMNS]
        rows[added] = rows[keys].merge(self.summary[keys + added], how="left")[added]
        is_known = rows[["algorithm", "baseline"]].isin(list(self.algorithms)).all(axis=1)
        if not is_known.all():
            raise InputError(f"{file}: row {is_known.idxmin() + 1} is cut short, or its setting or "
                             "algorithm is not in summary.csv and manifest.yaml")
        rows["query"] = rows["query"].astype("int64")
        if self.is_format_1:
            return rows, without_passes(rows)
        file, keys = self.path / "preparations.csv", ["setting", "map", "algorithm"]
        preparations = read_csv(file, keys, MAP_COLUMNS)
        require_unique(preparations, keys, file)
        rows[MAP_COLUMNS] = rows[keys].merge(preparations, how="left")[MAP_COLUMNS]
        return rows, read_passes(self.path / "passes.csv", rows)

    def has_changed(self) -> bool:
        if self.results_hash is None:
            return False
        digest = hashlib.sha256()
        with open(self.path / "results.csv", "rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
        return digest.hexdigest() != self.results_hash


def require_unique(table: pd.DataFrame, keys: list[str], file: Path) -> None:
    is_bad = table.duplicated(keys) | table[keys].isna().any(axis=1)
    if is_bad.any():
        raise InputError(f"{file}: row {is_bad.idxmax() + 1} lacks its {', '.join(keys)}, "
                         "or repeats those of another")


def parameters_of(entry: dict[str, Any]) -> Parameters:
    return {key: str(value) for key, value in entry.items() if is_parameter(key)}


def plugin_text(plugin: dict[str, str]) -> str:
    remark = "" if plugin["optimised"] == "true" else ", not optimised"
    return f"{Path(plugin['file']).name} (SHA-256 {plugin['sha256'][:12]}{remark})"


def provenance_of(manifest: dict[str, Any]) -> dict[str, str]:
    program, machine, limits = manifest["waymark"], manifest["machine"], manifest["limits"]
    cpus = Counter(host["cpu"] for host in manifest.get("hosts") or [])
    hosts = "; ".join(f"{count} with {cpu}" for cpu, count in cpus.items())
    added = manifest.get("added_later") or []
    return {
        "Program": f"Waymark {program['version']} ({program['commit']})",
        "Compiler": f"{program['compiler']} {program['flags']}",
        "Plugins": ", ".join(map(plugin_text, manifest.get("plugins") or [])) or "none",
        "Machine": f"{machine['cpu']}, {machine['cores']} cores",
        **({"Hosts of the searches": hosts} if hosts and cpus != {machine["cpu"]: 1} else {}),
        "System": str(machine["system"]),
        "Load at the start": str(machine["load"]),
        "Timed passes": str(manifest["repetitions"]),
        "Limits": f"{int(limits['time_ns']) / 1e9:g} s for a query, "
                  f"{int(limits['memory_bytes']) / 2**30:g} GiB",
        "Started": str(manifest.get("first_started", manifest["started"])),
        **({"Added later": f"{', '.join(added)}, by {manifest['started']}"} if added else {}),
    }


def drop_stopped_addition(manifest: dict[str, Any]) -> None:
    """In format 1, an addition replaced the manifest at its start, but the rows only at its end."""
    finished = [entry for entry, key in zip(manifest["algorithms"],
                                            manifest["identity"]["algorithms"])
                if key in manifest["finished_before"]]
    labels = [entry["label"] for entry in finished]
    manifest.update(algorithms=finished, results_sha256=None,
                    added_later=[label for label in manifest["added_later"] if label in labels])


def read_folder(path: Path) -> Folder:
    file = path / "manifest.yaml"
    try:
        manifest = read_yaml(file)
        if manifest["format_version"] not in FORMAT_VERSIONS:
            raise InputError(f"{path}: its format has version {manifest['format_version']}, "
                             f"and this Waymark reads versions {' and '.join(FORMAT_VERSIONS)}")
        if "results_sha256" not in manifest and manifest.get("finished_before"):
            drop_stopped_addition(manifest)
        return Folder(
            path,
            name=str(manifest["name"]),
            problem=str(manifest["scenarios"][0].get("problem.kind", "shortest-path")),
            provenance=provenance_of(manifest),
            input_hashes={str(each["file"]): str(each["sha256"]) for each in manifest["inputs"]},
            results_hash=manifest["results_sha256"],
            is_format_1=manifest["format_version"] == "1",
            warnings=list(map(str, manifest.get("warnings") or [])),
            busy_settings=list(map(str, manifest.get("busy_settings") or [])),
            algorithms={each["label"]: parameters_of(each) for each in manifest["algorithms"]},
            sweep_points=[dict(each) for each in manifest["scenarios"]],
        )
    except KeyError as error:
        raise InputError(f"{file}: the key {error} is missing") from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise InputError(f"{file}: this is not the manifest of a result folder") from error
