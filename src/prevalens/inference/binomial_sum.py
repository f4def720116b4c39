"""A sum of independent binomials, mixed over weighted draws of their chances."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy.special import ndtr, xlog1py

from prevalens.inference.distribution import Array, FloatOrArray
from prevalens.inference.positives import TIE
from prevalens.inference.solve import least

_EXACT_WIDTH = 384
"""The widest range of counts whose chances are worked out one by one."""


class BinomialSum:
    """`sizes` is (binomials,), `chances` is (binomials, draws) and `weights` is (draws,)."""

    def __init__(self, sizes: Array, chances: Array, weights: Array) -> None:
        self._most, self._weights = int(sizes.sum()), weights
        self._n, self._p = n, p = sizes[:, None], chances
        self._means, variances = (n * p).sum(0), n * p * (1 - p)
        self._sds = np.sqrt(variances.sum(0) + 1e-12)
        self._skews = ((variances * (1 - 2 * p)).sum(0) / self._sds**3).clip(-2, 2)
        self.mean = min(float(weights @ self._means), self._most)
        self.sd = float(weights @ (self._sds**2 + (self._means - self.mean) ** 2)) ** 0.5
        self._none = min(float(weights @ np.exp(xlog1py(n, -p).sum(0))), 1.0)

    def cdf(self, k: FloatOrArray) -> FloatOrArray:
        return np.where(np.equal(k, 0), self._none, self._cdf(k))

    def sf(self, k: FloatOrArray) -> FloatOrArray:
        return 1 - self.cdf(k)

    def quantile(self, q: float) -> int:
        return self._inverse(self.cdf, q)

    def _inverse(self, cdf: Callable[[FloatOrArray], FloatOrArray], q: float) -> int:
        return least(lambda k: bool(cdf(k) >= q * (1 - TIE)), 0, self._most)

    def _cdf(self, k: FloatOrArray) -> FloatOrArray:
        if self._table is None:
            return self._normal_cdf(k)
        first, below = self._table
        return below[np.clip(k - first + 1, 0, len(below) - 1)] / below[-1]

    @cached_property
    def _table(self) -> tuple[int, Array] | None:
        """A first count, and the chance of fewer than each from there; None if too wide."""
        first = max(self._inverse(self._normal_cdf, 1e-6) - 8, 0)
        last = min(self._inverse(self._normal_cdf, 1 - 1e-6) + 8, self._most)
        if last - first >= _EXACT_WIDTH:
            return None
        return first, np.append(0, self._chances(first, last - first + 1).cumsum())

    def _normal_cdf(self, k: FloatOrArray) -> FloatOrArray:
        """A skew-corrected Normal for each draw, whose errors average out over a wide range."""
        z = (np.asarray(k)[..., None] + 0.5 - self._means) / self._sds
        skewed = self._skews * (1 - z * z) * np.exp(-z * z / 2) / (6 * np.sqrt(2 * np.pi))
        below = ((ndtr(z) + skewed) @ self._weights).clip(0, 1)
        return np.select([k < 0, k == 0, k >= self._most], [0, self._none, 1], below)

    def _chances(self, first: int, width: int) -> Array:
        """The chance of each count from `first`, by inverting the characteristic function."""
        angles = 2 * np.pi * np.arange(width // 2 + 1) / width
        transform = np.zeros(len(angles), complex)
        for index, angle in enumerate(angles):
            fall = 1 - np.cos(angle)
            # Draws with a wide spread add nothing at high frequencies.
            live = self._sds**2 * fall < 20
            p = self._p[:, live]
            size = xlog1py(self._n / 2, -2 * fall * p * (1 - p)).sum(0)
            turn = (self._n * np.arctan2(p * np.sin(angle), 1 - p * fall)).sum(0)
            transform[index] = self._weights[live] @ np.exp(size - 1j * (turn - first * angle))
        return np.fft.irfft(transform, width).clip(0)
