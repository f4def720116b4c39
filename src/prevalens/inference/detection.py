"""The chance that testing misses infection at a design prevalence, and so the chance of freedom.

This is the method of Cameron and Baldock (1998) in two stages, and of Martin, Cameron and Greiner
(2007) over time. An uncertain sensitivity is the same in every herd and round, so chances are
arrays over its possible values, and are averaged last. Positives are taken to be confirmed.
"""

from collections import Counter
from math import ceil
from typing import NamedTuple

import numpy as np
from scipy.special import xlog1py

from prevalens.inference.beta import BetaMixture
from prevalens.inference.classical import hypergeometric
from prevalens.inference.distribution import Array


class Unit(NamedTuple):
    """What the design prevalence is a share of: a herd or, with the defaults, an individual."""

    tested: int = 1
    size: int | None = None


class Surveillance:
    """`population` counts units. `within` is the share infected in an infected herd."""

    def __init__(
        self,
        sensitivity: float | BetaMixture,
        design_prevalence: float,
        population: int | None = None,
        within: float | None = None,
    ) -> None:
        self._prevalence, self._population, self._within = design_prevalence, population, within
        self._sensitivity, self.weights = np.array([sensitivity]), np.ones(1)
        if isinstance(sensitivity, BetaMixture):
            self._sensitivity, self.weights = sensitivity.nodes(400)

    def missed(self, units: Counter[Unit]) -> Array:
        """The chance that none of these units, drawn at random, tests positive."""
        found, counts = [self._found(unit) for unit in units], list(units.values())
        if not units.total():
            return np.ones(len(self.weights))
        if self._population is None:
            logs = [xlog1py(n, -self._prevalence * each) for n, each in zip(counts, found)]
            return np.exp(np.sum(logs, 0))
        # Taking unequal herds at their mean errs towards missing, by Maclaurin's inequality.
        mean = np.average(found, 0, counts)
        return _missed(mean, self._prevalence, units.total(), self._population)

    def average(self, chances: Array) -> float:
        return min(float(self.weights @ chances), 1.0)

    def _found(self, unit: Unit) -> Array:
        if self._within is None:
            return self._sensitivity
        return 1 - _missed(self._sensitivity, self._within, *unit)


def infected_among(population: int, prevalence: float) -> int:
    """Rounded up; but 100 * 0.07 is 7.000000000000001, which must not become 8."""
    return ceil(population * prevalence * (1 - 1e-14))


def _missed(sensitivity: Array, prevalence: float, tested: int, population: int | None) -> Array:
    """The infected among those tested are binomial or, in a known population, hypergeometric."""
    if population is None:
        return np.asarray(np.exp(xlog1py(tested, -prevalence * sensitivity)))
    infected, tested = infected_among(population, prevalence), min(tested, population)
    drawn, weights = np.array([tested * infected / population]), np.ones(1)
    if drawn[0] <= 1e3:  # Beyond this, what is averaged barely changes over the count's range.
        drawn, weights = hypergeometric(population, infected, tested)
    return np.asarray(weights @ np.exp(xlog1py(drawn[:, None], -sensitivity.clip(0, 1))))


class Standing(NamedTuple):
    """What is believed after rounds with no positives."""

    free: float
    undetected: Array
    """The chance of being infected, jointly with each possible sensitivity."""

    @classmethod
    def at_first(cls, free: float, surveillance: Surveillance) -> "Standing":
        return cls(free, (1 - free) * surveillance.weights)

    def exposed(self, introduction: float, surveillance: Surveillance) -> "Standing":
        arrived = self.free * introduction
        return Standing(self.free - arrived, self.undetected + arrived * surveillance.weights)

    def cleared(self, missed: Array) -> "Standing":
        """By Bayes' rule, after a round that would have missed infection with these chances."""
        undetected = self.undetected * missed
        total = self.free + float(undetected.sum())
        return Standing(self.free / total, undetected / total)
