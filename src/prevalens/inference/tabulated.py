"""A distribution held as its log density on a grid of logits."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt
from typing import Self

import numpy as np
from scipy.special import expit, exprel, log_expit, logit

from prevalens.inference.distribution import Array, Distribution, FloatOrArray, gauss_panels
from prevalens.inference.interpolation import areas, bends, position, subdivide
from prevalens.inference.likelihood import binomial_kernel, pooled_logit

_DEEPEST = 800.0
"""Nats below the peak at which a density has underflowed."""
_TAIL_DROPS = 2.0 ** np.arange(-1, 11)
_BEND = 0.002
"""How far, in nats, a log density may bow away from its chord near the peak."""


class Tabulated(Distribution):
    """The distribution of low + (high - low) expit(z), from the log density of z on a rising grid.

    The log density need not be normalised. It is linear within a cell, so that `cdf` and
    `quantile` are exact inverses, and each cell's mass is corrected for curvature unless `masses`
    gives it. A density that is falling at an end of the grid goes on falling at that rate, as a
    Beta's does on this scale: that is where a shape like 0.1 keeps much of its mass.
    """

    def __init__(
        self,
        logits: Array,
        log_density: Array,
        span: tuple[float, float] = (0.0, 1.0),
        masses: Array | None = None,
    ) -> None:
        self.span = span
        heights = np.maximum(log_density - log_density.max(), -1e15)
        left = _beyond(logits[:2], heights[:2])[:, ::-1]
        right = _beyond(logits[:-3:-1], heights[:-3:-1])
        self.logits, self.log_density = np.concatenate([left, [logits, heights], right], axis=1)
        self._width = self.logits[1:] - self.logits[:-1]
        self._rise = self.log_density[1:] - self.log_density[:-1]
        mass = areas(self.logits, self.log_density)
        inner = mass[left.shape[1] : len(mass) - right.shape[1]]
        if masses is None:
            inner *= _bow(logits, heights)
        else:
            inner[:] = masses * (inner.sum() / masses.sum())
        self._mass = mass / mass.sum()

    @classmethod
    def of(
        cls,
        log_density: Callable[[Array], Array],
        logits: Array,
        span: tuple[float, float] = (0.0, 1.0),
    ) -> Self:
        """Tabulate a function, from a grid that need only be fine enough to notice each peak."""
        return cls(*_refine(log_density, logits), span)

    def through(self, pool_size: int, span: tuple[float, float]) -> "Tabulated":
        """The chance that a pool tests positive, where `span` is (1 - specificity, sensitivity)."""
        logits, heights = self.logits, self.log_density
        pooled = pooled_logit(logits, pool_size)
        # Cells keep their masses, so the change of variable only shapes the density within each.
        stretch = log_expit(logits) - log_expit(pooled)
        return Tabulated(pooled, heights - stretch, span, self._mass)

    @cached_property
    def _below(self) -> Array:
        return np.concatenate([[0], self._mass.cumsum()])

    @cached_property
    def _above(self) -> Array:
        return np.concatenate([self._mass[::-1].cumsum()[::-1], [0]])

    @cached_property
    def _moments(self) -> tuple[float, float]:
        held = self._mass > 1e-30
        points, weights = gauss_panels(np.array([0.0, 1.0]))
        rise = self._rise[held, None] * points
        weights = weights * np.exp(rise - rise.max(1, keepdims=True))
        weights *= (self._mass[held] / weights.sum(1))[:, None]
        values = self._value(self.logits[:-1][held, None] + self._width[held, None] * points)
        mean = float(np.clip((weights * values).sum(), *self.span))
        return mean, sqrt((weights * (values - mean) ** 2).sum())

    @property
    def mean(self) -> float:
        return self._moments[0]

    @property
    def sd(self) -> float:
        return self._moments[1]

    def cdf(self, x: FloatOrArray) -> FloatOrArray:
        return self.cdf_logit(self._logit(x))

    def cdf_logit(self, z: FloatOrArray) -> FloatOrArray:
        cell, along = self._locate(z)
        return self._tail(self._below[cell], self._above[cell + 1], cell, along, self._rise[cell])

    def sf(self, x: FloatOrArray) -> FloatOrArray:
        cell, along = self._locate(self._logit(x))
        rise = -self._rise[cell]
        return self._tail(self._above[cell + 1], self._below[cell], cell, 1 - along, rise)

    def quantile(self, q: FloatOrArray) -> FloatOrArray:
        return self._value(self.quantile_logit(q))

    def quantile_logit(self, q: FloatOrArray) -> FloatOrArray:
        """Quantiles of z, which stay apart where those of the proportion would round to 0 or 1."""
        q = np.asarray(q, float)
        lower = q <= 0.5
        cell = np.where(lower, self._below.searchsorted(q), (-self._above).searchsorted(q - 1)) - 1
        cell = cell.clip(0, len(self._mass) - 1)
        mass = self._mass[cell] + 1e-300
        share = np.where(
            lower, (q - self._below[cell]) / mass, 1 - (1 - q - self._above[cell + 1]) / mass
        )
        return self.logits[cell] + self._width[cell] * position(share, self._rise[cell])

    def density(self, x: FloatOrArray) -> FloatOrArray:
        low, high = self.span
        # The ends stand for their limits, which a chart needs to be finite.
        z = np.clip(self._logit(x), -600, 36)
        inside = (low <= np.asarray(x)) & (np.asarray(x) <= high)
        return self.density_logit(z) / (expit(z) * expit(-z) * (high - low)) * inside

    def density_logit(self, z: FloatOrArray) -> FloatOrArray:
        cell, along = self._locate(z)
        rise = self._rise[cell]
        shape = np.exp(rise * along - np.maximum(rise, 0)) / exprel(-np.abs(rise))
        inside = (self.logits[0] <= z) & (z <= self.logits[-1])
        return self._mass[cell] / self._width[cell] * shape * inside

    def updated(self, positive: int, tested: int) -> Self:
        def known(z: Array) -> Array:
            return np.interp(z, self.logits, self.log_density)

        def seen(z: Array) -> Array:
            return binomial_kernel(z, self.span, positive, tested - positive)

        logits, heights = _refine(lambda z: known(z) + seen(z), self.logits)
        # Each cell keeps its correction, since an expected shortfall is the small difference
        # between tails of this distribution and of its update.
        raw = areas(self.logits, self.log_density)
        correction = (self._mass * raw.sum() + 1e-250) / (raw + 1e-250)
        masses = areas(logits, heights - heights.max()) * _bow(logits, seen(logits))
        masses *= correction[self.logits[1:-1].searchsorted(logits[:-1], "right")]
        return type(self)(logits, heights, self.span, masses)

    def _tail(
        self,
        near: FloatOrArray,
        far: FloatOrArray,
        cell: FloatOrArray,
        along: FloatOrArray,
        rise: FloatOrArray,
    ) -> FloatOrArray:
        """The mass on the near side of a point. Dividing by the total makes the whole exactly 1."""
        mass = self._mass[cell]
        return np.minimum((near + mass * _share(along, rise)) / (near + mass + far), 1)

    def _value(self, z: FloatOrArray) -> FloatOrArray:
        low, high = self.span
        return np.minimum(low + (high - low) * expit(z), high)

    def _logit(self, x: FloatOrArray) -> FloatOrArray:
        low, high = self.span
        return logit(((np.asarray(x, float) - low) / (high - low)).clip(0, 1))

    def _locate(self, z: FloatOrArray) -> tuple[FloatOrArray, FloatOrArray]:
        """The cell that holds each logit, and how far along it that is."""
        cell = self.logits[1:-1].searchsorted(z)
        return cell, np.minimum(np.maximum((z - self.logits[cell]) / self._width[cell], 0), 1)


def _beyond(logits: Array, heights: Array) -> Array:
    """Logits and heights that carry on out from the first of two points, if it is the lower."""
    drop = heights[1] - heights[0]
    if drop < 1e-9 or heights[0] < -_DEEPEST:
        return np.empty((2, 0))
    reach = (logits[0] - logits[1]) / min(drop, 1e3)
    return np.array([logits[0] + reach * _TAIL_DROPS, heights[0] - _TAIL_DROPS])


def _refine(log_density: Callable[[Array], Array], logits: Array) -> tuple[Array, Array]:
    heights = log_density(logits)
    for _ in range(12):
        bend = np.maximum(*np.abs(bends(logits, heights)))
        depth = np.maximum(heights.max() - np.maximum(heights[1:], heights[:-1]) - bend, 0)
        pieces = np.sqrt(bend / (_BEND * (1 + depth / 4))) * (depth < _DEEPEST)
        if pieces.max() < 2:
            break
        logits = subdivide(logits, np.ceil(pieces).clip(1, 24).astype(int))
        heights = log_density(logits)
    return logits, heights


def _bow(logits: Array, heights: Array) -> Array:
    """The factor by which curvature raises each cell's mass; limited, so a cliff adds nothing."""
    left, right = bends(logits, heights)
    limit = np.minimum(2 * np.minimum(np.abs(left), np.abs(right)), 1)
    return np.exp(np.minimum(np.maximum((left + right) / 2, -limit), limit) * 2 / 3)


def _share(along: FloatOrArray, rise: FloatOrArray) -> FloatOrArray:
    """The share of a cell's mass that lies before `along`, when its log density gains `rise`."""
    fall = -np.abs(rise)
    return along * exprel(fall * along) / exprel(fall) * np.exp(np.maximum(rise, 0) * (along - 1))
