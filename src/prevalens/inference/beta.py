"""Mixtures of Betas: every prior, and the exact posterior under a perfect test."""

from functools import cached_property, lru_cache
from math import sqrt
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import (
    betainc,
    betaincc,
    betaincinv,
    betaln,
    expit,
    log_expit,
    logit,
    xlog1py,
    xlogy,
)

from prevalens.inference.distribution import Array, Distribution, FloatOrArray
from prevalens.inference.solve import crossing


class BetaMixture(Distribution):
    """sum of weight[i] * Beta(alpha[i], beta[i]), with weights that add up to 1."""

    def __init__(self, alpha: ArrayLike, beta: ArrayLike, weight: ArrayLike) -> None:
        self.alpha: Array = np.asarray(alpha, float)
        self.beta: Array = np.asarray(beta, float)
        self.weight: Array = np.asarray(weight, float)

    @classmethod
    def single(cls, alpha: float, beta: float) -> Self:
        return cls([alpha], [beta], [1.0])

    @property
    def is_single(self) -> bool:
        return len(self.weight) == 1

    @cached_property
    def mean(self) -> float:
        return float(self.weight @ (self.alpha / (self.alpha + self.beta)))

    @cached_property
    def sd(self) -> float:
        total = self.alpha + self.beta
        within = self.alpha * self.beta / (total**2 * (total + 1))
        return sqrt(self.weight @ (within + (self.alpha / total - self.mean) ** 2))

    def cdf(self, x: FloatOrArray) -> FloatOrArray:
        x = _column(x)
        if self._steps is None:
            return np.minimum(betainc(self.alpha, self.beta, x) @ self.weight, 1.0)
        logs = xlogy(self.alpha[:-1], x)
        logs += xlog1py(self.beta[1:], -x) + self._steps
        last = betainc(self.alpha[-1], self.beta[-1], x[..., 0])
        return np.minimum(last + np.exp(logs).sum(-1), 1.0)

    def sf(self, x: FloatOrArray) -> FloatOrArray:
        x = _column(x)
        # The mirrored form is many times quicker, but 1 - x loses the digits of a tiny x.
        if ((x > 1e-5) | (x == 0)).all():
            tails = betainc(self.beta, self.alpha, 1 - x)
        else:
            tails = betaincc(self.alpha, self.beta, x)
        return np.minimum(tails @ self.weight, 1.0)

    def quantile(self, q: FloatOrArray) -> FloatOrArray:
        q = np.asarray(q, float)
        if self.is_single:
            # SciPy's inverse is wrong for some shapes (1000, in 1.17), so it is only a guess.
            x = betaincinv(self.alpha[0], self.beta[0], q)
            if (abs(self.cdf(x) - q) <= 1e-7 * np.minimum(q, 1 - q) + 1e-15).all():
                return x
        elif (x := self._newton_quantile(q)) is not None:
            return x
        z = crossing(lambda z: self.cdf(expit(z)) >= q, -700.0, 37.0, 52)
        return np.where(q <= 0, 0.0, np.where(q >= 1, 1.0, expit(z)))[()]

    def shortest(self, interval: float) -> tuple[float, float]:
        if self.is_single:
            return _shortest(self.alpha[0], self.beta[0], interval)
        return super().shortest(interval)

    def log_density(self, x: FloatOrArray) -> FloatOrArray:
        x = _column(x)
        return self._mix(xlogy(self.alpha - 1, x) + xlog1py(self.beta - 1, -x))

    def log_density_logit(self, z: FloatOrArray) -> FloatOrArray:
        """The log density of z = logit x."""
        z = np.asarray(z, float)[..., None]
        return self._mix(self.alpha * log_expit(z) + self.beta * log_expit(-z))

    def density(self, x: FloatOrArray) -> FloatOrArray:
        return np.exp(np.minimum(self.log_density(x), 700))

    def updated(self, positive: int, tested: int) -> Self:
        alpha, beta = self.alpha + positive, self.beta + (tested - positive)
        if self.is_single:
            return type(self)(alpha, beta, self.weight)
        log_weight = self.log_scale + betaln(alpha, beta)
        weight = np.exp(log_weight - log_weight.max()) + 1e-300
        return type(self)(alpha, beta, weight / weight.sum())

    def updated_by_range(self, low: int, log_ways: Array, tested: int) -> Self:
        """After `low` or more positives, each number with its ways of arising: a part for each.

        Parts too slight to change any digit are dropped, as a long series has thousands.
        """
        positive = low + np.arange(len(log_ways))[:, None]
        alpha, beta = self.alpha + positive, self.beta + (tested - positive)
        log_weight = self.log_scale + log_ways[:, None] + betaln(alpha, beta)
        weight = np.exp(log_weight - log_weight.max())
        kept = weight > 1e-20 * weight.max(0)
        return type(self)(alpha[kept], beta[kept], weight[kept] / weight[kept].sum())

    def binomial(self, n: int, share: float = 1.0) -> Array:
        """The beta-binomial, built from the ratios of successive terms."""
        if share < 1:
            return super().binomial(n, share)
        k = np.arange(n)[:, None]
        logs = np.zeros((n + 1, len(self.weight)))
        ratios = (n - k) * (self.alpha + k) / ((k + 1) * (self.beta + (n - k - 1)))
        np.cumsum(np.log(ratios), 0, out=logs[1:])
        chances = np.exp(logs - logs.max(0))
        return chances @ (self.weight / chances.sum(0))

    @cached_property
    def log_scale(self) -> Array:
        """The log of each part's weight over its normalising constant."""
        return np.log(self.weight) - betaln(self.alpha, self.beta)

    @cached_property
    def _steps(self) -> Array | None:
        """If each part has one more positive than the last, the log coefficients of the cdf.

        Neighbouring parts' cdfs then differ by one binomial term (DLMF 8.17.18), which is far
        quicker to work out than each cdf.
        """
        if self.is_single or not np.allclose(np.diff([self.alpha, -self.beta]), 1, 0, 1e-9):
            return None
        logs = np.log(self.weight.cumsum() / self.alpha) - betaln(self.alpha, self.beta)
        return logs[:-1]

    def _newton_quantile(self, q: Array) -> FloatOrArray:
        """From the Beta with the same moments. None unless it converges, as it may with two humps.

        The steps are in logit x against logit cdf, which is nearly straight in both tails.
        """
        inside = (q > 0) & (q < 1)
        wanted, worth = np.where(inside, q, 0.5), self.worth_tests
        tolerance = 1e-10 * np.minimum(wanted, 1 - wanted) + 1e-15
        with np.errstate(all="ignore"):
            z = logit(betaincinv(self.mean * worth, (1 - self.mean) * worth, wanted))
            for _ in range(8):
                below = self.cdf(expit(z))
                is_found = abs(below - wanted) <= tolerance
                if is_found.all():
                    return np.where(inside, expit(z), q.clip(0, 1))[()]
                slope = np.exp(self.log_density_logit(z)) / (below * (1 - below))
                z = np.where(is_found, z, z - (logit(below) - logit(wanted)) / slope)
        return None

    def _mix(self, kernels: Array) -> FloatOrArray:
        return np.logaddexp.reduce(kernels + self.log_scale, axis=-1)


@lru_cache(maxsize=64)
def _shortest(alpha: float, beta: float, interval: float) -> tuple[float, float]:
    """A report summarises the same Beta several times, and its inverse is slow."""
    return Distribution.shortest(BetaMixture.single(alpha, beta), interval)


def _column(x: FloatOrArray) -> Array:
    return np.minimum(np.maximum(x, 0.0), 1.0)[..., None]
