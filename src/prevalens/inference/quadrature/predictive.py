"""How well the priors predicted the data."""

import numpy as np
from scipy.special import betainc, expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import Likelihood
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.quadrature.rates import infected_chances, weighted
from prevalens.inference.quadrature.table import LOGITS, with_peaks
from prevalens.inference.quasi_random import weighted_cube
from prevalens.inference.tabulated import Tabulated


def _tabulated(prior: BetaMixture) -> Tabulated:
    return Tabulated.of(prior.log_density_logit, with_peaks(LOGITS, prior))


def _quantiles(accuracy: float | BetaMixture, chances: Array) -> Array:
    if isinstance(accuracy, BetaMixture):
        return expit(_tabulated(accuracy).quantile_logit(chances))
    return np.full(chances.shape, accuracy)


def prior_tail(counts: Likelihood, test: DiagnosticTest, prior: BetaMixture) -> float:
    """The smaller tail of the prior predictive at the total positives.

    Given prevalence and accuracy the total is binomial for one pool size. For several it is
    taken as the binomial, of fractional size, with the same mean and variance.
    """
    if not counts.sizes:
        return 1.0
    chances, weights = weighted_cube(4096)
    q, clear = infected_chances(counts, _tabulated(prior).quantile_logit(chances[0]))
    sensitivity = _quantiles(test.sensitivity, chances[1])
    false = 1 - _quantiles(test.specificity, chances[2])
    weights = weights * (sensitivity > false)
    p, least, others = sensitivity * q + false * clear, counts.positive.sum(), counts.negative.sum()
    if least > others:
        p, least, others = 1 - p, others, least
    most = counts.tested.sum() - others
    p = p.clip(1e-100, 1)
    mean = weighted(counts.tested, p)
    share = np.minimum(weighted(counts.tested, p * p) / mean, 1)

    def above(k: float) -> float:
        rest = mean / share - k
        tails = betainc(k + 1, rest.clip(1e-300), share) * (rest > 0)
        return float(np.average(tails, weights=weights))

    return max(min(above(least - 1) if least else 1.0, 1 - above(most)), 0.0)
