"""Gives algorithms and panels the names under which a report shows them."""

import pandas as pd

from .errors import InputError
from .labels import labelled, stems_of
from .settings.model import Selection

POOLED = "all settings"


def shown_name(text: str, names: dict[str, str]) -> str:
    """Replaces the longest stem of a label or a title that the user has named."""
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


def panel_names(rows: pd.DataFrame, keys: pd.DataFrame, selection: Selection) -> pd.Series:
    """Returns the title of each row's panel. Rows share a panel if they agree in all of `keys`."""
    if keys.empty:
        settings = rows["setting"].unique()
        only_one = shown_name(settings[0], selection.names) if len(settings) == 1 else POOLED
        return pd.Series(only_one, index=rows.index)
    numbers = keys.fillna("").groupby(list(keys), sort=False).ngroup()
    titles = []
    for values in keys[~numbers.duplicated()].to_dict("records"):
        stem = ", ".join(values.pop(key) for key in ("scenario", "setting", "map") if key in values)
        parameters = {key: as_text(value) for key, value in values.items() if as_text(value)}
        titles.append(labelled(stem, parameters) or "other")
    names = shown_names(titles, selection)
    return numbers.map(pd.Series([names[title] for title in titles]))
