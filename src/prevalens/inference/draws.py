"""A distribution known through draws, and paired draws of two independent ones."""

from functools import cache, cached_property
from math import inf, sqrt
from typing import Self

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri, xlog1py, xlogy

from prevalens.inference.distribution import Array, Distribution, FloatOrArray, Indices
from prevalens.inference.quasi_random import midpoints

_PAIRS, _GENERATOR = 4181, 2584  # successive Fibonacci numbers
_SCORES = np.linspace(-3.75, 3.75, 101)
_TAIL = 2.6
"""The Normal score beyond which draws are too sparse to stand for a tail."""


class Draws(Distribution):
    """Draws, optionally weighted, joined by straight lines into a continuous distribution.

    Differences between proportions are held as Draws too, so the values may be negative.
    """

    def __init__(
        self, values: Array, effective_draws: float = inf, weights: Array | None = None
    ) -> None:
        values = np.ravel(values)
        if weights is None:
            self.values, self.weights = np.sort(values), np.full(len(values), 1 / len(values))
        else:
            order = np.argsort(values)
            self.values, self.weights = values[order], np.ravel(weights)[order] / np.sum(weights)
        self.effective_draws = effective_draws

    @cached_property
    def mean(self) -> float:
        return float(np.sum(self.weights * self.values))

    @cached_property
    def sd(self) -> float:
        return sqrt(np.sum(self.weights * (self.values - self.mean) ** 2))

    @cached_property
    def _below(self) -> Array:
        below = np.cumsum(self.weights) - self.weights / 2
        return np.maximum.accumulate(np.r_[0.0, below[1:-1], 1.0].clip(0, 1))

    def cdf(self, x: FloatOrArray) -> FloatOrArray:
        return np.interp(x, self.values, self._below)

    def sf(self, x: FloatOrArray) -> FloatOrArray:
        return 1 - self.cdf(x)

    def quantile(self, q: FloatOrArray) -> FloatOrArray:
        return np.interp(q, self._below, self.values)

    def density(self, x: FloatOrArray) -> FloatOrArray:
        """A Gaussian kernel estimate, reflected at 0 and 1. It is for drawing, not for answers."""
        points = self.quantile(midpoints(400))
        spread = min(self.sd, (points[300] - points[100]) / 1.34)
        width = max(spread * min(self.effective_draws, len(self.values)) ** -0.2 * 1.2, 1e-15)
        if self.values[0] >= 0:
            points = np.r_[points, -points[points < 4 * width], 2 - points[points > 1 - 4 * width]]
        gaps = (np.asarray(x)[..., None] - points) / width
        return np.exp(-(gaps**2) / 2).sum(-1) / (400 * width * sqrt(2 * np.pi))

    def updated(self, positive: int, tested: int) -> Self:
        p = self.values.clip(1e-300, 1 - 1e-16)
        logs = xlogy(positive, p) + xlog1py(tested - positive, -p) + np.log(self.weights + 1e-300)
        weights = np.exp(logs - logs.max())
        kept = weights.sum() ** 2 / np.sum(weights**2) * np.sum(self.weights**2)
        return type(self)(self.values, self.effective_draws * min(kept, 1.0), weights)

    @cached_property
    def with_tails(self) -> Self:
        """No reweighting can go past the last draw, so the outermost give way to Normal tails.

        Each tail carries on, on the logit scale, at the slope that the draws have just inside it.
        """
        inside = (self._below > ndtr(-_TAIL)) & (self._below < ndtr(_TAIL))
        values, weights = [self.values[inside]], [self.weights[inside]]
        for side in (-1, 1):
            ends = self.quantile(ndtr(side * np.array([_TAIL - 1, _TAIL])))
            near, far = logit(ends.clip(1e-100, 1 - 1e-16))
            slope = max(abs(far - near), 1e-9)
            beyond = np.r_[0, np.geomspace(0.01, 30 / slope, 1500)]
            values.append(expit(far + side * slope * (beyond[1:] + beyond[:-1]) / 2))
            weights.append(-np.diff(ndtr(-_TAIL - beyond)))
        return type(self)(np.concatenate(values), self.effective_draws, np.concatenate(weights))

    def nodes(self, n: int) -> tuple[Array, Array]:
        """The draws themselves, merged where a Binomial(n, p) cannot tell them apart."""
        bins = (np.arcsin(np.sqrt(self.values.clip(0, 1))) * 40 * sqrt(n + 25)).astype(int)
        starts = np.flatnonzero(np.diff(bins, prepend=-1))
        weights = np.add.reduceat(self.weights + 1e-300, starts)
        return np.add.reduceat((self.weights + 1e-300) * self.values, starts) / weights, weights


@cache
def _fibonacci() -> tuple[Array, Indices]:
    """Rising Normal scores, and the shuffle that pairs them to cover the square evenly."""
    return ndtri(midpoints(_PAIRS)), np.arange(_PAIRS) * _GENERATOR % _PAIRS


def independent(first: Distribution, second: Distribution) -> tuple[Array, Array]:
    """Evenly spread joint draws of two independent proportions."""
    scores, shuffle = _fibonacci()

    def spread(distribution: Distribution) -> Array:
        known = np.log(distribution.quantile(ndtr(_SCORES)).clip(1e-100))
        values = np.exp(np.interp(scores, _SCORES, known))
        # Interpolation would fill the gap between a mixture's modes.
        rises = np.diff(known)
        is_gap = np.r_[False, rises[1:-1] > 2 * np.minimum(rises[:-2], rises[2:]), False]
        if (exact := is_gap[_SCORES.searchsorted(scores) - 1]).any():
            values[exact] = distribution.quantile(ndtr(scores[exact]))
        return values

    return spread(first), spread(second)[shuffle]
