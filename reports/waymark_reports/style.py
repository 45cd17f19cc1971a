"""The colours, markers and fonts that all figures and pictures share."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure

# These are Okabe and Ito's colours and then Paul Tol's, which colour-blind readers can tell apart.
COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00",
           "#332288", "#999933", "#882255", "#44AA99", "#777777", "#000000"]
# The numbers of colours, markers and dashes share no factor, so their combinations still differ
# after the colours run out.
MARKERS = ["o", "s", "^", "D", "v", "P", "X", "<", ">", "*", "p", "d", "h"]
DASHES = ["-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1))]
# These fonts come with matplotlib, so figures are the same on every machine.
FONT_FAMILIES = {"sans": ["DejaVu Sans"], "serif": ["STIXGeneral", "DejaVu Sans"]}
# The extreme shades of a colour are this share of the way to black or to white.
SHADING = 0.45
NOTEBOOK_DPI = 150
GUIDE_GREY = "0.45"
STYLE = {
    "axes.axisbelow": True,
    "axes.linewidth": 0.6,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": "medium",
    "axes.titley": 1.0,
    "grid.color": "0.9",
    "grid.linewidth": 0.5,
    "legend.frameon": False,
    "lines.linewidth": 1.0,
    "lines.markeredgewidth": 0.4,
    "lines.markersize": 4.2,
    "pdf.fonttype": 42,
    "savefig.dpi": 300,
    "svg.fonttype": "none",
    "svg.hashsalt": "waymark",
    "text.hinting": "no_hinting",
    "text.parse_math": False,
    **{f"{axis}tick.major.{key}": value for axis in "xy"
       for key, value in {"size": 2.5, "width": 0.6, "pad": 2}.items()},
}
# The files carry no date, so that drawing a report again gives the same bytes.
UNDATED: dict[str, dict[str, None]] = {
    "pdf": {"CreationDate": None}, "svg": {"Date": None}, "png": {}}


@dataclass(frozen=True)
class AlgorithmStyle:
    """How one algorithm is drawn, in every figure of a report.

    A series has one colour. Where its members stand apart, each has a shade of that colour, from
    -1 for the darkest to 1 for the lightest, and a marker of its own.
    """

    position: int
    shade: float = 0
    own_marker: int | None = None

    @property
    def colour(self) -> str:
        plain = np.array(to_rgb(COLOURS[self.position % len(COLOURS)]))
        return str(to_hex(plain + abs(self.shade) * SHADING * ((self.shade > 0) - plain)))

    @property
    def of_series(self) -> "AlgorithmStyle":
        return AlgorithmStyle(self.position)

    @property
    def pattern(self) -> int:
        return self.position if self.own_marker is None else self.own_marker

    @property
    def marker(self) -> dict[str, Any]:
        marker = MARKERS[self.pattern % len(MARKERS)]
        return {"color": self.colour, "marker": marker, "markeredgecolor": "black",
                "markersize": 6 if marker == "*" else 4.2, "linestyle": "none"}

    @property
    def line(self) -> dict[str, Any]:
        return {**self.marker, "linestyle": DASHES[self.pattern % len(DASHES)]}


def paper_style(font: str = "sans", font_size: float = 8) -> AbstractContextManager[None]:
    """Applies STYLE, whatever the user's matplotlibrc says."""
    fonts = {"font.family": FONT_FAMILIES[font], "font.size": font_size,
             "mathtext.fontset": "stix" if font == "serif" else "dejavusans"}
    context: AbstractContextManager[None] = matplotlib.style.context(["default", STYLE, fonts])
    return context


class PaperFigure(Figure):  # type: ignore[misc]
    """A figure that keeps its fonts and its size when it is saved later, as from a notebook."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        kept = {key: value for key, value in STYLE.items()
                if key.startswith(("pdf.", "svg.", "savefig.", "text.hinting"))}
        with matplotlib.rc_context(kept):
            super().savefig(*arguments, **options)

    def _repr_png_(self) -> bytes:
        """Lets a notebook show the figure, even if it has not imported pyplot."""
        picture = BytesIO()
        self.savefig(picture, format="png", dpi=NOTEBOOK_DPI)
        return picture.getvalue()


def save_figure(figure: Figure, stem: Path, formats: tuple[str, ...]) -> None:
    for suffix in formats:
        figure.savefig(f"{stem}.{suffix}", metadata=UNDATED[suffix])
