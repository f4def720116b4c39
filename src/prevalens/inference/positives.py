"""How many of a batch of tests will be positive: one predictive for every engine."""

from functools import cached_property
from math import copysign, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, log_expit, logit, ndtri

from prevalens.inference.distribution import (
    Array,
    Distribution,
    FloatOrArray,
    binomial_pmf,
    gauss_panels,
)
from prevalens.inference.solve import least_near

TIE = 1e-9
"""A chance this close to a limit, relatively, is on it. Exact ties are common with small counts."""

_TABLE_LIMIT = 400
_WINDOW = np.r_[-40, -28, -20, -14, -10, np.arange(-7.5, 8, 1.25), 10, 14, 20, 28, 40]


class Positives:
    """K = Binomial(tests, share * p) + Binomial(known, share), with p from a Distribution.

    Small batches are tabulated. Large ones use P(Binomial(n, p) > k) = P(p > U), where
    U ~ Beta(k + 1, n - k), so that neither time nor memory grows with n.
    """

    def __init__(
        self, chance: Distribution, tests: int, share: float = 1.0, known: int = 0
    ) -> None:
        self.chance, self.tests, self.share, self.known = chance, tests, share, known
        self.most = tests + known

    @property
    def mean(self) -> float:
        return self.share * (self.tests * self.chance.mean + self.known)

    @property
    def sd(self) -> float:
        n, p = self.tests, self.share * self.chance.mean
        unknown = n * p * (1 - p) + n * (n - 1) * (self.share * self.chance.sd) ** 2
        return sqrt(unknown + self.known * self.share * (1 - self.share))

    def sf(self, k: FloatOrArray) -> FloatOrArray:
        """P(K > k)."""
        counts, weights = self._known
        rest = np.asarray(k, np.int64)[..., None] - counts
        if self.tests <= _TABLE_LIMIT:
            tails = self._table[np.minimum(np.maximum(rest + 1, 0), self.tests + 1)]
        else:
            tails = np.reshape([self._tail(int(one)) for one in rest.flat], rest.shape)
        return np.minimum(tails @ weights, 1.0)

    def cdf(self, k: FloatOrArray) -> FloatOrArray:
        return 1 - self.sf(k)

    def quantile(self, q: float) -> int:
        """The least k whose cumulative probability reaches q."""
        return self.least_with_risk(1 - q)

    def least_with_risk(self, risk: float) -> int:
        """The least k with P(K > k) <= risk."""
        limit = risk * (1 + TIE)
        if self.most <= _TABLE_LIMIT:
            return int(np.argmax(self.sf(np.arange(self.most + 1)) <= limit))
        centre = self.share * (self.tests * float(self.chance.quantile(1 - risk)) + self.known)
        # What is unknown about p and the binomial noise add as variances do.
        noise = self.sd**2 - (self.share * self.tests * self.chance.sd) ** 2
        score = float(ndtri(min(max(1 - risk, 1e-15), 1 - 1e-15)))
        reach = sqrt((centre - self.mean) ** 2 + score**2 * max(noise, 0))
        guess = min(max(round(self.mean + copysign(reach, centre - self.mean)), 0), self.most)
        return least_near(lambda k: bool(self.sf(k) <= limit), guess, self.most)

    def excess(self, k: int) -> float:
        """The mean of max(0, K - k).

        E[K; K > k] sums over the units of K: given that one of them counts, the others must
        reach k, and a positive test has also told us something about p.
        """
        total = -k * self.sf(k)
        if self.tests and self.chance.mean > 0:
            others = Positives(self.chance.updated(1, 1), self.tests - 1, self.share, self.known)
            total += self.tests * self.share * self.chance.mean * others.sf(k - 1)
        if self.known:
            others = Positives(self.chance, self.tests, self.share, self.known - 1)
            total += self.known * self.share * others.sf(k - 1)
        return max(float(total), 0.0)

    @cached_property
    def _table(self) -> Array:
        """P(Binomial(tests, share * p) >= j) for j = 0, ..., tests + 1."""
        table = np.zeros(self.tests + 2)
        table[:-1] = np.cumsum(self.chance.binomial(self.tests, self.share)[::-1])[::-1]
        return table / table[0]

    @cached_property
    def _known(self) -> tuple[NDArray[np.int64], Array]:
        """The likely values of Binomial(known, share), thinned out where the sum is smooth."""
        if self.share == 1 or not self.known:
            return np.array([self.known]), np.ones(1)
        mean = self.known * self.share
        sd = sqrt(mean * (1 - self.share))
        other = Positives(self.chance, self.tests, self.share).sd
        step = max(int(min(sd, other) / 2), 1) if self.tests > _TABLE_LIMIT else 1
        low, high = max(int(mean - 9 * sd - 20), 0), min(int(mean + 9 * sd + 20), self.known)
        counts = np.arange(low, high + 1, step)
        weights = binomial_pmf(counts, self.known, self.share)
        return counts, weights / weights.sum()

    @cached_property
    def _breaks(self) -> Array:
        return logit((self.share * self.chance.breaks).clip(1e-300, 1 - 1e-16))

    def _tail(self, k: int) -> float:
        if not 0 <= k < self.tests:
            return float(k < 0)
        a, b = k + 1, self.tests - k
        edges = np.log(a / b) + sqrt(1 / a + 1 / b) * _WINDOW
        inside = self._breaks[(self._breaks > edges[0]) & (self._breaks < edges[-1])]
        z, weights = gauss_panels(np.sort(np.concatenate([edges, inside])))
        logs = a * log_expit(z) + b * log_expit(-z)
        weights = weights * np.exp(logs - logs.max())
        above = self.chance.sf(np.minimum(expit(z) / self.share, 1.0))
        return float((weights * above).sum() / weights.sum())
