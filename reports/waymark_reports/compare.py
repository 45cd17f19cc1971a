"""Says whether one run reproduced another, and how the times moved."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from .columns import ANSWERED, OWN_PASSES, ROW_KEYS, TIME
from .differences import ROW_NUMBER, PairedRows, pair_up
from .estimates import Sample, ratio_of_means
from .folder import Folder, Parameters, read_folder
from .metrics import MS_PER_NS
from .schema import RESULTS
from .wording import MISSING, counted, printable, three_digits, words_on_intervals

OVER_LIMIT = ["timeout", "out-of-memory"]
ROWS_SHOWN = 5


def listing(heading: str, index: pd.MultiIndex, pairing: PairedRows | None = None) -> Iterator[str]:
    """Lists the first few of some rows. With `pairing`, it also says which of their values differ.
    """
    if len(index):
        yield f"{counted(len(index), 'row', 'rows')} {heading}:"
    detail_keys = index.names[len(ROW_KEYS):]
    for key in index[:ROWS_SHOWN]:
        setting, map_name, query, algorithm, *detail = key
        place = ", ".join([setting, map_name, f"query {query}", algorithm,
                           *(f"{name} {value}" for name, value in zip(detail_keys, detail))])
        changes = ""
        if pairing:
            a, b = (rows.iloc[rows.index.get_indexer([key])[0]]
                    for rows in (pairing.first, pairing.second))
            hit_limit = {a.get("status"), b.get("status")} & set(OVER_LIMIT)
            changes = ": " + ", ".join(
                f"{column} {a[column][:40] or MISSING} -> {b[column][:40] or MISSING}"
                for column in (["status"] if hit_limit else a.index[a != b]))
        yield f"  {place}{changes}"
    if len(index) > ROWS_SHOWN:
        yield f"  and {len(index) - ROWS_SHOWN:,} more"


def missing_rows(name: str, only_a: pd.MultiIndex, only_b: pd.MultiIndex) -> list[str]:
    return [*listing(f"of {name} only in A", only_a), *listing(f"of {name} only in B", only_b)]


def detail_differences(name: str, details: PairedRows, finished: pd.MultiIndex) -> list[str]:
    """Lists the differences between two detail files, for the queries that both runs finished.

    The other queries are already listed as differences in results.csv.
    """
    def kept(index: pd.MultiIndex) -> pd.MultiIndex:
        return index[index.droplevel(index.names[len(ROW_KEYS):]).isin(finished)]

    changed = kept(details.first.index[details.differs.any(axis=1)])
    return [*listing(f"of {name} with other values", changed, details),
            *missing_rows(name, kept(details.only_first), kept(details.only_second))]


def time_lines(a: Folder, b: Folder) -> Iterator[str]:
    """Yields a table of each algorithm's ratio of mean times between the two runs."""
    keys = ["scenario", *ROW_KEYS, "source", "target"]
    (rows_a, passes_a), (rows_b, passes_b) = a.read_rows(), b.read_rows()
    rows_a, rows_b = (rows.loc[rows["status"].isin(ANSWERED), [*keys, TIME, OWN_PASSES]]
                      for rows in (rows_a, rows_b))
    pairs = rows_a.merge(rows_b, on=keys, suffixes=("_a", "_b"))
    if pairs.empty:
        yield "Times cannot be compared: no algorithm answered the same query in both."
        return
    seeds = pairs["setting"].map({title: own.get("seed", "") for title, own in a.settings.items()})
    pairs["map"] = pairs.groupby(["scenario", seeds, "map"]).ngroup()
    yield "Mean time in B over mean time in A, on the queries answered in both:"
    width = max(len("algorithm"), *map(len, pairs["algorithm"].unique()))
    yield (f"  {'algorithm':{width}}  {'queries':>9}  {'ratio':>7}  {'95% interval':16}"
           f"  {'A (ms)':>10}  {'B (ms)':>10}")
    coverages, reasons = set(), set()
    for algorithm, own in pairs.groupby("algorithm", sort=False):
        first, second = (
            Sample(own[f"{TIME}_{run}"].to_numpy(),
                   passes.at(own[f"{OWN_PASSES}_{run}"].to_numpy()))
            for run, passes in (("a", passes_a), ("b", passes_b)))
        ratio = ratio_of_means(second, first, own["map"].to_numpy())
        interval = f"{ratio.low:.3f} to {ratio.high:.3f}" if ratio.covers else MISSING
        means = (f"{three_digits(each.values.mean() * MS_PER_NS):>10}" for each in (first, second))
        yield (f"  {algorithm:{width}}  {len(own):9,}  {ratio.value:7.3f}  {interval:16}  "
               + "  ".join(means))
        coverages.add(ratio.covers)
        reasons.add(ratio.no_interval_because)
    yield words_on_intervals(coverages, reasons, is_query_time=True).strip()
    if any(coverages):
        yield "A machine that was faster or slower in one of the runs shows as a real change."
    for letter, folder in ("A", a), ("B", b):
        if folder.busy_settings:
            yield f"The machine was busy during {letter}."


def facts_of(folder: Folder) -> Parameters:
    """Returns all that is known of how a folder was made, each fact under a name for the reader."""
    inputs = {f"SHA-256 of {Path(file).name}": digest[:12]
              for file, digest in folder.input_hashes.items()}
    parameters = {f"{key} of {owner}": value
                  for owners in (folder.settings, folder.algorithms)
                  for owner, own in owners.items() for key, value in own.items()}
    return {"Problem": folder.schema.problem.kind, **folder.provenance, **inputs, **parameters}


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
    times = list(time_lines(a, b))
    results = pair_up([a, b], RESULTS, ROW_KEYS)
    index, differs = results.first.index, results.differs
    statuses_a, statuses_b = results.first["status"], results.second["status"]
    hit_limit = statuses_a.isin(OVER_LIMIT) | statuses_b.isin(OVER_LIMIT)
    answer_columns = a.schema.names(RESULTS, "query", "status", "answer")
    has_other_answer = differs.filter(answer_columns).any(axis=1) & ~hit_limit
    has_other_counts = differs.any(axis=1) & ~has_other_answer & ~hit_limit
    faults = [*listing("with another query or answer", index[has_other_answer], results),
              *listing("with the same answer but other counts", index[has_other_counts], results),
              *missing_rows("results.csv", results.only_first, results.only_second)]
    checked = [f"{counted(int((~hit_limit).sum()), 'row', 'rows')} of results.csv"]
    unshared = results.unshared_columns
    name, keys = a.schema.problem.detail_file, a.schema.detail_keys
    if name and (name, keys) == (b.schema.problem.detail_file, b.schema.detail_keys):
        details = pair_up([a, b], name, [*ROW_KEYS, *(keys or [ROW_NUMBER])])
        faults += detail_differences(name, details, index[~hit_limit])
        checked.append(f"{len(details.first):,} of {name}")
        unshared = unshared + details.unshared_columns
    limits = list(listing("over a time or memory limit in one run, which is no wrong answer",
                          index[hit_limit & differs["status"]], results))

    if faults:
        verdict = "Not reproduced."
    elif limits:
        verdict = "Not fully reproduced: all that both runs finished agrees, but limits were hit."
    else:
        verdict = f"Reproduced: answers and counts are the same in {' and '.join(checked)}."
    lines = [f"A: {path_a}", f"B: {path_b}", "", verdict, *faults, *limits]
    if both := int((hit_limit & ~differs["status"]).sum()):
        lines.append(f"{counted(both, 'row', 'rows')} hit the same limit in both runs.")
    if unshared:
        lines.append(f"Columns that only one has are not compared: {', '.join(unshared)}.")
    return list(map(printable, [*lines, "", *times, "", *provenance_lines(a, b)])), not (
        faults or limits)
