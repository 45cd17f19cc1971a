"""Chooses as many ticks as have room for their labels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from matplotlib.ticker import MaxNLocator

from ..wording import short_number
from .chart import Axis
from .text import SMALL, line_height, width_of, wrapped
from .scales import Scale, scale_of

# A label may stick out this many inches beyond the end of its axis.
OVERHANG = 0.08
Ticks = dict[float, str]


@dataclass(frozen=True)
class AxisTicks:
    scale: Scale
    ticks: Ticks


def linear_ticks(least: float, most: float, is_count: bool) -> Iterator[list[float]]:
    for bins in 6, 5, 4, 3, 2:
        locator = MaxNLocator(bins, steps=[1, 2, 5, 10], integer=is_count)
        yield [float(f"{tick:.12g}") for tick in locator.tick_values(least, most)]


def log_ticks(least: float, most: float) -> Iterator[list[float]]:
    powers = range(math.floor(math.log10(least)), math.ceil(math.log10(most)) + 1)
    if most / least < 7:
        yield from linear_ticks(least, most, False)
    for digits in [(1, 2, 5), (1, 3)] if most / least < 300 else []:
        yield [float(f"{digit}e{power}") for power in powers for digit in digits]
    for stride in range(1, len(powers)):
        for offset in range(stride):
            yield [float(f"1e{power}") for power in powers if power % stride == offset]
    yield [float(f"{least * (most / least)**share:.1g}") for share in (0.15, 0.85)]


def round_ticks(axis: Axis, scale: Scale) -> Iterator[Ticks]:
    least = scale.options.get("linthresh", scale.limits[0])
    most = scale.limits[1] if axis.infinity is None else axis.infinity / 1.01
    choices = linear_ticks(least, most, axis.is_count) if scale.name == "linear" else log_ticks(
        least, max(most, 1.2 * least))
    for ticks in choices:
        kept = [0.0] * (scale.name == "symlog") + [tick for tick in ticks if least <= tick <= most]
        yield {tick + 0.0: short_number(tick) for tick in kept}


def candidates(axis: Axis, rows: pd.DataFrame, scale: Scale) -> Iterator[Ticks]:
    """Yields possible sets of ticks, from the most ticks to the fewest."""
    if axis.ticks == "round":
        yield from round_ticks(axis, scale)
        return
    own = sorted(dict(zip(rows[axis.columns[0]], rows["_tick"])).items())
    if axis.ticks != "values":
        yield from (dict(own[::stride]) for stride in range(1, len(own) + 1))
        return
    for count in range(len(own), 0, -1):
        # Among sets of one size, the most evenly spread comes first.
        choices = [dict(subset) for subset in combinations(own, count)]
        yield from sorted(choices,
                          key=lambda ticks: -min(np.diff(scale.forward(list(ticks))), default=0))


def axis_ticks_of(axis: Axis, rows: pd.DataFrame, inches: float, is_horizontal: bool) -> AxisTicks:
    """Returns the scale of an axis of this length, with the first set of ticks whose labels fit."""
    scale = scale_of(axis, rows, inches)
    gap = 0.7 * line_height(SMALL) if is_horizontal else 0.02
    if axis.ticks == "words":
        slot = inches / (scale.end - scale.start) - gap
        words = next(candidates(axis, rows, scale))
        return AxisTicks(scale, {place: wrapped(word, slot, SMALL)
                                 for place, word in words.items()})

    def extent(tick: float, label: str) -> tuple[float, float]:
        shown = label.replace("^", "")
        half = width_of([shown], SMALL) / 2 if is_horizontal else 0.6 * line_height(SMALL)
        return scale.share(tick) * inches - half, scale.share(tick) * inches + half

    edge = {} if axis.infinity is None else {axis.infinity: "\N{INFINITY}"}
    room = min((extent(*each)[0] - gap for each in edge.items()), default=inches + OVERHANG)
    best: Ticks = {}
    for ticks in candidates(axis, rows, scale):
        extents = {tick: extent(tick, label) for tick, label in ticks.items()}
        kept = [tick for tick, (left, right) in extents.items()
                if left >= -OVERHANG and right <= room]
        if len(kept) > len(best) and all(extents[one][1] + gap <= extents[other][0]
                                         for one, other in zip(kept, kept[1:])):
            best = {tick: ticks[tick] for tick in kept}
        if len(best) >= 2:
            break
    return AxisTicks(scale, best | edge)
