"""What a cluster survey would find, by simulating it and analysing it as a real one is.

Each cluster's prevalence is a Beta draw with the survey's mean and the given correlation, and each
person invited takes part independently. The analysis is a uniform prior on the effective counts.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np
from scipy.special import betainc, betaincinv

from prevalens.inference.distribution import Array, Distribution, FloatOrArray
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.survey.effective import effective_size
from prevalens.inference.survey.linearisation import Share

FEWEST_CLUSTERS, MOST_CLUSTERS = 8, 2000
SURVEYS = 2000
"""Enough for a chance to be within 2 points, 19 times in 20."""


@dataclass(frozen=True)
class Outcomes:
    """Simulated surveys, each with its truth and a Beta for the chance of a positive result."""

    truth: Array
    alpha: Array
    beta: Array
    span: tuple[float, float]
    """The chance of a positive result at a prevalence of 0, and of 1."""

    def within(self, margin: float, interval: float) -> float:
        """The share whose interval has at most this half-width."""
        lower, upper = (self._quantile((1 + side * interval) / 2) for side in (-1, 1))
        return float(np.mean(upper - lower <= 2 * margin))

    def settled(self, level: float, certainty: float) -> float:
        """The share that are this sure of the side of `level` on which their truth lies."""
        below = self._quantile(certainty) <= level
        above = self._quantile(1 - certainty) >= level
        return float(np.mean(np.where(self.truth < level, below, above)))

    @cached_property
    def _ends(self) -> list[Array]:
        return [betainc(self.alpha, self.beta, end) for end in self.span]

    def _quantile(self, q: float) -> Array:
        (low, high), (first, last) = self.span, self._ends
        positivity = betaincinv(self.alpha, self.beta, first + q * (last - first))
        return ((positivity - low) / (high - low)).clip(0, 1)


class SimulatedSurveys:
    """Surveys that grow a cluster at a time, so that their chances rise smoothly."""

    def __init__(
        self,
        prevalence: float | Distribution,
        test: DiagnosticTest,
        cluster_size: int,
        correlation: float,
        non_response: float,
    ) -> None:
        self._random = np.random.default_rng(cluster_size)
        self._test, self._invited, self._response = test, cluster_size, 1 - non_response
        self._concentration = 1 / max(correlation, 1e-9) - 1
        self._truth = self._draws(prevalence).clip(1e-12, 1 - 1e-12)
        self._accuracy = self._draws(test.sensitivity), self._draws(test.specificity)
        self._sums = [np.zeros((5, SURVEYS), np.float64)]

    def fewest(self, is_enough: Callable[[Outcomes], bool]) -> int | None:
        """None if `MOST_CLUSTERS` are not enough."""
        low = high = FEWEST_CLUSTERS
        while not is_enough(self.outcomes(high)):
            if high == MOST_CLUSTERS:
                return None
            low, high = high + 1, min(ceil(1.5 * high), MOST_CLUSTERS)
        between = range(low, high)
        return low + bisect_left(between, True, key=lambda count: is_enough(self.outcomes(count)))

    def outcomes(self, clusters: int) -> Outcomes:
        while len(self._sums) <= clusters:
            self._sums.append(self._sums[-1] + self._cluster())
        share = _share(clusters, *self._sums[clusters])
        size = effective_size(share)
        # An uncertain test adds its own variance to the share's, and so shrinks the size further.
        sensitivity, specificity = self._test.means
        p = (size * share.estimate + 1) / (size + 2)
        size = size / (1 + size * self._test_variance / (p * (1 - p)))
        positive = size * share.estimate
        span = 1 - specificity, sensitivity
        return Outcomes(self._truth, 1 + positive, 1 + size - positive, span)

    @cached_property
    def _test_variance(self) -> Array:
        sensitivity, specificity = self._accuracy
        return self._truth**2 * sensitivity.var() + (1 - self._truth) ** 2 * specificity.var()

    def _draws(self, value: float | Distribution) -> Array:
        if isinstance(value, Distribution):
            return value.quantile((self._random.permutation(SURVEYS) + 0.5) / SURVEYS)
        return np.full(SURVEYS, value)

    def _cluster(self) -> Array:
        """(5, surveys): n, x, n^2, n x and x^2, for x positive of n tested in one more cluster."""
        random, (sensitivity, specificity) = self._random, self._accuracy
        ill = random.beta(
            self._concentration * self._truth, self._concentration * (1 - self._truth)
        )
        n = random.binomial(self._invited, self._response, SURVEYS)
        x = random.binomial(n, sensitivity * ill + (1 - specificity) * (1 - ill))
        return np.array([n, x, n * n, n * x, x * x], float)


def _share(
    clusters: int,
    n: FloatOrArray,
    x: FloatOrArray,
    nn: FloatOrArray,
    nx: FloatOrArray,
    xx: FloatOrArray,
) -> Share:
    """The linearised variance of x / n, for one stratum and equal weights."""
    n = np.maximum(n, 1)
    p = x / n
    variance = clusters / (clusters - 1) * (xx - 2 * p * nx + p**2 * nn) / n**2
    return Share(p, variance, n, x, clusters, clusters - 1, n, n, nn / n)
