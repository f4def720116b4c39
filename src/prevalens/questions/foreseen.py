"""Further tests whose effect on the headline the engine foresees for itself."""

from functools import cached_property

import numpy as np
from scipy.special import ndtr, ndtri

from prevalens.inference.distribution import Array
from prevalens.inference.posterior import Posterior
from prevalens.questions.preposterior import Aim, FurtherTests


class ForeseenTests(FurtherTests):
    """`futures` are from `Posterior.futures`."""

    def __init__(
        self, aim: Aim, now: Posterior, interval: float, tests: int, futures: tuple[Array, Array]
    ) -> None:
        super().__init__(aim, lambda *_: now.prevalence, now.positivity(), interval, tests)
        self._now, (self._centres, self._sd) = now.prevalence, futures

    @cached_property
    def margin(self) -> float:
        return float(np.median(self._margins))

    @cached_property
    def chance(self) -> float:
        if self._aim.margin is not None:
            return float(np.mean(self._margins <= self._aim.margin))
        distance = abs(ndtri(self._now.cdf(self._aim.threshold)) - self._centres)
        return float(np.mean(distance >= ndtri(self._aim.certainty) * self._sd))

    @cached_property
    def _margins(self) -> Array:
        lower, upper = self._now.quantile(
            ndtr(self._centres + np.outer(ndtri(self._ends), self._sd))
        )
        return np.asarray(upper - lower) / 2
