"""The colours and marks of a picture. They differ in lightness or shape, so they print in grey."""

from typing import Any

from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patheffects import withStroke

Style = dict[str, Any]

GROUND = "#FFFFFF"
WALL = "#454545"
UNSEEN_WALL = "#D4D4D4"
WATER = "#D5E3F0"
STREET = "#CFCFCF"
MAIN_ROAD = "#909090"
OPEN_NODE = "#B5177E"
OPEN_CELL = "#FBD5E8"
NOTE = "#1B428F"
EARLIER_SEARCH = "#E6CF8F"
ORDER = LinearSegmentedColormap.from_list("order", ["#C5E8A5", "#5CC3C4", "#3472C2"])
# Thin roads need deeper colours than cells do.
DEEP_ORDER = LinearSegmentedColormap.from_list("deep order", ["#86CB62", "#1FA3AE", "#1B428F"])
# These colours are pale enough for dark text to be legible on them.
PALE_ORDER = LinearSegmentedColormap.from_list("pale order", ["#E9F6DC", "#BCE5E6", "#8FB4E6"])
ROUTES = ["#D55E00", "#0072B2", "#F0C800", "#009E73", "#CC79A7", "#56B4E9"]


def outlined_line(colour: str, width: float, **further: Any) -> Style:
    return {"color": colour, "linewidth": width, "solid_capstyle": "round", "zorder": 4,
            "path_effects": [withStroke(linewidth=width + 0.9, foreground="white")], **further}


def mark(shape: str, size: float, colour: str, edge: str = "black") -> Style:
    return {"marker": shape, "markersize": size, "markerfacecolor": colour, "linestyle": "none",
            "markeredgecolor": edge, "markeredgewidth": 0 if edge == "none" else 0.7, "zorder": 6}


PATH = outlined_line("#D55E00", 1.2)
OLD_PATH: Style = {"color": "#111111", "linewidth": 0.8, "linestyle": (0, (2, 2)), "zorder": 4.5}
NEW_PATH = outlined_line("#E8862E", 2)
TRAIL = outlined_line("#111111", 1.2, zorder=4.6)
FURTHER_ROUTES: Style = {"color": "#3B1F8F", "linewidth": 0.7, "zorder": 3}
FRONTIER = {**mark("o", 1.3, OPEN_NODE, "none"), "zorder": 3}
SOURCE = {**mark("o", 5, "white"), "clip_on": False}
TARGET = {**mark("*", 8, "white"), "clip_on": False}
AGENT = mark("^", 4.5, "#222222", "white")
BLOCKAGE = {**mark("X", 6, "#C4001A", "white"), "zorder": 5}
