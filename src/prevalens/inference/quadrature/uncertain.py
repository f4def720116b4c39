"""Integrating an uncertain test out of the likelihood, at given prevalences.

Each integral's outer variable is the chance p that a pool of a chosen size tests positive, as the
logit y of its place in `span`. So one calculation gives both the marginal likelihood and the
distribution of p given prevalence. A pool of size 0 is never infected and one of infinite size
always is, which makes 1 - specificity and sensitivity two more cases of p.
"""

from abc import ABC, abstractmethod

import numpy as np
from scipy.special import expit, log_expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.likelihood import Likelihood
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.quadrature.accuracy_integral import AccuracyIntegral, Priors
from prevalens.inference.quadrature.adaptive import AdaptiveDensities
from prevalens.inference.quadrature.rates import (
    ALWAYS,
    NEVER,
    Rates,
    infected_logit,
    log_likelihood_at,
)

_HALF = np.array([1.5, 3, 4.5, 6.5, 9, 14, 24, 50, 110, 280])
START = np.concatenate([-_HALF[::-1], [0], _HALF]) + 0.01
"""Logits from which to refine an accuracy. They avoid the corner at which p equals prevalence."""

_STRETCH = 25.0


def log_prior(test: DiagnosticTest, rates: Rates) -> Array:
    """The unnormalised log density of whichever accuracies are uncertain."""
    total = np.zeros(rates.false.shape)
    for prior, right, wrong in (
        (test.sensitivity, rates.sensitivity, rates.missed),
        (test.specificity, rates.specificity, rates.false),
    ):
        if isinstance(prior, BetaMixture):
            total += (prior.alpha[0] - 1) * np.log(right) + (prior.beta[0] - 1) * np.log(wrong)
    return total


def log_slope(logits: Array) -> Array:
    """The log derivative of expit."""
    return log_expit(logits) + log_expit(-logits)


class Uncertain(ABC):
    """A test with at least one uncertain accuracy, restricted to Se + Sp > 1."""

    anchor: float
    """The pool size whose y is the logit that `draw` starts from."""

    def __init__(self, test: DiagnosticTest, counts: Likelihood) -> None:
        self.test, self.counts, self.span = test, counts, test.span

    @abstractmethod
    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        """At each logit of prevalence, the log marginal likelihood and those quantiles of y."""

    @abstractmethod
    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        """Complete draws of prevalence and the anchor with a quantile of any other accuracy."""


class OneUncertain(Uncertain):
    """The other accuracy is fixed, so one integral over the uncertain one's place in the span."""

    def __init__(self, test: DiagnosticTest, counts: Likelihood) -> None:
        super().__init__(test, counts)
        self.anchor = ALWAYS if isinstance(test.sensitivity, BetaMixture) else NEVER

    def rates(self, y: Array) -> Rates:
        low, high = self.span
        chance, rest = low + (high - low) * expit(y), 1 - high + (high - low) * expit(-y)
        if self.anchor == ALWAYS:
            return Rates(chance, rest, low, 1 - low)
        return Rates(high, 1 - high, chance, rest)

    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        def log_density(row: Indices, y: Array) -> Array:
            rates = self.rates(y)
            prior = log_prior(self.test, rates) + log_slope(y)
            return prior + log_likelihood_at(self.counts, logits[row], rates)

        slices = AdaptiveDensities(log_density, np.tile(START, (len(logits), 1)))
        # The place of p is a product: q t if sensitivity is free, else 1 - (1 - q)(1 - t).
        sign = 1 if self.anchor == ALWAYS else -1
        t, q = sign * slices.quantiles(chances), sign * infected_logit(logits, size)[:, None]
        return slices.log_mass, -sign * np.logaddexp(np.logaddexp(-t, -q), -t - q)

    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        return self.rates(y)


class BothUncertain(Uncertain):
    """An outer integral over p and an inner one over Se + Sp - 1, whose Jacobian is 1."""

    anchor = ALWAYS

    def __init__(self, test: DiagnosticTest, counts: Likelihood, priors: Priors) -> None:
        super().__init__(test, counts)
        self.priors = priors

    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        def log_density(row: Indices, y: Array) -> Array:
            return AccuracyIntegral(self.priors, self.counts, logits[row], size, y).log_integral()

        start = np.tile(START, (len(logits), 1))
        if size in (NEVER, ALWAYS) or sum(prior.beta[0] for prior in self.priors) >= 1.5:
            slices = AdaptiveDensities(log_density, start)
            return slices.log_mass, slices.quantiles(chances)

        # Priors that pile up at a perfect test give p an infinite density at q. Stretch the scale
        # so that it is logarithmic in the distance from there.
        corner = infected_logit(logits, size)

        def stretched(row: Indices, x: Array) -> Array:
            slope = np.log(expit(x - _STRETCH) + expit(-x - _STRETCH))
            return log_density(row, corner[row] + _distance(x)) + slope

        gaps = start - corner[:, None]
        start = np.sign(gaps) * (_STRETCH + np.log(np.expm1(np.abs(gaps)) + 1e-3))
        start = np.sort(np.hstack([start, np.tile([-15.0, -5, 5, 15], (len(logits), 1))]))
        slices = AdaptiveDensities(stretched, start)
        return slices.log_mass, corner[:, None] + _distance(slices.quantiles(chances))

    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        y = y.clip(START[0], START[-1])
        lines = AccuracyIntegral(self.priors, self.counts, logits, ALWAYS, y)
        slices = lines.slices(np.arange(len(y)), *lines.mode(), tolerance=0.2)
        along = slices.quantiles(chances[:, None])[:, 0]
        return Rates(expit(y), expit(-y), expit(y) * expit(-along), 1 - expit(y) * expit(-along))


def uncertain(test: DiagnosticTest, counts: Likelihood) -> Uncertain:
    if isinstance(test.sensitivity, BetaMixture) and isinstance(test.specificity, BetaMixture):
        return BothUncertain(test, counts, (test.sensitivity, test.specificity))
    return OneUncertain(test, counts)


def _distance(x: Array) -> Array:
    """Exponential in x, with its sign, until `_STRETCH`; straight beyond."""
    return log_expit(_STRETCH + x) - log_expit(_STRETCH - x)
