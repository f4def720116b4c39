"""What the priors say before any data."""

import numpy as np
from scipy.special import betainc, expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.evenly import weighted_cube
from prevalens.inference.model import Test
from prevalens.inference.quadrature.likelihood import Counts, weighted
from prevalens.inference.quadrature.table import LOGITS
from prevalens.inference.tabulated import Tabulated


def with_peaks(logits: Array, prior: BetaMixture) -> Array:
    """Add points at each component of a mixture, lest a narrow one hide behind a broad one."""
    if len(prior.weight) == 1:
        return logits
    sd = np.sqrt(1 / prior.alpha + 1 / prior.beta)
    peaks = np.log(prior.alpha / prior.beta) + sd * np.linspace(-7, 7, 15)[:, None]
    return np.unique(np.append(logits, peaks.clip(logits[0], logits[-1])).round(9))


def _tabulated(prior: BetaMixture) -> Tabulated:
    return Tabulated.of(prior.log_density_logit, with_peaks(LOGITS, prior))


def _quantiles(accuracy: float | BetaMixture, chances: Array) -> Array:
    if isinstance(accuracy, BetaMixture):
        return expit(_tabulated(accuracy).quantile_logit(chances))
    return np.full(chances.shape, accuracy)


def chance_of_useless(test: Test) -> float:
    """P(Se + Sp <= 1) under the priors on the test's accuracy."""
    first, second = test.sensitivity, test.specificity
    if not isinstance(first, BetaMixture):
        if not isinstance(second, BetaMixture):
            return float(first + second <= 1)
        return float(second.cdf(1 - first))
    if not isinstance(second, BetaMixture):
        return float(first.cdf(1 - second))
    narrow, wide = sorted((first, second), key=lambda accuracy: accuracy.sd)
    points, weights = _tabulated(narrow).nodes(100)
    return float(weights @ wide.cdf(1 - points))


def prior_tail(counts: Counts, test: Test, prior: BetaMixture) -> float:
    """The smaller tail of the prior predictive at the total positives.

    Given prevalence and accuracy the total is binomial for one pool size. For several it is
    taken as the binomial, of fractional size, with the same mean and variance.
    """
    if not counts.sizes:
        return 1.0
    chances, weights = weighted_cube(4096)
    q, clear = counts.infected(_tabulated(prior).quantile_logit(chances[0]))
    sensitivity = _quantiles(test.sensitivity, chances[1])
    false = 1 - _quantiles(test.specificity, chances[2])
    weights = weights * (sensitivity > false)
    p, seen = sensitivity * q + false * clear, counts.positive.sum()
    if seen > counts.negative.sum():
        p, seen = 1 - p, counts.negative.sum()
    p = p.clip(1e-100, 1)
    mean = weighted(counts.tested, p)
    share = np.minimum(weighted(counts.tested, p * p) / mean, 1)

    def above(k: float) -> float:
        rest = mean / share - k
        tails = betainc(k + 1, rest.clip(1e-300), share) * (rest > 0)
        return float(np.average(tails, weights=weights))

    return max(min(above(seen - 1) if seen else 1.0, 1 - above(seen)), 0.0)
