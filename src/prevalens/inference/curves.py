"""Smooth curves known at unevenly spaced points. The first axis runs along the curve."""

import numpy as np
from numpy.typing import NDArray

from prevalens.inference.distribution import Array

Indices = NDArray[np.intp]


def bends(x: Array, y: Array) -> tuple[Array, Array]:
    """How far each cell's middle stands above its chord, by the parabola through each neighbour."""
    width = x[1:] - x[:-1]
    slope = (y[1:] - y[:-1]) / width
    curve = np.zeros(y.shape)
    curve[1:-1] = (slope[:-1] - slope[1:]) / (x[2:] - x[:-2])
    curve[0], curve[-1] = curve[1], curve[-2]
    quarter = width * width / 4
    return curve[:-1] * quarter, curve[1:] * quarter


def subdivide(x: Array, pieces: Indices) -> Array:
    """Cut each cell into its number of equal pieces."""
    ends = np.concatenate([[0], pieces.cumsum()])
    return np.interp(np.arange(ends[-1] + 1), ends, x)
