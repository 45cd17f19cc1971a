"""Brings a manifest that has no schema into the present form.

Such manifests are in all folders of format 1 and in early folders of format 2. The tables below
describe what those releases wrote, so they stay as they are when the program's columns change.
"""

from pathlib import Path
from typing import Any

from .csv_files import read_csv, read_header
from .errors import InputError

Manifest = dict[str, Any]
Description = dict[str, str]

ROW_COLUMNS: dict[str, Description] = {
    **dict.fromkeys(["scenario", "setting", "map", "algorithm"], {"role": "key"}),
    **dict.fromkeys(["query", "source", "target"], {"role": "query"}),
}
RESULT_COLUMNS: dict[str, Description] = {
    **ROW_COLUMNS,
    "status": {"role": "status"},
    "cost": {"role": "answer", "unit": "cost", "scale": "linear"},
    "optimal_cost": {"role": "query", "unit": "cost"},
    "gap": {"unit": "share", "scale": "automatic", "title": "Gap to the optimal cost"},
    "expansions": {"title": "Expansions per query"},
    "generated": {"title": "Generated nodes per query"},
    "time_ns": {"unit": "ns", "title": "Time per query"},
    "bucket": {"role": "query", "title": "Bucket of path length"},
    "published_cost": {"role": "query", "unit": "cost"},
    "dijkstra_rank": {"role": "query", "title": "Dijkstra rank"},
    "host": {"role": "remark"},
    "note": {"role": "remark"},
}
PREPARATION_COLUMNS: dict[str, Description] = {
    "preparation_ns": {"unit": "ns", "title": "Preparation time"},
    "preparation_bytes": {"unit": "bytes", "title": "Memory after preparation"},
    "memory_bytes": {"unit": "bytes", "metric": "memory", "title": "Memory", "heading": "Memory"},
}
PASS_COLUMNS: dict[str, Description] = {**ROW_COLUMNS, "addition": {"role": "key"}}
COST: Description = {"role": "answer", "unit": "cost"}
DETAIL_COLUMNS: dict[str, dict[str, Description]] = {
    "replans.csv": {**ROW_COLUMNS, "replan": {"role": "key"}, "cost": COST, "optimal_cost": COST,
                    "time_ns": {"unit": "ns"}},
    "paths.csv": {**ROW_COLUMNS, "rank": {"role": "key"}, "cost": COST,
                  "stretch": {"unit": "ratio"}, "overlap": {"unit": "share"},
                  "nodes": {"role": "answer"}},
}
PATH_LIST_METRICS: dict[str, Description] = {
    "paths": {"role": "answer", "scale": "linear", "best": "most", "title": "Paths found"},
    "found_all": {"unit": "indicator", "scale": "linear", "best": "most",
                  "title": "Queries with all k paths"},
    "max_stretch": {"unit": "ratio", "scale": "linear", "best": "neither",
                    "title": "Greatest stretch", "heading": "Stretch"},
    "max_overlap": {"unit": "share", "scale": "linear", "best": "neither",
                    "title": "Greatest overlap", "heading": "Overlap"},
}
# These are the columns that each kind of problem added to results.csv.
KIND_METRICS: dict[str, dict[str, Description]] = {
    "shortest-path": {},
    "replanning": {
        "repair_expansions": {"metric": "repairs", "title": "Expansions after the first search"},
        "replans": {"best": "neither", "title": "Replans per episode"},
        "slowest_replan_ns": {"unit": "ns", "title": "Slowest replan of an episode"}},
    "k-paths": PATH_LIST_METRICS,
    "alternatives": PATH_LIST_METRICS,
}

USUAL_PROBLEM = {"detail_file": "", "query_noun": "query", "table_metrics": [],
                 "trend_metrics": ["time_ns", "expansions"], "parameter_titles": {}}
PATH_LIST_PROBLEM = {**USUAL_PROBLEM, "detail_file": "paths.csv", "trend_metrics": ["time_ns"],
                     "parameter_titles": {"problem.k": "Paths asked for, k"}}
STRETCH_OVERLAP = {"kind": "stretch-overlap", "only_if": "paths", "exceeds": 1}
PROBLEMS: dict[str, dict[str, Any]] = {
    "shortest-path": {
        **USUAL_PROBLEM,
        "figures": [{"kind": "profile"}, {"kind": "tradeoff", "only_if": "gap"},
                    {"kind": "preparation"}]},
    "replanning": {
        **USUAL_PROBLEM, "detail_file": "replans.csv", "query_noun": "episode",
        "table_metrics": ["repair_expansions", "slowest_replan_ns"],
        "parameter_titles": {
            "problem.sensor_radius": "Sensor radius (cells or links)",
            "problem.changes.congestion": "Share of the map congested in each step",
            "problem.changes.closures": "Share of the map closed in each step"},
        "figures": [{"kind": "box", "metric": "repair_expansions", "only_if": "replans"},
                    {"kind": "box", "metric": "slowest_replan_ns", "only_if": "replans"},
                    {"kind": "latency", "only_if": "replans"}]},
    "k-paths": {**PATH_LIST_PROBLEM, "table_metrics": ["paths"],
                "figures": [{**STRETCH_OVERLAP, "at_greatest": "problem.k"}]},
    "alternatives": {**PATH_LIST_PROBLEM, "figures": [STRETCH_OVERLAP],
                     "table_metrics": ["found_all", "max_stretch", "max_overlap"]},
}


def is_parameter(column: str) -> bool:
    return "." in column or column == "seed"


def describe(names: list[str], known: dict[str, Description]) -> list[Description]:
    """Describes columns as a schema does. Any unknown one is a parameter, a time or a count."""
    def by_name(name: str) -> Description:
        if is_parameter(name):
            return {"role": "parameter"}
        return {"unit": "ns"} if name.endswith("_ns") else {}

    return [{"name": name, "role": "measure", **known.get(name, by_name(name))} for name in names]


def columns_of(folder: Path, kind: str, is_format_1: bool) -> dict[str, list[Description]]:
    # Format 1 has the measures of preparations only as means over the maps, in summary.csv.
    prepared = read_header(folder / ("summary.csv" if is_format_1 else "preparations.csv"))
    columns = {
        "results.csv": describe(read_header(folder / "results.csv"),
                                RESULT_COLUMNS | KIND_METRICS[kind]),
        "preparations.csv": describe(
            [name for name in PREPARATION_COLUMNS
             if name in prepared or name != "preparation_bytes"], PREPARATION_COLUMNS),
    }
    if not is_format_1:
        columns["passes.csv"] = describe(read_header(folder / "passes.csv"), PASS_COLUMNS)
    if detail_file := PROBLEMS[kind]["detail_file"]:
        # Few figures read the detail file, so a report must not fail here if it has been deleted.
        known, file = DETAIL_COLUMNS[detail_file], folder / detail_file
        columns[detail_file] = describe(read_header(file) if file.exists() else list(known), known)
    return columns


def with_titles(entries: list[Description], folder: Path) -> list[Description]:
    """Returns the manifest's `scenarios`, each with the title of its setting from summary.csv.

    Both files list the settings in the same order, but summary.csv may leave some out. So each
    title goes to the next entry that has the same scenario and parameters.
    """
    parameters = [name for name in read_header(folder / "results.csv")
                  if is_parameter(name) and not name.startswith("algorithm.")]
    summary = read_csv(folder / "summary.csv", ["scenario", "setting", *parameters], [])
    remaining = iter(entries)
    titled = []
    for row in summary.drop_duplicates("setting").to_dict("records"):
        wanted = {"name": row["scenario"], **{name: row[name] for name in parameters if row[name]}}
        entry = next((entry for entry in remaining if wanted.items() <= entry.items()), wanted)
        titled.append({**entry, "setting": row["setting"]})
    return titled


def without_stopped_addition(manifest: Manifest) -> Manifest:
    """Leaves out the algorithms whose addition to a folder of format 1 was stopped.

    Such an addition replaced the manifest when it started, but the rows only when it ended.
    """
    if "results_sha256" in manifest or not manifest.get("finished_before"):
        return manifest
    finished = [entry for entry, key in zip(manifest["algorithms"],
                                            manifest["identity"]["algorithms"])
                if key in manifest["finished_before"]]
    labels = [entry["label"] for entry in finished]
    return {**manifest, "algorithms": finished, "results_sha256": None,
            "added_later": [label for label in manifest["added_later"] if label in labels]}


def in_present_form(manifest: Manifest, folder: Path) -> Manifest:
    """Returns the manifest of `folder` with a schema and with the titles of its settings."""
    manifest = without_stopped_addition(manifest)
    if "columns" in manifest:
        return manifest
    kind = manifest["scenarios"][0].get("problem.kind", "shortest-path")
    if kind not in PROBLEMS:
        raise InputError(f"{folder / 'manifest.yaml'}: the key 'columns' is missing")
    return {**manifest, "problem": {"kind": kind, **PROBLEMS[kind]},
            "columns": columns_of(folder, kind, manifest["format_version"] == "1"),
            "scenarios": with_titles(manifest["scenarios"], folder)}
