"""Sorts maps into families, such as the benchmark sets dao and sc1, or rooms and mazes."""

from pathlib import PurePosixPath

import pandas as pd


def folders_by_tail(inputs: list[str]) -> dict[str, str]:
    """Returns the name of each file's folder, by each of the tails that a map may be named after.
    """
    return {"/".join(path.parts[first:]): path.parent.name
            for path in map(PurePosixPath, inputs) for first in range(len(path.parts))}


def possible_families(settings: pd.DataFrame, inputs: list[str]) -> tuple[str, ...]:
    """Returns the generators and the folders, as harness/cli/report_settings.cpp does before a run.
    """
    names = {*settings.get("map.generator", []), *folders_by_tail(inputs).values()}
    return tuple(sorted(names - {""}))


def families_of(rows: pd.DataFrame, settings: pd.DataFrame, inputs: list[str]) -> pd.Series:
    """Returns the family of each row's map.

    A scenario is one family, unless its maps come from several generators or several folders. Each
    of those is then a family.
    """
    keys = ["scenario", "setting", "map"]
    maps, folders = rows[keys].drop_duplicates(), folders_by_tail(inputs)
    # The name of a query file may follow that of a map, after a colon.
    origins = maps["map"].map(
        lambda name: folders.get(name, folders.get(name.rpartition(":")[0], "")))
    if "map.generator" in settings:
        origins = origins.mask(origins == "", maps["setting"].map(settings["map.generator"]))
    is_mixed = origins.groupby(maps["scenario"]).transform("nunique") > 1
    maps = maps.assign(family=origins.where(is_mixed, maps["scenario"]))
    return rows[keys].merge(maps, how="left")["family"].set_axis(rows.index)
