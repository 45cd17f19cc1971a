"""Says whether one run reproduced another, and how the times moved."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from .differences import Pairing, pair_up
from .estimates import geometric_mean_with_interval
from .folder import ROW_KEYS, Folder, Parameters, read_folder
from .metrics import ANSWERED
from .wording import MISSING, counted, printable

OVER_LIMIT = ["timeout", "out-of-memory"]
ANSWER_COLUMNS = ["source", "target", "status", "cost", "optimal_cost", "paths"]
DETAIL_KEYS = {"replanning": ("replans.csv", "replan"), "k-paths": ("paths.csv", "rank"),
               "alternatives": ("paths.csv", "rank")}
ROWS_SHOWN = 5


def listing(heading: str, index: pd.MultiIndex, pairing: Pairing | None = None) -> Iterator[str]:
    """The first few rows, and with `pairing`, what differs in them."""
    if len(index):
        yield f"{counted(len(index), 'row', 'rows')} {heading}:"
    for key in index[:ROWS_SHOWN]:
        setting, map_name, query, algorithm, *detail = key
        place = ", ".join([setting, map_name, f"query {query}", algorithm,
                           *(f"{index.names[-1]} {number}" for number in detail)])
        changes = ""
        if pairing:
            a, b = (rows.iloc[rows.index.get_indexer([key])[0]]
                    for rows in (pairing.first, pairing.second))
            is_cut_off = {a.get("status"), b.get("status")} & set(OVER_LIMIT)
            changes = ": " + ", ".join(
                f"{column} {a[column][:40] or MISSING} -> {b[column][:40] or MISSING}"
                for column in (["status"] if is_cut_off else a.index[a != b]))
        yield f"  {place}{changes}"
    if len(index) > ROWS_SHOWN:
        yield f"  and {len(index) - ROWS_SHOWN:,} more"


def missing_rows(name: str, only_a: pd.MultiIndex, only_b: pd.MultiIndex) -> list[str]:
    return [*listing(f"of {name} only in A", only_a), *listing(f"of {name} only in B", only_b)]


def detail_differences(name: str, details: Pairing, finished: pd.MultiIndex) -> list[str]:
    """Only in the queries that both runs finished, since the others are listed already."""
    def kept(index: pd.MultiIndex) -> pd.MultiIndex:
        return index[index.droplevel(-1).isin(finished)]

    changed = kept(details.first.index[details.differs.any(axis=1)])
    return [*listing(f"of {name} with other values", changed, details),
            *missing_rows(name, kept(details.only_first), kept(details.only_second))]


def time_lines(a: pd.DataFrame, b: pd.DataFrame) -> Iterator[str]:
    keys = [*ROW_KEYS, "source", "target"]
    a, b = (rows.loc[rows["status"].isin(ANSWERED), [*keys, "time_ns"]] for rows in (a, b))
    pairs = a.merge(b, on=keys, suffixes=("_a", "_b"))
    if pairs.empty:
        yield "Times cannot be compared: no algorithm answered the same query in both."
        return
    yield "Time in B over time in A, as the geometric mean over the queries answered in both:"
    width = max(len("algorithm"), *map(len, pairs["algorithm"].unique()))
    yield f"  {'algorithm':{width}}  {'queries':>9}  {'ratio':>7}  95% interval"
    for algorithm, own in pairs.groupby("algorithm", sort=False):
        timed = own[(own["time_ns_a"] > 0) & (own["time_ns_b"] > 0)]
        ratio, low, high = geometric_mean_with_interval(
            (timed["time_ns_b"] / timed["time_ns_a"]).to_numpy(), seed=1)
        interval = "too few queries" if np.isnan(low) else f"{low:.3f} to {high:.3f}"
        zeros = f"; {len(own) - len(timed):,} more with a time of 0" * (len(timed) < len(own))
        yield f"  {algorithm:{width}}  {len(timed):9,}  {ratio:7.3f}  {interval}{zeros}"


def facts_of(folder: Folder) -> Parameters:
    inputs = {f"SHA-256 of {Path(file).name}": digest[:12]
              for file, digest in folder.input_hashes.items()}
    parameters = {f"{key} of {owner}": value
                  for owners in (folder.settings, folder.algorithms)
                  for owner, own in owners.items() for key, value in own.items()}
    return {"Problem": folder.problem, **folder.provenance, **inputs, **parameters}


def provenance_lines(a: Folder, b: Folder) -> list[str]:
    one, other = facts_of(a), facts_of(b)
    changes = [f"  {key}: {one[key]} -> {other[key]}" for key in one
               if key != "Started" and other.get(key, one[key]) != one[key]]
    if len(changes) > 4 * ROWS_SHOWN:
        changes[4 * ROWS_SHOWN:] = [f"  and {len(changes) - 4 * ROWS_SHOWN:,} more"]
    changes += [f"  results.csv of {letter} has changed since its run"
                for letter, folder in (("A", a), ("B", b)) if folder.has_changed()]
    return ["The provenance differs:", *changes] if changes else ["The provenance is the same."]


def compare(path_a: Path, path_b: Path) -> tuple[list[str], bool]:
    """Returns the lines to print, and whether all answers and counts are the same."""
    a, b = read_folder(path_a), read_folder(path_b)
    times = list(time_lines(a.read_rows(), b.read_rows()))
    results = pair_up([path_a / "results.csv", path_b / "results.csv"], ROW_KEYS)
    index, differs = results.first.index, results.differs
    statuses_a, statuses_b = results.first["status"], results.second["status"]
    is_cut_off = statuses_a.isin(OVER_LIMIT) | statuses_b.isin(OVER_LIMIT)
    has_other_answer = differs.filter(ANSWER_COLUMNS).any(axis=1) & ~is_cut_off
    has_other_counts = differs.any(axis=1) & ~has_other_answer & ~is_cut_off
    faults = [*listing("with another query or answer", index[has_other_answer], results),
              *listing("with the same answer but other counts", index[has_other_counts], results),
              *missing_rows("results.csv", results.only_first, results.only_second)]
    checked = [f"{counted(int((~is_cut_off).sum()), 'row', 'rows')} of results.csv"]
    unshared = results.unshared_columns
    if a.problem in DETAIL_KEYS and DETAIL_KEYS[a.problem] == DETAIL_KEYS.get(b.problem):
        name, key = DETAIL_KEYS[a.problem]
        details = pair_up([path_a / name, path_b / name], [*ROW_KEYS, key])
        faults += detail_differences(name, details, index[~is_cut_off])
        checked.append(f"{len(details.first):,} of {name}")
        unshared = unshared + details.unshared_columns
    limits = list(listing("over a time or memory limit in one run, which is no wrong answer",
                          index[is_cut_off & differs["status"]], results))

    if faults:
        verdict = "Not reproduced."
    elif limits:
        verdict = "Not fully reproduced: all that both runs finished agrees, but limits were hit."
    else:
        verdict = f"Reproduced: answers and counts are the same in {' and '.join(checked)}."
    lines = [f"A: {path_a}", f"B: {path_b}", "", verdict, *faults, *limits]
    if both := int((is_cut_off & ~differs["status"]).sum()):
        lines.append(f"{counted(both, 'row', 'rows')} hit the same limit in both runs.")
    if unshared:
        lines.append(f"Columns that only one has are not compared: {', '.join(unshared)}.")
    return list(map(printable, [*lines, "", *times, "", *provenance_lines(a, b)])), not (
        faults or limits)
