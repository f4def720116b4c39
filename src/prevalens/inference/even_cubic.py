"""Cubic interpolation between evenly spaced points, for many curves at once."""

from collections.abc import Sequence

import numpy as np

from prevalens.inference.distribution import Array


def through_four(heights: Sequence[Array], t: Array) -> Array:
    """The cubic through heights at -1, 0, 1 and 2, kept from overshooting beside a cliff."""
    a, b, c, d = heights
    bend = ((2 - t) * (a - 2 * b + c) + (1 + t) * (b - 2 * c + d)) * (t * (t - 1) / 6)
    return b + t * (c - b) + np.minimum(bend, 0.5)


def interpolate(heights: Array, places: Array) -> Array:
    """Along the last axis, at fractional indices."""
    cell = places.astype(np.intp).clip(1, heights.shape[-1] - 3)
    return through_four([heights.take(cell + i, -1) for i in range(-1, 3)], places - cell)
