"""Reads one or more result folders into a study, keeping apart what is not the same."""

import os
from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pandas as pd

from .columns import (BASELINE, BASELINE_PASSES, BASELINE_TIME, COST_UNIT, OWN_PASSES,
                      QUERY_FINGERPRINT, QUERY_ID, QUERY_KEYS, RUN)
from .errors import InputError
from .folder import Folder, Parameters, read_folder
from .labels import with_run_name
from .metrics import Column
from .passes import NO_PASSES, Passes
from .schema import RESULTS, Schema
from .series import is_option
from .study import Renaming, Run, Study


def run_names(paths: list[Path]) -> list[str]:
    """Names each run after its folder, with more of the path if the folders' names are the same."""
    if len({path.resolve() for path in paths}) < len(paths):
        raise InputError("a result folder is given twice")
    whole = [Path(os.path.abspath(path)) for path in paths]
    names = [path.name for path in whole]
    if len(set(names)) < len(names):
        names = [str(path.relative_to(os.path.commonpath(whole))) for path in whole]
    return [os.fsencode(name).decode(errors="replace") for name in names]


def agree(one: Parameters, other: Parameters) -> bool:
    """Says whether the shared parameters are equal.

    A parameter that only one side has is new in its release, and is not a difference.
    """
    return all(one[key] == other[key] for key in one.keys() & other.keys())


def name_settings(names: list[str], folders: list[Folder],
                  tables: list[pd.DataFrame]) -> list[Renaming]:
    """Returns the study's title for each setting of each folder.

    Settings with the same title are merged if they have the same parameters and the same queries.
    Otherwise the name of its run is appended to each.
    """
    variants: dict[str, list[tuple[Parameters, str]]] = defaultdict(list)
    first_runs = []
    for name, folder, rows in zip(names, folders, tables):
        queries = rows[QUERY_FINGERPRINT].drop_duplicates()
        digests = pd.util.hash_pandas_object(queries, index=False).groupby(queries["setting"]).sum()
        first_run = {}
        for title, parameters in folder.settings.items():
            own = {**parameters, "queries": str(digests.get(title))}
            equals = (run for seen, run in variants[title] if agree(seen, own))
            first_run[title] = next(equals, name)
            if first_run[title] == name:
                variants[title].append((own, name))
        first_runs.append(first_run)
    return [{title: with_run_name(title, run) if len(variants[title]) > 1 else title
             for title, run in first_run.items()} for first_run in first_runs]


def clashing_labels(folders: list[Folder], settings: list[Renaming]) -> set[str]:
    """Returns the labels that two folders ran on the same queries or with different options."""
    return {
        label
        for (one, titles), (other, other_titles) in combinations(zip(folders, settings), 2)
        for label in one.algorithms.keys() & other.algorithms.keys()
        if set(titles.values()) & set(other_titles.values())
        or not agree(one.algorithms[label], other.algorithms[label])
    }


def notes_on(runs: list[Run]) -> list[str]:
    """Returns notes on edited results, and on differences between the runs that affect the report.
    """
    notes = [f"results.csv of {run.name} has changed since its run."
             for run in runs if run.folder.has_changed()]
    for key in "Machine", "Compiler", "Limits":
        if len({run.folder.provenance[key] for run in runs}) > 1:
            each = "; ".join(f"{run.name}: {run.folder.provenance[key]}" for run in runs)
            notes.append(f"The runs differ in their {key.lower()}, so times and time-outs of "
                         f"different runs may not be comparable ({each}).")
    for renamings, remark in (
        ([run.settings for run in runs], "Kept apart, since queries or parameters differ"),
        ([run.labels for run in runs], "In several runs, and so named after each"),
    ):
        if split := {old: None for names in renamings for old, new in names.items() if old != new}:
            notes.append(f"{remark}: {', '.join(split)}.")
    return notes


def parameter_table(entries: dict[str, Parameters], columns: list[str]) -> pd.DataFrame:
    return pd.DataFrame(list(entries.values()), index=list(entries), columns=columns).fillna("")


def combined_schema(folders: list[Folder]) -> Schema:
    """Returns a schema with the columns of all folders, which must have one kind of problem."""
    # Every setting has a seed in the manifest, even if results.csv has no column for it.
    seed = {RESULTS: {"seed": Column("seed", "parameter")}}
    schema = folders[0].schema
    for folder in folders:
        if folder.schema.problem.kind != schema.problem.kind:
            raise InputError(f"{folder.path}: its problem is {folder.schema.problem.kind}, and "
                             f"that of {folders[0].path} is {schema.problem.kind}; report them "
                             "one at a time")
        schema = schema.with_columns(folder.schema.files).with_columns(seed)
    return schema


def read_study(paths: list[Path]) -> Study:
    names = run_names(paths)
    folders = [read_folder(path) for path in paths]
    schema = combined_schema(folders)
    tables: list[pd.DataFrame] = []
    passes: list[Passes] = []
    for number, folder in enumerate(folders):
        rows, its_passes = folder.read_rows()
        rows[RUN] = number
        for column in OWN_PASSES, BASELINE_PASSES:
            rows[column] += (rows[column] != NO_PASSES) * sum(len(each.times) for each in passes)
        tables.append(rows)
        passes.append(its_passes)
    titles = name_settings(names, folders, tables)
    clashes = clashing_labels(folders, titles)
    runs = [
        Run(name, folder, settings,
            {label: with_run_name(label, name) if label in clashes else label
             for label in folder.algorithms})
        for name, folder, settings in zip(names, folders, titles)]
    tables = [run.rename_in(rows) for run, rows in zip(runs, tables)]
    for run, rows in zip(runs[1:], tables[1:]):
        # An algorithm that ran alone is its own baseline, so it takes the first folder's instead.
        if len(run.labels) == 1:
            is_shared = rows["setting"].isin(list(runs[0].settings.values()))
            rows.loc[is_shared, BASELINE] = tables[0][BASELINE].iloc[0]
            rows.loc[is_shared, BASELINE_TIME] = float("nan")
    rows = pd.concat(tables, ignore_index=True) if len(tables) > 1 else tables[0]
    rows[QUERY_ID] = rows.groupby(QUERY_KEYS, sort=False).ngroup()
    if COST_UNIT in rows and rows[COST_UNIT].nunique(dropna=False) == 1:
        schema = replace(schema, cost_unit=rows[COST_UNIT].iloc[0])

    given = schema.parameters
    options = [column for column in given if is_option(column)]
    settings = {run.settings[title]: parameters
                for run in runs for title, parameters in run.folder.settings.items()}
    algorithms = {run.labels[label]: {"label": label, **parameters}
                  for run in runs for label, parameters in run.folder.algorithms.items()}
    return Study(
        runs, schema, rows, Passes.joined(passes),
        parameter_table(settings, ["scenario", *(key for key in given if key not in options)]),
        parameter_table(algorithms, ["label", *options]), notes_on(runs))
