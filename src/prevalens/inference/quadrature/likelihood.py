"""The likelihood of one prevalence, for any mixture of pool sizes."""

from collections import Counter
from collections.abc import Iterable
from math import inf

import numpy as np
from scipy.special import log_expit

from prevalens.inference.distribution import Array, Values
from prevalens.inference.tabulated import binomial_kernel, pooled_logit
from prevalens.scenario.data import Row

NEVER, ALWAYS = 0.0, inf
"""The pool sizes whose chances of testing positive are 1 - specificity and sensitivity."""

SATURATED = 300.0
"""The largest logit handled on the ordinary scale, so that no product or ratio underflows."""


def infected_logit(logits: Array, size: float) -> Array:
    """The logit of the chance that a pool of this size holds infection."""
    if size in (NEVER, ALWAYS):
        return np.full(logits.shape, SATURATED if size else -SATURATED)
    return pooled_logit(logits, int(size)).clip(-SATURATED, SATURATED)


class Counts:
    """Rows added up by pool size, smallest first."""

    def __init__(self, rows: Iterable[Row]) -> None:
        tested: Counter[int] = Counter()
        positive: Counter[int] = Counter()
        for row in rows:
            tested[row.pool_size] += row.tested
            positive[row.pool_size] += row.positive
        self.sizes = sorted(+tested)
        self.tested = np.array([tested[size] for size in self.sizes], float)
        self.positive = np.array([positive[size] for size in self.sizes], float)
        self.negative = self.tested - self.positive

    def infected(self, logits: Array) -> tuple[Array, Array]:
        """The chances that a pool does and does not hold infection: a row for each size."""
        hazard = np.minimum(np.multiply.outer(self.sizes, -log_expit(-logits)), SATURATED)
        return -np.expm1(-hazard), np.exp(-hazard)

    def log_likelihood(self, logits: Array, span: tuple[float, float]) -> Array:
        """For a test whose (1 - specificity, sensitivity) is known. Exact at any depth."""
        total = np.zeros(logits.shape)
        for size, positive, negative in zip(self.sizes, self.positive, self.negative):
            total += binomial_kernel(pooled_logit(logits, size), span, positive, negative)
        return total

    def log_likelihood_at(self, logits: Array, rates: "Rates") -> Array:
        """For a test that differs from one logit to the next."""
        q, clear = self.infected(logits)
        positive = np.log(rates.sensitivity * q + rates.false * clear + 1e-300)
        negative = np.log(rates.missed * q + rates.specificity * clear + 1e-300)
        return weighted(self.positive, positive) + weighted(self.negative, negative)


class Rates:
    """Values of a test's accuracy. Complements are kept, since 1 - x loses a rare error."""

    def __init__(
        self, sensitivity: Values, missed: Values, false: Values, specificity: Values
    ) -> None:
        self._all = np.broadcast_arrays(sensitivity, missed, false, specificity)
        self.sensitivity, self.missed, self.false, self.specificity = self._all

    def __getitem__(self, index: Values) -> "Rates":
        return Rates(*(rate[index] for rate in self._all))


def weighted(counts: Array, terms: Array) -> Array:
    """The sum of count * term over the first axis. BLAS would start threads for so little."""
    return np.einsum("k,k...->...", counts, terms)
