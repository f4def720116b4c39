"""The likelihood when the test's accuracy differs from one point of an integral to the next."""

from math import inf

import numpy as np
from scipy.special import log_expit

from prevalens.inference.distribution import Array, FloatOrArray
from prevalens.inference.likelihood import Likelihood, pooled_logit

NEVER, ALWAYS = 0.0, inf
"""The pool sizes whose chances of testing positive are 1 - specificity and sensitivity."""

SATURATED = 300.0
"""The largest logit handled on the ordinary scale, so that no product or ratio underflows."""


def infected_logit(logits: Array, size: float) -> Array:
    """The logit of the chance that a pool of this size holds infection."""
    if size in (NEVER, ALWAYS):
        return np.full(logits.shape, SATURATED if size else -SATURATED)
    return pooled_logit(logits, int(size)).clip(-SATURATED, SATURATED)


class Rates:
    """Values of a test's accuracy. Complements are kept, since 1 - x loses a rare error."""

    def __init__(
        self,
        sensitivity: FloatOrArray,
        missed: FloatOrArray,
        false: FloatOrArray,
        specificity: FloatOrArray,
    ) -> None:
        self._all = np.broadcast_arrays(sensitivity, missed, false, specificity)
        self.sensitivity, self.missed, self.false, self.specificity = self._all

    def __getitem__(self, index: FloatOrArray) -> "Rates":
        return Rates(*(rate[index] for rate in self._all))


def infected_chances(counts: Likelihood, logits: Array) -> tuple[Array, Array]:
    """The chances that a pool does and does not hold infection: a row for each size."""
    hazard = np.minimum(np.multiply.outer(counts.sizes, -log_expit(-logits)), SATURATED)
    return -np.expm1(-hazard), np.exp(-hazard)


def log_likelihood_at(counts: Likelihood, logits: Array, rates: Rates) -> Array:
    q, clear = infected_chances(counts, logits)
    positive = np.log(rates.sensitivity * q + rates.false * clear + 1e-300)
    negative = np.log(rates.missed * q + rates.specificity * clear + 1e-300)
    return np.asarray(counts.log_kernel(positive, negative).sum(0))


def weighted(counts: Array, terms: Array) -> Array:
    """The sum of count * term over the first axis. BLAS would start threads for so little."""
    return np.einsum("k,k...->...", counts, terms)
