"""The scale bar of a map of the Earth."""

import math

from matplotlib.axes import Axes
from matplotlib.offsetbox import AnchoredOffsetbox, AuxTransformBox, HPacker, TextArea
from matplotlib.patches import Rectangle
from matplotlib.transforms import offset_copy

# The bar takes at most this share of its panel's width, and is this many inches thick.
LONGEST_BAR = 0.25
THICKNESS = 0.022


def round_length(most: float) -> float:
    """Returns the greatest length up to `most` that is 1, 2 or 5 times a power of ten."""
    power = 10.0**math.floor(math.log10(most))
    return max((step * power for step in (1, 2, 5) if step * power <= most), default=power)


def draw_scale_bar(axes: Axes, metres_wide: float, inches_per_metre: float) -> None:
    metres = round_length(LONGEST_BAR * metres_wide)
    bar = AuxTransformBox(axes.transData)
    bar.add_artist(Rectangle((0, 0), metres, THICKNESS / inches_per_metre, facecolor="black"))
    text = f"{metres / 1000:g} km" if metres >= 1000 else f"{metres:g} m"
    # The bar stands under the panel's corner, where it can hide no road and no route.
    axes.add_artist(AnchoredOffsetbox(
        "upper left", child=HPacker(children=[bar, TextArea(text, textprops={"size": 6.5})],
                                    align="center", pad=0, sep=3),
        pad=0, borderpad=0, frameon=False, bbox_to_anchor=(0, 0), bbox_transform=offset_copy(
            axes.transAxes, axes.figure, 0, -2.5, "points")))
