"""One step of the walk, from a lattice of logits to other logits, for every sigma at once."""

from math import ceil, floor, pi

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.special import ndtri

from prevalens.inference.distribution import Array
from prevalens.inference.interpolation import even_cubic

_FLOOR = -300.0
"""Logs stop here, so that a product of two never becomes a slow subnormal number."""

# A Normal kernel narrower than the lattice has too little variance on it. This table gives the
# width that restores the variance, and the kernel's sum, in units of the spacing.
_WIDTHS = np.linspace(0.06, 1.2, 2000)
_TAPS = np.exp(-((np.arange(-8, 9)[:, None] / _WIDTHS) ** 2) / 2)
_LOG_SUMS = np.log(_TAPS.sum(0))
_LOG_SDS = (np.log((np.arange(-8, 9)[:, None] ** 2 * _TAPS).sum(0)) - _LOG_SUMS) / 2


def log_total(heights: Array, axis: int) -> Array:
    """SciPy's `logsumexp`, without its overhead and with the floor."""
    top = heights.max(axis, keepdims=True)
    return np.log(np.exp(np.maximum(heights - top, _FLOOR)).sum(axis)) + top.squeeze(axis)


def carry(source: Array, heights: Array, target: Array, sd: Array) -> Array:
    """log of the integral of exp(heights) * Normal(target - source, sd), with a row for each sd."""
    spacing, count = source[1] - source[0], len(source)
    places, width = (target - source[0]) / spacing, sd[:, None] / spacing
    out = np.empty((len(sd), len(target)))
    # A kernel much wider than the spacing can be summed directly at any point. A narrow one is
    # convolved on the lattice and interpolated, as is any when that takes fewer exponentials.
    is_direct = width.min() > 1 and count * len(target) < 1000
    near = (np.abs(places - count / 2) < 1.5 * count) & (not is_direct)
    if near.any():
        first, last = floor(places[near][0]) - 1, ceil(places[near][-1]) + 2
        out[:, near] = even_cubic(_convolve(heights, first, last, width), places[near] - first)
    if not near.all():
        gaps = (places[~near, None] - np.arange(count)) ** 2 / 2
        batch = max(1, 200_000 // gaps.size)
        for rows in (slice(start, start + batch) for start in range(0, len(sd), batch)):
            sums = log_total(heights[rows, None] - gaps / width[rows, None] ** 2, 2)
            out[rows, ~near] = sums - np.log(2 * pi * width[rows] ** 2) / 2
    return out


def _convolve(heights: Array, first: int, last: int, width: Array) -> Array:
    """At the lattice's indices from `first` to `last`, which may lie beyond its ends."""
    count, is_narrow = heights.shape[1], width < _WIDTHS[-1]
    width = np.where(is_narrow, np.interp(np.log(width), _LOG_SDS, _WIDTHS), width)
    log_sum = np.where(
        is_narrow, np.interp(width, _WIDTHS, _LOG_SUMS), np.log(2 * pi * width**2) / 2
    )
    top = heights.max(1, keepdims=True)
    values = np.exp(np.maximum(heights - top, _FLOOR))
    # Not by Fourier transform, whose rounding would swamp the far tails that a sudden jump needs.
    reach = ceil(width.max() * (-2 * _FLOOR) ** 0.5)
    if 2 * reach < count:
        gaps = np.arange(-reach, reach + 1)
        padded = np.pad(values, ((0, 0), (count + reach + 2, count + reach + 4)))
        sliding = padded[:, count + 2 + first : count + 3 + last + 2 * reach]
        fixed = np.exp(np.maximum(-((gaps / width) ** 2) / 2, _FLOOR))
    else:
        gaps = np.arange(first - count + 1, last + 1)
        sliding = np.exp(np.maximum(-((gaps / width) ** 2) / 2, _FLOOR))
        fixed = values[:, ::-1].copy()
    sums = np.vecdot(sliding_window_view(sliding, fixed.shape[1], 1), fixed[:, None])
    return np.log(np.maximum(sums, np.exp(2 * _FLOOR))) + top - log_sum


def draw_cells(heights: Array, chance: Array) -> Array:
    """The fractional index at each cumulative chance, from its own row of logs or a shared one."""
    mass = np.exp(np.maximum(heights - heights.max(-1, keepdims=True), -60))
    # Spreading each point over its cell adds 1/12 to the variance; sharpening takes that off.
    mass[..., 1:-1] -= np.diff(mass, 2) / 24
    mass = mass.clip(1e-30)
    below = mass.cumsum(-1)
    wanted = (chance * below[..., -1])[:, None]
    cell = (below[..., :-1] < wanted).sum(-1, keepdims=True)
    upper, own = (np.take_along_axis(part, cell, -1) for part in (below, mass))
    return (cell + 0.5 - ((upper - wanted) / own).clip(0, 1))[:, 0]


def draw_next(start: Array, logits: Array, heights: Array, sd: float, chance: Array) -> Array:
    """Step from each start, given the log likelihood of all later rounds on the next lattice."""
    spacing = logits[1] - logits[0]
    places, width = (start - logits[0]) / spacing, sd / spacing
    if width >= 1:
        gaps = (np.arange(len(logits)) - places[:, None]) / width
        return logits[0] + spacing * draw_cells(heights - gaps**2 / 2, chance)
    # Over a step shorter than the spacing, the log likelihood is a parabola.
    left, here, right = (
        even_cubic(heights, places.clip(1, len(logits) - 2) + i) for i in (-1, 0, 1)
    )
    variance = 1 / (width**-2 + (2 * here - left - right).clip(0))
    return start + spacing * (variance * (right - left) / 2 + np.sqrt(variance) * ndtri(chance))
