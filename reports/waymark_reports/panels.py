"""Gives algorithms and panels the names under which a report shows them."""

import pandas as pd

from .columns import FAMILY
from .errors import InputError
from .labels import labelled, parsed, stems_of, without_options
from .series import is_option
from .settings.model import Selection

POOLED = "all settings"
# The values of these columns are names, which stand in a title without their column's.
NAMED_COLUMNS = ("scenario", "setting", FAMILY, "map")


def shown_name(text: str, names: dict[str, str]) -> str:
    """Replaces the longest part of a label or a title that is in `names`, and keeps the rest."""
    label = parsed(text)
    series = [name for name in names if (own := parsed(name)).options and own.stem == label.stem
              and own.suffix in ("", label.suffix) and label.has_options_of(own)]
    if series and text not in names:
        name = max(series, key=lambda name: len(parsed(name).options))
        rest = without_options(text, parsed(name).options)[len(label.stem):]
        return names[name] + rest.removesuffix(parsed(name).suffix)
    stem = next((stem for stem in stems_of(text) if stem in names), None)
    return text if stem is None else names[stem] + text[len(stem):]


def shown_names(texts: list[str], selection: Selection) -> dict[str, str]:
    """Maps each text to its shown name, and refuses two texts that would get the same one."""
    originals: dict[str, str] = {}
    for text in texts:
        name = shown_name(text, selection.names)
        if originals.setdefault(name, text) != text:
            raise InputError(f"{selection.origin}: '{originals[name]}' and '{text}' would both be "
                             f"called '{name}'")
    return {text: name for name, text in originals.items()}


def as_text(value: object) -> str:
    if isinstance(value, float):
        return "" if pd.isna(value) else f"{value:.15g}"
    return str(value)


def telling_maps_apart(rows: pd.DataFrame, keys: tuple[str, ...]) -> tuple[str, ...]:
    """Adds the scenario to keys that would pool equally named maps, such as two `random#0`."""
    if "map" not in keys or {"setting", "scenario"} & set(keys):
        return keys
    is_shared = rows[["scenario", "map"]].drop_duplicates()["map"].duplicated().any()
    return ("scenario", *keys) if is_shared else keys


def panel_names(rows: pd.DataFrame, keys: pd.DataFrame, selection: Selection) -> pd.Series:
    """Returns the title of each row's panel. Rows share a panel if they agree in all of `keys`."""
    if keys.empty:
        settings = rows["setting"].unique()
        only_one = shown_name(settings[0], selection.names) if len(settings) == 1 else POOLED
        return pd.Series(only_one, index=rows.index)
    numbers = keys.fillna("").groupby(list(keys), sort=False).ngroup()
    titles = []
    for values in keys[~numbers.duplicated()].to_dict("records"):
        stem = ", ".join(values.pop(key) for key in NAMED_COLUMNS if key in values)
        parameters = {selection.names.get(key, key) if is_option(key) else key: as_text(value)
                      for key, value in values.items() if as_text(value)}
        titles.append(labelled(stem, parameters) or "other")
    names = shown_names(titles, selection)
    return numbers.map(pd.Series([names[title] for title in titles]))
