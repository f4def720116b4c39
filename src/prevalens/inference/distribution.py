"""The seam between engines and questions: what is known about one proportion."""

from abc import ABC, abstractmethod
from functools import cached_property
from math import inf, pi, sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import gammaln, ndtr, xlog1py, xlogy

Array = NDArray[np.float64]
Floats = NDArray[Any]
"""An array in single or double precision."""
Indices = NDArray[np.intp]
FloatOrArray = Any
"""A float or an array of floats. A method that takes one returns the same shape."""

_STEPS = np.linspace(0, 1, 21)
_TAILS = ndtr(np.arange(-7, 7.1, 0.5))
# Written out, as the library routines that find them are slow to import.
_GAUSS = np.array(
    [-0.8611363115940526, -0.3399810435848563, 0.3399810435848563, 0.8611363115940526]
)
_GAUSS_WEIGHTS = np.array([0.3478548451374538, 0.6521451548625461])[[0, 1, 1, 0]]


def gauss_panels(edges: Array) -> tuple[Array, Array]:
    """Four Gauss-Legendre points and weights between each pair of edges, on a new last axis."""
    half = np.diff(edges)[..., None] / 2
    return edges[..., :-1, None] + half * (1 + _GAUSS), half * _GAUSS_WEIGHTS


def binomial_pmf(k: FloatOrArray, n: FloatOrArray, p: FloatOrArray) -> FloatOrArray:
    log_choose = gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)
    return np.exp(log_choose + xlogy(k, p) + xlog1py(n - k, -p))


class Distribution(ABC):
    """A distribution on [0, 1]."""

    effective_draws: float = inf
    """How many independent draws it is worth; infinite unless it was simulated."""

    @property
    @abstractmethod
    def mean(self) -> float: ...

    @property
    @abstractmethod
    def sd(self) -> float: ...

    @abstractmethod
    def cdf(self, x: FloatOrArray) -> FloatOrArray: ...

    @abstractmethod
    def sf(self, x: FloatOrArray) -> FloatOrArray:
        """The upper tail, which stays accurate where 1 - cdf would round to zero."""

    @abstractmethod
    def quantile(self, q: FloatOrArray) -> FloatOrArray: ...

    @abstractmethod
    def density(self, x: FloatOrArray) -> FloatOrArray: ...

    @abstractmethod
    def updated(self, positive: int, tested: int) -> Self:
        """This distribution of a chance, after seeing it come up `positive` times in `tested`."""

    @property
    def worth_tests(self) -> float:
        """alpha + beta of the Beta with the same mean and variance."""
        return self.mean * (1 - self.mean) / max(self.sd**2, 1e-300) - 1

    @property
    def with_tails(self) -> Self:
        """A form that can be `updated` by results far from those it expects."""
        return self

    @cached_property
    def breaks(self) -> Array:
        """Rising points between which the distribution is smooth, out to both far tails."""
        return np.unique(self.quantile(_TAILS))

    def shortest(self, interval: float) -> tuple[float, float]:
        """The highest-density interval, found by zooming in on its lower tail."""
        low, high = 0.0, 1 - interval
        for _ in range(3):
            tails = low + (high - low) * _STEPS
            ends = self.quantile(np.minimum([tails, tails + interval], 1.0))
            widths = ends[1] - ends[0]
            # Among equally short intervals, as under a flat density, take the most central.
            best = int(np.argmin(widths * (1 + 1e-12 * abs(_STEPS - 0.5))))
            low, high = tails[max(best - 1, 0)], tails[min(best + 1, len(tails) - 1)]
        return float(ends[0, best]), float(ends[1, best])

    def nodes(self, n: int) -> tuple[Array, Array]:
        """Points and weights fine enough to average a Binomial(n, p) over."""
        fine = np.sin(np.linspace(0, pi / 2, int(pi * sqrt(n)) + 2)) ** 2
        edges = np.union1d(self.breaks, fine)
        points, weights = gauss_panels(edges)
        # Each panel gets its exact mass, so a density that is infinite at 0 or 1 does no harm.
        lower = np.diff(self.cdf(edges))
        mass = np.where(edges[1:] < self.mean, lower, -np.diff(self.sf(edges))).clip(0)
        weights = np.minimum(self.density(points), 1e300) * weights + 1e-300
        weights *= mass[:, None] / weights.sum(1, keepdims=True)
        return points.ravel(), weights.ravel() / weights.sum()

    def binomial(self, n: int, share: float = 1.0) -> Array:
        """P(K = 0), ..., P(K = n) for K ~ Binomial(n, share * p), averaged over p."""
        points, weights = self.nodes(n)
        return binomial_pmf(np.arange(n + 1)[:, None], n, share * points) @ weights
