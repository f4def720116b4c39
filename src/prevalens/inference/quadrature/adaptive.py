"""Many one-dimensional densities at once, each on a grid refined to suit it."""

from collections.abc import Callable

import numpy as np

from prevalens.inference.distribution import Array, Indices
from prevalens.inference.interpolation import areas, bends, crests, position, subdivide

_NEGLIGIBLE = 32.0
"""Nats below a slice's peak."""
_MOST_POINTS = 300
"""Rounding error can look like roughness for ever. A smooth slice needs far fewer points."""
_PARTS = np.linspace(0, 1, 5)


class AdaptiveDensities:
    """Integrals and quantiles of exp(log_density(slice, x)) over x, for each row of `start`.

    Each log density is a piecewise cubic. A cell is cut up while the parabolas through its two
    neighbours disagree by over `tolerance` nats, which finds a peak or a shoulder of any width:
    fixed nodes miss both once the counts are large. The grids are laid end to end in one array.
    """

    def __init__(
        self, log_density: Callable[[Indices, Array], Array], start: Array, tolerance: float = 0.03
    ) -> None:
        count = len(start)
        x, owner = start.ravel(), np.arange(count).repeat(start.shape[1])
        y = log_density(owner, x)
        while True:
            starts = owner.searchsorted(np.arange(count))
            peak = np.maximum.reduceat(y, starts)
            heights = y - peak[owner]
            left, right = bends(x, heights, starts)
            depth = np.maximum(-crests(heights, np.maximum(left, right)), 0)
            depth[starts[1:] - 1] = np.inf
            error = np.maximum(np.abs(left - right) / tolerance, np.abs(left + right))
            error /= 1 + depth * depth / 8
            rough = (error > 1) & (depth < _NEGLIGIBLE) & (x[1:] - x[:-1] > 1e-11)
            rough &= (np.bincount(owner) < _MOST_POINTS)[owner[1:]]
            if not rough.any():
                break
            pieces = 1 + rough * (1 + (error > 10) + (error > 40))
            x, repeats = subdivide(x, pieces), np.append(pieces, 1)
            owner, y = owner.repeat(repeats), y.repeat(repeats)
            new = np.ones(len(x), bool)
            new[repeats.cumsum() - repeats] = False
            y[new] = log_density(owner[new], x[new])

        cell = np.flatnonzero(depth < _NEGLIGIBLE)[:, None]
        self._x = x[cell] + (x[cell + 1] - x[cell]) * _PARTS
        before = np.minimum(x[cell - 1], x[cell])
        after = np.maximum(x[np.minimum(cell + 2, len(x) - 1)], x[cell + 1])
        bend = left[cell] + (right - left)[cell] * (self._x - before) / (after - before)
        bend = bend.clip(-30, 30)
        self._y = heights[cell] + (heights[cell + 1] - heights[cell]) * _PARTS
        self._y += 4 * bend * _PARTS * (1 - _PARTS)
        mass = (areas(self._x, self._y) * np.exp((bend[:, 1:] + bend[:, :-1]) / 48)).ravel()
        owner = owner[cell].repeat(len(_PARTS) - 1)
        totals = np.bincount(owner, mass, count)
        self.log_mass: Array = np.log(totals) + peak
        self._mass = mass / totals[owner]
        self._bounds = owner.searchsorted(np.arange(count + 1))

    def quantiles(self, chances: Array) -> Array:
        """A row of quantiles for each slice, from one row of chances or a row for each."""
        below = np.concatenate([[0], self._mass.cumsum()])
        first, end = self._bounds[:-1, None], self._bounds[1:, None]
        wanted = below[first] + chances * (below[end] - below[first])
        part = (below.searchsorted(wanted) - 1).clip(first, end - 1)
        share = (wanted - below[part]) / (self._mass[part] + 1e-300)
        along = position(share, np.diff(self._y).ravel()[part])
        return self._x[:, :-1].ravel()[part] + np.diff(self._x).ravel()[part] * along
