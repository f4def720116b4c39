"""From data units to places on the sheet, and the ticks that fit along the way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor, isfinite, log10
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prevalens.inference.distribution import Array
from prevalens.report.charts.kinds import Scale
from prevalens.report.charts.lettering import LINE, Lines, intact, widest, wrap
from prevalens.report.charts.marks import WIDTH

_FAR = 1e6
"""Stands in for infinity: so far off the sheet that a line to it is as good as vertical."""
_NOTHING = 1e-100
"""A span too small to divide by, such as that of risks which have all but underflowed."""


class Tick(NamedTuple):
    """The label is centred on the tick unless the edge of the sheet pushes it in."""

    place: float
    centre: float
    lines: Lines


@dataclass(frozen=True)
class Axis:
    """`low` is drawn at `start`, and `high` at `end`."""

    low: float
    high: float
    start: float
    end: float
    log: bool = False

    def holds(self, value: float) -> bool:
        slack = 1e-9 * (self.low if self.log else self.high - self.low)
        return self.low - slack <= value <= self.high + slack

    def at(self, value: float) -> float:
        """The place of a value, or of the nearer limit if it lies outside."""
        value = min(max(float(value), self.low), self.high)
        if self.log:
            share = log10(value / self.low) / log10(self.high / self.low)
        else:
            share = (value - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)

    def places(self, values: Array) -> Array:
        """The places of many values, which may be off the plot."""
        low, high = self.low, self.high
        if self.log:
            values, low, high = np.log10(np.maximum(values, 1e-300)), log10(low), log10(high)
        reach = _FAR * (high - low)
        slope = (self.end - self.start) / (high - low)
        within = np.minimum(np.maximum(values, low - reach), high + reach)
        return (within - low) * slope + self.start

    def clamped(self, values: Array) -> Array:
        return self.places(np.minimum(np.maximum(values, self.low), self.high))


def extent(
    scale: Scale, data: Iterable[ArrayLike], *, zero: bool = False, pad: float = 0.0
) -> tuple[float, float]:
    """The scale's own limits, or else limits that cover the data.

    `zero` starts from zero and ends on a round number. Padding never crosses 0 or 1.
    """
    if scale.limits is None:
        values = np.concatenate([[], *(np.asarray(each, float).ravel() for each in data)])
        values = values[np.isfinite(values) & ((values > 0) | (not scale.log))]
        low, high = (float(values.min()), float(values.max())) if values.size else (0.0, 1.0)
    else:
        low, high = map(float, scale.limits)
    if scale.log:
        low = low if low > 0 else min(high, 1.0) / 1000 or 1.0
        return (low, high) if high > low else (low / 2, low * 2)
    if scale.limits is None and zero and high > min(low, 0) + _NOTHING:
        low = min(low, 0.0)
        step = next(_steps((high - low) / 6, scale.whole))
        return floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step
    margin = 0.0 if scale.limits else pad * (high - low)
    if high - low <= 1e-12 * abs(high) + _NOTHING:
        margin = 1.0 if scale.whole else abs(high) / 10 if abs(high) > _NOTHING else 0.01
    return (
        max(low - margin, 0.0) if low >= 0 else low - margin,
        min(high + margin, 1.0) if high <= 1 and not scale.whole else high + margin,
    )


def ticks_across(scale: Scale, axis: Axis) -> list[Tick]:
    """As many ticks as have distinct labels with clear space between them."""
    for values in _choices(scale, axis, 9 if scale.ticks is None else 12):
        places = [axis.at(value) for value in values]
        labels = [scale.label(value) for value in values]
        room = WIDTH / 2
        if scale.ticks is not None:  # names and dates may take two lines
            room = min([room, *(max(b - a - 10, 40) for a, b in pairwise(places))])
        ticks, edge = [], -WIDTH
        for place, label in zip(places, labels):
            lines = wrap(label, room, 2)
            half = widest(lines) / 2
            centre = min(max(place, half), WIDTH - half)
            if centre - half < edge + 8 or not (room > 110 or intact(lines, label)):
                break
            ticks.append(Tick(place, centre, lines))
            edge = centre + half
        if len({tick.lines for tick in ticks}) == len(values):
            return ticks
    return []


def ticks_up(scale: Scale, axis: Axis) -> list[Tick]:
    for values in _choices(scale, axis, 6):
        places = [axis.at(value) for value in values]
        labels = [wrap(scale.label(value), WIDTH / 3) for value in values]
        if len(set(labels)) == len(labels) and all(a - b >= LINE for a, b in pairwise(places)):
            return list(map(Tick, places, places, labels))
    return []


def _choices(scale: Scale, axis: Axis, most: int) -> Iterator[Sequence[float]]:
    """Ever sparser sets of tick values, ending with a single one."""
    offered = scale.ticks
    if offered is None and axis.log and axis.high >= 5 * axis.low:
        powers = range(floor(log10(axis.low)), ceil(log10(axis.high)) + 1)
        leads = (1, 2, 5) if axis.high < 100 * axis.low else (1,)
        offered = [float(f"{lead}e{power}") for power in powers for lead in leads]
    if offered is not None:
        shown = sorted({float(value) for value in offered if isfinite(value) and axis.holds(value)})
        for stride in range(ceil(len(shown) / (most + 1)) or 1, len(shown) + 1):
            yield shown[(len(shown) - 1) % stride :: stride]  # the latest matters most
        return
    for step in _steps((axis.high - axis.low) / most, scale.whole):
        multiples = range(ceil(axis.low / step - 1e-9), floor(axis.high / step + 1e-9) + 1)
        yield [float(f"{multiple * step:.14g}") for multiple in multiples] or [axis.low]
        if len(multiples) < 2:
            return


def _steps(least: float, whole: bool) -> Iterator[float]:
    """1, 2 and 5 times the powers of ten, from `least` upwards."""
    least = max(least, 1.0) if whole else least
    for power in range(floor(log10(least)), 308):
        for lead in (1, 2, 5):
            if (step := lead * 10.0**power) >= least * (1 - 1e-9):
                yield step
