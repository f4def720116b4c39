"""Two prevalences measured with one uncertain test."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, log_expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.likelihood import Likelihood
from prevalens.inference.model import Model
from prevalens.inference.posterior import Pair
from prevalens.inference.quadrature.adaptive import AdaptiveDensities
from prevalens.inference.quadrature.rates import Rates, log_likelihood_at
from prevalens.inference.quadrature.table import with_peaks
from prevalens.inference.quadrature.uncertain import (
    OneUncertain,
    log_prior,
    log_slope,
    uncertain,
)
from prevalens.inference.quasi_random import cube, rank_one

_ACCURACY = np.array([-250, -60, -18, -9, -5, -2, 0, 2, 5, 9, 18, 60, 250.0])
_PREVALENCE = np.array([-250, -60, -20, -11, -7, -4.5, -2.5, -1, 0.5, 2, 5, 9, 18, 60, 250.0])
_TESTS, _EACH = 1024, 8
_GENERATORS = (323, 3905)
"""These extend the rank-1 rule for tests to four dimensions, with `_EACH` points to a test."""
_KNOTS = ((_TESTS - 1) * np.sin(np.linspace(0, np.pi / 2, 25)) ** 2).round().astype(int)
"""The draws of sensitivity at which the false-positive rate is worked out, not interpolated."""
_TOLERANCE = 0.1


def shared_pair(first: Model, second: Model, prior: BetaMixture) -> Pair:
    """Joint draws of two sides' prevalences, each with this prior and its own rows.

    Given the test the sides are independent. So the test is drawn from its posterior, with both
    prevalences integrated out, and then each prevalence from its posterior given that test.
    """
    test, sides = first.test, (first.likelihood, second.likelihood)
    start = with_peaks(_PREVALENCE, prior)

    def given(counts: Likelihood, rates: Rates) -> AdaptiveDensities:
        def log_density(row: Indices, z: Array) -> Array:
            return prior.log_density_logit(z) + log_likelihood_at(counts, z, rates[row])

        return AdaptiveDensities(log_density, np.tile(start, (len(rates.false), 1)), _TOLERANCE)

    def log_posterior(rates: Rates) -> Array:
        return log_prior(test, rates) + sum(given(counts, rates).log_mass for counts in sides)

    kind = uncertain(test, sides[0])
    if isinstance(kind, OneUncertain):
        free = AdaptiveDensities(
            lambda _, y: log_posterior(kind.rates(y)) + log_slope(y), _ACCURACY[None]
        )
        rates = kind.rates(free.quantiles(cube(_TESTS)[0])[0])
    else:
        rates = _draw_both(log_posterior)
    a, b = (
        expit(given(counts, rates).quantiles(chances.reshape(_EACH, _TESTS).T))
        for counts, chances in zip(sides, rank_one(_TESTS * _EACH, _GENERATORS))
    )
    return a.ravel(), b.ravel()


def _draw_both(log_posterior: Callable[[Rates], Array]) -> Rates:
    """Draw sensitivity, and then the false-positive rate given it."""

    def given(y: Array) -> AdaptiveDensities:
        def log_density(row: Indices, v: Array) -> Array:
            return log_posterior(_rates(y[row], v)) + log_slope(v)

        return AdaptiveDensities(log_density, np.tile(_ACCURACY, (len(y), 1)), _TOLERANCE)

    def log_density(_: Indices, y: Array) -> Array:
        return given(y).log_mass + log_slope(y) + log_expit(y)

    chances = cube(_TESTS)
    y = AdaptiveDensities(log_density, _ACCURACY[None], _TOLERANCE).quantiles(chances[0])[0]
    # Large counts confine the two rates to a straight ridge, which straight lines will not leave.
    knots = np.unique(y[_KNOTS])
    sensitivity = expit(knots)
    false = sensitivity[:, None] * expit(given(knots).quantiles(chances[1]))
    place, draw = np.interp(expit(y), sensitivity, np.arange(len(knots))), np.arange(_TESTS)
    low, high = false[np.floor(place).astype(int), draw], false[np.ceil(place).astype(int), draw]
    drawn = low + (high - low) * (place % 1)
    return Rates(expit(y), expit(-y), drawn, 1 - drawn)


def _rates(y: Array, v: Array) -> Rates:
    """From the logits of sensitivity and of the false-positive rate's share of it."""
    return Rates(expit(y), expit(-y), expit(y) * expit(v), expit(-y) + expit(y) * expit(-v))
