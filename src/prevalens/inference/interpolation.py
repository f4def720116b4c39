"""Interpolating and integrating a smooth curve, usually a log density, between known points."""

from collections.abc import Sequence

import numpy as np
from scipy.special import exprel

from prevalens.inference.distribution import Array, FloatOrArray, Indices


def bends(x: Array, y: Array, starts: Indices | None = None) -> tuple[Array, Array]:
    """How far each cell's middle stands above its chord, by the parabola through each neighbour.

    Several curves may be laid end to end, each beginning at one of `starts`.
    """
    width = x[1:] - x[:-1]
    span = x[2:] - x[:-2]
    first: FloatOrArray = 0
    if starts is not None:
        first, joins = starts, starts[1:]
        width[joins - 1] = span[joins - 1] = span[joins - 2] = 1
    slope = (y[1:] - y[:-1]) / width
    curve = np.zeros(len(y))
    curve[1:-1] = (slope[:-1] - slope[1:]) / span
    curve[first], curve[first - 1] = curve[first + 1], curve[first - 2]
    quarter = width * width / 4
    return curve[:-1] * quarter, curve[1:] * quarter


def crests(y: Array, bend: Array) -> Array:
    """The highest point of each cell, if it is a parabola with that bend."""
    excess = np.maximum(4 * bend - np.abs(y[1:] - y[:-1]), 0)
    return np.maximum(y[1:], y[:-1]) + excess * excess / (16 * np.abs(bend) + 1e-300)


def subdivide(x: Array, pieces: Indices) -> Array:
    """Cut each cell into its number of equal pieces."""
    ends = np.concatenate([[0], pieces.cumsum()])
    return np.interp(np.arange(ends[-1] + 1), ends, x)


def cubic(x: Array, y: Array, at: Array) -> Array:
    """Interpolate along the first axis of `y` through the four nearest points; flat outside."""
    at = np.minimum(np.maximum(at, x[0]), x[-1])
    near = x[2:-2].searchsorted(at) + np.arange(4)[:, None]
    points = x[near]
    gaps = at - points
    total = np.zeros((*y.shape[1:], len(at)))
    for i, j, k, m in ((0, 1, 2, 3), (1, 0, 2, 3), (2, 0, 1, 3), (3, 0, 1, 2)):
        apart = points[i] - points
        total += gaps[j] * gaps[k] * gaps[m] / (apart[j] * apart[k] * apart[m]) * y[near[i]].T
    return total.T


def through_four(heights: Sequence[Array], t: Array) -> Array:
    """The cubic through heights at -1, 0, 1 and 2, kept from overshooting beside a cliff."""
    a, b, c, d = heights
    bend = ((2 - t) * (a - 2 * b + c) + (1 + t) * (b - 2 * c + d)) * (t * (t - 1) / 6)
    return b + t * (c - b) + np.minimum(bend, 0.5)


def areas(x: Array, y: Array) -> Array:
    """The integral of exp(y) over each cell of the last axis, where y is linear within it."""
    start, end = y[..., :-1], y[..., 1:]
    width = x[..., 1:] - x[..., :-1]
    return np.exp(np.maximum(start, end)) * width * exprel(-np.abs(end - start))


def position(share: FloatOrArray, rise: FloatOrArray) -> FloatOrArray:
    """How far along a cell that share of its area is reached, when y gains `rise` across it."""
    share, fall = np.clip(share, 0, 1), -np.maximum(np.abs(rise), 1e-6)
    near, far = np.where(rise > 0, share, 1 - share), np.where(rise > 0, 1 - share, share)
    from_top = (np.log(near + far * np.exp(fall) + 1e-300) / fall).clip(0, 1)
    return np.where(rise > 0, 1 - from_top, from_top)
